package config

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
)

// SignIn connects a desk to Gmail or Microsoft 365, and returns its address.
// With no name it takes the only desk that has oauth settings. show and pasted
// are those of mailbox.Account.SignIn.
func (c *Config) SignIn(ctx context.Context, name string, show func(page string), pasted io.Reader) (string, error) {
	desks := maps.Clone(c.Desks)
	maps.DeleteFunc(desks, func(_ string, d *Desk) bool { return d.OAuth == nil })
	switch {
	case len(desks) == 0:
		return "", errors.New("no desk in " + c.Path(File) + " has oauth settings; a desk with a password needs no sign-in")
	case c.Desks[name] != nil && desks[name] == nil:
		return "", fmt.Errorf("the desk %s has no oauth settings; a desk with a password needs no sign-in", name)
	}
	name, err := pickDesk(desks, name)
	if err != nil {
		return "", err
	}
	if err := c.Require("desks." + name); err != nil {
		return "", err
	}
	d := desks[name]
	if d.OAuth.Application {
		return "", fmt.Errorf("the desk %s signs in as an application, which needs no person; run countersign doctor to try it", name)
	}
	address, account := d.Sender().Address, c.Account(name, d)
	if err := account.SignIn(ctx, show, pasted); err != nil {
		return "", err
	}
	if err := account.CheckIMAP(ctx); err != nil {
		return "", fmt.Errorf("the token is saved, but it does not open the mailbox of %s: %w", address, err)
	}
	return address, nil
}
