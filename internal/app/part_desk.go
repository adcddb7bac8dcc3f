package app

import (
	"context"

	"github.com/countersign-project/countersign/internal/desk"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
)

// addDesk answers the mail that the readers store, and watches for a desk that falls back from auto.
func (s *Server) addDesk(ctx context.Context) error {
	o := s.DeskOptions()
	if err := o.AdoptEvaluations(ctx); err != nil {
		return err
	}
	d, err := desk.New(o)
	if err != nil {
		return err
	}
	s.jobs[mailroom.Queue] = d.Handler()
	s.problems = append(s.problems, d.Problems)
	if len(s.Config.Desks) > 0 {
		s.tasks = append(s.tasks, untilEnd(desk.NewFalls(o).Run))
	}
	return nil
}

// DeskOptions describe the project's desks as they are served.
func (a *App) DeskOptions() desk.Options {
	return desk.Options{Gate: a.Gate, Project: a.Project, Model: a.Config.Model, Mailboxes: a.Config.Mailboxes(a.Project.Rules().Policy), Log: a.Log}
}
