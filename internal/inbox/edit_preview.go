package inbox

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// preview is what saving would do.
type preview struct {
	// Problem says why it cannot be saved.
	Problem     string
	After       *card.Card
	Differences []card.Difference
	Blocked     bool
	// Doubts are the values with a problem, or whose record says otherwise.
	Doubts []card.Field
	// Unwritten lists what would still keep everyone from approving.
	Unwritten string
	// Reasons are those to wait that the card does not give yet, and Losses say what of colleagues' work would go.
	Reasons, Losses []string
	// Approve labels the button that saves and approves, if nothing would follow that the card must show first.
	Approve string
	// Seen names all of this. Only a form that sends it back is saved.
	Seen string
}

func (o opened) preview(after *approval.Proposal, edit gate.Edit) preview {
	before := card.Of(o.P, o.pol)
	p := preview{After: new(card.Of(after, o.pol)), Blocked: after.Verdict == policy.Block, Losses: o.lostWords(after), Seen: o.seen(after, edit)}
	unwritten := after.Unwritten()
	for i, name := range unwritten {
		if a := o.pol.Actions[after.Action]; a != nil && a.Fields[name] != nil {
			unwritten[i] = a.Fields[name].Label
		}
	}
	p.Differences, p.Unwritten = card.Compare(before, *p.After), card.Words(card.List(unwritten, "and"))
	if voided := o.Voids(); voided != "" {
		p.Losses = slices.Insert(p.Losses, 0, sentence(strings.TrimSuffix(voided, ".")))
	}
	p.Doubts = slices.DeleteFunc(p.After.Fields(), func(f card.Field) bool {
		inItsRow := f.Record != "" && after.Payload.Quotation != nil && strings.HasSuffix(f.Path, "."+policy.PriceField)
		return inItsRow || f.Record == "" && (f.Value == "" || len(f.Problems) == 0)
	})
	if p.Reasons = p.After.Reasons; !p.Blocked {
		p.Reasons = newReasons(o.P, after, o.pol, before.Reasons)
	}
	then := o
	follows := o.Again || o.P.Desk != "" && o.P.Supersedes != "" // only the card says what came before, and an editor can be reached without it
	switch then.P = after; {
	case follows || p.Blocked || len(p.Reasons) > 0 || len(p.After.WhyFor(nil).Warnings) > 0 || !then.MayApprove() || after.HasNoReply():
	case o.pol.Actions[after.Action].Previewed(): // saving fetches them, and the card shows them
	case !then.Decisive():
		p.Approve = "Save and approve"
	case after.Draft:
		p.Approve = "Approve as a draft"
	case after.Payload.Mail != nil:
		p.Approve = "Approve and send"
	default:
		p.Approve = strings.TrimSpace("Approve " + p.After.Amount)
	}
	return p
}

// newReasons leaves out that it was edited, which the editor knows.
func newReasons(before, after *approval.Proposal, pol *policy.Policy, known []string) []string {
	fresh := *after
	fresh.Revision.Decision.Reasons = slices.DeleteFunc(slices.Clone(after.Revision.Decision.Reasons), func(r policy.Reason) bool {
		return r.Code == gate.CodeEdited || slices.Contains(before.Revision.Decision.Reasons, r)
	})
	return slices.DeleteFunc(card.Of(&fresh, pol).Reasons, func(reason string) bool { return slices.Contains(known, reason) })
}

// seen names an edit together with all that follows from it: what would run or
// leave, who must approve, and why. It is the same for a preview and for the
// revision that is then stored, unless a record or a total moved in between.
func (o opened) seen(after *approval.Proposal, edit gate.Edit) string {
	payload, d := after.Payload, after.Revision.Decision
	if payload.Mail != nil {
		payload.Mail = new(*payload.Mail)
		payload.Mail.Raw = "" // the rest again, with the time of writing
		if o.Again {
			payload.Mail.MessageID = "" // each try makes a new one
		}
	}
	sum := sha256.Sum256(proposal.Encode([]any{o.P.Digest, o.P.ApprovedBy(), edit.Written, payload, after.Draft, d.Text, d.Approvers, d.Reasons}))
	return hex.EncodeToString(sum[:16])
}

// Brief returns the differences without the lines that lie far from any change.
func (p preview) Brief() []card.Difference {
	all := slices.Clone(p.Differences)
	for i, d := range all {
		all[i].Runs = slices.Clone(d.Runs)
		for j, run := range d.Runs {
			if lines := strings.Split(run.Text, "\n"); run.Change == card.Kept && len(lines) > 4 {
				head, tail := lines[0]+"\n", "\n"+strings.Join(lines[len(lines)-2:], "\n")
				if j == 0 {
					head = ""
				} else if j == len(d.Runs)-1 {
					tail = ""
				}
				all[i].Runs[j].Text = head + "…" + tail
			}
		}
	}
	return all
}
