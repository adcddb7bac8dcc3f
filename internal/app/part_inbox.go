package app

import (
	"context"

	"github.com/countersign-project/countersign/internal/inbox"
)

// addInbox serves the pages at every address that no other part takes.
func (s *Server) addInbox(context.Context) error {
	pages, err := inbox.New(inbox.Options{Gate: s.Gate, Sessions: s.Sessions, Problems: s.Problems, Log: s.Log, Demo: s.Config.demo})
	if err != nil {
		return err
	}
	s.mux.Handle("/", pages)
	return nil
}

// ServeAsDemo adds the demo's pages, on which anyone signed in acts as any owner. No file or flag does that.
func (c *Config) ServeAsDemo(d inbox.Demo) { c.demo = &d }
