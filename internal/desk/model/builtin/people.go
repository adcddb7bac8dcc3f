package builtin

import (
	"maps"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/desk/model"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/policy"
)

// A colleague is a member of an owner, and what a mail might call them.
type colleague struct {
	address string
	names   []string // the parts of the address before the @
	others  finder[struct{}]
}

func colleaguesOf(p *policy.Policy) (all []*colleague) {
	roles := []string{"hr", "info", "team", "people", "office", "admin"}
	for owner := range p.Owners {
		roles = append(roles, strings.Split(strings.ToLower(owner), "_")...)
	}
	for _, address := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(slices.Collect(maps.Values(p.Owners))...)))) {
		c := &colleague{address: address}
		local, _, _ := strings.Cut(address, "@")
		parts, _ := tokenize(local)
		for _, t := range parts {
			if t.shape == letters && len(t.text) > 1 && !slices.Contains(roles, t.text) {
				c.names = append(c.names, sound(t.text))
			}
		}
		for _, name := range p.Triage.Names[address] {
			c.others.add(name, struct{}{})
			for part := range strings.FieldsSeq(name) {
				c.others.add(part, struct{}{})
			}
		}
		all = append(all, c)
	}
	return all
}

// sound makes the spellings of one name equal: Hana and Hannah, Müller and Mueller.
func sound(name string) string {
	return strings.TrimSuffix(string(slices.Compact([]rune(umlauts.Replace(name)))), "h")
}

// Named returns the addresses of the owners' members whom a mail speaks of. To
// greet or thank someone is not to speak of them, and nor is to sign with their name.
func (d *Drafter) Named(req model.Request) (addresses []string) {
	texts := append(req.Written(message.NewWords), req.Parts.Text(message.Forward))
	if len(req.Thread) == 0 { // what it quotes is not this desk's own correspondence
		texts = append(texts, req.Parts.Text(message.History))
	}
	own := map[string]bool{}
	sender, _ := tokenize(req.Mail.From.Name + " " + strings.Split(req.Mail.From.Address, "@")[0])
	for _, t := range sender {
		own[t.text] = true
	}
	words, left := d.lexicon(req.Language), slices.Clone(d.colleagues)
	search := func(text string, signature bool) {
		for chunk := range chunks(text) {
			for _, s := range split(chunk) {
				words.read(s.tokens)
				signs := signature || !slices.ContainsFunc(s.tokens, func(t token) bool { return !own[t.text] && !t.is(closing) })
				for i, t := range s.tokens {
					if signs && own[t.text] || isAddressed(s, i) {
						continue
					}
					firstSound := sound(t.text)
					left = slices.DeleteFunc(left, func(c *colleague) bool { return c.isAt(s.tokens[i:], firstSound) })
				}
			}
		}
	}
	for _, text := range texts {
		search(text, false)
	}
	search(req.Parts.Text(message.Signature), true)
	for _, c := range d.colleagues {
		if !slices.Contains(left, c) {
			addresses = append(addresses, c.address)
		}
	}
	return addresses
}

// isAddressed reports whether a word stands in a greeting of its own: "Dear Ms Walsh," but not "Hi, Erin shouts".
func isAddressed(s *sentence, i int) bool {
	end := i + 1
	for end < len(s.tokens) && s.tokens[end].capital && s.tokens[end].gap == " " {
		end++
	}
	ends := end == len(s.tokens) || strings.ContainsAny(s.tokens[end].gap, ",:\n")
	return i > 0 && ends && s.tokens[0].is(greeting|closing) && !slices.ContainsFunc(s.tokens[1:i+1], func(t token) bool {
		return !t.is(greeting|closing|pleasantry) && !t.capital || strings.ContainsAny(t.gap, ",:\n")
	})
}

// isAt reports whether tokens begin with the colleague's address or name. firstSound is the first one's sound.
func (c *colleague) isAt(tokens []token, firstSound string) bool {
	const shortest = 4 // of a name that another word may begin or end with
	t := tokens[0]
	if _, length := c.others.longestAt(tokens); length > 0 || t.shape == link {
		return length > 0 || strings.Contains(t.text, c.address)
	}
	if t.shape != letters || t.is(grammar|opener) && (!t.capital || len(firstSound) < 3) { // "will" is no Will
		return false
	}
	return slices.ContainsFunc(c.names, func(name string) bool {
		if firstSound == name || firstSound == name+"s" || len(tokens) > 1 && tokens[1].shape == letters && firstSound+sound(tokens[1].text) == name {
			return true
		}
		// Pieter for piet@, Chris for christopher@, and Walsh for ewalsh@.
		longer := len(name) >= shortest && strings.HasPrefix(firstSound, name)
		part := len(firstSound) >= shortest && (strings.HasPrefix(name, firstSound) || strings.HasSuffix(name, firstSound))
		return t.capital && t.sense == 0 && (longer || part)
	})
}

// says reports whether the sender's own words have one of the phrases.
func says(req model.Request, phrases ...string) bool {
	var f finder[struct{}]
	for _, phrase := range phrases {
		f.add(phrase, struct{}{})
	}
	for _, text := range req.NewWords() {
		for chunk := range chunks(text) {
			tokens, _ := tokenize(chunk)
			for i := range tokens {
				if _, length := f.longestAt(tokens[i:]); length > 0 {
					return true
				}
			}
		}
	}
	return false
}

// AboutOwner reports whether a mail may be about the owner of its category, and not for them.
func AboutOwner(c *policy.Category, req model.Request) bool {
	owner := strings.ReplaceAll(c.Approver, "_", " ")
	return AboutMember(c, req) || says(req, "the "+owner, "your "+owner)
}

// AboutMember reports whether a mail places somebody in the owner of its category, as "the
// man from payroll" does, or turns on whoever reads it.
func AboutMember(c *policy.Category, req model.Request) bool {
	owner := strings.ReplaceAll(c.Approver, "_", " ")
	return says(req, "in "+owner, "from "+owner, "at "+owner, "of "+owner, "about "+owner, "against "+owner,
		"about you", "against you", "about your", "the way you")
}
