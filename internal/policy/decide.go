package policy

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
)

// Decide gives a payload its verdict, with every reason for it. The same
// arguments always give the same Decision. Nil records prove nothing.
func (p *Policy) Decide(payload proposal.Payload, records record.Finder, facts Facts) Decision {
	if records == nil {
		records = record.Set(nil)
	}
	t := &trial{p: p, records: records, facts: facts, action: p.actionOf(payload), folder: payload.Folder}
	t.begin(len(payload.Fields))
	t.checkSignals()
	if stop := facts.Stop; stop != nil {
		t.add(Reason{Code: stop.Code, Message: stop.Message, Tier: Never})
	}

	var draft *draft
	switch {
	case t.action == nil:
		t.add(Reason{
			Code: CodeUnknownAction, Tier: Never, Line: p.Lines["actions"],
			Message: "The policy has no action " + quoteClipped(cmp.Or(payload.Action, proposal.Reply)) + ".",
		})
	case t.action.isReply():
		draft = t.checkReply(payload)
	default:
		t.checkAction(payload)
		t.checkSeen()
	}
	t.checkAsks()
	t.checkRung()
	t.checkDoubt(payload)
	t.finish()
	if draft != nil && t.mayHold(payload, draft) {
		t.out.Holding = t.holdingReply(payload, draft)
	}
	return t.out
}

// A trial is one decision being made. Its tier only ever rises, through add.
type trial struct {
	p       *Policy
	records record.Finder
	facts   Facts
	action  *Action // nil if unknown
	folder  string  // of the payload
	out     Decision
	tier    Tier

	category *Category // of the mail, if the policy knows it
	readers  Readers   // of the mail, if it is restricted
	// standIn says that the readers take the default approver's place.
	standIn bool
	// spare holds the reasons whose owner is asked only if nobody else is.
	spare []Reason

	typedPaths map[string]bool
	repeats    map[Reason]int // see isNew
	heard      heard
	ruleCost   uint64
	tallied    map[string]Total // what this proposal's earlier steps add
}

func (p *Policy) actionOf(payload proposal.Payload) *Action {
	return p.Actions[cmp.Or(payload.Action, proposal.Reply)]
}

func (a *Action) isReply() bool { return a.Name == proposal.Reply }

// approverOf returns who is asked about an action as a whole. The action may be nil.
func (p *Policy) approverOf(a *Action) string {
	if a == nil {
		return p.DefaultApprover
	}
	return cmp.Or(a.Approver, p.DefaultApprover)
}

func (t *trial) begin(fields int) {
	t.typedPaths = setOf(t.facts.Typed.Paths)
	t.out.Reasons = make([]Reason, 0, min(fields, 16))
	if mail := t.facts.Mail; mail != nil {
		t.facts.Holding = t.facts.Holding || mail.Holding
		t.category = t.p.Category(mail.Category)
		t.restrict(mail)
	}
}

// add records a reason, and asks its owner.
func (t *trial) add(r Reason) { t.addQuorum(r, 1) }

func (t *trial) addQuorum(r Reason, quorum int) {
	if r.Tier == Auto {
		return
	}
	if r.Path == r.Field {
		r.Path = ""
	}
	if r.Tier < Never {
		owner := cmp.Or(r.Owner, t.p.DefaultApprover)
		if a := t.action; a != nil && owner == t.p.approverOf(a) {
			quorum = max(quorum, a.Quorum)
		}
		if r.Owner = t.owner(owner); r.Owner == owner {
			t.ask(owner, quorum)
		} else {
			for _, standIn := range t.readers.Owners {
				t.ask(standIn, quorum)
			}
		}
	} else {
		r.Owner = ""
	}
	t.note(r)
}

func (t *trial) note(r Reason) {
	t.tier = max(t.tier, r.Tier)
	t.out.Reasons = append(t.out.Reasons, r)
}

func (t *trial) ask(owner string, quorum int) {
	for i, a := range t.out.Approvers {
		if a.Owner == owner {
			t.out.Approvers[i].Quorum = max(a.Quorum, quorum)
			return
		}
	}
	if t.out.Approvers == nil {
		t.out.Approvers = make([]Approver, 0, len(t.p.Owners))
	}
	t.out.Approvers = append(t.out.Approvers, Approver{owner, max(quorum, 1)})
}

// owner returns who answers in that owner's name on this proposal.
func (t *trial) owner(name string) string {
	if name == t.p.DefaultApprover && t.standIn || len(t.readers.Hidden) > 0 && t.p.Unnamed(name, t.readers.Hidden) == 0 {
		return t.readers.Owners[0]
	}
	return name
}

// nearest returns who is asked about the proposal when nothing names an owner.
func (t *trial) nearest() string {
	if len(t.readers.Owners) > 0 {
		return t.readers.Owners[0]
	}
	if mail := t.facts.Mail; mail != nil && t.p.Owners[mail.Keeper] != nil {
		return mail.Keeper
	}
	if t.category != nil {
		return t.category.Approver
	}
	return t.p.approverOf(t.action)
}

func (t *trial) checkSignals() {
	var others []Reason
	seen := map[string]bool{}
	for _, signal := range t.facts.Signals {
		signal = strings.TrimSpace(signal)
		if seen[signal] {
			continue
		}
		seen[signal] = true
		what := quoteClipped(strings.ReplaceAll(signal, "_", " "))
		if slices.ContainsFunc(t.p.HardStops, func(stop string) bool { return strings.EqualFold(stop, signal) }) {
			t.add(Reason{Code: CodeHardStop, Tier: Never, Line: t.p.Lines["hard_stops"],
				Message: "The inbound text carries the signal " + what + " (" + clipped(signal) + "), which is a hard stop."})
		} else {
			others = append(others, Reason{Code: CodeSignal, Tier: Review, Owner: t.nearest(),
				Message: "The inbound text carries the signal " + what + " (" + clipped(signal) + "), so a person should read it."})
		}
	}
	for _, r := range others {
		t.add(r)
	}
}

func (t *trial) checkAsks() {
	asked := len(t.out.Approvers) > 0
	for _, r := range t.spare {
		t.addUnless(asked, r)
	}
	asked = len(t.out.Approvers) > 0
	for _, ask := range t.facts.Asks {
		r := Reason{Code: ask.Code, Message: ask.Message, Tier: max(ask.Tier, Review), Owner: ask.Owner}
		if _, known := t.p.Owners[r.Owner]; !known {
			r.Owner = t.nearest()
		}
		r.Owner = t.amongReaders(r.Owner)
		t.addUnless(ask.IfUnasked && asked, r)
	}
}

// addUnless is add, except that the reason asks nobody if asked is true.
func (t *trial) addUnless(asked bool, r Reason) {
	if !asked {
		t.add(r)
		return
	}
	r.Owner = ""
	t.note(r)
}

func (t *trial) finish() {
	d := &t.out
	d.Verdict = t.tier.Verdict()
	if t.tier == Never {
		d.Approvers = nil
	}
	if len(d.Reasons) == 0 {
		d.Reasons = nil
	}
	if len(d.Restricted) > 0 {
		for _, a := range d.Approvers {
			d.Restricted = appendNew(d.Restricted, a.Owner)
		}
	}
}

func appendNew(list []string, item string) []string {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

func setOf(items []string) map[string]bool {
	if len(items) == 0 {
		return nil
	}
	set := make(map[string]bool, len(items))
	for _, item := range items {
		set[item] = true
	}
	return set
}

// clipped shortens what an agent wrote, so that a message stays one sentence.
func clipped(text string) string {
	const most = 80
	if len(text) <= most {
		return text
	}
	return strings.ToValidUTF8(text[:most], "") + "…"
}

func quoteClipped(text string) string { return strconv.Quote(clipped(text)) }

// plainDecimal reads digits with at most one point among them.
func plainDecimal(text string) (decimal.Decimal, bool) {
	if len(text) > proposal.MaxDigits || strings.Trim(text, "0123456789.") != "" {
		return decimal.Decimal{}, false
	}
	d, err := decimal.NewFromString(text)
	return d, err == nil
}
