// Package demo serves a sample sales desk from a folder of its own. Its mail
// and its agent's requests go through the same pipeline as any other project's.
package demo

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"github.com/countersign-project/countersign/internal/app"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/inbox"
)

// Visitor is whom the sign-in link is for: the sales lead.
const Visitor = "lena@export.example"

const (
	deskName    = "sales"
	deskAddress = "sales@export.example"
)

// Options configure a demo.
type Options struct {
	// Dir is an empty folder, which the caller removes afterwards.
	Dir string
	// Listen defaults to the sample project's address.
	Listen string
	// History simulates some weeks of use first, so that Insights has something to show.
	History bool
	Log     *slog.Logger
	// Ready is called once the samples are decided, with a link that signs a visitor in.
	Ready func(s *app.Server, link string)
}

// Run serves the demo until ctx ends.
func Run(ctx context.Context, o Options) error {
	if err := writeProject(o.Dir); err != nil {
		return err
	}
	config, err := app.LoadConfig(o.Dir)
	if err != nil {
		return err
	}
	config.Override("listen", &config.Listen, o.Listen)
	if o.History {
		if err := simulate(ctx, config, time.Now()); ctx.Err() != nil {
			return nil //nolint:nilerr // it was asked to end
		} else if err != nil {
			return err
		}
	}
	config.ServeAsDemo(inbox.Demo{
		Desk: deskName, Address: deskAddress, AuthservID: config.Desks[deskName].AuthservID, Outbox: os.DirFS(config.State("outbox")),
	})
	s, err := app.Listen(ctx, config, app.Options{Log: o.Log})
	if err != nil {
		return err
	}
	// The samples stop first, so that they never find the database closed.
	playing, stopPlaying := context.WithCancel(ctx)
	serving, stopServing := context.WithCancel(context.WithoutCancel(ctx))
	served := make(chan error, 1)
	go func() {
		defer stopPlaying()
		served <- s.Serve(serving)
	}()
	if err = play(playing, s, o); playing.Err() != nil {
		err = nil
	}
	stopServing()
	return errors.Join(err, <-served)
}

func play(ctx context.Context, s *app.Server, o Options) error {
	agent, err := newAgent(ctx, s.Gate)
	if err != nil {
		return err
	}
	if err := errors.Join(deliver(ctx, s.Gate, os.DirFS(filepath.Join(o.Dir, "samples"))), agent.propose(ctx)); err != nil {
		return err
	}
	link, err := s.Sessions.Link(ctx, Visitor, "/")
	if err != nil {
		return err
	}
	o.Ready(s, link)
	return agent.act(ctx)
}

// deliver hands the desk each sample, and waits until it has decided them all.
func deliver(ctx context.Context, g *gate.Gate, samples fs.FS) error {
	names, err := fs.Glob(samples, "*.eml")
	if err != nil {
		return err
	}
	var ids []string
	for _, name := range names {
		raw, err := fs.ReadFile(samples, name)
		if err != nil {
			return err
		}
		id, err := g.Receive(ctx, gate.Inbound{Desk: deskName, Raw: raw})
		if err != nil {
			return err
		}
		ids = append(ids, id)
	}
	for len(ids) > 0 {
		waiting, _, err := g.Unanswered(ctx, ids[0])
		switch {
		case err != nil:
			return err
		case waiting == nil:
			ids = ids[1:]
		default:
			time.Sleep(20 * time.Millisecond)
		}
	}
	return nil
}
