package gate

import (
	"context"
	"crypto/rand"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/store"
)

// Key is what is stored of an API key. Several keys may share a name, and are
// then one agent: that is how a key is replaced without a gap.
type Key struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Hash is that of the secret, which is random and so needs no salt.
	Hash string `json:"hash,omitempty"`
	// Reviewer is the address of the person whose key it is; empty for an agent's.
	Reviewer string `json:"reviewer,omitempty"`
	// Intent lets an agent say what the signed-in user typed.
	Intent bool `json:"intent,omitempty"`
	// Actions, if any, are the only ones that an agent may propose.
	Actions   []string  `json:"actions,omitempty"`
	CreatedAt time.Time `json:"created_at"`
	RevokedAt time.Time `json:"revoked_at,omitzero"`
}

const keys store.Table[Key] = "key" // by Hash

var keyName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[\pL\pN_][\pL\pN_.@+ -]{0,79}$`) })

func (k Key) covers(action string) bool {
	return len(k.Actions) == 0 || slices.Contains(k.Actions, action)
}

func (k Key) limited() error {
	return refuse(Forbidden, "action_not_allowed", "This key is limited to %s.", strings.Join(k.Actions, ", "))
}

// CreateKey stores a key with k's name and rights. Its secret is returned, once.
// A reviewer's key answers in their name, so in the inbox only they can make it.
func (g *Gate) CreateKey(ctx context.Context, c Caller, k Key) (secret string, _ Key, err error) {
	secret = "cs_" + rand.Text() + rand.Text()
	k.ID, k.Hash, k.RevokedAt = newID("k"), audit.Sum("", []byte(secret)), time.Time{}
	k.Reviewer = strings.ToLower(strings.TrimSpace(k.Reviewer))
	err = g.Do(ctx, c, func(tx *Tx) error {
		if own := k.Reviewer == c.name && tx.Who.Known(); !own {
			if err := tx.MustAdminister(); err != nil {
				return err
			}
			if k.Reviewer != "" && c.role != operator {
				return refuse(Forbidden, "not_yours", "A reviewer's key answers in their name, so they make it themselves.")
			}
		}
		if err := tx.checkKey(k); err != nil {
			return err
		}
		k.CreatedAt = tx.Now
		if err := keys.Put(tx.Store, k.Hash, k); err != nil {
			return err
		}
		return tx.Log(audit.KeyCreated, audit.Data{Subject: k.ID})
	})
	if err != nil {
		return "", Key{}, err
	}
	return secret, k, nil
}

func (tx *Tx) checkKey(k Key) error {
	if !keyName().MatchString(k.Name) {
		return refuse(Invalid, "invalid_key", "A key's name is up to 80 letters, digits, spaces and the marks _ . @ + -, and starts with a letter or digit.")
	}
	if k.Reviewer != "" {
		if a, err := message.ParseAddress(k.Reviewer); err != nil || a.Name != "" {
			return refuse(Invalid, "invalid_key", "%q is not a mail address.", k.Reviewer)
		}
		if k.Intent || len(k.Actions) > 0 {
			return refuse(Invalid, "invalid_key", "Intent and a list of actions are for an agent's key, not a reviewer's.")
		}
	}
	for _, action := range k.Actions {
		if tx.Policy.Actions[action] == nil {
			return refuse(Invalid, "invalid_key", "The policy has no action %q.", action)
		}
	}
	return nil
}

// RevokeKey ends the key with that id, or every key of that name, and returns how many.
// Nothing that such a key has proposed or approved starts to run after that.
func (g *Gate) RevokeKey(ctx context.Context, c Caller, idOrName string) (n int, err error) {
	err = g.Do(ctx, c, func(tx *Tx) error {
		all, err := keys.All(tx.Store.Queries)
		if err != nil {
			return err
		}
		notAdmin := tx.MustAdminister()
		n = 0
		for _, k := range all {
			own := c.role == person && k.Reviewer == c.name
			if k.ID != idOrName && k.Name != idOrName || !k.RevokedAt.IsZero() || notAdmin != nil && !own {
				continue
			}
			n, k.RevokedAt = n+1, tx.Now
			if err := keys.Put(tx.Store, k.Hash, k); err != nil {
				return err
			}
			if err := tx.Log(audit.KeyRevoked, audit.Data{Subject: k.ID}); err != nil {
				return err
			}
			if err := tx.withdrawKey(k); err != nil {
				return err
			}
		}
		switch {
		case n > 0:
			return nil
		case notAdmin != nil:
			return notAdmin
		}
		return notFound("key in use")
	})
	return n, err
}

// Keys returns every key, oldest first, to admins and auditors; to anyone else, their own.
func (g *Gate) Keys(ctx context.Context, c Caller) ([]Key, error) {
	who, err := g.mayRead(ctx, c)
	if err != nil {
		return nil, err
	}
	all, err := keys.All(g.store.Read(ctx))
	slices.SortFunc(all, func(a, b Key) int { return strings.Compare(a.ID, b.ID) })
	return slices.DeleteFunc(all, func(k Key) bool { return c.role == person && !who.Admin && !who.Auditor && k.Reviewer != c.name }), err
}

// Authenticate returns the caller who holds a key.
func (g *Gate) Authenticate(ctx context.Context, secret string) (Caller, error) {
	k, found, err := keys.Get(g.store.Read(ctx), audit.Sum("", []byte(secret)))
	switch {
	case err != nil:
		return Caller{}, err
	case !found || !k.RevokedAt.IsZero():
		return Caller{}, refuse(Unauthenticated, "unauthenticated", "The key is missing, unknown or revoked. Send it as: Authorization: Bearer KEY")
	case k.Reviewer != "":
		return Caller{role: person, name: k.Reviewer, key: k}, nil
	}
	return Caller{role: agent, name: k.Name, key: k}, nil
}
