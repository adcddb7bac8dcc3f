package config

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/desk"
	"github.com/countersign-project/countersign/internal/desk/mailbox"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// DesksUnder returns the desks with their defaults filled in. Where none is
// configured there is one that reads a folder, so that a policy alone can be served.
func (c *Config) DesksUnder(pol *policy.Policy) map[string]*Desk {
	given := c.Desks
	if len(given) == 0 {
		name := "desk"
		if len(pol.Desks) == 1 {
			name = slices.Collect(maps.Keys(pol.Desks))[0]
		}
		given = map[string]*Desk{name: {}}
	}
	folders := 0
	for _, d := range given {
		if !d.Real() {
			folders++
		}
	}
	desks := map[string]*Desk{}
	for name, d := range given {
		filled := *d
		filled.From = cmp.Or(d.From, pol.Owners[pol.DefaultApprover][0])
		switch {
		case d.Real() || d.Folder != "":
		case folders == 1:
			filled.Folder = "inbox"
		default:
			filled.Folder = filepath.Join("inbox", name)
		}
		desks[name] = &filled
	}
	return desks
}

// FirstDesk names the desk from which a reply that answers no mail leaves.
func FirstDesk(desks map[string]*Desk) string { return slices.Min(slices.Collect(maps.Keys(desks))) }

// pickDesk returns the desk of that name or, with no name, the only one.
func pickDesk(desks map[string]*Desk, name string) (string, error) {
	names := slices.Sorted(maps.Keys(desks))
	switch {
	case desks[name] != nil:
		return name, nil
	case name != "":
		return "", fmt.Errorf("there is no desk %q; choose from %s", name, strings.Join(names, ", "))
	case len(names) != 1:
		return "", fmt.Errorf("say which desk: %s", strings.Join(names, ", "))
	}
	return names[0], nil
}

// OpenMailbox returns where a desk from DesksUnder gets and sends its mail.
func (c *Config) OpenMailbox(name string, d *Desk) mailbox.Mailbox {
	if d.Real() {
		return c.Account(name, d)
	}
	return mailbox.Folder{Inbox: c.Path(d.Folder), Outbox: c.State("outbox"), Drafts: c.State("drafts")}
}

// Account returns a real desk's mail servers.
func (c *Config) Account(name string, d *Desk) *mailbox.Account {
	in, out := *cmp.Or(d.IMAP, &mailbox.IMAP{}), *cmp.Or(d.SMTP, &mailbox.SMTP{})
	in.CAFile, out.CAFile = c.Path(in.CAFile), c.Path(out.CAFile)
	return mailbox.NewAccount(d.Sender().Address, in, out, c.tokens(name, d))
}

// tokens returns nil for a desk that signs in by password.
func (c *Config) tokens(name string, d *Desk) *mailbox.Tokens {
	if d.OAuth == nil {
		return nil
	}
	return mailbox.NewTokens(*d.OAuth, c.State("tokens", name+".json"))
}

// Sender returns From, which Check has read before.
func (d *Desk) Sender() message.Address {
	address, _ := message.ParseAddress(d.From)
	return address
}

// Mailboxes says who each desk is, by its name.
func (c *Config) Mailboxes(pol *policy.Policy) map[string]desk.Mailbox {
	boxes := map[string]desk.Mailbox{}
	for name, d := range c.DesksUnder(pol) {
		boxes[name] = desk.Mailbox{
			From: d.Sender(), Aliases: d.Aliases, Signature: d.Signature, Real: d.Real(),
			AuthservID: d.AuthservID, TrustUnnamedResults: d.TrustUnnamedResults, Relays: d.Relays,
			AnyRecipient: c.Desks[name] == nil || c.Desks[name].From == "" || c.Demo != nil,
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
