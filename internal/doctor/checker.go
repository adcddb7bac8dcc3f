// Package doctor checks a project before it goes live.
package doctor

import (
	"context"
	"maps"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/countersign-project/countersign/internal/app"
	"github.com/countersign-project/countersign/internal/checklist"
	"github.com/countersign-project/countersign/internal/config"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/inbox"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/source"
)

// A checker examines one project, as often as it is asked. It is safe for concurrent use.
type checker struct {
	*config.Config
	project *source.Project
	// app is nil if the database did not open, and unopened then says why.
	app      *app.App
	unopened error
	remotes  *remotes
	// dir is the --dir that the commands in findings need, if any.
	dir string
	// settings is what countersign.yaml held at the start.
	settings      []byte
	probeFindings []Finding

	mu       sync.Mutex
	read     *source.Rules
	readAt   time.Time
	findings []Finding // about read
}

func newChecker(ctx context.Context, c *config.Config) *checker {
	return &checker{Config: c, remotes: newRemotes(ctx), settings: settingsFile(c)}
}

// Examine makes every check, and waits for each. It sends no mail and calls no executor.
// probed, which Probe found, takes its place among the steps.
func Examine(ctx context.Context, c *config.Config, probed ...Finding) checklist.List {
	ch := newChecker(ctx, c)
	ch.probeFindings = probed
	if c.Dir != "." {
		ch.dir = c.Dir
	}
	if ch.app, ch.unopened = app.Open(ctx, c, app.Options{}); ch.unopened == nil {
		defer ch.app.Close()
		ch.project = ch.app.Project
	} else if project, err := c.Project(nil); err == nil {
		ch.project = project
	} else {
		var found []Finding
		d := doctor{checker: ch, found: &found}
		d.variables()
		d.at(checklist.Policy).fail("policy", err.Error(), "mend the file, and run doctor again for the other checks")
		return checklist.Arrange(withoutSecrets(c, found), nil, false)
	}
	ch.list(ctx, identity.Operator, checklist.AskAll)
	ch.remotes.running.Wait()
	return ch.list(ctx, identity.Operator, checklist.AskNew)
}

// Attend returns the same checks for a running server. They never wait for
// another server: those answers come in the background, until ctx ends.
func Attend(ctx context.Context, a *app.App) inbox.Checklist {
	ch := newChecker(ctx, a.Config)
	ch.app, ch.project = a, a.Project
	return ch.list
}

func (ch *checker) list(ctx context.Context, caller identity.Caller, ask checklist.Ask) checklist.List {
	rules := ch.project.Rules()
	pol := rules.Policy
	found, asked := ch.aboutFiles(rules), time.Time{}
	d := doctor{checker: ch, found: &found, ask: ask, asked: &asked}
	d.variables()
	d.saved()
	d.at(checklist.Actions).executors(pol)
	d.at(checklist.Actions).upstreams(pol)
	d.at(checklist.People).signIn()
	d.at(checklist.People).notices(pol)
	d.at(checklist.Server).address()
	d.at(checklist.Server).database(ctx)

	var desks []string
	replies := pol.Actions[proposal.Reply] != nil
	if replies || len(ch.Desks) > 0 {
		desks = slices.Sorted(maps.Keys(ch.DesksUnder(pol)))
		d.desks(pol)
	}
	if replies {
		d.at(checklist.Model).model()
		for _, name := range desks {
			d.of(name).trust(ctx, caller, pol)
		}
	}
	list := checklist.Arrange(withoutSecrets(ch.Config, append(found, ch.probeFindings...)), desks, replies)
	list.Folder, _ = filepath.Abs(ch.Dir) // empty if the working folder is gone
	list.Asked = asked
	return list
}

// aboutFiles keeps its findings for a while: records may be long, and an open page asks often.
func (ch *checker) aboutFiles(rules *source.Rules) []Finding {
	ch.mu.Lock()
	defer ch.mu.Unlock()
	if rules != ch.read || time.Since(ch.readAt) > answerLasts {
		ch.read, ch.readAt, ch.findings = rules, time.Now(), nil
		d := doctor{checker: ch, found: &ch.findings}
		d.at(checklist.Owners).approvers(rules.Policy)
		d.at(checklist.Owners).links(rules.Policy)
		d.at(checklist.Records).records(rules)
		d.at(checklist.Policy).policy(rules)
	}
	return slices.Clone(ch.findings)
}
