package rights

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
)

// HostTokenFor is how long a token lasts. A card that stays open gets another.
const HostTokenFor = 5 * time.Minute

// TokenRequest is a host's word that a person is signed in to it, in a scope.
type TokenRequest struct {
	Proposal, Person, Scope string
	// Origin may be empty if the key lists only one.
	Origin string
}

func (r Registry) hostTokenSecret(ctx context.Context) ([]byte, error) {
	return r.gate.Store().Secret(ctx, "host tokens")
}

// IssueHostToken gives a host's back end a token for someone whom data names on a
// proposal as it now stands. After the end it still shows them what came of it.
func (r Registry) IssueHostToken(ctx context.Context, c identity.Caller, ask TokenRequest) (sealed string, t identity.HostToken, err error) {
	if !c.IsHost() {
		return "", t, gate.Refuse(gate.Forbidden, "wrong_key", "This needs a host's key.")
	}
	if t.Person, err = identity.Normalise(ask.Person); err != nil {
		return "", t, gate.Refuse(gate.Invalid, "invalid_request", `"person" is the signed-in user's mail address.`)
	}
	listed := c.Key().Origins
	if len(listed) == 1 {
		ask.Origin = cmp.Or(ask.Origin, listed[0])
	}
	if t.Origin, err = identity.NormaliseOrigin(ask.Origin); err != nil || !slices.Contains(listed, t.Origin) {
		return "", t, gate.Refuse(gate.Forbidden, "origin_not_listed", `"origin" must be one of those that this key lists.`)
	}
	p, err := r.askedByData(ctx, t.Person, ask)
	if err != nil {
		return "", t, err
	}
	now, err := r.gate.Now(ctx)
	if err != nil {
		return "", t, err
	}
	secret, err := r.hostTokenSecret(ctx)
	if err != nil {
		return "", t, err
	}
	t.Proposal, t.Digest, t.Key, t.Until = p.ID, p.Digest, c.Key().Hash, now.Add(HostTokenFor)
	sealed, err = t.Seal(secret)
	return sealed, t, err
}

// askedByData returns the proposal, if a host may speak for this person on it.
func (r Registry) askedByData(ctx context.Context, address string, ask TokenRequest) (*approval.Proposal, error) {
	person := identity.Person(address)
	who, err := r.gate.Who(ctx, person)
	if err != nil {
		return nil, err
	}
	if len(who.Owners) > 0 || who.Admin {
		return nil, gate.Refuse(gate.Forbidden, "owner", "The policy names this person, so they answer in Countersign itself.")
	}
	p, err := r.gate.Get(ctx, person, ask.Proposal)
	if gate.CodeOf(err) != "" || err == nil && (!who.NamedInData(p) || p.Scope() != ask.Scope) {
		return nil, gate.NoSuch("proposal that asks this person in this scope")
	}
	return p, err
}

// AuthenticateHostToken returns the person who holds a token, on a page of that origin.
func (r Registry) AuthenticateHostToken(ctx context.Context, sealed, origin string) (identity.Caller, error) {
	secret, err := r.hostTokenSecret(ctx)
	if err != nil {
		return identity.Caller{}, err
	}
	now, err := r.gate.Now(ctx)
	if err != nil {
		return identity.Caller{}, err
	}
	c, err := identity.AuthenticateHostToken(r.gate.Store().Read(ctx), secret, sealed, origin, now)
	if err == nil && c.IsNobody() {
		err = gate.Refuse(gate.Unauthenticated, "unauthenticated", "The token is missing, too old, or for another origin.")
	}
	return c, err
}

// ListsOrigin reports whether any host's key that is in use lists an origin.
func (r Registry) ListsOrigin(ctx context.Context, origin string) (bool, error) {
	all, err := identity.Keys.All(r.gate.Store().Read(ctx))
	return slices.ContainsFunc(all, func(k identity.Key) bool { return k.RevokedAt.IsZero() && slices.Contains(k.Origins, origin) }), err
}
