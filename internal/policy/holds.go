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
func (t *trial) hold(code string, line int, message string) {
	t.add(Reason{Code: code, Tier: Review, Owner: t.nearest(), Line: line, Message: message})
}

// checkHolds applies the holds that read MailFacts. The one on decision wording
// is the scanner's, and the one on the rung is checkRung's.
func (t *trial) checkHolds(mail *MailFacts, written bool) {
	p := t.p
	if !written {
		t.hold(CodeNoReply, 0, "Nobody has written a reply yet.")
	}
	t.checkReaders(mail)
	if !t.facts.Holding {
		t.checkCategory(mail)
		if written && !mail.Safe {
			t.hold(CodeNotSafe, 0, "The drafter did not mark this reply as safe to send.")
		}
		if written && !mail.Confident {
			t.hold(CodeNotConfident, 0, "The drafter is not sure of this reply.")
		}
	}
	for _, name := range mail.RiskFlags {
		r := Reason{Code: CodeRiskFlag, Tier: Review, Owner: t.nearest(), Message: "The mail carries the risk flag " + quoteClipped(name) + "."}
		if flag := p.riskFlag(name); flag != nil {
			r.Owner, r.Line = cmp.Or(flag.Approver, r.Owner), flag.Line
		}
		if t.readers.triaged {
			r.Owner = t.nearest()
		}
		t.add(r)
	}
	if mail.ToSender > 0 {
		t.hold(CodeRecentReply, 0, "This sender has had an automatic reply in the last 24 hours.")
	}
	if mail.InThread >= p.Caps.PerThread {
		t.hold(CodeThreadCap, p.Lines["caps"], "This thread has reached its cap of "+strconv.Itoa(p.Caps.PerThread)+" on automatic replies.")
	}
	if mail.InHour >= p.Caps.PerHour {
		t.hold(CodeMailboxCap, p.Lines["caps"], "This mailbox has reached its cap of "+strconv.Itoa(p.Caps.PerHour)+" on automatic replies in an hour.")
	}
	t.checkSender(mail)
}

// checkSender holds a reply to anyone but a proven sender who wrote to the desk.
func (t *trial) checkSender(mail *MailFacts) {
	switch forwarded := clipped(mail.Forwarder) + " forwarded this mail. "; {
	case mail.Forwarder != "" && mail.Authenticated:
		t.hold(CodeForwarded, 0, forwarded+"It gives no other address to answer, so the reply goes back to them.")
	case mail.Forwarder != "":
		t.hold(CodeForwarded, 0, forwarded+"The reply goes to the person who first wrote it. Check their address: no mail server confirmed it.")
	case !mail.Authenticated && mail.Unproven != "":
		t.hold(CodeUnauthenticated, 0, "It is not proven who sent this mail, because "+mail.Unproven+".")
	case !mail.Authenticated:
		t.hold(CodeUnauthenticated, 0, "It is not proven who sent this mail.")
	}
	if mail.OnlyCopied {
		t.hold(CodeOnlyCopied, 0, "This mail is not addressed to the desk, which only got a copy. It may be for someone else to answer.")
	}
}

func (t *trial) checkCategory(mail *MailFacts) {
	desk := t.p.Desks[mail.Desk]
	switch c := t.category; {
	case len(t.p.Categories) == 0:
	case c == nil:
		t.hold(CodeCategory, t.p.Lines["categories"], "The mail is in no category that the policy knows.")
	case desk != nil && desk.Categories != nil && !slices.Contains(desk.Categories, c.Name):
		t.hold(CodeCategory, desk.Line, "The category "+c.Name+" is not one of this desk's.")
	case !c.AutoReply:
		t.hold(CodeCategory, c.Line, "A person answers mail in the category "+c.Name+".")
	}
}

// checkTopics brings to their owners the topics that the mail raised and the
// reply does not state. A human_only one escalates.
func (t *trial) checkTopics(mail *MailFacts, d *draft) {
	if t.facts.Holding {
		return // it says that a colleague will answer them
	}
	specs := t.p.specs[t.action]
	for i := range specs {
		f := &specs[i]
		if slices.Contains(mail.Topics, f.Name) && !d.states(f.Name) {
			t.add(Reason{Code: CodeTopic, Field: f.Name, Tier: min(max(f.Tier, Review), HumanOnly), Owner: f.Approver, Line: f.Line, Message: f.raised})
		}
	}
	for _, name := range mail.Topics {
		if t.action.Fields[name] == nil {
			t.hold(CodeTopic, 0, "The mail raises the topic "+quoteClipped(name)+", which the policy does not know.")
		}
	}
}

// rung returns the rung in effect, the line that sets it, and whose it is.
func (t *trial) rung() (rung Rung, line int, of string) {
	a, mail := t.action, t.facts.Mail
	if t.facts.IgnoreRung {
		return RungAuto, 0, ""
	}
	if a == nil || a.isReply() {
		rung, line, of = t.p.Rung, t.p.Lines["rung"], "The desk"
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
	if desk := t.p.Desks[mail.Desk]; desk != nil {
		rung, line = desk.Rung, desk.Line
	}
	if c := t.category; c != nil && c.Rung != "" && c.Rung.Below(rung) {
		rung, line, of = c.Rung, c.Line, "The category "+c.Name
	}
	return rung, line, of
}

// checkRung comes last: at approve it asks someone only if nothing else has.
func (t *trial) checkRung() {
	rung, line, of := t.rung()
	mail, why := t.facts.Mail, ""
	if rung == RungAuto && !t.facts.IgnoreRung && mail != nil && mail.Unevaluated != "" {
		rung, why = RungApprove, " It may not run at auto yet: "+mail.Unevaluated
	}
	t.out.Rung = rung
	if rung == RungAuto || t.action == nil {
		return
	}
	isReply := t.action.isReply()
	at := of + " is at the rung " + string(rung)
	switch {
	case rung.Below(RungDraft), rung == RungDraft && !isReply:
		t.add(Reason{Code: CodeRung, Tier: Never, Line: line, Message: at + ", where nothing is sent or run."})
	case rung == RungDraft && mail != nil && len(t.readers.Owners) == 0: // the gate files it in Drafts
	case t.tier == Auto:
		t.add(Reason{Code: CodeRung, Tier: Review, Owner: t.nearest(), Line: line, Message: at + ", where nothing goes out without a person." + why})
	}
	for _, step := range t.action.Steps { // each step keeps its own owner
		if a := step.Action; a.Rung == RungApprove && t.tier < Never {
			t.ask(t.p.approverOf(a), a.Quorum)
		}
	}
}
