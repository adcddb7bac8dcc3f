package gate

import (
	"context"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/store"
)

// Caller is whoever makes a call.
type Caller = identity.Caller

var errNobody = Refuse(Unauthenticated, "unauthenticated", "Sign in, or send a key.")

// must refuses a caller who is not of the sort that a call needs.
func must(c Caller, fits bool, code, why string) error {
	switch {
	case fits:
		return nil
	case c.IsNobody():
		return errNobody
	}
	return Refuse(Forbidden, code, "%s", why)
}

// MustBeAgent refuses any caller but an agent.
func MustBeAgent(c Caller) error {
	return must(c, c.IsAgent(), "wrong_key", "This needs an agent's key.")
}

// MustBePerson refuses any caller but a person.
func MustBePerson(c Caller) error {
	return must(c, c.IsPerson(), "wrong_key", "Only a person can do this. An agent's key never decides.")
}

// MustOperate admits only those who may see everything, restricted or not.
func MustOperate(c Caller) error {
	if c.SeesAll() {
		return nil
	}
	return Refuse(Forbidden, "not_operator", "Only a command on the server can do this.")
}

func beyondKey(c Caller) error {
	return Refuse(Forbidden, "action_not_allowed", "This key is limited to %s.", strings.Join(c.Key().Actions, ", "))
}

// Who returns a person's roles under the policy in force.
func (g *Gate) Who(ctx context.Context, c Caller) (approval.Person, error) {
	rules, err := g.rulesFor(ctx, c)
	if err != nil {
		return approval.Person{}, err
	}
	now, err := g.Now(ctx)
	if err != nil {
		return approval.Person{}, err
	}
	return rolesOf(g.store.Read(ctx), rules.Policy, c, now)
}

func rolesOf(q store.Queries, pol *policy.Policy, c Caller, now time.Time) (approval.Person, error) {
	if !c.IsPerson() {
		return approval.Person{}, nil
	}
	if c.HostToken() != nil { // whatever the policy makes of them by now
		return approval.Person{Address: c.Name(), Guest: true}, nil
	}
	all, err := store.Deputies.All(q)
	return approval.Who(pol, c.Name(), all, now), err
}

// Admit refuses a caller who may not see p, in the same way as if p were nil.
func Admit(c Caller, who approval.Person, p *approval.Proposal) error {
	switch {
	case c.IsNobody():
		return errNobody
	case p == nil:
	case c.HostToken() != nil && (c.HostToken().Proposal != p.ID || !who.MaySee(p)):
	case c.HostToken() != nil && c.HostToken().Digest != p.Digest:
		return staleDigest(nil)
	case c.SeesAll(), c.IsAgent() && p.Agent == c.Name(), c.IsPerson() && who.MaySee(p):
		return nil
	}
	if c.IsPerson() && !who.Known() && !who.Guest {
		return notNamed(c)
	}
	return NoSuch("proposal")
}

func notNamed(c Caller) error {
	return Refuse(Forbidden, "not_asked", "The policy does not name %s.", c.Name())
}

// MayRead admits those who may read what is about no single proposal.
func (g *Gate) MayRead(ctx context.Context, c Caller) (approval.Person, error) {
	if c.SeesAll() {
		return approval.Person{}, nil
	}
	if err := MustBePerson(c); err != nil {
		return approval.Person{}, err
	}
	who, err := g.Who(ctx, c)
	if err == nil && !who.Known() {
		err = notNamed(c)
	}
	return who, err
}

// MustAdminister refuses a caller who is neither an admin nor the operator.
func (tx *Tx) MustAdminister() error {
	if tx.caller.IsOperator() || tx.Who.Admin {
		return nil
	}
	if err := MustBePerson(tx.caller); err != nil {
		return err
	}
	return Refuse(Forbidden, "not_admin", "Only an admin can do this.")
}

// mustAnswerFor returns those of the owners for whom the caller may answer on p.
func (tx *Tx) mustAnswerFor(p *approval.Proposal, owners []string) ([]string, error) {
	mine := tx.Who.AnswersFor(p, owners)
	if len(mine) == 0 {
		return nil, NotAsked(owners)
	}
	return mine, nil
}

// NotAsked refuses a person who answers for none of these owners.
func NotAsked(owners []string) error {
	return Refuse(Forbidden, "not_asked", "You were not asked. This is for %s.", strings.Join(owners, " and "))
}
