package app

import (
	"cmp"
	"context"
	"net"
	"os"
	"strings"

	"github.com/countersign-project/countersign/internal/identity"
)

// urlFile holds the URL at which the project was last served.
const urlFile = "url"

// addPeople lets people sign in.
func (s *Server) addPeople(context.Context) error {
	s.Sessions = identity.New(identity.Options{Config: s.Config.People, Tickets: s.Gate, URL: s.URL, Send: s.Config.sendMail(), Log: s.Log})
	s.tasks = append(s.tasks, untilEnd(s.Sessions.Run))
	return os.WriteFile(s.Config.State(urlFile), []byte(s.URL+"\n"), 0o600)
}

// SignInLink returns a one-time link for an address, whether or not a server runs.
func (a *App) SignInLink(ctx context.Context, address string) (string, error) {
	if err := a.Config.Require("url"); err != nil {
		return "", err
	}
	return identity.New(identity.Options{Tickets: a.Gate, URL: a.Config.ServedAt()}).Link(ctx, address, "/")
}

// ServedAt returns the URL of the project's server, for a process that is not
// that server: the configured one, else the last one, else what the next will have.
func (c *Config) ServedAt() string {
	last, _ := os.ReadFile(c.State(urlFile)) // there is none before the first start
	scheme := "http://"
	if c.TLS != nil {
		scheme = "https://"
	}
	host, port, _ := net.SplitHostPort(c.listen()) // check has read it
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "localhost"
	}
	return strings.TrimRight(cmp.Or(c.URL, strings.TrimSpace(string(last)), scheme+net.JoinHostPort(host, port)), "/")
}
