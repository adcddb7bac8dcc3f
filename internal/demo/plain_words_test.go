package demo_test

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/testbed"
)

func TestNoPageOrNoticeShowsJargon(t *testing.T) {
	for name, open := range map[string]func(*testing.T) running{"demo": usedDemo, "support": usedSupportDesk, "hr": usedHRDesk} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := open(t)
			r, pol := d.proofreader(), d.Project.Rules().Policy
			people := []string{"kim@shop.example", "kim@export.example"}
			for _, members := range pol.Owners {
				people = append(people, members[0])
			}
			pages := map[string]string{}
			for _, address := range people {
				maps.Copy(pages, r.crawl(d.visitor(address), "/", "/requests"))
			}
			for _, p := range d.list(gate.Query{Limit: gate.MaxPage}) {
				text, seen := pages["/proposals/"+p.ID]
				if !seen {
					t.Errorf("no link leads to the card of %s", p.ID)
				}
				if _, own, _ := strings.Cut(text, "Skip to the content"); p.Desk != "" && agentWord.MatchString(own) {
					t.Errorf("a desk's card speaks of an agent: %s", agentWord.FindString(own))
				}
				r.read("the notice of "+p.ID, card.Of(p, pol).Notice(nil))
			}
			for _, mail := range d.notices.all() {
				r.read("a notice", anyLink.ReplaceAllString(mail, ""))
			}
			if mail := regexp.MustCompile(`(?i)\b(?:mails?|repl(?:y|ies)|quotations?)\b`); name == "support" {
				_, own, _ := strings.Cut(pages["/insights"], "What people did")
				if found := mail.FindString(own); found != "" || own == "" {
					t.Errorf("with no desk, Insights speaks of %q: %s", found, own)
				}
			}
		})
	}
}

var (
	agentWord = regexp.MustCompile(`(?i).{0,40}\bthe agent.{0,40}`)
	anyLink   = regexp.MustCompile(`http://\S+`)
)

func (d running) visitor(address string) *testbed.Visitor {
	d.t.Helper()
	link, err := d.Sessions.Link(d.t.Context(), address, "/")
	d.check(err)
	v := testbed.NewVisitor(d.t, d.URL)
	v.Spend(link)
	return v
}

// proofreader lets pass the values of every proposal, and the names and rows of the record files.
func (d running) proofreader() proofreader {
	var values []string
	files, err := filepath.Glob(filepath.Join(d.Config.Dir, "data", "*"))
	d.check(err)
	for _, file := range files {
		content, err := os.ReadFile(file)
		d.check(err)
		_, rows, _ := strings.Cut(string(content), "\n")
		values = append(values, filepath.Base(file), rows)
	}
	for _, p := range d.list(gate.Query{Limit: gate.MaxPage}) {
		for _, v := range p.Payload.Args() {
			if len(p.Steps) > 0 {
				for member := range maps.Values(v.Members()) {
					values = append(values, string(member))
				}
			} else {
				values = append(values, string(v))
			}
		}
	}
	return proofreader{t: d.t, values: rawName.FindAllString(strings.Join(values, " "), -1), told: map[string]bool{}}
}
