package report

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/policy"
)

// shown is how many proposals a text lists.
const shown = 20

var doubts = []struct {
	doubt Doubt
	words string
}{
	{Erased, "erased"},
	{Unreadable, "damaged: run countersign audit verify"},
	{OtherVocabulary, "scanned with another vocabulary"},
	{RecordNotRead, "in need of a record that was not read at the time"},
	{TotalNotRead, "in need of a running total that was not read at the time"},
}

// Text is the replay for a terminal, and is Markdown too.
func (r *Replay) Text() string {
	var b strings.Builder
	fmt.Fprintf(&b, "Under policy version %d, of %s %s, any holding replies included:\n\n", r.PolicyVersion, count(r.Total, "proposal", "proposals"), r.Period)
	fmt.Fprintf(&b, "* Same verdict: %d", r.Same)
	if r.OtherOwners > 0 {
		fmt.Fprintf(&b, " (%d with other approvers)", r.OtherOwners)
	}
	fmt.Fprintf(&b, "\n* Changed verdict: %d\n", r.Changed)
	for _, m := range r.Moves {
		fmt.Fprintf(&b, "  * %s to %s: %d\n", m.From, m.To, m.Count)
	}
	for _, d := range doubts {
		if n := r.Apart[d.doubt]; n > 0 {
			fmt.Fprintf(&b, "* Counted apart, as %s: %d\n", d.words, n)
		}
	}
	fmt.Fprintf(&b, "* Reviews saved: %d, added: %d\n", r.ReviewsSaved, r.ReviewsAdded)
	for _, code := range slices.Sorted(maps.Keys(r.StillHeld)) {
		fmt.Fprintf(&b, "* No longer held by a tier or rung, but still by the reason `%s`: %d\n", code, r.StillHeld[code])
	}
	if r.StillHeld[policy.CodeChannel] > 0 {
		b.WriteString("  Only the agent vouches for those values. Prove them by a `source`, or give the field `from: any`.\n")
	}
	if e := r.Edits; e.Total > 0 {
		fmt.Fprintf(&b, "* People's edits, decided again: %d the same, %d changed, %d apart\n", e.Same, e.Changed, e.Total-e.Same-e.Changed)
	}
	if r.UnderOthers > 0 {
		fmt.Fprintf(&b, "\nNote: another policy than today's decided %d of these, and changes count from the verdicts given then. --since leaves them out.\n", r.UnderOthers)
	}
	for _, note := range r.Notes {
		fmt.Fprintf(&b, "\nNote: %s\n", note)
	}
	r.writeUnseen(&b)
	return b.String()
}

func (r *Replay) writeUnseen(b *strings.Builder) {
	if r.Unseen == 0 {
		but := ""
		if r.Apart[Erased]+r.Apart[Unreadable] > 0 {
			but = ", as far as it can still be read"
		}
		fmt.Fprintf(b, "\nNothing that people edited or declined would go out unseen%s.\n", but)
		return
	}
	fmt.Fprintf(b, "\nWARNING: %s that people edited or declined would now go out unseen:\n\n", count(r.Unseen, "proposal", "proposals"))
	for _, c := range r.UnseenProposals[:min(len(r.UnseenProposals), shown)] {
		fmt.Fprintf(b, "* %s (%s, %s) was %s", c.Proposal, c.Action, c.At.Format(time.DateOnly), c.Outcome)
		if len(c.Edited) > 0 {
			fmt.Fprintf(b, ", with changes to %s", strings.Join(c.Edited, ", "))
		}
		for _, d := range doubts {
			if d.doubt == c.Doubt {
				fmt.Fprintf(b, "; not certain, as it is %s", d.words)
			}
		}
		b.WriteString("\n")
	}
	if r.Unseen > shown {
		fmt.Fprintf(b, "* and %d more\n", r.Unseen-shown)
	}
}
