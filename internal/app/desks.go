package app

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/mailbox"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/policy"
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

// firstDesk names the desk from which a reply that answers no mail leaves.
func firstDesk(desks map[string]*Desk) string { return slices.Min(slices.Collect(maps.Keys(desks))) }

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

// mailbox returns where a desk from DesksUnder gets and sends its mail.
func (c *Config) mailbox(name string, d *Desk) mailbox.Mailbox {
	if d.Real() {
		return c.account(name, d)
	}
	return mailbox.Folder{Inbox: c.Path(d.Folder), Outbox: c.State("outbox"), Drafts: c.State("drafts")}
}

func (c *Config) account(name string, d *Desk) *mailbox.Account {
	in, out := *cmp.Or(d.IMAP, &mailbox.IMAP{}), *cmp.Or(d.SMTP, &mailbox.SMTP{})
	in.CAFile, out.CAFile = c.Path(in.CAFile), c.Path(out.CAFile)
	return mailbox.NewAccount(d.sender().Address, in, out, c.tokens(name, d))
}

// tokens returns nil for a desk that signs in by password.
func (c *Config) tokens(name string, d *Desk) *mailbox.Tokens {
	if d.OAuth == nil {
		return nil
	}
	return mailbox.NewTokens(*d.OAuth, c.State("tokens", name+".json"))
}

// sender returns From, which Check has read before.
func (d *Desk) sender() message.Address {
	address, _ := message.ParseAddress(d.From)
	return address
}
