package desk

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/store"
)

// Senders names the settings that decide whether a sender is proven.
// Cases can pass only because these let nothing be sent, so a run says nothing of other settings.
func (b Mailbox) Senders() string {
	relays := slices.Sorted(strings.FieldsSeq(strings.ToLower(strings.Join(b.Relays, " "))))
	sum := sha256.Sum256(proposal.Encode([]any{strings.ToLower(b.AuthservID), b.TrustUnnamedResults, relays}))
	return "sha256:" + hex.EncodeToString(sum[:])
}

// AdoptEvaluations ties each evaluation that names no Senders to the present ones. A server does
// this as it starts, so such a desk stays at auto through an upgrade, until those settings change.
func (o Options) AdoptEvaluations(ctx context.Context) error {
	for name, box := range o.Mailboxes {
		if !box.Real {
			continue
		}
		if err := o.Gate.Store().Write(ctx, func(tx *store.Tx) error {
			if err := tx.Lock(evaluationLock); err != nil {
				return err
			}
			last, found, err := evaluations.Get(tx.Queries, name)
			if !found || last.Senders != "" {
				return err
			}
			last.Senders = box.Senders()
			return evaluations.Put(tx, name, last)
		}); err != nil {
			return err
		}
	}
	return nil
}

const evaluationLock = "evaluation"

// forOtherSenders is false for an evaluation that has yet to be adopted.
func (e Evaluation) forOtherSenders(b Mailbox) bool {
	return e.Senders != "" && e.Senders != b.Senders()
}
