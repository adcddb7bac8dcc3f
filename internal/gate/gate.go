// Package gate is the one door to proposals and the log. Every call names its
// caller, is authorised here, and commits its change together with its event
// and its queued work.
//
// The gate calls the packages above it through hooks. A project's gate does not
// open without the two that queue notices and seal the log.
//
// A preview is fetched between two runs of a transaction. The first run finds that
// it needs one and is undone. So no lock is held during the call, and a request
// that is refused, blocked or automatic makes none.
package gate

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"hash"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/inforce"
	"github.com/countersign-project/countersign/internal/listing"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/preview"
	"github.com/countersign-project/countersign/internal/source"
	"github.com/countersign-project/countersign/internal/store"
)

// Options configure a Gate. Database is required, and so is Project unless the
// operator only reads and verifies the log.
type Options struct {
	// Database is a postgres:// URL or a SQLite file.
	Database string
	Project  *source.Project
	// State is the folder of the signing key and the latest checkpoint. Without it nothing is sealed.
	State string
	// Executes says whether Countersign runs an action itself. A reply that has a
	// recipient always is; the grant of any other action is its agent's to redeem.
	Executes func(action string) bool
	// Renderer is needed wherever a reply that has a recipient may be proposed.
	Renderer Renderer
	// Preview makes the call of a preview, within its timeout. Without it every preview fails.
	Preview func(context.Context, preview.Call) preview.Answer
	// IgnoreRung decides as if everything were at the rung auto.
	IgnoreRung bool
	// Follow queues what must follow an event, such as its notices. p is nil for an
	// event about no proposal. It runs inside the transaction, perhaps more than once.
	Follow func(tx *Tx, e audit.Event, p *approval.Proposal) error
	// Seal seals the log, when a gate that has added to it closes.
	Seal func(context.Context, *Gate) error
	// Observe hears of each event once it is committed.
	Observe func(audit.Kind, audit.Data)
	// Moved hears of each change of status once it is committed. The caller waits for it.
	Moved func(approval.Move)

	// Now and Commit are the store's hooks of the same names.
	Now    func() time.Time
	Commit func(commit func() error) error
	Log    *slog.Logger
}

// Gate is safe for concurrent use, and any number of them may share a PostgreSQL database.
type Gate struct {
	opts    Options
	store   *store.Store
	secret  []byte
	hashers sync.Pool    // of *keyHasher
	pruned  atomic.Int64 // when this node last pruned, in Unix seconds
	ready   chan struct{}

	policies   *inforce.Tracker
	reassigned atomic.Pointer[policy.Policy] // the one whose owners the stored proposals name
	followed   atomic.Pointer[source.Rules]  // those whose records the waiting proposals' approvers come from

	indexes listing.Indexes

	logged atomic.Bool // this gate may have added to the log
}

// Open opens the database, creating and migrating it as needed.
func Open(ctx context.Context, opts Options) (*Gate, error) {
	// Without a Project nothing can be logged, and without a State the gate is a scratch one.
	if opts.Project != nil && opts.State != "" && (opts.Follow == nil || opts.Seal == nil) {
		return nil, errors.New("a project's gate needs the hooks Follow and Seal")
	}
	if opts.Log == nil {
		opts.Log = slog.New(slog.DiscardHandler)
	}
	if opts.Follow == nil {
		opts.Follow = func(*Tx, audit.Event, *approval.Proposal) error { return nil }
	}
	if opts.Preview == nil {
		opts.Preview = func(context.Context, preview.Call) preview.Answer {
			return preview.Answer{Failure: "no call is made here"}
		}
	}
	if opts.Executes == nil {
		opts.Executes = func(string) bool { return false }
	}
	s, err := store.Open(ctx, opts.Database, store.Options{Now: opts.Now, Commit: opts.Commit, Log: opts.Log})
	if err != nil {
		return nil, err
	}
	g := &Gate{opts: opts, store: s, policies: inforce.New(s, opts.Project, opts.State, opts.Log), ready: make(chan struct{}, 1)}
	if g.secret, err = s.Secret(ctx, "keys"); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return g, nil
}

// sealPatience is how long Close waits to seal. What is left is sealed by the next to do so.
const sealPatience = 10 * time.Second

// Close seals what this gate has logged, lets the write in progress finish, and closes the database.
func (g *Gate) Close() error {
	if g.opts.State != "" && g.logged.Swap(false) { // a command that only reads signs nothing
		ctx, cancel := context.WithTimeout(context.Background(), sealPatience)
		defer cancel()
		if err := g.opts.Seal(ctx, g); err != nil {
			g.opts.Log.Error("the log was not sealed", "error", err)
		}
	}
	return g.store.Close()
}

// Store returns the database, for packages that keep tables of their own. It
// cannot change a proposal or add to the log.
func (g *Gate) Store() *store.Store { return g.store }

// Options returns those that the gate was opened with, and their defaults.
func (g *Gate) Options() Options { return g.opts }

// Now returns the time by the clock that deadlines use.
func (g *Gate) Now(ctx context.Context) (time.Time, error) { return g.store.Now(ctx) }

// Key is key, for the packages that compose the gate.
func (g *Gate) Key(parts ...string) string { return g.key(parts...) }

// key returns the keyed hash under which something personal is looked up.
// Stored keys depend on the parts that each caller gives.
func (g *Gate) key(parts ...string) string {
	k, _ := g.hashers.Get().(*keyHasher)
	if k == nil {
		k = &keyHasher{mac: hmac.New(sha256.New, g.secret)}
	}
	defer g.hashers.Put(k)
	k.mac.Reset()
	for _, part := range parts {
		k.mac.Write(binary.AppendUvarint(k.buffer[:0], uint64(len(part))))
		for n := 0; len(part) > 0; part = part[n:] {
			n = copy(k.buffer[:], part)
			k.mac.Write(k.buffer[:n])
		}
	}
	return base64.RawURLEncoding.EncodeToString(k.mac.Sum(k.buffer[:0])[:18])
}

// A keyHasher is used again, since making one costs more than a key does.
type keyHasher struct {
	mac    hash.Hash
	buffer [128]byte
}

// NewID returns an id that sorts by the time of its making.
func NewID(prefix string) string {
	id := uuid.Must(uuid.NewV7())
	return prefix + "_" + hex.EncodeToString(id[:])
}
