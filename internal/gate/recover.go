package gate

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/store"
)

// A restore marks a database that began as a backup. At is zero until Recover has run.
type restore struct {
	At time.Time `json:"at,omitzero"`
}

const restores store.Table[restore] = "restore" // holds one, with no name

// CodeRestored is the reason that holds the reply to a mail from before a restore.
const CodeRestored = "restored"

// Recover must be called before a database is served. It refuses one that has
// been moved. In one that is a backup, whatever was approved may have run since,
// so it becomes unknown, and it reports how many that is.
func (g *Gate) Recover(ctx context.Context) (unknown int, err error) {
	if err := g.store.MustBeInUse(ctx); err != nil {
		return 0, err
	}
	if r, found, err := restores.Get(g.store.Read(ctx), ""); !found || !r.At.IsZero() {
		return 0, err
	}
	// This node's checkpoint is of the log that was lost, and stays as the proof of that.
	checkpoint := CheckpointFile(g.opts.State, g.opts.Database)
	if err := os.Rename(checkpoint, checkpoint+".before-"+time.Now().UTC().Format("20060102-150405")); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return 0, err
	}
	err = g.write(ctx, System, func(o *op) error {
		unknown = 0
		for f := (store.Filter{Status: approval.Approved, SeesAll: true, Limit: MaxPage}); ; {
			page, err := o.tx.List(f)
			if err != nil {
				return err
			} else if len(page) == 0 {
				break
			}
			for _, p := range page {
				h := &held{Proposal: p, stored: p.Status, storedDigest: p.Digest} // hold would let it lapse, as never run
				o.end(h, approval.Unknown, "")
				h.Outcome.Message = "It was approved when the backup was made, and may have run since."
				if err := o.saveOutcome(h, audit.Unknown, audit.Data{Code: CodeRestored}); err != nil {
					return err
				}
				unknown++
			}
		}
		if err := restores.Put(o.tx, "", restore{At: o.tx.Now}); err != nil {
			return err
		}
		return o.log(audit.Paused, audit.Data{Code: CodeRestored})
	})
	return unknown, err
}

// rereadFor is how long after a restore a mailbox may still offer mail from before it.
const rereadFor = 30 * 24 * time.Hour

// sinceRestore holds the reply to a mail that the lost database may have answered.
func (g *Gate) sinceRestore(ctx context.Context, id string) ([]policy.Ask, error) {
	q := g.store.Read(ctx)
	r, found, err := restores.Get(q, "")
	if !found || g.roughlyNow().Sub(r.At) > rereadFor {
		return nil, err
	}
	mail, err := q.Mail(id)
	if err != nil {
		return nil, err
	}
	if m, _ := message.Parse(mail.Raw); m.Date.After(r.At) && mail.ReceivedAt.After(r.At) {
		return nil, nil
	}
	return []policy.Ask{{Code: CodeRestored, Message: "The database was restored from a backup, so this mail may have been answered already.", IfUnasked: true}}, nil
}
