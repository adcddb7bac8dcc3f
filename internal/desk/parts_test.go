package desk

import (
	"slices"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/desk/model"
	"github.com/countersign-project/countersign/internal/policy"
)

const (
	signed = "\n\nBest wishes,\nIda Brandt\nHead of Claims and Discounts\n4 Court Road, Leith\n+44 131 555 0100"
	footer = "\n\nThis message is confidential and for the exclusive use of the addressee. We accept no liability for damage caused by viruses. " +
		"We hold personal data under the GDPR, and you may lodge a complaint with the supervisory authority."
	history = "\n\nOn 4 Jan 2027, Sales <sales@export.example> wrote:\n> Your lawyer's letter about the damaged order and a discount has reached us."
)

func TestCodeDoesNotOverruleAModelOnASignatureAFooterOrHistory(t *testing.T) {
	r := newRig(t, "rfq")
	r.drafts(moqQuestion, func(*model.Draft) {})
	if p := r.deliver(moqQuestion + signed + footer + history); p.Verdict != policy.Send {
		t.Errorf("held for %v", p.Revision.Decision.Reasons)
	}
	for text, code := range map[string]string{
		moqQuestion + strings.Replace(signed, "Leith", "Tehran, Iran", 1):    policy.CodeRiskFlag,
		moqQuestion + signed + footer + " Please delete my data under GDPR.": policy.CodeRiskFlag,
		moqQuestion + signed + "\n\nP.S. We need payment terms of net 60.":   policy.CodeTopic,
	} {
		if p := r.deliver(text); !slices.Contains(codes(p), code) {
			t.Errorf("%q: %v, want %s", text, codes(p), code)
		}
	}
}

func TestRestrictionReadsEveryPartButBoilerplate(t *testing.T) {
	r := newRig(t, "hr")
	quoted := strings.ReplaceAll(footer, "\n\n", "\n> ")
	for text, restricted := range map[string]bool{
		leaveQuestion + signed + footer: false,
		leaveQuestion + "\n\nOn 4 Jan 2027, Jo <jo@export.example> wrote:\n> Hello\n>\n> Regards\n> Jo\n>" + quoted: false,
		leaveQuestion + "\n\nOn 4 Jan 2027, Jo <jo@export.example> wrote:\n> My surgery is in May.":                 true,
		leaveQuestion + "\n\nRegards\nJo Smith\nOn Medical Leave":                                                   true,
	} {
		if d := r.deliver(text).Revision.Decision; (d.Restricted != nil) != restricted {
			t.Errorf("%q is restricted to %v", text, d.Restricted)
		}
	}
}

func TestAnInterimReplyAnswersOnlyAnEnquiryThatAsksForItsTopic(t *testing.T) {
	for text, says := range map[string]string{
		"Could we have a discount on TEE-20?":                            "follow up on",
		"What are your payment terms?":                                   "follow up on payment terms",
		"The pricing server is down tonight. Payment runs are delayed.":  "",
		"Greg left the desk in May. Can you get his payment terms over?": "",
		"Your TEE-20 burst and scalded a child. Can we pay net 60?":      "",
		"We always take a discount from suppliers.":                      "",
	} {
		r := newRig(t, "rfq")
		if r.deliver(text); says == "" {
			r.sendsNothing()
		} else if m := r.sendsOne(); !strings.Contains(m.Text, says) {
			t.Errorf("%q got %q", text, m.Text)
		}
	}
}

func TestALanguageWithNoPhrasesGetsEnglish(t *testing.T) {
	const mail = "Boa tarde,\n\nPoderiam informar o prazo de entrega do TEE-20?\n\nObrigada,\nInês"
	r := newRig(t, "rfq")
	if r.deliver(mail); !strings.Contains(r.sendsOne().Text, "O prazo de entrega de TEE-20") {
		t.Error("the template has no Portuguese")
	}
	r = newRig(t, "rfq", "    pt: O prazo de entrega de {sku} é de {lead_time_range}.\n", "")
	r.deliver(mail)
	if m := r.sendsOne(); !strings.Contains(m.Text, "The lead time for TEE-20 is 10-15 days") {
		t.Error(m.Text)
	}
}

func TestTheBuiltinDrafterSendsOnlyAboveHistoryThatItsThreadHas(t *testing.T) {
	const leadTime = "And what is the lead time for VLV-20?\n\nOn 4 Jan 2027, Kim <kim@buyer.example> wrote:\n> "
	for quoted, sent := range map[string]bool{moqQuestion: true, moqQuestion + " Two of them burst.": false} {
		r := newRig(t, "rfq")
		r.deliver(moqQuestion+" Can you paint them?", "From: kim@buyer.example")
		if p := r.deliver(leadTime+quoted, "From: kim@buyer.example", "In-Reply-To: <1@buyer.example>"); slices.Contains(codes(p), CodeDoubt) == sent {
			t.Errorf("above %q: %v", quoted, p.Revision.Decision.Reasons)
		}
	}
}
