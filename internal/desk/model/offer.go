package model

import (
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// AskVariant is the phrase that asks which of some listed products is meant.
const AskVariant = "ask_variant"

// What a model is told of the keys for follow-ups.
const (
	aboutRevises = "true if the mail changes this desk's last reply, which is shown if there is one, or answers its question. Then write\n" +
		"a line for each product that is new or changed, in the same currency unless the mail asks for another. Code keeps the other lines.\n" +
		"An open choice keeps its quantity. If it is not clear which line is meant, change none, and your confidence is low."
	aboutDropped  = "the sku of each line of that reply which the mail removes or replaces."
	aboutVariants = "one for each product that the mail names without saying which size, colour or other variant. It has the skus\n" +
		"that fit, and the quantity. Write no line for it: code asks the sender to choose, and the reply can still be safe."
)

type answerChoice struct {
	SKUs     []string `json:"skus"`
	Quantity string   `json:"quantity"`
}

func (m menu) asksVariant() bool {
	_, has := m.policy.Phrases.Text(AskVariant, "en")
	return has && m.lines
}

// optional returns s as a key that an answer may lack, or nil if it is not offered.
func optional(offered bool, s *schema) *schema {
	if !offered {
		return nil
	}
	own := *s
	own.optional = true
	return &own
}

func (a answer) revision() *Revision {
	if !a.Revises && len(a.Dropped) == 0 {
		return nil
	}
	return &Revision{Dropped: mapped(a.Dropped, strings.TrimSpace)}
}

func (a answer) enquiry() (e policy.Enquiry) {
	for _, given := range a.Variants {
		choice := policy.Choice{SKUs: distinct(mapped(given.SKUs, strings.TrimSpace))}
		if quantity := strings.TrimSpace(given.Quantity); plainNumber.MatchString(quantity) {
			choice.Quantities = []policy.Wanted{{Number: proposal.Value(quantity)}}
		}
		e.Choices = append(e.Choices, choice)
	}
	return e
}

// lastOffer shows a model the lines of the last reply, so that it need not read them out of a mail's text.
func lastOffer(o *Offer) string {
	if o == nil {
		return ""
	}
	shown := map[string]any{"lines": o.Lines}
	if o.Currency != "" {
		shown["currency"] = o.Currency
	}
	if len(o.Assumed) > 0 {
		shown["asked_for_the_quantity_of"] = o.Assumed
	}
	if len(o.Choices) > 0 {
		shown["open_choices"] = o.Choices
	}
	return "This desk's last reply to the sender:\n" + jsonLine(shown) + "\n"
}
