package approval

import "time"

// A Move is a change of a proposal's status.
type Move struct {
	// Proposal is a copy, as the change left it.
	Proposal Proposal
	// From is empty if the proposal is new.
	From Status
	At   time.Time
	// Known says that the policy names the action. Otherwise its name is a caller's word.
	Known bool
}
