// Package upkeep looks after a gate's database: it erases content, and backs the
// database up, restores it and moves it.
package upkeep

import (
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/store"
)

// Upkeep works on one gate's database.
type Upkeep struct {
	gate  *gate.Gate
	store *store.Store
}

// Of returns a gate's Upkeep.
func Of(g *gate.Gate) Upkeep { return Upkeep{g, g.Store()} }
