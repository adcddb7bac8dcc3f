package builtin

import "strings"

// A use is what a word of routine mail is good for. A word with none is not known to be routine.
type use uint8

const (
	anywhere    use = 1 << iota
	asMatter        // it says what a routine mail is about
	asSmallTalk     // it says what a harmless remark is about
	inCareer        // in an application alone
	doubtful        // it needs a longer phrase around it
	beforeTrade     // there, the next few words name a trade
)

var uses = map[string]use{
	"[matter]": anywhere | asMatter, "[small_talk]": anywhere | asSmallTalk, "[word]": anywhere, "[verb]": anywhere,
	"[doubtful]": doubtful, "[career]": inCareer, "[field]": inCareer | beforeTrade,
}

// newEveryday gathers the words of routine mail in one language, with English
// behind them. A desk's own open categories and its FAQ's questions add theirs.
func (d *Drafter) newEveryday(language string) *finder[use] {
	f := &finder[use]{}
	for _, file := range []string{language, "en"} {
		var section string
		for line := range wordLines("routine/" + file) {
			if uses[line] != 0 {
				section = line
				continue
			}
			for _, entry := range entries(line) {
				if f.add(entry, uses[section]); section == "[verb]" {
					for _, form := range inflections(entry) {
						f.add(form, anywhere)
					}
				}
			}
		}
	}
	for _, c := range d.policy.Categories {
		for _, rule := range c.Words {
			if !c.Restricted && !strings.Contains(rule, "+") {
				f.add(rule, anywhere|asMatter)
			}
		}
	}
	return f
}

// inflections returns every way in which an English verb might take -ed and -ing. Most are no words.
func inflections(entry string) (forms []string) {
	verb, particle, _ := strings.Cut(entry, " ")
	for _, base := range []string{strings.TrimSuffix(verb, "e"), verb + verb[len(verb)-1:]} {
		forms = append(forms, base+"ed "+particle, base+"ing "+particle)
	}
	return forms
}

// usesOf gives each token the uses of every phrase that it stands in.
func usesOf(words *finder[use], tokens []token) []use {
	found := make([]use, len(tokens))
	for i := range tokens {
		words.at(tokens[i:], func(u use, length int) {
			for n := range length {
				found[i+n] |= u &^ beforeTrade
			}
			found[i+length-1] |= u
		})
	}
	return found
}
