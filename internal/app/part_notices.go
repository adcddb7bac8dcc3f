package app

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/notify"
	"github.com/countersign-project/countersign/internal/policy"
)

// addNotices delivers what the gate queues for people and for webhooks.
func (s *Server) addNotices(context.Context) error {
	o := notify.Options{Config: s.Config.Notices, Gate: s.Gate, URL: s.URL, Log: s.Log}
	if s.Config.Mail != nil {
		o.Account = &notify.Account{Domain: s.Config.Mail.sender().Domain(), Send: s.Config.mailer()}
	}
	n := notify.New(o)
	maps.Copy(s.jobs, n.Handlers())
	s.tasks = append(s.tasks, untilEnd(n.Run))
	s.problems = append(s.problems, n.Problems)
	return nil
}

func (c *Config) channels() []string { return c.Notices.Channels(c.Mail != nil) }

func (d doctor) notices(ctx context.Context, pol *policy.Policy) {
	if len(d.channels()) == 0 && len(d.Notices.Webhooks) == 0 {
		d.warn("notices", "nobody is told when a proposal waits", "set mail, or notices.slack")
	}
	if d.Notices.Slack == nil || d.Require("notices.slack") != nil {
		return
	}
	people := slices.Concat(slices.Collect(maps.Values(pol.Owners))...)
	slices.Sort(people)
	switch absent, err := d.Notices.Slack.Probe(ctx, slices.Compact(people)); {
	case err != nil:
		d.fail("Slack", err.Error(), "check the tokens, and that the app has the scopes of the manifest in docs/notices.md")
	case len(absent) > 0:
		d.warn("Slack", "no member has the address "+strings.Join(absent, ", "), "use the same address in the policy and in Slack")
	default:
		d.ok("Slack", "the tokens work, and every owner is a member; nothing was posted")
	}
}
