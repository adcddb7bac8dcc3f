package app

import (
	"context"

	"github.com/countersign-project/countersign/internal/desk"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
)

// addDesk answers the mail that the readers store.
func (s *Server) addDesk(context.Context) error {
	d, err := desk.New(desk.Options{
		Gate: s.Gate, Project: s.Project, Model: s.Config.Model, Mailboxes: s.Config.Mailboxes(s.Project.Rules().Policy), Log: s.Log,
	})
	if err != nil {
		return err
	}
	s.jobs[mailroom.Queue] = d.Handler()
	s.problems = append(s.problems, d.Problems)
	return nil
}
