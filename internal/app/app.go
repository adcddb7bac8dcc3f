// Package app wires a project's parts together, for a command or for a server.
package app

import (
	"cmp"
	"context"
	"log/slog"
	"os"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/config"
	"github.com/countersign-project/countersign/internal/desk/letter"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/executor"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/inbox"
	"github.com/countersign-project/countersign/internal/ledger"
	"github.com/countersign-project/countersign/internal/source"
	"github.com/countersign-project/countersign/internal/tracing"
)

// App is a project with its gate open. Any number of processes may have one
// open on the same project, whether or not one of them serves it.
type App struct {
	Config  *config.Config
	Project *source.Project
	Gate    *gate.Gate
	Log     *slog.Logger

	counters  counters
	previewer *executor.Previewer
	spans     *tracing.Exporter // nil unless a server exports them
}

// Options are what a command or a test chooses, beside the configuration.
type Options struct {
	// Log defaults to none.
	Log *slog.Logger
	// Now and Commit are the gate's hooks of the same names.
	Now    func() time.Time
	Commit func(commit func() error) error
	// Checklist gives a server its Go live page. It is doctor.Attend, which stands on this package.
	Checklist func(context.Context, *App) inbox.Checklist

	serving bool
}

// Open reads the project's policy and records, and opens its database.
func Open(ctx context.Context, c *config.Config, o Options) (*App, error) {
	a := &App{Config: c, counters: newCounters(), Log: cmp.Or(o.Log, slog.New(slog.DiscardHandler))}
	a.previewer = &executor.Previewer{HTTP: c.Previews}
	if err := c.CheckDatabase(); err != nil {
		return nil, err
	}
	var err error
	if a.Project, err = c.Project(a.Log); err != nil {
		return nil, err
	}
	if err := os.MkdirAll(c.State(), 0o700); err != nil {
		return nil, err
	}
	var moved func(approval.Move)
	if o.serving {
		moved = a.openTracing()
	}
	desks := c.DesksUnder(a.Project.Rules().Policy)
	first := desks[config.FirstDesk(desks)]
	a.Gate, err = gate.Open(ctx, gate.Options{
		Database: c.DatabaseName(), State: c.State(), Project: a.Project, Executes: c.Executes, Follow: c.Notices.Follow(c.Mail != nil),
		Renderer: mailroom.Renderer{Sender: approval.Envelope{From: first.Sender(), Signature: first.Signature}, Shelf: &letter.Shelf{}},
		Seal:     ledger.Seal, Now: o.Now, Commit: o.Commit, Log: a.Log, Observe: a.counters.observe, Preview: a.previewer.Fetch, Moved: moved,
	})
	if err != nil {
		return nil, err
	}
	return a, nil
}

// Close seals what was logged, and closes the database.
func (a *App) Close() error { return a.Gate.Close() }
