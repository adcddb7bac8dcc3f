package policy

import (
	"cmp"
	"slices"
	"strconv"
)

func (p *Policy) riskFlag(name string) *RiskFlag {
	if i := slices.IndexFunc(p.RiskFlags, func(f *RiskFlag) bool { return f.Name == name }); i >= 0 {
		return p.RiskFlags[i]
	}
	return nil
}

// hold keeps a reply for the category's owner.
func (d *decider) hold(code string, line int, message string) {
	d.add(Reason{Code: code, Tier: Review, Owner: d.nearest(), Line: line, Message: message})
}

// checkHolds applies the holds that read MailFacts. The one on decision wording
// is the scanner's, and the one on the rung is checkRung's.
func (d *decider) checkHolds(mail *MailFacts, written bool) {
	p := d.p
	if !written {
		d.hold(CodeNoReply, 0, "Nobody has written a reply yet.")
	}
	d.checkReaders(mail)
	if !d.facts.Interim {
		d.checkCategory(mail)
		if written && !mail.Safe {
			d.hold(CodeNotSafe, 0, "The drafter did not mark this reply as safe to send.")
		}
		if written && !mail.Confident {
			d.hold(CodeNotConfident, 0, "The drafter is not sure of this reply.")
		}
	}
	for _, name := range mail.RiskFlags {
		r := Reason{Code: CodeRiskFlag, Tier: Review, Owner: d.nearest(), Message: "The mail carries the risk flag " + quoteClipped(name) + "."}
		if flag := p.riskFlag(name); flag != nil {
			r.Owner, r.Line = cmp.Or(flag.Approver, r.Owner), flag.Line
		}
		if d.readers.triaged {
			r.Owner = d.nearest()
		}
		d.add(r)
	}
	if mail.ToSender > 0 {
		d.hold(CodeRecentReply, 0, "This sender has had an automatic reply in the last 24 hours.")
	}
	if mail.InThread >= p.Caps.PerThread {
		d.hold(CodeThreadCap, p.Lines["caps"], "This thread has reached its cap of "+strconv.Itoa(p.Caps.PerThread)+" on automatic replies.")
	}
	if mail.InHour >= p.Caps.PerHour {
		d.hold(CodeMailboxCap, p.Lines["caps"], "This mailbox has reached its cap of "+strconv.Itoa(p.Caps.PerHour)+" on automatic replies in an hour.")
	}
	d.checkSender(mail)
}

// checkSender holds a reply to anyone but a proven sender who wrote to the desk.
func (d *decider) checkSender(mail *MailFacts) {
	switch forwarded := clipped(mail.Forwarder) + " forwarded this mail. "; {
	case mail.Forwarder != "" && mail.Authenticated:
		d.hold(CodeForwarded, 0, forwarded+"It gives no other address to answer, so the reply goes back to them.")
	case mail.Forwarder != "":
		d.hold(CodeForwarded, 0, forwarded+"The reply goes to the person who first wrote it. Check their address: no mail server confirmed it.")
	case !mail.Authenticated && mail.Unproven != "":
		d.hold(CodeUnauthenticated, 0, "It is not proven who sent this mail, because "+mail.Unproven+".")
	case !mail.Authenticated:
		d.hold(CodeUnauthenticated, 0, "It is not proven who sent this mail.")
	}
	if mail.OnlyCopied {
		d.hold(CodeOnlyCopied, 0, "This mail is not addressed to the desk, which only got a copy. It may be for someone else to answer.")
	}
}

func (d *decider) checkCategory(mail *MailFacts) {
	desk := d.p.Desks[mail.Desk]
	switch c := d.category; {
	case len(d.p.Categories) == 0:
	case c == nil:
		d.hold(CodeCategory, d.p.Lines["categories"], "The mail is in no category that the policy knows.")
	case desk != nil && desk.Categories != nil && !slices.Contains(desk.Categories, c.Name):
		d.hold(CodeCategory, desk.Line, "The category "+c.Name+" is not one of this desk's.")
	case !c.AutoReply:
		d.hold(CodeCategory, c.Line, "A person answers mail in the category "+c.Name+".")
	}
}

// checkTopics brings to their owners the topics that the mail raised and the
// reply does not state. A human_only one escalates.
func (d *decider) checkTopics(mail *MailFacts, draft *draftReply) {
	if d.facts.Interim {
		return // it says that a colleague will answer them
	}
	specs := d.p.specs[d.action]
	for i := range specs {
		f := &specs[i]
		written := func(r Reason) bool { return r.Code == CodeWritten && r.Field == f.Name } // its owner is asked already
		if slices.Contains(mail.Topics, f.Name) && !draft.states(f.Name) && !slices.ContainsFunc(d.out.Reasons, written) {
			d.add(Reason{Code: CodeTopic, Field: f.Name, Tier: min(max(f.Tier, Review), HumanOnly), Owner: f.Approver, Line: f.Line, Message: f.raised})
		}
	}
	for _, name := range mail.Topics {
		if d.action.Fields[name] == nil {
			d.hold(CodeTopic, 0, "The mail raises the topic "+quoteClipped(name)+", which the policy does not know.")
		}
	}
}

// RungOf returns the rung that the policy gives a desk.
func (p *Policy) RungOf(desk string) Rung {
	if own := p.Desks[desk]; own != nil {
		return own.Rung
	}
	return p.Rung
}

// rung returns the rung in effect, the line that sets it, and whose it is.
func (d *decider) rung() (rung Rung, line int, of string) {
	a, mail := d.action, d.facts.Mail
	if d.facts.IgnoreRung {
		return RungAuto, 0, ""
	}
	if a == nil || a.isReply() {
		rung, line, of = d.p.Rung, d.p.Lines["rung"], "The desk"
	} else {
		rung, line, of = a.Rung, a.Line, "The action "+a.Name
		for _, step := range a.Steps {
			if step.Action.Rung.Below(rung) {
				rung, line, of = step.Action.Rung, step.Action.Line, "The action "+step.Action.Name
			}
		}
		return rung, line, of
	}
	if mail == nil {
		return rung, line, of
	}
	if desk := d.p.Desks[mail.Desk]; desk != nil {
		rung, line = desk.Rung, desk.Line
	}
	if c := d.category; c != nil && c.Rung != "" && c.Rung.Below(rung) {
		rung, line, of = c.Rung, c.Line, "The category "+c.Name
	}
	return rung, line, of
}

// checkRung comes last: at approve it asks someone only if nothing else has.
func (d *decider) checkRung() {
	rung, line, of := d.rung()
	mail, why := d.facts.Mail, ""
	if rung == RungAuto && !d.facts.IgnoreRung && mail != nil && mail.Unevaluated != "" {
		rung, why = RungApprove, " It may not run at auto yet: "+mail.Unevaluated
	}
	d.out.Rung = rung
	if rung == RungAuto || d.action == nil {
		return
	}
	isReply := d.action.isReply()
	at := of + " is at the rung " + string(rung)
	switch {
	case rung.Below(RungDraft), rung == RungDraft && !isReply:
		d.add(Reason{Code: CodeRung, Tier: Never, Line: line, Message: at + ", where nothing is sent or run."})
	case rung == RungDraft && mail != nil && len(d.readers.Owners) == 0: // the gate files it in Drafts
	case d.tier == Auto:
		d.add(Reason{Code: CodeRung, Tier: Review, Owner: d.nearest(), Line: line, Message: at + ", where nothing goes out without a person." + why})
	}
	for _, step := range d.action.Steps { // each step keeps its own owner
		if a := step.Action; a.Rung == RungApprove && d.tier < Never {
			d.ask(d.p.approverOf(a), a.Quorum)
		}
	}
}
