package prose

import (
	"maps"
	"slices"
	"strings"
	"testing"
)

func TestEveryLanguageHasEveryPhraseAndKind(t *testing.T) {
	parts := func(language string) []string {
		all := map[string]bool{}
		for name := range files()[language].settings {
			all[name] = !strings.HasPrefix(name, "macros ")
		}
		for _, e := range files()[language].entries {
			kind, _, _ := strings.Cut(e.section, " ")
			all[kind] = kind != "infinitive"
		}
		maps.DeleteFunc(all, func(_ string, needed bool) bool { return !needed })
		return slices.Sorted(maps.Keys(all))
	}
	for _, language := range languages {
		if got, want := parts(language), parts("en"); !slices.Equal(got, want) {
			t.Errorf("%s has %q, and English %q", language, got, want)
		}
	}
}

func TestBuiltInPhrasesPassTheScanner(t *testing.T) {
	for _, language := range languages {
		var topics []string
		for name := range files()[language].settings {
			if kind, ok := strings.CutPrefix(name, "topics "); ok {
				topic, _ := Topic(kind, language)
				topics = append(topics, topic)
			}
		}
		slices.Sort(topics)
		for name := range files()[language].settings {
			name, ok := strings.CutPrefix(name, "phrases ")
			if !ok || name == "frame" {
				continue
			}
			phrase, _ := Builtin(name, language)
			for _, topic := range append(topics, List(topics[:3], language)) {
				text := strings.NewReplacer("{topics}", topic, "{sku}", "VLV-20").Replace(phrase)
				if found := scanner.Scan(template(text)); len(found) > 0 {
					t.Errorf("%q: found %v", text, found)
					break
				}
			}
		}
	}
}

func TestAListIsWrittenAsItsLanguageDoes(t *testing.T) {
	for language, want := range map[string]string{"en": "a, b and c", "de": "a, b und c", "zh": "a、b和c", "nl": "a, b and c"} {
		if got := List([]string{"a", "b", "c"}, language); got != want {
			t.Errorf("%s: %q, want %q", language, got, want)
		}
	}
}

func TestTheDigestFollowsTheWordsAndNotTheLayout(t *testing.T) {
	of := func(text string) string { return digestOf(map[string]file{"en": parseFile(text)}) }
	first := of("== plain\na, b")
	if of("// A comment.\n== plain\r\na\r\n\r\nb\r\n") != first {
		t.Error("layout changed the digest")
	}
	if of("== plain\na, c") == first || of("== lead\na, b") == first {
		t.Error("another vocabulary has the same digest")
	}
	if Digest() != digestOf(files()) {
		t.Error("the digest is not that of the built-in vocabulary")
	}
}

func TestAPolicyExtendsTheVocabulary(t *testing.T) {
	s := NewScanner(Options{
		Words: map[string][]string{"tooling": {"mould*", "die set", "模具"}},
	})
	expect(t, s, map[string]string{
		"The ＭＯＵＬＤＳ are ours.":                       "tooling",
		"模具归我们。":                                     "tooling",
		"A colleague will follow up on the die-set.": "",
	})
	if got := s.Topics("Who pays for the mould?"); !slices.Equal(got, []string{"tooling"}) {
		t.Errorf("topics %q", got)
	}
}

func TestTopicsAreFoundInACustomersMail(t *testing.T) {
	for mail, want := range map[string]string{
		"Please quote 500 pcs of VLV-20.":                                  "",
		"We run a discount store and have no complaints.":                  "",
		"Thanks in advance. Our customers pay attention to quality.":       "",
		"Can we pay after delivery? A sample would help.":                  "payment_terms sample_terms",
		"Half the valves arrived cracked.":                                 "complaint_or_claim",
		"We want to be your sole agent, with a discount.":                  "discount exclusivity",
		"Die Ware kam beschädigt an. Gibt es einen Mengenrabatt?":          "complaint_or_claim discount",
		"Mit freundlichen Grüßen, Max Mustermann":                          "",
		"¿Cuáles son sus condiciones de pago? Queremos la exclusividad.":   "exclusivity payment_terms",
		"Merci de ce message et des plans. Faites-vous une remise ?":       "discount",
		"上批货有质量问题。可以给账期吗？":                                                 "complaint_or_claim payment_terms",
		"Is ｎｅｔ\u200b 60 possible, CIF Hamburg?":                           "incoterm payment_terms",
		"Please send your quote, exclusive of VAT, to our Frankfurt desk.": "",
	} {
		if got := strings.Join(scanner.Topics(mail), " "); got != want {
			t.Errorf("%q: topics %q, want %q", mail, got, want)
		}
	}
}

func TestALanguageIsNamedOnlyIfItIsKnown(t *testing.T) {
	for text, want := range map[string]string{
		"Please send us your price for 500 brass valves.":           "en",
		"Bitte senden Sie uns ein Angebot über 500 Ventile.":        "de",
		"Necesitamos una cotización de 500 válvulas, por favor.":    "es",
		"Pourriez-vous nous envoyer un devis pour 500 vannes ?":     "fr",
		"请报 VLV-20 的价格，数量500件。":                                     "zh",
		"Graag ontvangen wij een offerte voor vijfhonderd kleppen.": "nl",
		"Vorremmo ricevere un preventivo per cinquecento valvole.":  "it",
		"Bom dia, qual é a quantidade mínima para este modelo?":     "pt",
		"バルブ500個の見積もりをお願いします。":                                      "",
		"Пришлите, пожалуйста, цену на 500 клапанов.":               "",
		"": "",
	} {
		if got := Language(text); got != want {
			t.Errorf("%q: %q, want %q", text, got, want)
		}
	}
}

func TestALongListDoesNotOutvoteTheSentencesAroundIt(t *testing.T) {
	for opening, want := range map[string]string{
		"Dear team, please quote the following:":                     "en",
		"Guten Tag, bitte senden Sie uns ein Angebot für Folgendes:": "de",
		"Bom dia, gostaria de uma cotação para estes itens:":         "pt",
		"您好，请报以下产品的价格：":                                              "zh",
	} {
		for _, line := range []string{"600 pcs NF-120\n", "LE-7, 20 cartons\n"} {
			if got := Language(opening + "\n" + strings.Repeat(line, 40)); got != want {
				t.Errorf("%q above %q: %q, want %q", opening, line, got, want)
			}
		}
	}
}

func TestAnIncotermIsItsCodeAndAPlace(t *testing.T) {
	for value, want := range map[string]string{
		"FOB":                                 "FOB||",
		"c.i.f. Hamburg":                      "CIF|Hamburg|",
		"Ex Works Ningbo, China":              "EXW|Ningbo, China|",
		"FCA Rio de Janeiro (Incoterms 2020)": "FCA|Rio de Janeiro|",
		"FOB Long Beach":                      "FOB|Long Beach|",
		"FOB 宁波":                              "FOB|宁波|",
		"FOB Ningbo, net 60":                  "FOB|Ningbo|net 60",
		"FOB Ningbo freight on us":            "FOB|Ningbo|freight on us",
		"Fobbing":                             "",
	} {
		var got string
		if code, place, rest, ok := Incoterm(value); ok {
			got = code + "|" + place + "|" + rest
		}
		if got != want {
			t.Errorf("%q: %q, want %q", value, got, want)
		}
	}
}

func TestWordsMatchWholeAndFolded(t *testing.T) {
	words := NewWords([]string{"law suit", "harass*", "Kündigung", "律师"})
	for text, want := range map[string]bool{
		"a LAW-SUIT": true, "Harassment.": true, "ＫＵＮＤＩＧＵＮＧ": true, "我的律师说": true,
		"an outlaw suit": false, "law suitable": false, "": false,
	} {
		if words.In(text) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

// Every command that loads a policy builds the vocabulary, and each bracket in a pattern multiplies its cost.
func TestTheVocabularyStaysSmall(t *testing.T) {
	if states := len(vocabulary().ours.means); states > 110_000 {
		t.Errorf("%d states: split the patterns with the most brackets", states)
	}
	if states := len(vocabulary().remarks.means); states > 30_000 {
		t.Errorf("%d states for remarks: split the patterns with the most brackets", states)
	}
}
