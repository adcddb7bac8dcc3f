package message

import (
	"strings"
	"testing"
)

const (
	card   = "Kind regards,\n\nIda Brandt\nHead of Claims | Nordkai Marine Ltd\nT +44 20 555 0100\nwww.nordkai.example"
	footer = "This e-mail is confidential and intended solely for the addressee. Nordkai Marine accepts\nno liability for any damage caused by viruses. We process personal data under the GDPR."
)

func TestAMailIsTakenApart(t *testing.T) {
	for name, want := range map[string]Parts{
		"all at once": {
			{Boilerplate, "WARNING: This message came from outside our network. Do not open attachments unless you trust the sender."},
			{NewWords, "Hello,\n\nWhat is the minimum order?"}, {Signature, card}, {Boilerplate, footer},
			{History, "On 2 Mar 2026, Lena <l@x.example> wrote:\n> 500?"},
		},
		"outlook":            {{NewWords, "Yes.\n\n____"}, {History, "From: Lena\nSent: Monday\nTo: Kim\nSubject: Valves\n\n?"}},
		"wrapped opening":    {{NewWords, "Ja."}, {History, "Am 02.03.2026 um 09:15 schrieb Lena\n<l@x.example>:\n> 500?"}},
		"inline answers":     {{History, "> How many?"}, {NewWords, "500"}, {History, "> Where to?"}, {NewWords, "Hamburg"}},
		"freight, no header": {{NewWords, "Please quote.\nFrom: Ningbo\nTo: Hamburg\nDate: May"}},
		"forward":            {{NewWords, "See below."}, {Forward, "---------- Forwarded message ---------\n> 500 valves"}},
		"postscript":         {{NewWords, "Lead time?"}, {Signature, card}, {NewWords, "PS Net 60"}, {Boilerplate, footer}},
		"a legal word below": {{NewWords, "Lead time?"}, {Signature, card}, {NewWords, "We received the order in error."}},
		"two greetings":      {{NewWords, "Lead time?"}, {Signature, "S pozdravem / Best regards\nJan"}},
		"unmarked afterword": {{NewWords, "Lead time?"}, {Signature, card}, {NewWords, "Last batch leaked"}},
		"list below a name":  {{NewWords, "Please quote these."}, {Signature, "Thanks\nIda"}, {NewWords, "TEE-20 500 pcs\nELB-90 200 pcs"}},
		"name alone":         {{NewWords, "Lead time?"}, {Signature, "Ida"}, {Boilerplate, "Sent from my iPad"}},
		"answer to a colon":  {{NewWords, "Please deliver to:\n\nNordkai Marine\nT +44 20 555 0100"}},
		"a legal word":       {{NewWords, "Hello,\n\nThis email is confidential.\n\nCan we talk?"}},
		"french":             {{NewWords, "Quel est le délai ?"}, {Signature, "Cordialement,\nAnne Roux"}, {Boilerplate, "Ce courriel est établi à l'intention exclusive de ses destinataires et est confidentiel."}},
		"chinese":            {{NewWords, "请问起订量是多少？"}, {Signature, "顺祝商祺\n王芳\n采购部"}, {Boilerplate, "本邮件含有保密信息，仅限指定收件人使用。"}},
	} {
		var texts []string
		for _, part := range want {
			texts = append(texts, part.Text)
		}
		got := Split("", strings.Join(texts, "\n\n"))
		same := len(got) == len(want)
		for i := 0; same && i < len(got); i++ {
			same = got[i].Kind == want[i].Kind && strings.TrimSpace(got[i].Text) == want[i].Text
		}
		if !same {
			t.Errorf("%s: got %#v", name, got)
		}
	}
}

func TestWhatIsSaidInsideAFooterOrABannerIsStillNewWords(t *testing.T) {
	for _, said := range []string{
		"Your pump burst on Monday and flooded our cellar.",
		"This email is confidential, and we expect ninety days of credit on every invoice.",
		"Please delete my personal data under the GDPR.",
		"CAUTION: external valves from the last batch overheat.",
		"This email is confidential and our lawyer will sue you.",
		"This email is confidential and we are cancelling our contract with you.",
		"Sent from my warehouse, where half your cartons are soaked.",
	} {
		for _, text := range []string{"Lead time?\n\n" + card + "\n\n" + footer + " " + said, "Lead time?\n\n" + card + "\n" + said, said + "\n\nLead time?"} {
			if got := Split("", text).Text(NewWords); !strings.Contains(got, said) {
				t.Errorf("%q is missing from %q", said, got)
			}
		}
	}
}

func TestAQuestionInAFootersWordsStaysAQuestion(t *testing.T) {
	const question = "What are your office hours?"
	for _, text := range []string{"Hello,\n" + question + "\nRegards\nIda\n" + footer, question + "\n" + footer, "External sender: do not click links.\n" + question} {
		if got := Split("", text).Text(NewWords); !strings.HasSuffix(got, question) {
			t.Errorf("the new words of %q are %q", text, got)
		}
	}
}

func TestAVeryLongTextIsAllNewWords(t *testing.T) {
	if got := Split("", strings.Repeat("Hello. ", maxApart/7)+"\n\n"+card); len(got) != 1 || got[0].Kind != NewWords {
		t.Errorf("got %d parts", len(got))
	}
}

func TestAForwardedMessageGivesItsSenderAndText(t *testing.T) {
	for _, text := range []string{
		"FYI\n\n---------- Forwarded message ---------\nFrom: Ida Brandt <ida@nordkai.example>\nDate: Monday\nSubject: Valves\nTo: <omar@x.example>\n\nPrice?",
		"FYI\n\nFrom: Ida Brandt [mailto:ida@nordkai.example]\nSent: Monday\nTo: Omar\nSubject: Valves\n\nPrice?",
		"Begin forwarded message:\n\n> From: \"Ida Brandt\" <ida@nordkai.example>\n> Subject: Valves\n> Date: Monday\n>\n> Price?",
	} {
		m := Split("FW: Valves", text).Forwarded()
		if m == nil || m.From != (Address{"Ida Brandt", "ida@nordkai.example"}) || m.Subject != "Valves" || m.Text != "Price?" {
			t.Errorf("%q: got %+v", text, m)
		}
	}
	if m := Split("Re: Valves", "Yes.\n\nFrom: Ida <ida@nordkai.example>\nSent: Monday\nSubject: Valves\n\nPrice?").Forwarded(); m != nil {
		t.Errorf("a reply has the forward %+v", m)
	}
}

func FuzzPartsJoinedAreTheWholeText(f *testing.F) {
	f.Add("Fwd: x", "Hi.\n-- \nIda\n\n"+footer+"\n> a\nb\xff\n\nFrom: a@b.example\nDate: x\nSubject: y")
	f.Add("", "\n\n请问。\n\n"+card)
	f.Fuzz(func(t *testing.T, subject, text string) {
		var joined strings.Builder
		parts := Split(subject, text)
		for _, part := range parts {
			joined.WriteString(part.Text)
		}
		if parts.Forwarded(); joined.String() != text {
			t.Errorf("got %#v", parts)
		}
	})
}
