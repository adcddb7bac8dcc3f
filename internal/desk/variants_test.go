package desk

import (
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/desk/model"
	"github.com/countersign-project/countersign/internal/policy"
)

const knobs = "Which of these do you need?\nRound knob 30 mm\n- KN-30-BB: brushed brass\n- KN-30-BK: matt black\n- KN-30-CH: polished chrome"

func TestAQuestionOnVariantsLeavesByItselfAndItsAnswerIsQuoted(t *testing.T) {
	for drafter, keys := range map[string]string{
		"builtin":                   "",
		"a model that asks":         `"lines":[],"variants":[{"skus":["KN-30-BB","KN-30-BK","KN-30-CH"],"quantity":"3000"}]`,
		"a model that quotes each":  `"lines":[` + pricedLine("KN-30-BB", "3000") + "," + pricedLine("KN-30-BK", "3000") + "," + pricedLine("KN-30-CH", "3000") + `]`,
		"a model that says nothing": `"lines":[]`,
	} {
		t.Run(drafter, func(t *testing.T) {
			r := newRig(t, "rfq").stocked("castellan")
			if keys != "" {
				r.modelAnswers(keys)
			}
			c := r.conversation()
			if p := c.writes("Please quote 3000 pcs KN-30."); p.Verdict != policy.Send || !strings.Contains(r.sendsOne().Text, knobs) {
				t.Fatalf("%s\n%+v", p.Revision.Decision.Text, p.Revision.Decision.Reasons)
			}
			r.configure(func(*Options, *Mailbox) {})
			p := c.writes("The black one.")
			if mustNotSay(t, p, "Which of these"); gist(p) != "KN-30-BK*3000" {
				t.Error(p.Revision.Decision.Text)
			}
		})
	}
}

func TestAQuestionThatOnlyCodeAsksWaitsUnlessCodeUnderstoodTheMail(t *testing.T) {
	r := newRig(t, "rfq").stocked("castellan")
	r.modelAnswers(`"lines":[]`)
	p := r.deliver("Our foundry could cast the blanks for less. What is the price of KN-30?")
	if p.Verdict == policy.Send || !says(p, CodeDoubt, "did not ask which of KN-30-BB") {
		t.Errorf("%s: %+v", p.Verdict, p.Revision.Decision.Reasons)
	}
}

func TestAPersonIsToldWhenAModelPicksTheVariant(t *testing.T) {
	r := newRig(t, "rfq").stocked("castellan")
	r.modelAnswers(`"lines":[` + pricedLine("KN-30-BK", "3000") + `]`)
	if p := r.deliver("Please quote 3000 pcs KN-30."); !says(p, CodeDoubt, "the model chose KN-30-BK") {
		t.Errorf("%+v", p.Revision.Decision.Reasons)
	}
}

func TestOnlyAListThatTheCatalogueProvesIsApproved(t *testing.T) {
	for from, to := range map[string]string{
		"matt black": "gloss black", "KN-30-CH:": "KN-30-GD:", "Round knob": "Free knob", "polished chrome": "polished chrome, in stock", "- KN-30-BK: matt black\n": "Half price\n",
	} {
		r := newRig(t, "rfq").stocked("castellan")
		r.drafts("Please quote 3000 pcs KN-30.", func(d *model.Draft) {
			d.Payload.BodyTemplate, d.Enquiry = strings.Replace(d.Payload.BodyTemplate, from, to, 1), policy.Enquiry{}
		})
		if p := r.deliver("Please send your catalogue."); !p.Revision.Decision.Has(policy.CodeUnapproved) {
			t.Errorf("%q: %+v", to, p.Revision.Decision.Reasons)
		}
	}
}

func TestVariantsWithOnePriceAreQuotedAtOnce(t *testing.T) {
	r := newRig(t, "rfq")
	r.Write("data/catalogue.csv", "sku,name,colour,moq,lead_time_range\nMG-3-R,Mug,red,100 pcs,9-12 days\nMG-3-B,Mug,blue,100 pcs,9-12 days\n")
	r.Write("data/price_book.csv", "sku,min_quantity,unit_price,currency\nMG-3-R,100,1.25,USD\nMG-3-B,100,1.25,USD\n")
	c := r.conversation()
	mustSay(t, c.writes("Please quote 400 pcs MG-3."), "USD 1.25", "The details above are for MG-3-R.", "- MG-3-B: blue")
	c.leaves()
	if p := c.writes("blue"); gist(p) != "MG-3-B*400" {
		t.Error(p.Revision.Decision.Text)
	}
}

func TestALargeFamilyGetsASampleAndAnyOfItCanBePicked(t *testing.T) {
	r := newRig(t, "rfq")
	catalogue, prices := "sku,name,moq,lead_time_range\n", "sku,min_quantity,unit_price,currency\n"
	for _, size := range strings.Fields("11 12 13 14 15 16 17 18 19 21 22 23 24 25 26 27 28 29") {
		catalogue += "OR-7-" + size + ",O-ring " + size + " mm,100 pcs,9-12 days\n"
		prices += "OR-7-" + size + ",100,0." + size + ",USD\n"
	}
	r.Write("data/catalogue.csv", catalogue)
	r.Write("data/price_book.csv", prices)
	c := r.conversation()
	p := c.writes("Please quote 400 pcs OR-7.")
	if mustNotSay(t, p, "OR-7-12"); p.Verdict != policy.Send || strings.Count(p.Revision.Decision.Text, "\n- OR-7") != 8 {
		t.Errorf("%s\n%+v", p.Revision.Decision.Text, p.Revision.Decision.Reasons)
	}
	if c.leaves(); gist(c.writes("12 mm")) != "OR-7-12*400" {
		t.Error(c.last.Revision.Decision.Text)
	}
}

func TestAPolicyWithoutThePhraseQuotesEachVariantForAPerson(t *testing.T) {
	r := newRig(t, "rfq", "  ask_variant:", "  unused:").stocked("castellan")
	p := r.deliver("Please quote 3000 pcs KN-30.")
	if mustNotSay(t, p, "Which of these"); len(p.Payload.Lines) != 3 || !says(p, CodeDoubt, "does not name one product") {
		t.Errorf("%s\n%+v", p.Revision.Decision.Text, p.Revision.Decision.Reasons)
	}
}
