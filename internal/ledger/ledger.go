// Package ledger seals, verifies and reads the log that the gate writes.
package ledger

import (
	"sync"

	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/store"
)

// Ledger is the log of one gate's database. It is safe for concurrent use.
type Ledger struct {
	gate    *gate.Gate
	store   *store.Store
	opts    gate.Options
	sealing sync.Mutex
}

// Of returns a gate's Ledger.
func Of(g *gate.Gate) *Ledger { return &Ledger{gate: g, store: g.Store(), opts: g.Options()} }
