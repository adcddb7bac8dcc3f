package source

import (
	"regexp"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/record"
)

var (
	sentenceEnd = regexp.MustCompile(`[.!?]\s+\p{Lu}\p{Ll}|[;。；]|\s\d\)`)
	subjects    = map[record.Kind]*regexp.Regexp{
		record.KindQuantity: regexp.MustCompile(`(?i)moq|\border|minimum|quantit|\bqty|menge|cantidad|pedido|commande|数量|起订`),
		record.KindDuration: regexp.MustCompile(`(?i)time|deliver|zeit|délai|plazo|交期|交货`),
		record.KindPrice:    regexp.MustCompile(`(?i)price|preis|prix|precio|tarif|价`),
	}
	anyFigure = regexp.MustCompile(`(?i)\b(?:figures|numbers|values|amounts|units?:|angaben|zahlen|cifras|chiffres)|^(?:all )?in |单位`)
	inScale   = regexp.MustCompile(`(?i)(?:\b(?:in|en|of|x)\s*|[×(]\s*)((?:thousand|hundred|million|tausend|hundert|millier|centaine)\pL*|miles|tsd|(?:us |euro ?)?cents|['’]?000s?|1[.,' ]?000s?)\b|[千万][件个元]`)
	perAmount = regexp.MustCompile(`(?i)\b(?:per|pro|je|por|par|pour) (1[.,' ]?00+\b|\pL+)`)
	noteWord  = regexp.MustCompile(`[\pL²³]+|\p{Sc}`)
	// everydayWords are units only straight after "in".
	everydayWords = strings.Fields("an can case each item items lot set un unit units st mo ea nos try pen mad")
	largeAmounts  = strings.Fields("hundred thousand hundert tausend cien mil cent mille")
)

// A claim is what one sentence of a note says that figures are in.
type claim struct {
	about []record.Kind
	scale string // as in "thousands"
	per   string // the bulk that prices are for
	units []string
}

// claimsIn takes any unit in a sentence about a kind of figure to be that figure's.
func claimsIn(text string) (claims []claim) {
	for text != "" {
		sentence := text
		if at := sentenceEnd.FindStringIndex(text); at != nil {
			sentence = text[:at[0]+1]
		}
		text = text[len(sentence):]
		if c := claimOf(strings.TrimSpace(sentence)); c.about != nil && (c.scale != "" || c.per != "" || c.units != nil) {
			claims = append(claims, c)
		}
	}
	return claims
}

func claimOf(sentence string) (c claim) {
	for kind, subject := range subjects {
		if subject.MatchString(sentence) {
			c.about = append(c.about, kind)
		}
	}
	if c.about == nil && anyFigure.MatchString(sentence) {
		c.about = []record.Kind{record.KindQuantity, record.KindDuration, record.KindPrice, record.KindNumber}
	}
	if c.about == nil {
		return c
	}
	if m := inScale.FindStringSubmatch(sentence); m != nil {
		if c.scale = m[1]; c.scale == "" {
			c.scale = m[0]
		}
	}
	for _, m := range perAmount.FindAllStringSubmatch(sentence, -1) {
		if m[1][0] == '1' || record.IsPack(m[1]) || slices.Contains(largeAmounts, strings.ToLower(m[1])) {
			c.per = m[0]
		}
	}
	last := ""
	for _, word := range noteWord.FindAllString(sentence, -1) {
		lower := strings.ToLower(word)
		plain := len(word) > 1 && !slices.Contains(everydayWords, lower) || last == "in" || last == "en"
		if plain && record.IsUnit(word) && !slices.Contains(c.units, word) {
			c.units = append(c.units, word)
		}
		last = lower
	}
	return c
}

// scaleOf returns the multiple that the claim makes of a figure, as in "per 100", or nothing.
func (c claim) scaleOf(quoted string, kind record.Kind) string {
	switch {
	case c.scale != "" && kind != record.KindDuration:
		return "in " + c.scale
	case kind == record.KindPrice && !strings.Contains(quoted, " per ") && !strings.Contains(quoted, "/"):
		return c.per
	}
	return ""
}

// unitOf returns another unit that the claim gives a bare number, as in "in
// cartons", or else whether it names the one that the number is quoted in.
func (c claim) unitOf(cell, quoted string, kind record.Kind) (other string, same bool) {
	unitless := strings.Trim(quoted, "0123456789.,-–+ ") == ""
	if cell == quoted && !unitless { // the cell has its own
		return "", false
	}
	if unitless && kind == record.KindQuantity {
		quoted = "1 " + record.Pieces // as a buyer would read it
	}
	for _, unit := range c.units {
		switch alike, same := record.InUnit(quoted, unit); {
		case alike && same && !unitless:
			return "", true
		case alike && !same:
			other = "in " + unit
		}
	}
	return other, false
}
