// Package gatetest gives tests a real gate on a temporary project, with a clock that they move.
package gatetest

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/ledger"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/rights"
	"github.com/countersign-project/countersign/internal/source"
	"github.com/countersign-project/countersign/internal/testbed"
	"github.com/countersign-project/countersign/internal/upkeep"
)

// Start is the time at which every Rig's clock begins: a Tuesday morning.
var Start = time.Date(2027, 1, 5, 9, 0, 0, 0, time.UTC)

// Rig is an open gate and its project. Its log must verify when the test ends.
type Rig struct {
	*gate.Gate
	rights.Registry
	*ledger.Ledger
	upkeep.Upkeep
	Dir     string
	Options gate.Options

	t          testing.TB
	elapsed    atomic.Int64
	unverified bool
}

// An Option changes how the gate is opened.
type Option func(*gate.Options)

// Executing makes Countersign the executor of those actions.
func Executing(actions ...string) Option {
	return func(o *gate.Options) {
		o.Executes = func(action string) bool { return slices.Contains(actions, action) }
	}
}

// Queueing queues the jobs that fn returns with each event.
func Queueing(fn func(audit.Event, *approval.Proposal) []gate.Job) Option {
	return func(o *gate.Options) {
		o.Follow = func(tx *gate.Tx, e audit.Event, p *approval.Proposal) (err error) {
			for _, job := range fn(e, p) {
				err = errors.Join(err, tx.Enqueue(job))
			}
			return err
		}
	}
}

func tellNobody(*gate.Tx, audit.Event, *approval.Proposal) error { return nil }

// OnBoth runs a test on SQLite and on PostgreSQL.
func OnBoth(t *testing.T, test func(t *testing.T, database Option)) {
	t.Run("sqlite", func(t *testing.T) { test(t, func(*gate.Options) {}) })
	t.Run("postgres", func(t *testing.T) {
		url := testbed.Postgres(t)
		test(t, func(o *gate.Options) { o.Database = url })
	})
}

// New opens a gate on a project of those files, one of which is policy.yaml.
func New(t testing.TB, files map[string]string, options ...Option) *Rig {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		write(t, dir, name, text)
	}
	return In(t, dir, options...)
}

// In opens a gate on the project in dir.
func In(t testing.TB, dir string, options ...Option) *Rig {
	t.Helper()
	project, err := source.Open(filepath.Join(dir, "policy.yaml"), source.Options{})
	if err != nil {
		t.Fatal(err)
	}
	r := &Rig{Dir: dir, t: t}
	r.Options = gate.Options{
		Database: filepath.Join(dir, ".countersign", "countersign.db"), Project: project,
		Renderer: mailroom.Renderer{}, Now: r.Clock, Seal: ledger.Seal, Follow: tellNobody,
	}
	r.Options.State = filepath.Dir(r.Options.Database)
	for _, option := range options {
		option(&r.Options)
	}
	r.open()
	t.Cleanup(r.finish)
	return r
}

func (r *Rig) open() {
	r.t.Helper()
	var err error
	if r.Gate, err = gate.Open(r.t.Context(), r.Options); err != nil {
		r.t.Fatal(err)
	}
	r.Registry, r.Ledger, r.Upkeep = rights.Of(r.Gate), ledger.Of(r.Gate), upkeep.Of(r.Gate)
}

func (r *Rig) close() {
	if err := r.Close(); err != nil {
		r.t.Errorf("closing the gate: %v", err)
	}
}

// Restart closes the gate and opens it again.
func (r *Rig) Restart() {
	r.t.Helper()
	r.close()
	r.open()
}

// Clock returns the Rig's time.
func (r *Rig) Clock() time.Time { return Start.Add(time.Duration(r.elapsed.Load())) }

// Advance moves the clock on. It does not sweep.
func (r *Rig) Advance(d time.Duration) { r.elapsed.Add(int64(d)) }

// Write changes one of the project's files, and has the gate pick it up.
func (r *Rig) Write(name, text string) {
	r.t.Helper()
	write(r.t, r.Dir, name, text)
	r.Options.Project.Reload()
	if problems := r.Options.Project.Problems(); len(problems) > 0 {
		r.t.Fatal(problems)
	}
}

func write(t testing.TB, dir, name, text string) {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

// Key creates a key, and returns its secret.
func (r *Rig) Key(k identity.Key) string {
	r.t.Helper()
	secret, _, err := r.CreateKey(r.t.Context(), identity.Operator, k)
	if err != nil {
		r.t.Fatal(err)
	}
	return secret
}

// Agent returns an agent that may attach intent.
func (r *Rig) Agent(name string) gate.Caller {
	r.t.Helper()
	c, err := r.Authenticate(r.t.Context(), r.Key(identity.Key{Name: name, Intent: true}))
	if err != nil {
		r.t.Fatal(err)
	}
	return c
}

// Request reads a proposal's JSON.
func Request(t testing.TB, json string) proposal.Request {
	t.Helper()
	request, err := proposal.Parse([]byte(json))
	if err != nil {
		t.Fatal(err)
	}
	return request
}

// Ask proposes JSON as an agent.
func (r *Rig) Ask(agent gate.Caller, json string) *approval.Proposal {
	r.t.Helper()
	filed, err := r.Propose(r.t.Context(), agent, gate.Submission{Request: Request(r.t, json)})
	return r.Must(filed.Proposal, err)
}

// Yes approves p as the person at an address.
func (r *Rig) Yes(p *approval.Proposal, address string) *approval.Proposal {
	r.t.Helper()
	return r.Must(r.Approve(r.t.Context(), identity.Person(address), p.ID, gate.Yes{Digest: p.Digest}))
}

// No declines p as the person at an address.
func (r *Rig) No(p *approval.Proposal, address, reason string) *approval.Proposal {
	r.t.Helper()
	return r.Must(r.Decline(r.t.Context(), identity.Person(address), p.ID, gate.No{Reason: reason}))
}

// Latest returns p as it stands now.
func (r *Rig) Latest(p *approval.Proposal) *approval.Proposal {
	r.t.Helper()
	return r.Must(r.Get(r.t.Context(), identity.System, p.ID))
}

// Must fails the test on an error.
func (r *Rig) Must(p *approval.Proposal, err error) *approval.Proposal {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
	return p
}
