package inforce

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/source"
	"github.com/countersign-project/countersign/internal/store"
	"github.com/countersign-project/countersign/internal/wholefile"
)

// Offered returns the last of this node's policies that has been offered to the others, or nil.
func (t *Tracker) Offered() *policy.Policy { return t.offered.Load() }

// Offer calls commit with this node's rules, unless they have been offered
// already and nobody insists. commit must call Put in a transaction.
func (t *Tracker) Offer(insists bool, commit func(own *source.Rules) error) error {
	t.offering.Lock()
	defer t.offering.Unlock()
	own := t.project.Rules()
	if !insists && t.offered.Load() == own.Policy {
		return nil
	}
	err := commit(own)
	t.traced.Store(nil)
	if err == nil && t.state != "" && !own.Policy.Doubted() {
		err = wholefile.Write(filepath.Join(t.state, offeredFile), []byte(own.Policy.Digest))
	}
	if err == nil {
		t.offered.Store(own.Policy)
	}
	return err
}

// Put puts pol in force if it takes over or someone insists, and logs that. It
// reports whether pol is then the policy in force.
func (t *Tracker) Put(tx *store.Tx, pol *policy.Policy, insists bool, log func(audit.Kind, audit.Data) error) (bool, error) {
	if err := tx.Lock("policies"); err != nil {
		return false, err
	}
	inForce, err := tx.InForce()
	if err != nil || inForce.Digest == pol.Digest {
		return err == nil, err
	}
	if takes, err := t.takesOver(tx.Queries, pol, inForce.Digest); err != nil {
		return false, err
	} else if !takes && !insists {
		t.log.Warn("this node's policy file does not decide: the database has another in force", "version", pol.Version)
		return false, nil
	}
	return true, t.adopt(tx, pol, log)
}

// takesOver reports whether this node's file replaces the policy in force: either
// the node had that policy and its file was then changed, or the file is the
// newest that any node has shown. A file that was merely left behind is neither.
func (t *Tracker) takesOver(q store.Queries, own *policy.Policy, inForce string) (bool, error) {
	if !t.store.Shared() || inForce == "" {
		return true, nil
	}
	if own.Doubted() {
		return false, nil
	}
	if had, err := t.lastOffered(); had == inForce || err != nil {
		return err == nil, err
	}
	return q.IsNewest(own.Digest, own.Version)
}

// offeredFile, in the state folder, holds the digest of the policy file that this node last had.
const offeredFile = "policy.digest"

func (t *Tracker) lastOffered() (string, error) {
	if pol := t.offered.Load(); pol != nil && !pol.Doubted() {
		return pol.Digest, nil
	} else if t.state == "" {
		return "", nil
	}
	digest, err := os.ReadFile(filepath.Join(t.state, offeredFile))
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return string(digest), err
}

// The codes of an adoption.
const (
	CodeReusedVersion = "reused_version" // the content changed under the same number
	CodeReinstated    = "reinstated"     // the policy has been in force before
)

func (t *Tracker) adopt(tx *store.Tx, pol *policy.Policy, log func(audit.Kind, audit.Data) error) error {
	fresh, err := tx.AddPolicy(store.Policy{Digest: pol.Digest, Version: pol.Version, Text: pol.Text})
	if err != nil {
		return err
	}
	if err := tx.PutInForce(pol.Digest, !fresh); err != nil {
		return err
	}
	others, err := tx.OtherPolicies(pol.Version, pol.Digest)
	if err != nil {
		return err
	}
	var data audit.Data
	if !fresh {
		data.Code = CodeReinstated
		t.log.Warn("an earlier policy is in force again", "version", pol.Version)
	} else if others > 0 {
		data.Code = CodeReusedVersion
		t.log.Warn("the policy has changed under the same version number: raise it", "version", pol.Version)
	}
	return log(audit.PolicyAdopted, data)
}
