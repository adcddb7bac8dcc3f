package desk

import (
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/policy"
)

// A mail program quotes the form that it showed, and a table's headings are only in the HTML.
func TestAnAnswerThatQuotesOurHTMLQuotesNothingNew(t *testing.T) {
	for added, unseen := range map[string]bool{"": false, "Freight is free of charge.\n": true} {
		r, from := newRig(t, "rfq"), "From: Kim Ito <kim@buyer.example>"
		p := r.deliver("Please quote for 2,000 pcs VLV-20 and 500 pcs VLV-25.", from)
		r.Yes(p, "lena@export.example")
		ours := r.leaving()[0]
		quoted := "> " + strings.ReplaceAll(added+ours.OtherText[0], "\n", "\n> ")
		answer := r.deliver("What is the minimum order for VLV-50?\n\nOn Monday, Sales <sales@export.example> wrote:\n"+quoted,
			from, "In-Reply-To: <"+ours.MessageID+">")
		said := answer.Revision.Rationale
		for _, reason := range answer.Revision.Decision.Reasons {
			said += reason.Message
		}
		if strings.Contains(said, "has not seen") != unseen || unseen && answer.Verdict == policy.Send {
			t.Errorf("with %q added it is %s: %s", added, answer.Verdict, said)
		}
	}
}
