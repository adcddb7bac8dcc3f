package gate

import (
	"context"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/store"
)

type role int

const (
	nobody role = iota
	agent
	person
	operator
	system
)

// Caller is whoever makes a call. The zero Caller may do nothing.
type Caller struct {
	role role
	name string
	via  string
	key  Key
}

// System is Countersign itself: its worker, desks and notices. It sees
// everything, and can approve nothing.
var System = Caller{role: system, name: "countersign"}

// Operator is whoever runs a command on the database. They see everything and
// have an admin's rights, but can approve nothing.
var Operator = Caller{role: operator, name: "operator", via: "cli"}

// Person returns the caller whose address a front has verified.
func Person(address string) Caller {
	return Caller{role: person, name: strings.ToLower(strings.TrimSpace(address))}
}

// Via returns the caller as seen through a front: inbox, api, slack, mcp or cli.
func (c Caller) Via(front string) Caller {
	c.via = front
	return c
}

// Name is an agent's name or a person's address.
func (c Caller) Name() string { return c.name }

// IsAgent reports whether the caller holds an agent's key.
func (c Caller) IsAgent() bool { return c.role == agent }

// MayPropose reports whether the caller is an agent whose key covers the action.
func (c Caller) MayPropose(action string) bool { return c.role == agent && c.key.covers(action) }

// MayNameScope reports whether the caller is an agent whose key may attach intent and a scope.
func (c Caller) MayNameScope() bool { return c.role == agent && c.key.Intent }

func (c Caller) actor() string {
	if c.role == agent {
		return "agent:" + c.name
	}
	return c.name
}

func (c Caller) must(r role) error {
	switch {
	case c.role == r:
		return nil
	case c.role == nobody:
		return refuse(Unauthenticated, "unauthenticated", "Sign in, or send a key.")
	case r == agent:
		return refuse(Forbidden, "wrong_key", "This needs an agent's key.")
	}
	return refuse(Forbidden, "wrong_key", "Only a person can do this. An agent's key never decides.")
}

// Who returns a person's standing under the policy in force.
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
	if c.role != person {
		return approval.Person{}, nil
	}
	all, err := deputies.All(q)
	return approval.Who(pol, c.name, all, now), err
}

// admit refuses a caller who may not see p, in the same way as if p were nil.
func admit(c Caller, who approval.Person, p *approval.Proposal) error {
	switch {
	case c.role == nobody:
		return c.must(person)
	case p == nil:
	case c.role == system, c.role == operator, c.role == agent && p.Agent == c.name, c.role == person && who.MaySee(p):
		return nil
	}
	if c.role == person && !who.Known() {
		return notNamed(c)
	}
	return notFound("proposal")
}

func notNamed(c Caller) error {
	return refuse(Forbidden, "not_asked", "The policy does not name %s.", c.name)
}

// mayRead admits those who may read what is about no single proposal.
func (g *Gate) mayRead(ctx context.Context, c Caller) (approval.Person, error) {
	if c.role == system || c.role == operator {
		return approval.Person{}, nil
	}
	if err := c.must(person); err != nil {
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
	if tx.caller.role == operator || tx.Who.Admin {
		return nil
	}
	if err := tx.caller.must(person); err != nil {
		return err
	}
	return refuse(Forbidden, "not_admin", "Only an admin can do this.")
}

// mustAnswerFor returns those of the owners for whom the caller may answer on p.
func (tx *Tx) mustAnswerFor(p *approval.Proposal, owners []string) ([]string, error) {
	mine := tx.Who.AnswersFor(p, owners)
	if len(mine) == 0 {
		return nil, refuse(Forbidden, "not_asked", "You were not asked. This is for %s.", strings.Join(owners, " and "))
	}
	return mine, nil
}
