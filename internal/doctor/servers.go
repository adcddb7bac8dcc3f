package doctor

import (
	"context"
	"crypto/tls"
	"errors"
	"maps"
	"slices"

	"github.com/countersign-project/countersign/internal/app"
	"github.com/countersign-project/countersign/internal/config"
	"github.com/countersign-project/countersign/internal/desk"
	"github.com/countersign-project/countersign/internal/desk/mailbox"
	"github.com/countersign-project/countersign/internal/desk/model"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

func (d doctor) desks(ctx context.Context, pol *policy.Policy) {
	desks := d.DesksUnder(pol)
	for _, name := range slices.Sorted(maps.Keys(pol.Desks)) {
		if desks[name] == nil {
			d.warn("desk "+name, "the policy has this desk, and "+config.File+" does not", "use the same name in both files")
		}
	}
	for _, name := range slices.Sorted(maps.Keys(desks)) {
		switch given, check := desks[name], "desk "+name; {
		case d.Require("desks."+name) != nil:
		case !given.Real():
			d.warn(check, "it has no mailbox: it reads "+d.Path(given.Folder)+", and its replies stay in "+d.State(), "give it imap and smtp, or oauth")
		default:
			d.servers(ctx, pol, name, given)
		}
	}
}

func (d doctor) servers(ctx context.Context, pol *policy.Policy, name string, given *config.Desk) {
	account, rung := d.Account(name, given), pol.Rung
	if own := pol.Desks[name]; own != nil {
		rung = own.Rung
	}
	switch check := "desk " + name + ": IMAP"; {
	case account.Receives():
		d.server(check, given, account.CheckIMAP(ctx), "signed in, and opened the inbox")
		if given.AuthservID == "" && !given.TrustUnnamedResults {
			d.warn("desk "+name, "no sender counts as authenticated, so every reply waits for a person",
				"set authserv_id to the first word of the topmost Authentication-Results header in a mail that you received; on Microsoft 365, set trust_unnamed_results")
		}
	case pol.Actions[proposal.Reply] != nil:
		d.warn(check, "not set, so the desk reads no mail and cannot file drafts", "give it imap")
	}
	switch check := "desk " + name + ": " + account.SendsBy(); {
	case account.Sends():
		d.sending(ctx, name, given, account)
	case rung == policy.RungApprove || rung == policy.RungAuto:
		d.fail(check, "not set, so approved replies cannot leave", "give it smtp, or set rung: draft")
	}
}

func (d doctor) server(check string, given *config.Desk, err error, fine string) {
	switch {
	case err == nil:
		d.ok(check, "%s", fine)
	case errors.As(err, new(*tls.CertificateVerificationError)):
		d.fail(check, err.Error(), "use the host name that the certificate bears, or give ca_file for a private authority")
	case given.OAuth != nil && given.OAuth.Application:
		d.fail(check, err.Error(), "check the application's secret, and that it has the permissions that docs/mail.md lists")
	case given.OAuth != nil:
		d.fail(check, err.Error(), "check the permissions that docs/mail.md lists, and run countersign mailbox sign-in")
	case errors.Is(err, mailbox.ErrSignIn):
		d.fail(check, err.Error(), "check username and password; Gmail needs an app password, and Microsoft 365 needs oauth")
	default:
		d.fail(check, err.Error(), "check host, port, security and any folder names")
	}
}

func (d doctor) model(ctx context.Context) {
	if d.Require("model") != nil {
		return
	}
	if d.Model.IsBuiltin() {
		d.ok("model", "the builtin drafter needs none")
	} else {
		d.ping(ctx, "model", d.Model)
	}
	if d.Model.Classifier != nil {
		d.ping(ctx, "classifier", *d.Model.Classifier)
	}
}

func (d doctor) ping(ctx context.Context, check string, settings model.Config) {
	client, err := model.New(settings)
	if err == nil {
		err = client.Ping(ctx)
	}
	if err != nil {
		d.fail(check, err.Error(), "check provider, base_url, name and api_key, and that the server runs")
		return
	}
	d.ok(check, "%s answers, and keeps to a schema", settings.Name)
}

func (d doctor) database(ctx context.Context) {
	if d.Require("database") != nil {
		return
	}
	a, err := app.Open(ctx, d.Config, app.Options{})
	if err != nil {
		d.fail("database", err.Error(), "check the database setting, and that this user may write to "+d.State())
		return
	}
	defer a.Close()
	switch pause, err := a.Gate.Paused(ctx); {
	case err != nil:
		d.fail("database", err.Error(), "check the database setting")
	case pause != nil:
		d.warn("database", "it opens, and "+pause.By+" has paused all execution", "run countersign resume")
	default:
		d.ok("database", "it opens")
	}
	if overruled, err := a.Overruled(ctx); err != nil {
		d.fail("policy", err.Error(), "check the database setting, and that every node runs the same release")
	} else if overruled != "" {
		d.fail("policy", overruled, app.MendOverruled)
	}
	d.rungs(ctx, a)
}

// rungs finds the desks that the policy puts at auto, and that no evaluation has unlocked.
func (d doctor) rungs(ctx context.Context, a *app.App) {
	pol := a.Project.Rules().Policy
	desks, err := desk.New(desk.Options{Gate: a.Gate, Project: a.Project, Model: d.Model, Mailboxes: d.Mailboxes(pol), Log: a.Log})
	if err != nil || pol.Actions[proposal.Reply] == nil { // the model's check tells of the error
		return
	}
	for _, problem := range desks.Problems(ctx) {
		d.warn("rung", problem, "add cases from the desk's own mail, and run countersign eval")
	}
}
