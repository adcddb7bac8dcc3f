package demo

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"time"

	"github.com/countersign-project/countersign/internal/app"
	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/config"
	"github.com/countersign-project/countersign/internal/desk"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/rights"
)

// A simulation plays made-up customers and reviewers against the real desk and
// gate, on a clock that jumps from one step to the next. Nothing is sent.
type simulation struct {
	gate   *gate.Gate
	desk   *desk.Desk
	agent  gate.Caller
	chance *rand.Rand

	clock atomic.Pointer[time.Time]
	steps []step // soonest first
	mails int
}

type step struct {
	at time.Time
	do func(context.Context) error
}

// simulate gives a project that nothing serves yet some weeks of history, which end before now.
func simulate(ctx context.Context, cfg *config.Config, now time.Time) (err error) {
	s := &simulation{chance: rand.New(rand.NewPCG(1, 7))}
	days := workingDaysBefore(now)
	s.clock.Store(&days[0])
	a, err := app.Open(ctx, cfg, app.Options{Now: s.now})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, a.Close()) }()
	s.gate = a.Gate
	if s.desk, err = desk.New(desk.Options{Gate: a.Gate, Project: a.Project, Mailboxes: cfg.Mailboxes(a.Project.Rules().Policy), Now: s.now}); err != nil {
		return err
	}
	secret, _, err := rights.Of(a.Gate).CreateKey(ctx, identity.Operator, identity.Key{Name: "simulated-agent"})
	if err != nil {
		return err
	}
	if s.agent, err = rights.Of(a.Gate).Authenticate(ctx, secret); err != nil {
		return err
	}
	for s.plan(days); len(s.steps) > 0; {
		next := s.steps[0]
		s.steps = s.steps[1:]
		s.clock.Store(&next.at)
		if err := next.do(ctx); err != nil {
			return fmt.Errorf("simulating history: %w", err)
		}
	}
	return nil
}

// workingDaysBefore returns the mornings of six weeks, of which the last is at least a day ago.
func workingDaysBefore(now time.Time) []time.Time {
	const day = 24 * time.Hour
	var days []time.Time
	for t := now.UTC().Truncate(day).Add(8*time.Hour - day); len(days) < 30; t = t.Add(-day) {
		if t.Weekday() != time.Saturday && t.Weekday() != time.Sunday {
			days = append(days, t)
		}
	}
	slices.Reverse(days)
	return days
}

func (s *simulation) now() time.Time { return *s.clock.Load() }

func (s *simulation) at(t time.Time, do func(context.Context) error) {
	i, _ := slices.BinarySearchFunc(s.steps, t, func(other step, t time.Time) int { return other.at.Compare(t) })
	s.steps = slices.Insert(s.steps, i, step{t, do})
}

// about returns a time between a fifth and three times the usual one, and mostly near it.
func (s *simulation) about(usual time.Duration) time.Duration {
	return time.Duration(float64(usual) * min(0.2+s.chance.ExpFloat64()*0.8, 3))
}

// A turn is what one reviewer does with a proposal, and after about how long.
type turn struct {
	who   string
	after time.Duration
	hasty bool
	// write is the field that they change to value first, and decline their reason for a no.
	write, value, decline string
}

// play takes a proposal through its turns. If it still waits after them, it is left to expire.
func (s *simulation) play(ctx context.Context, p *approval.Proposal, turns []turn) error {
	switch {
	case p.Status == approval.Approved:
		s.at(s.now().Add(s.about(4*time.Second)), func(ctx context.Context) error { return s.run(ctx, p) })
	case p.Status == approval.Declined:
	case p.Status != approval.Pending:
		return fmt.Errorf("%s is %s", p.Action, p.Status)
	case len(turns) == 0:
		s.at(p.ExpiresAt, func(ctx context.Context) error { // so that it leaves nothing in the visitor's inbox
			_, err := s.gate.Settle(ctx, identity.Person(finance), p.ID, "Answered by telephone.")
			return err
		})
	default:
		s.at(s.now().Add(s.about(turns[0].after)), func(ctx context.Context) error {
			p, err := s.answer(ctx, p, turns[0])
			if err != nil {
				return err
			}
			return s.play(ctx, p, turns[1:])
		})
	}
	return ctx.Err()
}

func (s *simulation) answer(ctx context.Context, p *approval.Proposal, t turn) (_ *approval.Proposal, err error) {
	who, open := identity.Person(t.who).Via("simulation"), s.about(25*time.Second)
	if t.hasty {
		open = s.about(600 * time.Millisecond)
	}
	if t.decline != "" {
		if p, err = s.gate.Decline(ctx, who, p.ID, gate.No{Reason: t.decline, Open: open}); err != nil || p.Place == "" {
			return p, err
		}
		return s.gate.Settle(ctx, who, p.ID, "Answered by telephone.")
	}
	if t.write != "" {
		if p, err = s.gate.Edit(ctx, who, p.ID, gate.Edit{Digest: p.Digest, Change: writing(p.Payload, t.write, t.value), Open: open}); err != nil {
			return nil, err
		}
	}
	return s.gate.Approve(ctx, who, p.ID, gate.Yes{Digest: p.Digest, Open: open})
}

// writing changes a field wherever the reply has it: in its first line, or at the top.
func writing(p proposal.Payload, name, value string) proposal.Change {
	if p = (proposal.Change{}).Apply(p); len(p.Lines) > 0 && p.Lines[0].Fields[name].Value != "" {
		p.Lines[0].Fields[name] = proposal.Field{Value: proposal.Text(value)}
		return proposal.Change{Lines: &p.Lines}
	}
	return proposal.Change{Args: map[string]proposal.Value{name: proposal.Text(value)}}
}

func (s *simulation) run(ctx context.Context, p *approval.Proposal) error {
	if !p.Executor {
		_, err := s.gate.Redeem(ctx, s.agent, p.Grant().ID, gate.Redemption{Action: p.Action, Args: p.Payload.Args(), NoResult: true})
		return err
	}
	if _, err := s.gate.Claim(ctx, identity.System, p.ID); err != nil {
		return err
	}
	_, err := s.gate.Finish(ctx, identity.System, p.ID, gate.Report{Status: approval.Executed, Output: proposal.Text("This is simulated history, so nothing was sent.")})
	return err
}
