package identity

import (
	"strings"

	"github.com/countersign-project/countersign/internal/approval"
)

type role int

const (
	nobody role = iota
	agent
	person
	operator
	system
	host
)

// Caller is whoever makes a call. The zero Caller may do nothing, and only this
// package makes any other.
type Caller struct {
	role  role
	name  string
	front string
	key   Key
	token *HostToken
}

// System is Countersign itself: its worker, desks and notices. It sees
// everything, and can approve nothing.
var System = Caller{role: system, name: "countersign"}

// Operator is whoever runs a command on the database. They see everything and
// have an admin's rights, but can approve nothing.
var Operator = Caller{role: operator, name: "operator", front: "cli"}

// Desk returns System under the name of a desk's agent.
func Desk(name string) Caller { return Caller{role: system, name: approval.DeskAgent(name)} }

// Person returns the caller whose address has been verified.
func Person(address string) Caller {
	return Caller{role: person, name: strings.ToLower(strings.TrimSpace(address))}
}

// Via returns the caller as seen through a front: inbox, api, slack, mcp or cli.
func (c Caller) Via(front string) Caller {
	c.front = front
	return c
}

// Front is what Via was given.
func (c Caller) Front() string { return c.front }

// Name is an agent's name or a person's address.
func (c Caller) Name() string { return c.name }

// Actor is the caller's name in the log.
func (c Caller) Actor() string {
	if c.role == agent {
		return "agent:" + c.name
	}
	return c.name
}

// Key is the key that the caller showed, if they showed one.
func (c Caller) Key() Key { return c.key }

// IsNobody reports whether this is the zero Caller.
func (c Caller) IsNobody() bool { return c.role == nobody }

// IsAgent reports whether the caller holds an agent's key.
func (c Caller) IsAgent() bool { return c.role == agent }

// IsPerson reports whether the caller has a verified address.
func (c Caller) IsPerson() bool { return c.role == person }

// IsHost reports whether the caller holds a host's key.
func (c Caller) IsHost() bool { return c.role == host }

// HostToken is the token that a person showed, or nil.
func (c Caller) HostToken() *HostToken { return c.token }

// IsOperator reports whether the caller is Operator.
func (c Caller) IsOperator() bool { return c.role == operator }

// SeesAll reports whether the caller is System, a desk or Operator.
func (c Caller) SeesAll() bool { return c.role == system || c.role == operator }

// MayPropose reports whether the caller is an agent whose key covers the action.
func (c Caller) MayPropose(action string) bool { return c.role == agent && c.key.Covers(action) }

// MayNameScope reports whether the caller is an agent whose key may attach intent and a scope.
func (c Caller) MayNameScope() bool { return c.role == agent && c.key.Intent }
