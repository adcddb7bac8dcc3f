package inbox_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/store"
)

const codingPolicy = `version: 1
owners: { developer: [` + lena + `, ` + farid + `] }
actions:
  Bash:
    tier: auto
    approver: developer
    target: command
    stop_for: 1h
    other_fields: { tier: review }
    fields:
      command: { from: any, inside: /shop, commands: [ls, cd] }
      dir_path: { inside: /shop }
      description: {}
    rules:
      - { when: "args.?description.orValue('') == 'banned'", tier: never }
      - { when: "args.?description.orValue('') == 'watched'", tier: review }
`

const install = `{"action":"Bash","args":{"command":"npm install","description":"a"},"folder":"/shop","seen":{"looked":true,"session":"one"}}`

// coding is a site on which Lena has allowed a command for one session.
type coding struct {
	*site
	first *approval.Proposal
}

func allowedForSession(t *testing.T) coding {
	s := siteOn(t, gatetest.New(t, map[string]string{"policy.yaml": codingPolicy}))
	p := s.Ask(s.Agent("coder"), install)
	v := s.as(lena)
	expect(t, v.Get(path(p)), http.StatusOK, "For the session", "may run exactly this again")
	v.Post(path(p)+"/approve", "digest", p.Digest, "for", "session")
	c := coding{s, s.expectStatus(p, approval.Approved)}
	args := gatetest.Request(t, install).Args
	c.Must(c.Redeem(t.Context(), c.Agent("coder"), c.first.Grant().ID, gate.Redemption{Action: "Bash", Args: args, NoResult: true}))
	return c
}

// again makes the first call anew as a hook does, after each pair of replacements.
func (c coding) again(agent string, replace ...string) *approval.Proposal {
	request := gatetest.Request(c.t, strings.NewReplacer(replace...).Replace(install))
	filed, err := c.Propose(c.t.Context(), c.Agent(agent), gate.Submission{Request: request, IdempotencyKey: gate.NewID("k"), Redeem: true, NoResult: true})
	c.check(err)
	return filed.Proposal
}

func TestAYesForTheSessionCoversOnlyThatCommandThere(t *testing.T) {
	for name, change := range map[string][]string{
		"another session":                 {`"one"`, `"two"`},
		"a session among the arguments":   {`,"session":"one"`, "", `"description"`, `"session_id":"one","description"`},
		"another folder":                  {`"/shop"`, `"/shop/web"`},
		"another folder as an argument":   {`"description"`, `"dir_path":"web","description"`},
		"a folder that the agent hides":   {`"looked"`, `"hidden":true,"looked"`},
		"another option":                  {"npm install", "npm install -g"},
		"an argument that needs review":   {`"description"`, `"unsandboxed":true,"description"`},
		"a doubt that the card had not":   {`"looked"`, `"doubts":["reads a key"],"looked"`},
		"a call that a rule asks about":   {`"a"`, `"watched"`},
		"a call that a rule never allows": {`"a"`, `"banned"`},
	} {
		t.Run(name, func(t *testing.T) {
			c := allowedForSession(t)
			if p := c.again("coder", `"a"`, `"other words"`); p.Status != approval.Redeemed || p.Standing == "" {
				t.Fatalf("the same command is %s", p.Status)
			}
			if p := c.again("coder", change...); p.Status != approval.Pending && p.Status != approval.Blocked {
				t.Errorf("it is %s", p.Status)
			}
		})
	}
}

func TestAYesForTheSessionEnds(t *testing.T) {
	c := allowedForSession(t)
	other := c.again("another")
	c.expectStatus(other, approval.Pending)
	c.No(other, farid, "Not now.")
	c.expectStatus(c.again("coder"), approval.Blocked)

	c.Advance(approval.SessionSpan / 2)
	c.expectStatus(c.again("coder"), approval.Redeemed)
	c.Advance(approval.SessionSpan / 2)
	c.expectStatus(c.again("coder"), approval.Pending)
}

func TestAYesForTheSessionIsShownLoggedAndRevoked(t *testing.T) {
	c := allowedForSession(t)
	v, covered := c.as(farid), c.again("coder")
	expect(t, v.Get(path(covered)), http.StatusOK, "Standing grant from "+lena)
	page := v.Get("/standing-grants")
	expect(t, page, http.StatusOK, "may run this again in one session", "npm install", "/shop", "From "+lena)
	v.Post(find(t, page, `action="(/standing-grants/[^"]+/revoke)"`))
	c.expectStatus(c.again("coder"), approval.Pending)

	events, err := c.Gate.Store().Read(t.Context()).EventPage(store.EventFilter{SeesAll: true}, 0, 1000)
	c.check(err)
	for _, kind := range []audit.Kind{audit.StandingGranted, audit.StandingRevoked} {
		if !slices.ContainsFunc(events, func(e audit.Event) bool { return e.Kind == kind }) {
			t.Errorf("the log has no %s", kind)
		}
	}
}

func TestACardOffersNoSessionWhereAYesCouldNotBeExact(t *testing.T) {
	for change, offered := range map[[2]string]bool{
		{`,"session":"one"`, ""}:               false,
		{`"a"`, `"watched"`}:                   false,
		{`"looked"`, `"hidden":true,"looked"`}: false,
		{`npm install","description":"a"},"folder":"/shop","seen":{`, `cd /shop && npm install"},"folder":"/shop","seen":{"hidden":true,`}: true,
	} {
		s := siteOn(t, gatetest.New(t, map[string]string{"policy.yaml": codingPolicy}))
		p := s.Ask(s.Agent("coder"), strings.Replace(install, change[0], change[1], 1))
		shown := strings.Contains(words(s.as(lena).Get(path(p))), "For the session")
		_, err := s.Approve(t.Context(), identity.Person(lena), p.ID, gate.Yes{Digest: p.Digest, ForSession: true})
		if shown != offered || (err == nil) != offered || (s.Latest(p).Status == approval.Approved) != offered {
			t.Errorf("%s: shown %v, %v", change[1], shown, err)
		}
	}
}

func TestAYesForTheSessionOutlastsAVariantThatWaitsButNotANo(t *testing.T) {
	c := allowedForSession(t)
	variant := c.again("coder", "npm install", "npm install -g")
	c.expectStatus(variant, approval.Pending)
	c.expectStatus(c.again("coder"), approval.Redeemed)
	c.No(variant, farid, "Not now.")
	c.expectStatus(c.again("coder"), approval.Blocked)
}
