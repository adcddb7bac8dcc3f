package app

import (
	"context"

	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/rights"
)

// addPeople lets people sign in.
func (s *Server) addPeople(context.Context) error {
	s.Sessions = identity.New(identity.Options{Config: s.Config.People, Tickets: rights.Of(s.Gate), URL: s.URL, Send: s.Config.SendMail(), Log: s.Log})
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
