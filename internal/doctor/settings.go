package doctor

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"maps"
	"net"
	"os"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/app"
	"github.com/countersign-project/countersign/internal/checklist"
	"github.com/countersign-project/countersign/internal/config"
	"github.com/countersign-project/countersign/internal/policy"
)

// settingsFile returns nothing for a project that has none.
func settingsFile(c *config.Config) []byte {
	text, _ := os.ReadFile(c.Path(config.File))
	return text
}

func (d doctor) variables() {
	d = d.at(checklist.Server)
	if err := d.Require(); err != nil {
		d.fail("settings", err.Error(), "set each variable where the server starts")
	}
	if !bytes.Equal(d.settings, settingsFile(d.Config)) {
		d.fail("settings", config.File+" has changed since the server started, and these steps still show the old settings",
			"stop the server, and start it again as before")
	}
}

func (d doctor) executors(pol *policy.Policy) {
	_, err := d.NewExecutors(pol)
	if err = cmp.Or(d.CheckNames(pol), err); err != nil {
		d.fail("settings", err.Error(), "make "+config.File+" agree with the policy")
		return
	}
	runs := func(s *policy.Step) bool { return s.Action.Tool != nil || d.Executes(s.Action.Name) }
	for _, name := range slices.Sorted(maps.Keys(pol.Actions)) {
		steps := pol.Actions[name].Steps
		for _, step := range steps {
			if !runs(step) && slices.ContainsFunc(steps, runs) {
				d.fail("executors", fmt.Sprintf("%s cannot run: its step %s has no executor, and another has", name, step.Name),
					"add an executor for "+step.Action.Name)
			}
		}
	}
	if len(d.Executors) > 0 {
		d.ok("executors", "set for %s, and not called", few(slices.Sorted(maps.Keys(d.Executors))))
	}
}

func (d doctor) address() {
	host, _, _ := net.SplitHostPort(d.ListenAddress()) // checked when it was read
	switch _, err := d.TLSConfig(); {
	case err != nil:
		d.fail("address", err.Error(), "give a PEM certificate and its key under tls")
	case host == "localhost" || net.ParseIP(host).IsLoopback():
	case d.TLS == nil && !strings.HasPrefix(d.URL, "https://"):
		d.warn("address", "the server listens beyond this machine without TLS, so keys travel in the clear",
			"set tls, or put a reverse proxy in front and set url to its https:// address")
	case d.URL == "":
		d.warn("address", "url is not set, so links may name an address that people cannot reach", "set url to where people open the inbox")
	}
}

func (d doctor) database(ctx context.Context) {
	if d.Require("database") != nil {
		return
	}
	if d.app == nil {
		d.fail("database", d.unopened.Error(), "check the database setting, and that this user may write to "+d.State())
		return
	}
	switch pause, err := d.app.Gate.Paused(ctx); {
	case err != nil:
		d.fail("database", err.Error(), "check the database setting")
	case pause != nil:
		d.todo("database", "it opens, and "+pause.By+" has paused all execution", "resume when it is safe", d.run("resume"))
	default:
		d.ok("database", "it opens")
	}
	d = d.at(checklist.Policy)
	if overruled, err := d.app.Overruled(ctx); err != nil {
		d.fail("policy", err.Error(), "check the database setting, and that every node runs the same release")
	} else if overruled != "" {
		d.fail("policy", overruled, app.MendOverruled)
	}
}
