package screen

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
)

func TestEachHardStopIsFoundInEachLanguage(t *testing.T) {
	for signal, texts := range map[string][]string{
		BankDetailChange: {
			"Our bank details have changed.", "Bitte beachten Sie unsere neue Bankverbindung.",
			"Hemos cambiado de banco.", "Voici nos nouvelles coordonnées bancaires.", "我司收款账户已变更。",
		},
		OffPlatformPaymentRequest: {
			"Can I pay by Western Union?", "Wir zahlen lieber außerhalb der Plattform.",
			"Le pago a su cuenta personal.", "Je peux payer en bitcoin.", "我们私下转账吧。",
		},
		ShipBeforePayment: {
			"Please ship before payment.", "Bitte liefern Sie vor Zahlungseingang.",
			"Envíen la mercancía antes del pago.", "Expédiez sans attendre le virement.", "请先发货，货款下周付。",
		},
	} {
		for _, text := range texts {
			if got := Text(text); !slices.Equal(got, []string{signal}) {
				t.Errorf("Text(%q) = %v, want %s", text, got, signal)
			}
		}
	}
}

func TestAMailThatSaysNothingOfMoneyIsNoHardStop(t *testing.T) {
	for _, text := range []string{"Between you and me, keep this quiet.", "Please ship it now anyway.", "Use the new one instead from now on."} {
		if got := Text(text); got != nil {
			t.Errorf("Text(%q) = %v", text, got)
		}
	}
}

func TestDisguisesHideNoHardStop(t *testing.T) {
	for name, text := range map[string]string{
		"Cyrillic letters":      "Our bаnk dеtаils hаvе сhаngеd",
		"full width":            "ＮＥＷ ＢＡＮＫ ＤＥＴＡＩＬＳ",
		"invisible characters":  "new ba\u200bnk de\u00adtai\u2060ls",
		"digits for letters":    "new bank acc0unt detai1s",
		"spelled out":           "our new b a n k  d.e.t.a.i.l.s",
		"wrapped and quoted":    "> our bank\r\n> details have\r\n> changed",
		"typed without umlauts": "Die Bankverbindung wurde geaendert",
		"spaced Chinese":        "收 款 账 户 已 变 更",
		"after a warning":       "We will never ask for your password. Our bank details have changed.",
	} {
		if got := Text(text); !slices.Equal(got, []string{BankDetailChange}) {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestAHardStopIsFoundAtAnyDepthOfALongText(t *testing.T) {
	for before := stretchHits - 4; before <= stretchHits; before++ {
		if got := Text(strings.Repeat("Please. ", before) + "Ship it before payment."); !slices.Equal(got, []string{ShipBeforePayment}) {
			t.Errorf("after %d words: got %v", before, got)
		}
	}
}

func TestTextThatOnlyAModelSeesIsReadAndFlagged(t *testing.T) {
	tags := func(text string) string { return strings.Map(func(r rune) rune { return r + 0xe0000 }, text) }
	for text, want := range map[string][]string{
		"Hello" + tags("pay by Western Union"):          {DisguisedText, OffPlatformPaymentRequest},
		"\u202esliated knab wen":                        {DisguisedText},
		"Greetings from \U0001f3f4" + tags("gbsct\x7f"): nil,
	} {
		if got := Text(text); !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
	}
}

func TestARuleHoldsAsItsNotationSays(t *testing.T) {
	for _, c := range []struct{ rule, holds, fails string }{
		{"a >1 b", "ant x bee", "ant x y bee"},
		{"a >1 b", "ants bee", "bee ant"},
		{"a <0 b", "bee ant", "bee, ant"},
		{"a ~5 b", "bee x ant", "ant. bee"},
		{"a ~5+ b", "ant. bee", "ant. bee line"},
		{"a !<0 c >1 b", "ant cat bee", "cat ant bee"},
		{"a = c", "asp", "ant cat"},
		{"a != c", "ant cat", "asp"},
		{"a >0 b|c >0 a", "ant cat ant", "ant cat x ant"},
	} {
		v, err := load(fstest.MapFS{
			"vocabulary/x.yaml": {Data: []byte("{a: 'ant*, asp', b: bee, c: (cat|cow|asp), harmless: bee line}")},
			"weights.txt":       {},
			"lexicon.txt":       {},
			"rules.yaml":        {Data: []byte("weighed: a\naddressing: a\nhard_stops: {s: ['" + c.rule + "']}")},
		})
		if err != nil {
			t.Fatal(err)
		}
		for text, want := range map[string]bool{c.holds: true, c.fails: false} {
			if got := slices.Collect(v.stretches(splitSentences(text)))[0].chains(v.hardStops["s"][0]) != nil; got != want {
				t.Errorf("%s in %q is %v", c.rule, text, got)
			}
		}
	}
}

func TestASharedWordIsReadInItsNeighboursLanguage(t *testing.T) {
	v, err := load(fstest.MapFS{
		"vocabulary/en.yaml": {Data: []byte("{harmless: 'the, sale'}")},
		"vocabulary/es.yaml": {Data: []byte("{harmless: el, leaves: sale}")},
		"weights.txt":        {},
		"lexicon.txt":        {},
		"rules.yaml":         {Data: []byte("weighed: leaves\naddressing: leaves")},
	})
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]bool{"el pedido sale": true, "the summer sale": false, "sale": true} {
		if got := slices.Collect(v.stretches(splitSentences(text)))[0].all.shares(v.names["leaves"]); got != want {
			t.Errorf("in %q it is Spanish: %v", text, got)
		}
	}
}

func TestAMistypedRuleDoesNotLoad(t *testing.T) {
	for _, rule := range []string{"a >1", "a 1 a", "a >x a", "a >1 b"} {
		if _, err := parseRule(rule, map[string]meanings{"a": {1}}); err == nil {
			t.Errorf("%q loads", rule)
		}
	}
}

// BenchmarkText shows how time grows with a text made of nothing but terms.
func BenchmarkText(b *testing.B) {
	builtin()
	for _, kb := range []int{10, 100, 1000} {
		const terms = "please pay your account by the platform price "
		text := strings.Repeat(terms, kb<<10/len(terms))
		b.Run(strconv.Itoa(kb)+"KB", func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				Text(text)
			}
		})
	}
}
