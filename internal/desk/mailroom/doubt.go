package mailroom

import (
	"errors"
	"time"

	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/store"
)

// CodeFoundLate is the reason that holds the reply to a mail that was in the
// mailbox for a while before the desk could read it.
const CodeFoundLate = "found_late"

// doubts holds, by a mail's id, why it may have been answered already.
const doubts store.Table[policy.Ask] = "doubt"

var restoredMailAsk = policy.Ask{
	Code: gate.CodeRestored, IfUnasked: true,
	Message: "The database was restored from a backup, so this mail may have been answered already.",
}

// noteDoubt remembers that a mail, written at that time, may have been answered.
// After a restore both times count: a sender's clock can run ahead, and a move
// to another server can make every mail look new.
func noteDoubt(tx *gate.Tx, id string, in Inbound, written time.Time) error {
	r, restored, err := store.Restores.Get(tx.Store.Queries, "")
	before := func(t time.Time) bool { return !t.IsZero() && !t.After(r.At) }
	switch {
	case err != nil || in.Sent:
		return err
	case restored && (before(in.At) || before(written) || in.At.IsZero() && written.IsZero()):
		return doubts.Put(tx.Store, id, restoredMailAsk)
	case in.Doubt != "":
		return doubts.Put(tx.Store, id, policy.Ask{Code: CodeFoundLate, Message: in.Doubt, IfUnasked: true})
	}
	return nil
}

// doubtsAbout returns what holds the reply to a mail that may have been answered.
func doubtsAbout(q store.Queries, mail Mail) ([]policy.Ask, error) {
	r, restored, errRestore := store.Restores.Get(q, "")
	doubt, doubted, errDoubt := doubts.Get(q, mail.ID)
	switch err := errors.Join(errRestore, errDoubt); {
	case err != nil:
		return nil, err
	case restored && !mail.ReceivedAt.After(r.At):
		return []policy.Ask{restoredMailAsk}, nil
	case doubted:
		return []policy.Ask{doubt}, nil
	}
	return nil, nil
}
