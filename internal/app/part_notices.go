package app

import (
	"context"
	"maps"

	"github.com/countersign-project/countersign/internal/notify"
)

// addNotices delivers what the gate queues for people and for webhooks.
func (s *Server) addNotices(context.Context) error {
	o := notify.Options{Config: s.Config.Notices, Gate: s.Gate, URL: s.URL, Log: s.Log}
	if s.Config.Mail != nil {
		o.Account = &notify.Account{Domain: s.Config.Mail.Sender().Domain(), Send: s.Config.Mailer()}
	}
	n := notify.New(o)
	s.notifier = n
	maps.Copy(s.jobs, n.Handlers())
	s.tasks = append(s.tasks, untilEnd(n.Run))
	s.problems = append(s.problems, n.Problems)
	return nil
}
