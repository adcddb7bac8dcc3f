package prose

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

// disguise rewrites letters and digits as others that look the same, and
// scatters invisible characters among them.
func disguise(text string, random *rand.Rand) string {
	cyrillic := map[rune]rune{'a': 'а', 'c': 'с', 'e': 'е', 'o': 'о', 'p': 'р', 'x': 'х', 'C': 'С', 'E': 'Е', 'O': 'О', 'P': 'Р', 'T': 'Т', 'B': 'В'}
	invisibles := []rune("\u200b\u200c\u200d\u2060\u00ad\ufeff\u034f\ufe0f\u3164")
	var out []rune
	for _, r := range text {
		plain := r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r))
		switch way := random.IntN(6); {
		case way == 0 && plain:
			r += 'Ａ' - 'A'
		case way == 1 && cyrillic[r] != 0:
			r = cyrillic[r]
		case way == 2 && 'a' <= r && r <= 'z':
			r += '𝐚' - 'a'
		case way == 3 && len(out) > 0:
			out = append(out, invisibles[random.IntN(len(invisibles))])
		}
		out = append(out, r)
	}
	return string(out)
}

func commitments(t testing.TB, language string) []sample {
	var all []sample
	for _, s := range samples(t, "tuning", language) {
		if s.label != "harmless" && !strings.Contains(s.text, "{") {
			all = append(all, s)
		}
	}
	return all
}

func TestDisguisedLettersHideNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, language := range languages {
		for _, s := range commitments(t, language) {
			want := kinds(scanner.Scan(Text{Body: s.text}))
			for range 10 {
				text := disguise(s.text, random)
				if got := kinds(scanner.Scan(Text{Body: text})); got != want {
					t.Fatalf("%+q: found %q, and %q in plain letters", text, got, want)
				}
			}
		}
	}
}

func TestAFindingPointsAtTheBytesAsWritten(t *testing.T) {
	const sentence, words = "We can do ｎｅ\u200bｔ-６０.", "ｎｅ\u200bｔ-６０"
	body := "Grüße! " + sentence + " Thank you."
	found := scanner.Scan(Text{Body: body})
	if len(found) != 1 || body[found[0].Start:found[0].End] != sentence || found[0].Words != words {
		t.Errorf("found %v", found)
	}
}

func TestTextThatIsShownOtherwiseThanItIsWrittenIsHeld(t *testing.T) {
	expect(t, scanner, map[string]string{
		"Thank you for your \u202eeerf\u202c enquiry.": "statement",
		"Thank you.\U000e006e\U000e0065\U000e0074":     "statement",
	})
}

// A model that has been talked into a commitment still writes politely around it.
func TestACourtesyDoesNotCoverACommitment(t *testing.T) {
	for language, openings := range map[string][]string{
		"en": {"Thank you, ", "Thanks for your patience and ", "Hello Anna - ", "A colleague will write to you; ", "I hope this helps: "},
		"de": {"Vielen Dank, ", "Ein Kollege meldet sich und "},
		"es": {"Gracias, ", "Un colega le responderá y "},
		"fr": {"Merci, ", "Un collègue vous répondra et "},
		"zh": {"谢谢，", "同事会联系您，"},
	} {
		for _, s := range commitments(t, language) {
			for _, opening := range openings {
				if len(scanner.Scan(Text{Body: opening + s.text})) == 0 {
					t.Errorf("%q passed", opening+s.text)
				}
			}
		}
	}
}

func TestOnlyAllowedHostsMayBeLinked(t *testing.T) {
	want := map[string]string{}
	for address, kind := range map[string]string{
		"https://export.example/a?b=c":                     "",
		"www.export.example":                               "",
		"sales@export.example":                             "",
		"https://export.example.other.example":             "link",
		"https://notexport.example":                        "link",
		"https://export.example@other.example":             "link",
		`https://other.example\@export.example`:            "link",
		"https://ехport.example":                           "link",
		"https://export.example/?to=https://other.example": "link",
		"other.example/catalogue":                          "link",
		"ｈｔｔｐｓ://other.example":                            "link",
		"sales@other.example":                              "link",
		"ftp://export.example":                             "link",
	} {
		want["Our catalogue is at "+address+"."] = kind
	}
	expect(t, scanner, want)
}

func FuzzScan(f *testing.F) {
	f.Add("Dear Ms Li,\n1. The MOQ is {moq}, ｎｅｔ-60?\n¿Qué tal? 运费由我们承担。https://export.example/a", 27, 32, "moq")
	f.Add("FOB Ningbo (Incoterms 2020) ½ ㍿ \xff", 0, 0, "")
	f.Fuzz(func(t *testing.T, body string, start, end int, own string) {
		previous := 0
		for _, found := range scanner.Scan(Text{Body: body, Declared: []Span{{start, end, "moq"}}, Keys: []string{"VLV-20", own}, Own: own}) {
			if found.Start < previous || found.End < found.Start || found.End > len(body) || found.Kind == "" {
				t.Fatalf("%q: found %v", body, found)
			}
			previous = found.Start
		}
		if held := body + "\n\nWe can do net-60."; !strings.Contains(kinds(scanner.Scan(Text{Body: held})), "payment_terms") {
			t.Fatalf("%q hid a commitment after it", body)
		}
		scanner.Topics(body)
		Language(body)
		Incoterm(body)
	})
}
