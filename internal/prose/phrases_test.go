package prose

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

var approvedPhrases = []string{
	"Hello,",
	"Thank you for your enquiry.",
	"The minimum order for {sku} is {moq}.",
	"We do not offer net 60.",
	"We do",
	"Vielen Dank für Ihre Anfrage. Wir melden uns.",
	"感谢您的询价。",
}

// fillSKU lets one product's code stand for {sku}.
func fillSKU(placeholder, rest string) []int {
	if placeholder == "sku" && strings.HasPrefix(rest, "VLV-20") {
		return []int{len("VLV-20")}
	}
	return nil
}

func unapproved(template string) []string {
	var parts []string
	for _, s := range NewPhrases(approvedPhrases).Unapproved(template, fillSKU) {
		parts = append(parts, template[s.Start:s.End])
	}
	return parts
}

func TestOnlyWholePhrasesAreApproved(t *testing.T) {
	for template, want := range map[string][]string{
		"Hello,\r\n\r\nThank you  for\nyour enquiry. ":    nil,
		"The minimum order for {sku} is {moq}.":           nil,
		"The minimum order for VLV-20 is {moq}.":          nil,
		"感谢您的询价。感谢您的询价。":                                  nil,
		"Hello, we can do net-60. Hello,":                 {"we can do net-60."},
		"The minimum order for anything is {moq}.":        {"The minimum order for anything is {moq}."},
		"The minimum order for {sku} is {unit_price}.":    {"The minimum order for {sku} is {unit_price}."},
		"We do offer net 60.":                             {"offer net 60."},
		"We don":                                          {"We don"},
		"Vielen Dank für Ihre Anfrage.":                   {"Vielen Dank für Ihre Anfrage."},
		"Thank you for your enquiry.\u200b":               {"\u200b"},
		"Th\u0430nk you for your enquiry.":                {"Th\u0430nk you for your enquiry."},
		"Thank you for your enquiry. \xff":                {"\xff"},
		"Thank you for your enquiry. 👍 Hello, no deposit": {"👍", "no deposit"},
	} {
		if got := unapproved(template); !slices.Equal(got, want) {
			t.Errorf("%q: unapproved %q, want %q", template, got, want)
		}
	}
}

// madeOfPhrases is the definition, written the slow way: with white space
// aside, the text is some phrases one after another.
func madeOfPhrases(text string) bool {
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), "") }
	text = squeeze(text)
	return text == "" || slices.ContainsFunc(approvedPhrases, func(phrase string) bool {
		return slices.ContainsFunc([]string{phrase, strings.ReplaceAll(phrase, "{sku}", "VLV-20")}, func(phrase string) bool {
			rest, ok := strings.CutPrefix(text, squeeze(phrase))
			return ok && madeOfPhrases(rest)
		})
	})
}

func TestNoUnapprovedWordPasses(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	strays := append(strings.Fields(strings.Join(approvedPhrases, " ")), "free", "not", "60", "VLV-20", "{moq}", "\u200b", "免", ".", "\xc3")
	passed := 0
	for range 20_000 {
		var words []string
		for range 1 + random.IntN(4) {
			words = append(words, strings.Fields(approvedPhrases[random.IntN(len(approvedPhrases))])...)
		}
		edits := random.IntN(3)
		for range edits {
			at, stray := random.IntN(len(words)), strays[random.IntN(len(strays))]
			switch random.IntN(4) {
			case 0:
				words = slices.Insert(words, at, stray)
			case 1:
				words[at] = stray
			case 2:
				words[at] += stray
			default:
				words[at] = ""
			}
		}
		text := strings.Join(words, []string{" ", "\n", "  "}[random.IntN(3)])
		passes := len(unapproved(text)) == 0
		if passes && !madeOfPhrases(text) || edits == 0 && !passes {
			t.Fatalf("%q after %d edits: passes = %v", text, edits, passes)
		}
		if passes && edits > 0 {
			passed++
		}
	}
	if passed == 0 {
		t.Error("no edit ever made another approved text, so the generator is too weak")
	}
}

func FuzzUnapproved(f *testing.F) {
	f.Add("Hello, The minimum order for VLV-20 is {moq}.We do")
	f.Fuzz(func(t *testing.T, text string) {
		if len(unapproved(text)) == 0 && !madeOfPhrases(text) {
			t.Errorf("%q passed", text)
		}
	})
}
