package card

import "github.com/countersign-project/countersign/internal/proposal"

// AnsweredElsewhere is the reason to decline a reply that leaves nobody waiting.
const AnsweredElsewhere = "I have answered it another way"

// DeclineReasons are the reasons that a person can pick in place of typing one.
func (c Card) DeclineReasons() []string {
	if c.action == Label(proposal.Reply) {
		return []string{"A price or term is wrong", "It does not answer the question", "We should not send this", AnsweredElsewhere}
	}
	return []string{"A value is wrong", "This is the wrong person or object", "This is not justified", "This was already done"}
}
