package policy

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/countersign-project/countersign/internal/policy/intent"
	"github.com/countersign-project/countersign/internal/policy/pricing"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
)

// Decide gives a payload its verdict, with every reason for it. The same
// arguments always give the same Decision. Nil records prove nothing.
func (p *Policy) Decide(payload proposal.Payload, records record.Finder, facts Facts) Decision {
	if records == nil {
		records = record.Set(nil)
	}
	d := &decider{p: p, records: records, facts: facts, action: p.actionOf(payload), folder: payload.Folder}
	d.begin(len(payload.Fields))
	if len(payload.Lines) == 0 { // each line has a record of its own
		d.current = place{action: d.action, fields: payload.Fields}
	}
	d.checkSignals()
	if stop := facts.Stop; stop != nil {
		d.add(Reason{Code: stop.Code, Message: stop.Message, Tier: Never})
	}

	var draft *draftReply
	switch {
	case d.action == nil:
		d.add(Reason{
			Code: CodeUnknownAction, Tier: Never, Line: p.Lines["actions"],
			Message: "The policy has no action " + quoteClipped(cmp.Or(payload.Action, proposal.Reply)) + ".",
		})
	case d.action.isReply():
		draft = d.checkReply(payload)
	default:
		d.checkAction(payload)
		d.checkSeen()
	}
	if d.findings != nil {
		d.leaveWritingToOwners()
	}
	d.checkAsks()
	d.checkRung()
	d.checkDoubt(payload)
	d.finish()
	p.LeaveDoubtToOwners(&d.out)
	if draft != nil && d.allowsInterim(payload, draft) {
		d.out.Interim = d.interimReply(payload, draft)
	}
	return d.out
}

// A decider makes one decision. Its tier only ever rises, through add.
type decider struct {
	p       *Policy
	records record.Finder
	facts   Facts
	action  *Action // nil if unknown
	folder  string  // of the payload
	out     Decision
	tier    Tier

	current  place              // the action or the step that is being checked
	findings map[string]finding // the approvers from data, by name

	buyer pricing.Buyer // whom a reply with prices goes to

	category *Category // of the mail, if the policy knows it
	readers  Readers   // of the mail, if it is restricted
	// standIn says that the readers take the default approver's place.
	standIn bool
	// ifUnasked holds the reasons whose owner is asked only if nobody else is.
	ifUnasked []Reason

	typedPaths map[string]bool
	repeats    map[Reason]int // see isNew
	intent     *intent.Text   // made on first use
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

func (d *decider) begin(fields int) {
	d.typedPaths = setOf(d.facts.Typed.Paths)
	d.out.Reasons = make([]Reason, 0, min(fields, 16))
	if mail := d.facts.Mail; mail != nil {
		d.facts.Interim = d.facts.Interim || mail.Interim
		d.category = d.p.Category(mail.Category)
		d.restrict(mail)
	}
}

// add records a reason, and asks its owner.
func (d *decider) add(r Reason) { d.addQuorum(r, 1) }

func (d *decider) addQuorum(r Reason, quorum int) {
	if r.Tier == Auto {
		return
	}
	if r.Path == r.Field {
		r.Path = ""
	}
	if r.Tier < Never {
		owner := cmp.Or(r.Owner, d.p.DefaultApprover)
		if a := d.action; a != nil && owner == d.p.approverOf(a) {
			quorum = max(quorum, a.Quorum)
		}
		if d.p.FromData(owner) {
			if step := d.current.action; step != nil && owner == step.Approver {
				quorum = max(quorum, step.Quorum)
			}
			owner = d.askFromData(owner, quorum, r.Line)
		}
		if r.Owner = d.amongUnnamed(owner); r.Owner == owner {
			d.ask(owner, quorum)
		} else {
			for _, standIn := range d.readers.Owners {
				d.ask(standIn, quorum)
			}
		}
	} else {
		r.Owner = ""
	}
	d.note(r)
}

func (d *decider) note(r Reason) {
	d.tier = max(d.tier, r.Tier)
	d.out.Reasons = append(d.out.Reasons, r)
}

func (d *decider) ask(owner string, quorum int) {
	for i, a := range d.out.Approvers {
		if a.Owner == owner {
			d.out.Approvers[i].Quorum = max(a.Quorum, quorum)
			return
		}
	}
	if d.out.Approvers == nil {
		d.out.Approvers = make([]Approver, 0, len(d.p.Owners))
	}
	d.out.Approvers = append(d.out.Approvers, Approver{owner, max(quorum, 1)})
}

// owner returns who answers in that owner's name on this proposal.
func (d *decider) owner(name string) string {
	if d.p.FromData(name) {
		if f := d.findApprover(name); len(f.people) > 0 {
			return f.name
		}
		name = d.p.DefaultApprover
	}
	return d.amongUnnamed(name)
}

// amongUnnamed puts a restricted mail's readers in the place of an owner who may not read it.
func (d *decider) amongUnnamed(name string) string {
	if name == d.p.DefaultApprover && d.standIn || len(d.readers.Hidden) > 0 && d.p.Unnamed(name, d.readers.Hidden) == 0 {
		return d.readers.Owners[0]
	}
	return name
}

// nearest returns who is asked about the proposal when nothing names an owner.
func (d *decider) nearest() string {
	if len(d.readers.Owners) > 0 {
		return d.readers.Owners[0]
	}
	if mail := d.facts.Mail; mail != nil && d.p.Owners[mail.Keeper] != nil {
		return mail.Keeper
	}
	if d.category != nil {
		return d.category.Approver
	}
	return d.p.approverOf(d.action)
}

func (d *decider) checkSignals() {
	var others []Reason
	seen := map[string]bool{}
	for _, signal := range d.facts.Signals {
		signal = strings.TrimSpace(signal)
		if seen[signal] {
			continue
		}
		seen[signal] = true
		what := quoteClipped(strings.ReplaceAll(signal, "_", " "))
		if slices.ContainsFunc(d.p.HardStops, func(stop string) bool { return strings.EqualFold(stop, signal) }) {
			d.add(Reason{Code: CodeHardStop, Tier: Never, Line: d.p.Lines["hard_stops"],
				Message: "The inbound text carries the signal " + what + " (" + clipped(signal) + "), which is a hard stop."})
		} else {
			others = append(others, Reason{Code: CodeSignal, Tier: Review, Owner: d.nearest(),
				Message: "The inbound text carries the signal " + what + " (" + clipped(signal) + "), so a person should read it."})
		}
	}
	for _, r := range others {
		d.add(r)
	}
}

func (d *decider) checkAsks() {
	asked := len(d.out.Approvers) > 0
	for _, r := range d.ifUnasked {
		d.addUnless(asked, r)
	}
	asked = len(d.out.Approvers) > 0
	for _, ask := range d.facts.Asks {
		r := Reason{Code: ask.Code, Message: ask.Message, Tier: max(ask.Tier, Review), Owner: ask.Owner}
		if fromData := d.p.FromData(r.Owner); fromData && !d.stillAsks(ask) {
			r.Owner = d.p.DefaultApprover
		} else if !fromData && d.p.Owners[r.Owner] == nil {
			r.Owner = d.nearest()
		}
		r.Owner = d.amongReaders(r.Owner)
		d.addUnless(ask.IfUnasked && asked, r)
	}
}

// addUnless is add, except that the reason asks nobody if asked is true.
func (d *decider) addUnless(asked bool, r Reason) {
	if !asked {
		d.add(r)
		return
	}
	r.Owner = ""
	d.note(r)
}

func (d *decider) finish() {
	decision := &d.out
	decision.Verdict = d.tier.Verdict()
	if d.tier == Never {
		decision.Approvers, decision.People = nil, nil
	}
	if len(decision.Reasons) == 0 {
		decision.Reasons = nil
	}
	if len(decision.Restricted) > 0 {
		for _, a := range decision.Approvers {
			decision.Restricted = appendNew(decision.Restricted, a.Owner)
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
