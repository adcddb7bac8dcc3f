package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/source"
)

// App is a project with its gate open. Any number of processes may have one
// open on the same project, whether or not one of them serves it.
type App struct {
	Config  *Config
	Project *source.Project
	Gate    *gate.Gate
	Log     *slog.Logger

	counters counters
}

// Options are what a command or a test chooses, beside the configuration.
type Options struct {
	// Log defaults to none.
	Log *slog.Logger
	// Now and Commit are the gate's hooks of the same names.
	Now    func() time.Time
	Commit func(commit func() error) error
}

// Open reads the project's policy and records, and opens its database.
func Open(ctx context.Context, c *Config, o Options) (*App, error) {
	a := &App{Config: c, counters: newCounters(), Log: cmp.Or(o.Log, slog.New(slog.DiscardHandler))}
	if err := c.checkDatabase(); err != nil {
		return nil, err
	}
	var err error
	if a.Project, err = c.Project(a.Log); err != nil {
		return nil, err
	}
	if err := os.MkdirAll(c.State(), 0o700); err != nil {
		return nil, err
	}
	desks := c.DesksUnder(a.Project.Rules().Policy)
	first := desks[firstDesk(desks)]
	addresses := map[string][]string{}
	for name, d := range desks {
		addresses[name] = append([]string{d.From}, d.Aliases...)
	}
	a.Gate, err = gate.Open(ctx, gate.Options{
		Database: c.DatabaseName(), State: c.State(), Project: a.Project, Executes: c.executes, Follow: c.Notices.Follow, Channels: c.channels(),
		Sender: approval.Envelope{From: first.sender(), Signature: first.Signature}, Addresses: addresses,
		Now: o.Now, Commit: o.Commit, Log: a.Log, Observe: a.counters.observe,
	})
	if err != nil {
		return nil, err
	}
	return a, nil
}

func (c *Config) checkDatabase() error {
	if scheme, _, isURL := strings.Cut(c.Database, "://"); isURL && scheme != "postgres" && scheme != "postgresql" {
		return errors.New("the database must be a postgres:// URL, or the path of a SQLite file")
	}
	return c.Require("database")
}

// Close seals what was logged, and closes the database.
func (a *App) Close() error { return a.Gate.Close() }

// Project reads the policy and its records. log may be nil.
func (c *Config) Project(log *slog.Logger) (*source.Project, error) {
	if _, err := os.Stat(c.Path(PolicyFile)); errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no %s\nGive the project's folder with --dir, or start one with countersign init", c.Path(PolicyFile))
	}
	return c.ProjectUnder(c.Path(PolicyFile), log)
}

// ProjectUnder is Project for a policy file of any name.
func (c *Config) ProjectUnder(policyFile string, log *slog.Logger) (*source.Project, error) {
	headers := map[string]map[string]string{}
	for name, s := range c.Sources {
		headers[name] = s.Headers
	}
	return source.Open(policyFile, source.Options{Headers: headers, State: c.State(), Log: log})
}

// DatabaseName returns a postgres:// URL, which may hold a password, or the path of a SQLite file.
func (c *Config) DatabaseName() string {
	switch {
	case c.Database == "":
		return c.State("countersign.db")
	case strings.Contains(c.Database, "://"):
		return c.Database
	}
	return c.Path(c.Database)
}

// Override replaces a top-level setting, as a flag does. A variable that only
// the replaced value needed is no longer asked for.
func (c *Config) Override(key string, setting *string, value string) {
	if value != "" {
		*setting = value
		c.unset = slices.DeleteFunc(c.unset, func(p problem) bool { return p.path == key })
	}
}
