// Package rights keeps what lets someone act beside the policy's own list of
// owners: keys, sessions, sign-in links, deputies and standing grants. Each
// change is authorised and logged in one of the gate's transactions.
package rights

import (
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
)

// Registry is the rights that are kept in one gate's database.
type Registry struct{ gate *gate.Gate }

var _ identity.Tickets = Registry{}

// Of returns a gate's Registry.
func Of(g *gate.Gate) Registry { return Registry{g} }
