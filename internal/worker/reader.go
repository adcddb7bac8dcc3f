package worker

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync/atomic"
	"time"

	"github.com/countersign-project/countersign/internal/desk/mailbox"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/store"
)

// refusedWait spaces out sign-ins that are refused, so that they do not lock the account.
const refusedWait = 5 * time.Minute

// Reader brings one desk's mail to the gate.
type Reader struct {
	Gate *gate.Gate
	Desk string
	// Addresses are the desk's own.
	Addresses []string
	// Desks names all the desks that the project has now.
	Desks   []string
	Mailbox mailbox.Mailbox
	// Local says that each node has a mailbox of its own, as with a folder. Any
	// other is read by one node at a time.
	Local bool
	Log   *slog.Logger

	problem atomic.Pointer[string]
}

// Problems says why the mailbox cannot be read now, if it cannot.
func (r *Reader) Problems() []string {
	if problem := r.problem.Load(); problem != nil {
		return []string{*problem}
	}
	return nil
}

// Run reads until ctx ends, and connects again after any failure.
func (r *Reader) Run(ctx context.Context) {
	log := cmp.Or(r.Log, slog.New(slog.DiscardHandler)).With("desk", r.Desk)
	for wait := time.Second; ; wait = min(2*wait, longestWait) {
		worked := false
		err := r.read(ctx, func() {
			if !worked {
				worked = true
				r.problem.Store(nil)
				log.Info("reading the mailbox")
			}
		})
		switch {
		case ctx.Err() != nil:
			return
		case worked: // servers drop connections all day
			wait = time.Second
			log.Info("lost the mailbox, and connecting again", "error", err)
		default:
			if errors.Is(err, mailbox.ErrSignIn) {
				wait = refusedWait
			}
			r.problem.Store(new(fmt.Sprintf("The mailbox of the desk %s cannot be read, so new mail waits there: %v", r.Desk, err)))
			log.Error("the mailbox cannot be read", "error", err, "next_try", wait)
		}
		if !sleep(ctx.Done(), time.After(wait)) {
			return
		}
	}
}

func (r *Reader) read(ctx context.Context, ready func()) error {
	read := func(ctx context.Context) error {
		used, err := r.Gate.Store().Read(ctx).DesksWithMail()
		if err != nil {
			return err
		}
		former := slices.DeleteFunc(used, func(desk string) bool { return desk == r.Desk || slices.Contains(r.Desks, desk) })
		return r.Mailbox.Read(ctx, keeper{r, former}, ready)
	}
	if r.Local {
		return read(ctx)
	}
	// While another node has the mailbox, what failed here is no longer news.
	problem := r.problem.Swap(nil)
	return r.Gate.Store().Alone(ctx, "mailbox "+r.Desk, func(ctx context.Context) error {
		r.problem.Store(problem)
		return read(ctx)
	})
}

// keeper is the gate as a mailbox sees it.
type keeper struct {
	reader *Reader
	// former are the desks that have had mail and are gone. Any may be this one under an old name.
	former []string
}

func (k keeper) Keep(ctx context.Context, a mailbox.Arrival) error {
	_, err := mailroom.Receive(ctx, k.reader.Gate, mailroom.Inbound{
		Desk: k.reader.Desk, Formerly: k.former, Addresses: k.reader.Addresses,
		Key: a.Key, Raw: a.Raw, Problem: a.Problem, Sent: a.Sent, At: a.At, Doubt: a.Doubt,
	})
	return err
}

func (k keeper) Desks() (own string, others []string) {
	own = k.reader.Desk
	return own, slices.DeleteFunc(slices.Clone(k.reader.Desks), func(desk string) bool { return desk == own })
}

const cursors store.Table[[]byte] = "cursor"

// Cursors returns how far each background reader has got, by name.
func (k keeper) Cursors(ctx context.Context) (map[string][]byte, error) {
	return cursors.ByName(k.reader.Gate.Store().Read(ctx))
}

// SaveCursors stores how far a background reader has got, and removes each name
// whose value is nil. The values must hold nothing personal.
func (k keeper) SaveCursors(ctx context.Context, values map[string][]byte) error {
	return k.reader.Gate.Store().Write(ctx, func(tx *store.Tx) (err error) {
		for name, value := range values {
			if value == nil {
				_, err = cursors.Delete(tx, name)
			} else {
				err = cursors.Put(tx, name, value)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}
