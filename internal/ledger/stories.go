package ledger

import (
	"context"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/report"
	"github.com/countersign-project/countersign/internal/store"
)

// storyPage is how many proposals one query walks, so that none holds the database for long.
const storyPage = 500

// Study is one caller's look at the proposals of a period. It takes in only
// those that the caller may see.
type Study struct {
	report.Setting
	// Progress, if set, hears how many of the proposals have been read.
	Progress func(done, total int)

	store *store.Store
	c     identity.Caller
	who   approval.Person
}

// Study begins a look at history, between two ends as report.ParsePeriod reads them.
func (l *Ledger) Study(ctx context.Context, c identity.Caller, since, until string) (*Study, error) {
	who, err := l.gate.MayRead(ctx, c)
	if err != nil {
		return nil, err
	}
	s, q := &Study{store: l.store, c: c, who: who}, l.store.Read(ctx)
	if s.Policy, err = l.gate.Policy(ctx); err != nil {
		return nil, err
	}
	now := l.store.RoughlyNow()
	if zone := s.Policy.Calendar.Zone; zone != nil {
		now = now.In(zone)
	}
	if s.Period, err = report.ParsePeriod(since, until, now.Truncate(time.Second)); err != nil {
		return nil, gate.Refuse(gate.Invalid, "bad_period", "The period cannot be read: %v.", err)
	}
	if s.Declined, err = q.DeclinedActions(); err != nil {
		return nil, err
	}
	versions, err := q.Policies()
	for _, v := range versions {
		s.Versions = append(s.Versions, report.Version{Version: v.Version, Digest: v.Digest, AdoptedAt: v.AdoptedAt})
	}
	return s, err
}

// Report says what people did with what they were asked.
func (s *Study) Report(ctx context.Context) (*report.Report, error) {
	tally := report.NewTally(s.Setting)
	if err := s.Walk(ctx, false, tally.Add); err != nil {
		return nil, err
	}
	return tally.Report(), nil
}

// Replay decides the proposals again under pol. It stores nothing.
func (s *Study) Replay(ctx context.Context, pol *policy.Policy) (*report.Replay, error) {
	replayer := report.NewReplayer(s.Setting, pol)
	if err := s.Walk(ctx, true, replayer.Add); err != nil {
		return nil, err
	}
	return replayer.Replay(), nil
}

// Walk calls fn with each proposal's story, oldest first, while it reads the next ones.
// Only the stories for a replay have payloads.
func (s *Study) Walk(ctx context.Context, replay bool, fn func(report.Story) error) error {
	// Stories travel a few at a time, since each may hold megabytes of attachments.
	const batchBytes = 256 << 10
	batches := make(chan []report.Story, 4)
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error {
		defer close(batches)
		var batch []report.Story
		size := 0
		flush := func() {
			select {
			case batches <- batch:
			case <-ctx.Done():
			}
			batch, size = nil, 0
		}
		defer flush()
		return s.read(s.store.Read(ctx), replay, func(story report.Story) {
			for _, e := range story.Events {
				size += len(e.Data) + len(e.Payload) + len(e.Content)
			}
			if batch = append(batch, story); size > batchBytes {
				flush()
			}
		})
	})
	group.Go(func() error {
		for batch := range batches {
			for _, story := range batch {
				if err := fn(story); err != nil {
					return err
				}
			}
		}
		return ctx.Err()
	})
	return group.Wait()
}

func (s *Study) read(q store.Queries, replay bool, emit func(report.Story)) (err error) {
	done, total := 0, 0
	if s.Progress != nil {
		if total, err = q.Made(s.Period.Since, s.Period.Until); err != nil {
			return err
		}
	}
	for after := ""; ; {
		heads, err := q.Heads(s.Period.Since, s.Period.Until, after, storyPage)
		if err != nil || len(heads) == 0 {
			return err
		}
		if err := s.readPage(q, heads, replay, emit); err != nil {
			return err
		}
		after, done = heads[len(heads)-1].ID, done+len(heads)
		if s.Progress != nil {
			s.Progress(done, max(done, total))
		}
	}
}

func (s *Study) readPage(q store.Queries, heads []store.Head, replay bool, emit func(report.Story)) error {
	now, seen := s.store.RoughlyNow(), make(map[string]store.Head, len(heads))
	for _, h := range heads {
		if gate.Admit(s.c, s.who, &approval.Proposal{Restricted: h.Restricted, Hidden: h.Hidden}) == nil {
			seen[h.ID] = h
		}
	}
	var story report.Story
	flush := func() {
		if len(story.Events) > 0 {
			emit(story)
		}
	}
	defer flush()
	return q.EventsAcross(heads[0].ID, heads[len(heads)-1].ID, report.Kinds(replay), replay, func(e audit.Event) error {
		if h, ok := seen[e.Proposal]; ok && e.Kind == audit.Proposed {
			flush()
			story = report.Story{Events: []audit.Event{e}, Received: h.Received, Overdue: h.Status == approval.Pending && !now.Before(h.ExpiresAt)}
			story.Restricted = len(h.Restricted) > 0
		} else if len(story.Events) > 0 && story.Events[0].Proposal == e.Proposal {
			story.Events = append(story.Events, e)
		}
		return nil
	})
}
