package approval

import (
	"slices"
	"time"
)

// Status is where a proposal stands in its life.
type Status string

// The statuses.
const (
	Pending   Status = "pending"
	Approved  Status = "approved"
	Executing Status = "executing"
	Executed  Status = "executed"
	Failed    Status = "failed" // it surely did not happen
	Unknown   Status = "unknown"
	Redeemed  Status = "redeemed" // the caller said that no result will follow
	Declined  Status = "declined"
	Expired   Status = "expired"
	Cancelled Status = "cancelled"
	Blocked   Status = "blocked"
)

// Statuses lists every status.
func Statuses() []Status {
	return []Status{Pending, Approved, Executing, Executed, Failed, Unknown, Redeemed, Declined, Expired, Cancelled, Blocked}
}

// No move leads back to Approved: that is why a yes runs at most once.
var moves = map[Status][]Status{
	"":        {Pending, Approved, Blocked},
	Pending:   {Approved, Declined, Expired, Cancelled},
	Approved:  {Executing, Redeemed, Declined, Expired, Cancelled, Unknown}, // the last only in a restored backup
	Executing: {Executed, Failed, Unknown},
	Unknown:   {Executed, Failed},
}

// MayBecome reports whether a proposal can move from s to next, or stay.
func (s Status) MayBecome(next Status) bool { return s == next || slices.Contains(moves[s], next) }

// Open reports whether the proposal has yet to run, and still may.
func (s Status) Open() bool { return s == Pending || s == Approved }

// Live reports whether the proposal waits or runs, so that its outcome is still to come.
func (s Status) Live() bool { return s.Open() || s == Executing }

// Stopped reports whether the proposal ended without an attempt to run it.
func (s Status) Stopped() bool {
	return s == Declined || s == Expired || s == Cancelled || s == Blocked
}

// Place is where in the inbox a proposal asks for attention. Most have none.
type Place string

// The places.
const (
	Queue       Place = "queue"
	NeedsPerson Place = "needs_person"
	HardStops   Place = "hard_stops"
	Unknowns    Place = "unknown"
	Automated   Place = "automated"
	Suggestions Place = "suggestions"
)

// CodeAutomated is the reason that puts a blocked proposal in Automated: no person wrote what it answers.
const CodeAutomated = "automated"

// CodeSibling says that something with the same effect waits, or was cancelled.
const CodeSibling = "sibling"

// CodeNoPDF is the reason on a reply whose mail lacks the PDF that the policy asks for.
const CodeNoPDF = "no_pdf"

// The longest notice that a reminder and a backup owner get. Counting back
// from the deadline keeps both inside its working day.
const (
	reminderNotice = 4 * time.Hour
	backupNotice   = 2 * time.Hour
)

// RemindAt is when the owners who have not answered are reminded.
func (p *Proposal) RemindAt() time.Time {
	return p.ExpiresAt.Add(-min(p.ExpiresAt.Sub(p.CreatedAt)/2, reminderNotice))
}

// BackupAt is when their backup owners are asked too.
func (p *Proposal) BackupAt() time.Time {
	return p.ExpiresAt.Add(-min(p.ExpiresAt.Sub(p.CreatedAt)/4, backupNotice))
}

// Deadline is when the present status ends by itself. It is zero if it never does.
func (p *Proposal) Deadline() time.Time {
	switch p.Status {
	case Pending:
		return p.ExpiresAt
	case Approved:
		return p.GrantUntil
	case Executing:
		return p.ResultBy
	}
	return time.Time{}
}

// Overdue reports whether the present status has outlived its deadline.
func (p *Proposal) Overdue(now time.Time) bool {
	deadline := p.Deadline()
	return !deadline.IsZero() && !now.Before(deadline)
}

// Due is when the passing of time next changes the proposal.
func (p *Proposal) Due(now time.Time) time.Time {
	switch {
	case p.Status == Pending && !p.Reminded:
		return p.RemindAt()
	case p.Status == Pending && now.Before(p.BackupAt()):
		return p.BackupAt()
	}
	return p.Deadline()
}

// RanWithin reports whether some part of the proposal ran, and it ended less than that long ago.
func (p *Proposal) RanWithin(d time.Duration, now time.Time) bool {
	return p.Ran() && now.Before(p.End.At.Add(d))
}
