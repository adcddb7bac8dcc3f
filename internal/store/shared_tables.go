package store

import (
	"time"

	"github.com/countersign-project/countersign/internal/approval"
)

// The tables that one package writes and others read.
const (
	Deputies       Table[approval.Deputy]   = "deputy"
	StandingGrants Table[approval.Standing] = "standing"
	Pauses         Table[Pause]             = "pause"   // has one, with no name
	Restores       Table[Restore]           = "restore" // has one, with no name
)

// Pause says who halted all execution, and why.
type Pause struct {
	By     string    `json:"by"`
	At     time.Time `json:"at"`
	Reason string    `json:"reason,omitempty"`
}

// Restore marks a database that began as a backup. At is zero until it is first served.
type Restore struct {
	At time.Time `json:"at,omitzero"`
}
