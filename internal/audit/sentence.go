package audit

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/card"
)

// sentences has one for each kind of event about a proposal. A part in brackets
// is left out unless the event has what it names.
var sentences = map[Kind]string{
	Proposed:    "{who} proposed {revision}[ through {via}][, after {subject}]. Policy version {policy} gave the verdict {verdict}.[ A standing grant from {standing} covered it.]",
	Joined:      "{who} asked for the same again, in a call that shares it.",
	Edited:      "{who} edited it into {revision}[ through {via}], which voided any earlier yes. Policy version {policy} gave the verdict {verdict}.",
	Answered:    "{who} approved {revision}[ for {owners}][ through {via}][, with the card open for {open}]. More answers were needed.",
	Approved:    "{who} approved {revision}[ for {owners}][ through {via}][, with the card open for {open}]. That made the grant.",
	Declined:    "{who} declined {revision}[ for {owners}][ through {via}][, with the card open for {open}].[ {final}]",
	Restored:    "It was restored from a backup as {revision}, which warns that it may have run since. That voided any earlier yes.",
	Reasked:     "Data named other approvers, who were asked about {revision}. That voided any earlier yes.",
	Expired:     "{expiry}.",
	Lapsed:      "Its grant ran out unspent.",
	Cancelled:   "{who} cancelled it[ ({code})].",
	Reminded:    "A reminder was due[ for {owners}].",
	BackupAsked: "A backup owner was asked[ in place of {owners}].",
	Started:     "{who} spent the grant on {revision}.",
	StepRan:     "The step {subject} ran.",
	Executed:    "{who} reported that it was done.",
	Failed:      "{who} reported that {failure}.",
	Unknown:     "Its outcome became unknown.",
	Resolved:    "{who} looked into it, and recorded that {resolution}.",
	Superseded:  "{subject} took its place.",
	Settled:     "{who} marked it as dealt with[ ({code})].",
	StopLifted:  "{who} lifted its stop.",
	Respelled:   "Its stop was carried over from an earlier release.",
	Reassigned:  "{reassignment}.",
	Restricted:  "{who} restricted its thread to {owners}.",
	HandedOver:  "{who} handed its thread to {owners}.",
	Noted:       "{who} left a note.",
	Invited:     "{who} asked {subject} to approve it too.",
	Bounced:     "The reply bounced.",
	Refused:     "{who} tried to redeem the grant for something other than {revision}, and was refused.",
	Alarm:       "Its stored payload no longer matched its digest.",
	Marked:      "{who} looked at it afterwards, and marked it as {code}.",
	Erased:      "{who} erased its content ({code}).",

	ClosedAsFraud: "{who} closed it as fraud.",
	FraudDoubted:  "{who} asked to reopen it.",
	FraudReopened: "{who} agreed, which reopened it.",
}

func sentence(p *approval.Proposal, e Event, d Data, revision int) string {
	open, final, standing := "", "", ""
	if d.OpenMS > 0 {
		open = (time.Duration(d.OpenMS) * time.Millisecond).String()
	}
	if d.Final {
		final = "That answer was final."
	}
	if p.Standing != "" && d.Subject == p.Standing {
		d.Subject, standing = "", card.List(p.ApprovedBy(), "and")
	}
	parts := []string{
		"{who}", d.Who(e.Author()), "{revision}", fmt.Sprintf("revision %d (%.19s)", revision, e.Digest), "{via}", strings.Replace(d.Via, "host_app", "the host's app", 1), "{subject}", d.Subject,
		"{policy}", fmt.Sprint(d.PolicyVersion), "{verdict}", string(d.Verdict), "{owners}", card.OwnerList(d.Owners),
		"{open}", open, "{final}", final, "{code}", d.Code, "{standing}", standing,
		"{expiry}", d.Expiry(p), "{failure}", Failure(p), "{resolution}", Resolution(p), "{reassignment}", d.Reassignment(),
	}
	fill := strings.NewReplacer(parts...)
	var b strings.Builder
	for piece := range strings.SplitSeq(cmp.Or(sentences[e.Kind], "{who}: "+card.Words(string(e.Kind))+"[ ({code})]."), "]") {
		always, optional, _ := strings.Cut(piece, "[")
		b.WriteString(fill.Replace(always))
		if from, to := strings.IndexByte(optional, '{'), strings.IndexByte(optional, '}'); 0 <= from && from < to && fill.Replace(optional[from:to+1]) != "" {
			b.WriteString(fill.Replace(optional))
		}
	}
	return b.String()
}
