package app

import (
	"context"
	"errors"

	"github.com/countersign-project/countersign/internal/desk"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// addDesk answers the mail that the readers store.
func (s *Server) addDesk(context.Context) error {
	d, err := desk.New(desk.Options{
		Gate: s.Gate, Project: s.Project, Model: s.Config.Model, Mailboxes: s.Config.Mailboxes(s.Project.Rules().Policy), Log: s.Log,
	})
	if err != nil {
		return err
	}
	s.jobs[gate.MailQueue] = d.Handler()
	s.problems = append(s.problems, d.Problems)
	return nil
}

// Mailboxes says who each desk is, by its name.
func (c *Config) Mailboxes(pol *policy.Policy) map[string]desk.Mailbox {
	boxes := map[string]desk.Mailbox{}
	for name, d := range c.DesksUnder(pol) {
		boxes[name] = desk.Mailbox{
			From: d.sender(), Aliases: d.Aliases, Signature: d.Signature, Real: d.Real(),
			AuthservID: d.AuthservID, TrustUnnamedResults: d.TrustUnnamedResults, Relays: d.Relays,
			AnyRecipient: c.Desks[name] == nil || c.Desks[name].From == "" || c.demo != nil,
		}
	}
	return boxes
}

// Mailbox returns the desk of that name or, with no name, the only one.
func (c *Config) Mailbox(pol *policy.Policy, name string) (string, desk.Mailbox, error) {
	if pol.Actions[proposal.Reply] == nil {
		return "", desk.Mailbox{}, errors.New("the policy answers no mail: it has no top-level fields, categories or desks")
	}
	name, err := pickDesk(c.DesksUnder(pol), name)
	return name, c.Mailboxes(pol)[name], err
}
