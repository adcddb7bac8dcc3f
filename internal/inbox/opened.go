package inbox

import (
	"errors"
	"regexp"
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/fraud"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/screen"
)

// standing returns the policy in force, and what it makes of this person.
func (v *visit) standing() (*policy.Policy, approval.Person, error) {
	pol, err := v.in.Gate.Policy(v.ctx())
	if err != nil {
		return nil, approval.Person{}, err
	}
	who, err := v.in.Gate.Who(v.ctx(), v.caller)
	return pol, who, err
}

// opened is the proposal that an address names, as one person finds it now.
// Its methods say which buttons to offer; the gate decides what a click does.
type opened struct {
	P   *approval.Proposal
	pol *policy.Policy
	who approval.Person
	now time.Time
	// replaced says that another proposal has taken its place.
	replaced bool
	// Again says that P is not stored: it is what saving in the editor would make of a dead reply.
	Again bool
}

func (v *visit) open() (o opened, err error) {
	if o.P, err = v.in.Gate.Get(v.ctx(), v.caller, v.r.PathValue("id")); err != nil {
		return o, err
	}
	if o.pol, o.who, err = v.standing(); err != nil {
		return o, err
	}
	o.now, err = v.in.Gate.Now(v.ctx())
	return o, err
}

func cardPath(id string) string { return "/proposals/" + id }

func (o opened) Path() string { return cardPath(o.P.ID) }

func (o opened) answersFor() []string { return o.who.AnswersFor(o.P, o.P.Responsible(o.pol)) }

func (o opened) Asked() bool { return len(o.answersFor()) > 0 }

func (o opened) Pending() bool { return o.P.Status == approval.Pending }

func (o opened) Reply() bool { return o.P.Action == proposal.Reply }

// NoText reports a mail to which nobody has written a reply.
func (o opened) NoText() bool { return o.Pending() && o.P.Place == approval.NeedsPerson }

func (o opened) whole() bool { return !o.P.Erased && !o.P.Tampered }

func (o opened) MayApprove() bool {
	_, err := o.P.Answer(o.pol, o.who, o.now)
	return err == nil && o.Pending() && o.whole() && !o.NoText() && len(o.P.Unwritten()) == 0
}

func (o opened) MayDecline() bool { return o.Asked() && o.P.Status.Open() && !o.NoText() }

// MayMakeFinal reports whether the person answers for one of the policy's owners, who could lift the stop again.
func (o opened) MayMakeFinal() bool {
	return slices.ContainsFunc(o.answersFor(), func(owner string) bool { return !o.pol.FromData(owner) })
}

func (o opened) MayEdit() bool {
	if !o.Pending() || !o.Asked() || !o.who.Known() || !o.whole() || o.P.Desk != "" && o.P.Payload.To == "" {
		return false
	}
	return o.Reply() || slices.ContainsFunc(o.P.Revision.Decision.Fields, func(f policy.Checked) bool {
		return o.mayChange(f.Path, f.Owner, f.Tier) || o.mayLower(f.Path)
	})
}

func (o opened) MayAttach() bool { return o.MayEdit() && o.P.Payload.Mail != nil && !o.NoText() }

// MayUseRecord reports whether one click can put the record's value in a field's place.
func (o opened) MayUseRecord(f card.Field) bool {
	return f.Record != "" && o.Pending() && o.Asked() && o.mayChange(f.Path, f.Owner, f.Tier)
}

// MustWrite reports whether this person has something to write before anyone can approve.
func (o opened) MustWrite() bool {
	d := o.P.Revision.Decision
	return o.MayEdit() && (o.NoText() ||
		slices.ContainsFunc(d.Fields, func(f policy.Checked) bool { return f.MustWrite && o.owns(f.Owner) }) ||
		slices.ContainsFunc(d.Marks, func(m policy.Mark) bool { return m.MustWrite && o.owns(m.Owner) }))
}

func (o opened) MaySettle() bool {
	if o.Pending() {
		return o.Asked() && o.P.Desk != ""
	}
	return o.Asked() && o.P.Place != "" && o.P.Status != approval.Unknown
}

func (o opened) MayRepropose() bool {
	return o.Asked() && o.P.Revivable() && !o.replaced && (!o.P.End.Final || o.P.End.Lifted) && o.whole() && (o.P.Desk == "" || o.P.Payload.To != "")
}

// MayRewrite reports whether a mail whose reply is dead is answered by writing one.
func (o opened) MayRewrite() bool {
	noText := o.P.Payload.Mail == nil || o.P.Payload.Mail.Body == ""
	return o.MayRepropose() && !o.HardStop() && o.P.Desk != "" && o.P.Next == "" && (o.P.Status == approval.Declined || o.P.Status == approval.Blocked || noText)
}

func (o opened) HardStop() bool { return o.P.HardStopped() }

// Suspected reports wording that may be fraud, and was too weak to block on, or a sender who has tried fraud.
func (o opened) Suspected() bool {
	return slices.Contains(o.P.Revision.Facts.Signals, screen.SuspectedFraud) || o.P.Revision.Decision.Has(fraud.CodeKnownFraud)
}

func (o opened) MayResolve() bool {
	return o.P.Status == approval.Unknown && (o.Asked() || o.who.Admin)
}

// Stopping reports whether the proposal's no still holds others back.
func (o opened) Stopping() bool { return o.P.StopsAt(o.now) }

func (o opened) StopEnds() time.Time { return o.P.End.At.Add(o.P.StopFor) }

func (o opened) MayLift() bool {
	return o.Stopping() && len(o.who.AnswersFor(o.P, o.P.StopOwners(o.pol))) > 0
}

// Hindrance says why someone who was asked has no button to approve.
func (o opened) Hindrance() string {
	_, err := o.P.Answer(o.pol, o.who, o.now)
	switch {
	case !o.Pending() || o.MustWrite():
	case errors.Is(err, approval.ErrAnswered):
		return "You have approved."
	case errors.Is(err, approval.ErrRequester):
		return "You asked for this, so someone else must approve it."
	case err == nil && len(o.P.Unwritten()) > 0:
		return "You can approve once another owner has written their part."
	}
	return ""
}

func (o opened) owns(owner string) bool {
	mine := slices.Concat(o.who.Owners, o.answersFor())
	standsIn := owner == o.pol.DefaultApprover && slices.ContainsFunc(o.P.Restricted, func(r string) bool { return slices.Contains(mine, r) })
	return standsIn || slices.Contains(mine, owner)
}

func (o opened) mayChange(path, owner string, tier policy.Tier) bool {
	d := o.P.Revision.Decision
	unasked := tier == policy.Auto && !o.Reply() && len(o.P.Steps) == 0 && !slices.Contains(d.Owners(), owner)
	return o.owns(owner) || unasked || tier == policy.Auto && slices.ContainsFunc(d.Marks, func(m policy.Mark) bool { return m.In == path && o.owns(m.Owner) })
}

var listIndex = regexp.MustCompile(`\[\d+\]`)

// mayLower reports whether a path is that of an action's amount, which any owner who is asked may make smaller.
func (o opened) mayLower(path string) bool {
	is := func(action, prefix string) bool {
		a := o.pol.Actions[action]
		return a != nil && a.Amount != "" && (path == prefix+a.Amount || a.Nested[a.Amount] != nil && listIndex.ReplaceAllString(path, "[]") == prefix+a.Amount)
	}
	for _, step := range o.P.Steps {
		if is(step.Action, step.Name+".") {
			return true
		}
	}
	return is(o.P.Action, "")
}

// Decisive reports whether this person's yes would be the last one needed.
func (o opened) Decisive() bool {
	answer, err := o.P.Answer(o.pol, o.who, o.now)
	after := *o.P
	after.Answers = append(slices.Clone(after.Answers), answer)
	return err == nil && len(after.Missing(o.pol)) == 0
}
