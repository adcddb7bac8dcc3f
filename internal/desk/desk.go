// Package desk turns a mail into a proposal: code screens it, a drafter with no
// tools writes a reply, code reads that pessimistically, and the gate decides.
// What a desk answers is a matter of policy and records alone.
package desk

import (
	"cmp"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/countersign-project/countersign/internal/desk/model"
	"github.com/countersign-project/countersign/internal/desk/model/builtin"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/source"
)

// Options configure a Desk.
type Options struct {
	// Gate may be nil for a Desk that is only used to Try.
	Gate    *gate.Gate
	Project *source.Project
	Model   model.Config
	// Mailboxes are by the desk's name.
	Mailboxes map[string]Mailbox
	// Now defaults to time.Now. It must be the gate's clock.
	Now func() time.Time
	Log *slog.Logger
}

// Desk answers the mail of all of a project's mailboxes. It is safe to share
// between goroutines.
type Desk struct {
	o Options
	// drafter is nil where the builtin one drafts, and classifier where there is none.
	drafter    model.Drafter
	classifier model.Classifier

	outage atomic.Pointer[string] // the failure of the last call to a model, if it failed

	mu      sync.Mutex
	indexed *source.Rules
	index   *builtin.Drafter
}

// New returns a Desk. It calls no model yet.
func New(o Options) (*Desk, error) {
	if err := o.Model.Validate(); err != nil {
		return nil, err
	}
	if o.Now == nil {
		o.Now = time.Now
	}
	o.Log = cmp.Or(o.Log, slog.Default())
	d := &Desk{o: o}
	var err error
	if !o.Model.IsBuiltin() {
		if d.drafter, err = model.New(o.Model); err != nil {
			return nil, err
		}
	}
	if o.Model.Classifier != nil {
		if d.classifier, err = model.New(*o.Model.Classifier); err != nil {
			return nil, err
		}
	}
	return d, nil
}

// rules returns the policy and records in force, and their index.
func (d *Desk) rules() (*source.Rules, *builtin.Drafter) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if rules := d.o.Project.Rules(); rules != d.indexed {
		d.indexed, d.index = rules, builtin.New(rules, d.o.Now)
	}
	return d.indexed, d.index
}
