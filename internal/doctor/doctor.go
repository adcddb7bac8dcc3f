// Package doctor checks a project before it goes live.
package doctor

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"net"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/config"
	"github.com/countersign-project/countersign/internal/desk/letter"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/policy/load"
	"github.com/countersign-project/countersign/internal/proposal"
)

// The statuses of a Finding.
const (
	OK   = "ok"
	Warn = "warn"
	Fail = "fail"
)

// Finding is what one of the doctor's checks found.
type Finding struct {
	Check   string `json:"check"`
	Status  string `json:"status"`
	Message string `json:"message"`
	Fix     string `json:"fix,omitempty"`
}

type doctor struct {
	*config.Config
	report func(Finding)
}

func (d doctor) ok(check, format string, args ...any) {
	d.report(Finding{check, OK, fmt.Sprintf(format, args...), ""})
}

func (d doctor) warn(check, message, fix string) { d.report(Finding{check, Warn, message, fix}) }
func (d doctor) fail(check, message, fix string) { d.report(Finding{check, Fail, message, fix}) }

// sample reports what is left of a template. That is a fault once the project can reach the world.
func (d doctor) sample(check, message, fix string) {
	if len(d.Executors)+len(d.Upstreams) > 0 || slices.ContainsFunc(slices.Collect(maps.Values(d.Desks)), (*config.Desk).Real) {
		d.fail(check, message, fix)
	} else {
		d.warn(check, message, fix)
	}
}

// Run reports each finding as it is made. It sends no mail and calls no executor.
func Run(ctx context.Context, c *config.Config, report func(Finding)) {
	d := doctor{c, report}
	if err := c.Require(); err != nil {
		d.fail("settings", err.Error(), "set each variable where the server starts")
	}
	project, err := c.Project(nil)
	if err != nil {
		d.fail("policy", err.Error(), "mend the file, and run doctor again for the other checks")
		return
	}
	rules := project.Rules()
	pol := rules.Policy
	d.ok("policy", "version %d loads", pol.Version)
	for _, doubt := range project.Doubts() {
		d.fail("policy", doubt, "save the whole file again, or accept it as it is")
	}
	for _, w := range load.Lint(pol, rules.Tables) {
		say := d.warn
		if w.Code == "source_missing" || w.Code == "source_empty" || w.Code == "column_missing" || w.Code == "quorum_too_large" {
			say = d.fail
		}
		say("policy", fmt.Sprintf("line %d: %s", w.Line, w.Message), w.Hint)
	}
	for _, w := range letter.Lint(pol) {
		d.fail("policy", fmt.Sprintf("line %d: %s", w.Line, w.Message), w.Hint)
	}
	d.approvers(pol)
	d.records(rules)
	d.executors(pol)
	d.upstreams(ctx, pol)
	d.address()
	d.signIn(ctx)
	d.notices(ctx, pol)
	if pol.Actions[proposal.Reply] != nil || len(c.Desks) > 0 {
		d.desks(ctx, pol)
	}
	if pol.Actions[proposal.Reply] != nil {
		d.links(pol)
		d.model(ctx)
	}
	d.database(ctx)
}

func (d doctor) approvers(pol *policy.Policy) {
	var samples []string
	for _, owner := range slices.Sorted(maps.Keys(pol.Owners)) {
		if slices.ContainsFunc(pol.Owners[owner], isSample) {
			samples = append(samples, owner)
		}
	}
	if len(samples) > 0 {
		d.sample("approvers", "sample addresses, which reach nobody, stand for "+few(samples), "put your own people under owners in "+config.PolicyFile)
		return
	}
	d.ok("approvers", "people are named for %s", few(slices.Sorted(maps.Keys(pol.Owners))))
}

func (d doctor) links(pol *policy.Policy) {
	if i := slices.IndexFunc(pol.Links, func(host string) bool { return isSample("@" + host) }); i >= 0 {
		d.sample("links", "replies may link to the sample site "+pol.Links[i], "put your own site under links, and in the phrases that have a link")
	}
}

// isSample spots the domains that RFC 2606 keeps for examples.
func isSample(address string) bool {
	domain := "." + message.Address{Address: address}.Domain()
	return slices.ContainsFunc([]string{".example", ".example.com", ".example.net", ".example.org"},
		func(sample string) bool { return strings.HasSuffix(domain, sample) })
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

// few lists the first few of names.
func few(names []string) string {
	const most = 5
	if len(names) <= most {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
}
