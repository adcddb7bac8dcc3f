package rights

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/policy"
)

var keyName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[\pL\pN_][\pL\pN_.@+ -]{0,79}$`) })

// CreateKey stores a key with k's name and rights. Its secret is returned, once.
// A reviewer's key answers in their name, so in the inbox only they can make it.
func (r Registry) CreateKey(ctx context.Context, c identity.Caller, k identity.Key) (secret string, _ identity.Key, err error) {
	secret, k.Hash = identity.NewKeySecret()
	k.ID, k.RevokedAt = gate.NewID("k"), time.Time{}
	k.Reviewer = strings.ToLower(strings.TrimSpace(k.Reviewer))
	k.Origins = slices.Clone(k.Origins)
	for i, origin := range k.Origins {
		if k.Origins[i], err = identity.NormaliseOrigin(origin); err != nil {
			return "", identity.Key{}, gate.Refuse(gate.Invalid, "invalid_key", "%q cannot be listed: %v.", origin, err)
		}
	}
	err = r.gate.Do(ctx, c, func(tx *gate.Tx) error {
		if own := k.Reviewer == c.Name() && tx.Who.Known(); !own {
			if err := tx.MustAdminister(); err != nil {
				return err
			}
			if k.Reviewer != "" && !c.IsOperator() {
				return gate.Refuse(gate.Forbidden, "not_yours", "A reviewer's key answers in their name, so they make it themselves.")
			}
		}
		if err := checkKey(tx.Policy, k); err != nil {
			return err
		}
		if err := checkFormUnused(tx, k); err != nil {
			return err
		}
		k.CreatedAt = tx.Now
		if err := identity.Keys.Put(tx.Store, k.Hash, k); err != nil {
			return err
		}
		return tx.Log(audit.KeyCreated, audit.Data{Subject: k.ID})
	})
	if err != nil {
		return "", identity.Key{}, err
	}
	return secret, k, nil
}

// CodeKeyMade refuses a key whose form has made one already.
const CodeKeyMade = "key_made"

func checkFormUnused(tx *gate.Tx, k identity.Key) error {
	if k.Form == "" {
		return nil
	}
	if err := tx.Store.Lock("key form " + k.Form); err != nil {
		return err
	}
	all, err := identity.Keys.All(tx.Store.Queries)
	if slices.ContainsFunc(all, func(made identity.Key) bool { return made.Form == k.Form && made.Name == k.Name }) {
		return gate.Refuse(gate.Conflict, CodeKeyMade, "That key was made already, and cannot be shown again. If you did not copy it, revoke it and make another.")
	}
	return err
}

func checkKey(pol *policy.Policy, k identity.Key) error {
	if !keyName().MatchString(k.Name) {
		return gate.Refuse(gate.Invalid, "invalid_key", "A key's name is up to 80 letters, digits, spaces and the marks _ . @ + -, and starts with a letter or digit.")
	}
	if len(k.Origins) > 0 && (k.Reviewer != "" || k.Intent || len(k.Actions) > 0) {
		return gate.Refuse(gate.Invalid, "invalid_key", "A host's key only obtains tokens. Make another for an agent or a reviewer.")
	}
	if k.Reviewer != "" {
		if a, err := message.ParseAddress(k.Reviewer); err != nil || a.Name != "" {
			return gate.Refuse(gate.Invalid, "invalid_key", "%q is not a mail address.", k.Reviewer)
		}
		if k.Intent || len(k.Actions) > 0 {
			return gate.Refuse(gate.Invalid, "invalid_key", "Intent and a list of actions are for an agent's key, not a reviewer's.")
		}
	}
	for _, action := range k.Actions {
		if pol.Actions[action] == nil {
			return gate.Refuse(gate.Invalid, "invalid_key", "The policy has no action %q.", action)
		}
	}
	return nil
}

// RevokeKey ends the key with that id, or every key of that name, and returns how many.
// Nothing that such a key has proposed or approved starts to run after that.
func (r Registry) RevokeKey(ctx context.Context, c identity.Caller, idOrName string) (n int, err error) {
	err = r.gate.Do(ctx, c, func(tx *gate.Tx) error {
		all, err := identity.Keys.All(tx.Store.Queries)
		if err != nil {
			return err
		}
		notAdmin := tx.MustAdminister()
		n = 0
		for _, k := range all {
			own := c.IsPerson() && k.Reviewer == c.Name()
			if k.ID != idOrName && k.Name != idOrName || !k.RevokedAt.IsZero() || notAdmin != nil && !own {
				continue
			}
			n, k.RevokedAt = n+1, tx.Now
			if err := identity.Keys.Put(tx.Store, k.Hash, k); err != nil {
				return err
			}
			if err := tx.Log(audit.KeyRevoked, audit.Data{Subject: k.ID}); err != nil {
				return err
			}
			if err := tx.WithdrawKey(k); err != nil {
				return err
			}
		}
		switch {
		case n > 0:
			return nil
		case notAdmin != nil:
			return notAdmin
		}
		return gate.NoSuch("key in use")
	})
	return n, err
}

// Keys returns every key, oldest first, to admins and auditors; to anyone else, their own.
func (r Registry) Keys(ctx context.Context, c identity.Caller) ([]identity.Key, error) {
	who, err := r.gate.MayRead(ctx, c)
	if err != nil {
		return nil, err
	}
	all, err := identity.Keys.All(r.gate.Store().Read(ctx))
	slices.SortFunc(all, func(a, b identity.Key) int { return strings.Compare(a.ID, b.ID) })
	return slices.DeleteFunc(all, func(k identity.Key) bool { return c.IsPerson() && !who.Admin && !who.Auditor && k.Reviewer != c.Name() }), err
}

// Authenticate returns the caller who holds a key.
func (r Registry) Authenticate(ctx context.Context, secret string) (identity.Caller, error) {
	c, err := identity.Authenticate(r.gate.Store().Read(ctx), secret)
	if err == nil && c.IsNobody() {
		err = gate.Refuse(gate.Unauthenticated, "unauthenticated", "The key is missing, unknown or revoked. Send it as: Authorization: Bearer KEY")
	}
	return c, err
}
