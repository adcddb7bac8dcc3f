package desk

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	locale "golang.org/x/text/language"

	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/policy/reply"
	"github.com/countersign-project/countersign/internal/text"
)

var (
	// afterName starts what people add to their name: a firm, a role or an address.
	afterName = regexp.MustCompile(`\s*[|(（<\[/·@–—].*|\s+-\s.*`)
	title     = regexp.MustCompile(`^(?:(?i:mr|mrs|ms|miss|dr|prof|eng|ing|herr|frau|sr|sra|sig|dott|mme)\.?\s+)+`)

	// impersonal words make a name that of a department or a firm.
	impersonal = strings.Fields(`sales purchasing purchase procurement sourcing buying buyer import imports export exports info office admin
		team desk dept department service services support contact enquiry enquiries orders accounts manager director
		ltd limited llc inc corp co company group gmbh ag kg sa sl srl spa bv ab oy lda ltda trading supply supplies hotel hotels
		einkauf vertrieb compras ventas achats acquisti ufficio comercial commercial 采购 采购部 销售 销售部 公司`)
)

// buyerName returns the name to greet, or nothing. A stranger chooses the display name, and
// may put anything there, so it counts only if the address or the signature has it too.
func (p *pass) buyerName() string {
	signature := p.request.Parts.Text(message.Signature)
	local, domain, _ := strings.Cut(text.Fold(p.draft.Payload.To), "@")
	signed := wordsOf(signature + "\n" + lastLines(p.request.Parts.Text(message.NewWords)))
	isPerson := func(name string) bool {
		words := wordsOf(name)
		return reply.IsPlainName(name) && len(p.rules.Policy.TopicsIn(name)) == 0 &&
			!strings.HasPrefix(domain, words[0]) && // "Nordlicht Handel" writes from nordlicht.example
			!slices.ContainsFunc(words, func(word string) bool { return slices.Contains(impersonal, word) })
	}
	shown := tidyName(p.draft.Envelope.ToName)
	confirmed := func(word string) bool {
		return len(word) > 2 && (strings.Contains(local, word) || slices.Contains(signed, word))
	}
	if isPerson(shown) && slices.ContainsFunc(wordsOf(shown), confirmed) {
		return shown
	}
	if p.draft.Facts.Forwarder != "" {
		return "" // the signature is the colleague's
	}
	lines := slices.DeleteFunc(strings.Split(signature, "\n"), func(line string) bool { return !strings.ContainsFunc(line, unicode.IsLetter) })
	if len(lines) > 1 && message.Closes(strings.TrimSpace(lines[0])) {
		name, _, _ := strings.Cut(lines[1], ",")
		if name = tidyName(name); isPerson(name) {
			return name
		}
	}
	return ""
}

// tidyName turns "PETERSEN, Jana (Nordlicht)" into "Jana Petersen".
func tidyName(name string) string {
	name = strings.Trim(afterName.ReplaceAllString(strings.TrimSpace(name), ""), `"'*_ `)
	if last, first, ok := strings.Cut(name, ","); ok && !strings.Contains(strings.TrimSpace(last), " ") {
		name = first + " " + last
	} else if ok {
		name = last
	}
	words := strings.Fields(title.ReplaceAllString(strings.TrimSpace(name), ""))
	for i, word := range words {
		if len(word) > 2 && word == strings.ToUpper(word) || name == strings.ToLower(name) {
			words[i] = cases.Title(locale.Und).String(word)
		}
	}
	return strings.Join(words, " ")
}

func wordsOf(s string) []string {
	return strings.FieldsFunc(text.Fold(s), func(r rune) bool { return !unicode.IsLetter(r) })
}

// lastLines returns the end of a text, where a name stands that no closing announces.
func lastLines(s string) string {
	lines := strings.Split(strings.TrimSpace(s), "\n")
	return strings.Join(lines[max(0, len(lines)-2):], "\n")
}
