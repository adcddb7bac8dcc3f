package app

import (
	"context"

	"github.com/countersign-project/countersign/internal/identity"
)

func (d doctor) signIn(ctx context.Context) {
	if d.Require("sign_in", "mail", "url") != nil {
		return
	}
	if d.Mail != nil {
		d.server("mail: SMTP", &Desk{}, d.mailAccount().CheckSMTP(ctx), "the server is ready to take mail; none was sent")
	}
	if d.People.OIDC == nil {
		if d.Mail == nil {
			d.warn("sign-in", "people can sign in only with a link from countersign sign-in", "set mail, so that they can ask for a link, or sign_in.oidc")
		}
		return
	}
	if err := d.People.OIDC.Reach(ctx); err != nil {
		d.fail("sign-in", err.Error(), "write issuer exactly as the provider does, with or without a slash at the end")
		return
	}
	d.ok("sign-in", "the provider answers; it must know the redirect URI %s", d.ServedAt()+identity.CallbackPath)
}
