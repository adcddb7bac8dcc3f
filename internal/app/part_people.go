package app

import (
	"context"

	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/rights"
)

// addPeople lets people sign in.
func (s *Server) addPeople(context.Context) error {
	o := identity.Options{Config: s.Config.People, Tickets: rights.Of(s.Gate), URL: s.URL, Log: s.Log}
	if s.Config.Mail != nil {
		o.Mailer = &identity.Mailer{Send: s.Config.SendMail(), Check: s.Config.MailAccount().CheckSending, Report: s.notifier.ReportLink}
	}
	s.Sessions = identity.New(o)
	s.tasks = append(s.tasks, untilEnd(s.Sessions.Run))
	return s.Config.RememberURL(s.URL)
}

// SignInLink returns a one-time link for an address, whether or not a server runs.
func (a *App) SignInLink(ctx context.Context, address string) (string, error) {
	if err := a.Config.Require("url"); err != nil {
		return "", err
	}
	return identity.New(identity.Options{Tickets: rights.Of(a.Gate), URL: a.Config.ServedAt()}).Link(ctx, address, "/")
}
