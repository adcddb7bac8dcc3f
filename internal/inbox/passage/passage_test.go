package passage_test

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/inbox/passage"
)

var price = regexp.MustCompile(`^(USD )?\d+(\.\d+)?$`)

func fits(name, text string) bool { return name != "price" || price.MatchString(text) }

func of(template string, values map[string]string) passage.Passage {
	return passage.Of(template, func(name string) (string, bool) {
		text, has := values[name]
		return text, has
	})
}

func letter() passage.Passage {
	return of("Hello. It costs {price} each.\nTerms: {terms}\nBye.", map[string]string{"price": "USD 4.20", "terms": "net 30"})
}

func TestValuesAreFoundAgainInARetypedText(t *testing.T) {
	for _, c := range []struct{ typed, template, changed string }{
		{"Dear Tom, it costs USD 4.20 each.\nTerms: net 30\nBye.", "Dear Tom, it costs {price} each.\nTerms: {terms}\nBye.", ""},
		{"Hello. It costs USD 4.25 each.\nTerms: net 30\nBye.", "Hello. It costs {price} each.\nTerms: {terms}\nBye.", "USD 4.25"},
		{"Hello. It costs only USD 4 each.\nTerms: net 30\nBye.", "Hello. It costs only {price} each.\nTerms: {terms}\nBye.", "USD 4"},
		{"Hello. It costs lots each.\nTerms: net 30\nBye.", "Hello. It costs {price} each.\nTerms: {terms}\nBye.", "lots"},
		{"Hello. It costs USD 4.20 each.\nTerms: half now, half later\nBye.", "Hello. It costs {price} each.\nTerms: {terms}\nBye.", "half now, half later"},
		{"Terms: net 30\nHello. It costs USD 4.20 each.\nBye.", "Terms: {terms}\nHello. It costs {price} each.\nBye.", ""},
		{"Hello.\nTerms: net 30\nBye.", "Hello.\nTerms: {terms}\nBye.", ""},
	} {
		got, changed := letter().Retype(c.typed, fits), ""
		for _, piece := range got {
			if piece.Changed {
				changed += piece.Text
			}
		}
		if got.Template() != c.template || changed != c.changed {
			t.Errorf("%q: the template is %q, and %q changed", c.typed, got.Template(), changed)
		}
	}
}

func TestWhateverIsTypedReadsExactlySo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	bits := []string{"", " ", "\n", "{price}", "{", "}", "{lines}", "USD 4.20", "net 30", "5", ".", "价格", "é", "-"}
	for range 3000 {
		typed := []rune(letter().Text())
		for range 1 + random.IntN(4) {
			from := random.IntN(len(typed) + 1)
			to := min(from+random.IntN(12), len(typed))
			typed = []rune(string(typed[:from]) + bits[random.IntN(len(bits))] + string(typed[to:]))
		}
		got, values := letter().Retype(string(typed), fits), map[string]string{}
		for _, piece := range got {
			values[piece.Name] = piece.Text
		}
		if again := of(got.Template(), values).Text(); again != string(typed) {
			t.Fatalf("%q reads as %q", string(typed), again)
		}
	}
}

func TestTwoPeoplesChangesAreMergedUnlessTheyMeet(t *testing.T) {
	const was = "Hello Tom. We ship in May."
	mine := strings.Replace(was, "May", "June", 1)
	if got, clean := passage.Merge(was, mine, "Dear Tom. We ship in May."); got != "Dear Tom. We ship in June." || !clean {
		t.Errorf("apart: %q, %v", got, clean)
	}
	if got, clean := passage.Merge(was, mine, "Hello Tom. We ship in July."); got != mine || clean {
		t.Errorf("on the same word: %q, %v", got, clean)
	}
}
