package ledger

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/store"
)

// MaxFindings is how many findings a Verification lists. It counts the rest.
const MaxFindings = 100

// Trust is what a verification knows from outside the database, beside the checkpoint that this node keeps.
type Trust struct {
	Kept []Kept
	// Keys, if any, are the only public keys that may have signed.
	Keys []string
}

// Verification is what Verify checked and found.
type Verification struct {
	Events    int64 `json:"events"`
	Sealed    int64 `json:"sealed"`
	Proposals int64 `json:"proposals"`
	Mails     int64 `json:"mails"`
	Erasures  int64 `json:"erasures"`
	// Witnessed is how many events a checkpoint from outside the database vouches for.
	Witnessed int64           `json:"witnessed"`
	Signers   []string        `json:"signers"`
	Findings  []audit.Finding `json:"findings"`
	// More counts the findings that are not listed.
	More int `json:"more,omitempty"`
}

// Err returns the findings as one error, or nil if the log verifies.
func (v Verification) Err() error {
	errs := make([]error, len(v.Findings))
	for i, f := range v.Findings {
		errs[i] = errors.New(f.String())
	}
	return errors.Join(errs...)
}

// A verifier reads one snapshot of the database.
type verifier struct {
	Verification
	q     store.Queries
	trust Trust
	rows  store.Rows
	now   time.Time

	last     int64 // the highest sequence number
	progress Progress

	proposed int64
	moves    audit.Moves
	emptied  map[int64]uint64 // a bit for each event without its content, until an erasure owns to it
	policies map[string]int   // the versions that the log adopted, by digest
}

// Verify checks the seals, every event, and the proposals, stops, mails and
// policies that the log vouches for. It may run beside writers, and changes
// nothing. An error means that it could not finish; see Verification.Err.
func (l *Ledger) Verify(ctx context.Context, c identity.Caller, trust Trust, progress Progress) (Verification, error) {
	if err := gate.MustOperate(c); err != nil {
		return Verification{}, err
	}
	own, err := l.ownKept() // before the snapshot, or it could be the newer of the two
	if err != nil {
		return Verification{}, err
	}
	trust.Kept = append(own, trust.Kept...)
	v := &verifier{trust: trust, progress: progress, moves: audit.Moves{}, emptied: map[int64]uint64{}, policies: map[string]int{}}
	v.Signers, v.Findings = []string{}, []audit.Finding{}
	if v.now, err = l.store.Now(ctx); err != nil {
		return Verification{}, err
	}
	err = l.store.Snapshot(ctx, func(q store.Queries) (err error) {
		v.q = q
		if v.last, err = q.LastEvent(); err != nil {
			return err
		}
		if v.rows, err = q.Rows(); err != nil {
			return err
		}
		for _, step := range []func() error{v.log, v.erasures, v.proposals, v.strayMails, v.storedPolicies} {
			if err := step(); err != nil {
				return err
			}
		}
		return nil
	})
	return v.Verification, err
}

func (v *verifier) found(findings ...audit.Finding) {
	room := min(MaxFindings-len(v.Findings), len(findings))
	v.Findings, v.More = append(v.Findings, findings[:room]...), v.More+len(findings)-room
}

// tell reports progress, in which each event and each proposal is one step.
func (v *verifier) tell(seq int64) { v.progress.tell(seq+v.Proposals, v.last+v.rows.Proposals) }

// log walks the seals and their events side by side, and then the events that wait for one.
func (v *verifier) log() error {
	var tree audit.Tree
	after := int64(math.MinInt64)
	sound := true
	err := v.q.Seals(math.MinInt64, func(s audit.Seal) error {
		sound = v.seal(s, tree) && sound
		if tree = s.Tree(); len(s.Leaves) == 0 || s.Last() <= after {
			return nil
		}
		from := after
		after = s.Last()
		return v.events(from, after, s.Leaves)
	})
	if err != nil {
		return err
	}
	v.Sealed = tree.Size
	if !sound {
		v.Witnessed = 0
	}
	for _, kept := range v.trust.Kept {
		if kept.Size > tree.Size {
			v.found(audit.Finding{Code: audit.Truncated, Event: max(after, 0) + 1, Message: fmt.Sprintf(
				"the log is cut off here: %d events are sealed, but the checkpoint in %s counts %d", tree.Size, kept.File, kept.Size)})
		}
	}
	return v.events(after, v.last, nil)
}

// seal reports whether a seal is signed, and goes on from the tree before it.
func (v *verifier) seal(s audit.Seal, before audit.Tree) bool {
	at := func(code, format string, args ...any) {
		v.found(audit.Finding{Code: code, Event: s.Last(), Message: fmt.Sprintf(format, args...)})
	}
	follows, signed := s.Follows(before), s.Signed()
	if !follows {
		at(audit.SealBroken, "the seal that ends here does not go on from the one before it")
	}
	if !signed {
		at(audit.SealBroken, "the seal of the %d events up to here does not match its signed checkpoint", len(s.Leaves))
	} else if !slices.Contains(v.Signers, s.Signer) {
		v.Signers = append(v.Signers, s.Signer)
		if len(v.trust.Keys) > 0 && !slices.Contains(v.trust.Keys, s.Signer) {
			at(audit.UnknownSigner, "the seal that ends here is signed by a key that was not given: %s", s.Signer)
		}
	}
	for _, kept := range v.trust.Kept {
		if s.Bears(kept.Checkpoint) {
			v.Witnessed = max(v.Witnessed, kept.Size)
		} else if s.Spans(kept.Checkpoint) {
			v.found(audit.Finding{Code: audit.Rewritten, Event: s.Leaves[kept.Size-s.Before.Size-1].Seq,
				Message: "the log up to here is not the one that the checkpoint in " + kept.File + " was taken of"})
		}
	}
	return follows && signed
}
