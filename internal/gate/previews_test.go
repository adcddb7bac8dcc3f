package gate_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/executor"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/view"
)

const wikiPolicy = `version: 1
owners: { editor: eve@wiki.example }
actions:
  save:
    risk: { reversible: true, blast_radius: one, cost: none, external: false }
    target: page
    fields: { page: { from: any }, text: {} }
    rules:
      - { when: "args.page == 'locked'", tier: never }
      - { when: "args.page != 'sandbox'" }
    preview: { http: page, against: text, absent: 404 }
  publish:
    tier: review
    risk: { reversible: true, blast_radius: one, cost: none, external: false }
    fields: { page: {}, text: {} }
    preview: { http: page, against: text, absent: 404 }
  both: { steps: [save, publish] }
`

const eve = "eve@wiki.example"

// A wiki is a gate before a web server of pages. A page that is "broken" answers 500.
type wiki struct {
	*gatetest.Rig
	t      *testing.T
	bot    gate.Caller
	pages  sync.Map
	reads  atomic.Int32
	onRead atomic.Pointer[func()] // runs once, after the page was read
}

func openWiki(t *testing.T, options ...gatetest.Option) *wiki {
	w := &wiki{t: t}
	w.pages.Store("home", "Welcome\nAsk pat@buyer.example\n")
	server := httptest.NewServer(http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
		w.reads.Add(1)
		text, found := w.pages.Load(r.URL.Query().Get("page"))
		if fn := w.onRead.Swap(nil); fn != nil {
			(*fn)()
		}
		switch {
		case !found:
			out.WriteHeader(http.StatusNotFound)
		case text == "broken":
			out.WriteHeader(http.StatusInternalServerError)
		default:
			fmt.Fprint(out, text)
		}
	}))
	t.Cleanup(server.Close)
	previewer := &executor.Previewer{HTTP: map[string]*executor.HTTPPreview{"page": {URL: server.URL + "?page={page}"}}}
	w.Rig = gatetest.New(t, map[string]string{"policy.yaml": wikiPolicy}, append(options, func(o *gate.Options) { o.Preview = previewer.Fetch })...)
	w.bot = w.Agent("bot")
	return w
}

func saving(page, text string) string {
	return fmt.Sprintf(`{"action":"save","args":{"page":%q,"text":%q},"intent":{"user":"kim@wiki.example","text":"save it"}}`, page, text)
}

func (w *wiki) approved(page, text string) *approval.Proposal {
	return w.Yes(w.Ask(w.bot, saving(page, text)), eve)
}

func (w *wiki) redeem(p *approval.Proposal) (*approval.Proposal, error) {
	return w.Redeem(w.t.Context(), w.bot, p.Grant().ID, gate.Redemption{Action: p.Action, Args: p.Payload.Args()})
}

func (w *wiki) cardSays(p *approval.Proposal, wants ...string) {
	w.t.Helper()
	text := card.Of(w.Latest(p), w.Options.Project.Rules().Policy).Text()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			w.t.Errorf("the card lacks %q:\n%s", want, text)
		}
	}
}

func (w *wiki) logHolds(p *approval.Proposal, text string) bool {
	events, err := w.Events(w.t.Context(), identity.System, p.ID)
	if err != nil {
		w.t.Fatal(err)
	}
	for _, e := range events {
		if strings.Contains(string(e.Content)+string(e.Data)+string(e.Payload), text) {
			return true
		}
	}
	return false
}

func TestAnApprovalIsForThePreviewThatWasSeen(t *testing.T) {
	gatetest.OnBoth(t, func(t *testing.T, database gatetest.Option) {
		w := openWiki(t, database)
		p := w.approved("home", "Hello\n")
		w.cardSays(p, "- Welcome", "+ Hello", "replaces 2 lines with 1")
		w.pages.Store("home", "Welcome, all\n")
		refused(t, "stale")(w.redeem(p))
		if stop := is(t, w.Latest(p), approval.Cancelled).Stop(); !strings.Contains(stop.Message, "can be proposed again") || strings.Contains(stop.Message, "Welcome") {
			t.Errorf("the agent is told %q", stop.Message)
		}

		again := is(t, w.Ask(w.bot, saving("home", "Hello\n")), approval.Pending, "editor")
		w.cardSays(again, "- Welcome, all")
		again = w.Yes(again, eve)
		w.pages.Delete("home")
		refused(t, "stale")(w.redeem(again))

		revived := w.Must(w.Repropose(t.Context(), identity.Person(eve), again.ID, ""))
		w.cardSays(revived, "Nothing is there yet")
		is(t, w.Must(w.redeem(w.Yes(revived, eve))), approval.Executing)
	})
}

func TestEachStepIsPreviewedAndCheckedBeforeAnExecutorStarts(t *testing.T) {
	w := openWiki(t, gatetest.Executing("save", "publish"))
	p := w.Ask(w.bot, `{"action":"both","args":{"save":{"page":"home","text":"Welcome\n"},"publish":{"page":"news","text":"b"}}}`)
	w.cardSays(w.Yes(p, eve), "Save: What it would change", "removes 1 of 2 lines", "Publish: What it would change", "Nothing is there yet")
	w.pages.Store("news", "")
	refused(t, "stale")(w.Claim(t.Context(), identity.System, p.ID))
}

func TestOnlyACallThatAPersonWillReadIsPreviewed(t *testing.T) {
	w := openWiki(t)
	is(t, w.Ask(w.bot, saving("locked", "a")), approval.Blocked)
	w.Must(w.redeem(w.Ask(w.bot, saving("sandbox", "a"))))
	p := w.Ask(w.bot, saving("home", "a"))
	w.Ask(w.bot, saving("home", "a"))
	w.No(p, eve, "No")
	is(t, w.Ask(w.bot, saving("home", "b")), approval.Blocked)
	if n := w.reads.Load(); n != 1 {
		t.Errorf("%d reads", n)
	}
}

func TestAnEditIsPreviewedOnceItIsOnTheRecord(t *testing.T) {
	w := openWiki(t)
	w.pages.Store("draft", "broken")
	p := w.Ask(w.bot, saving("draft", "a"))
	edit := gate.Edit{Digest: p.Digest}
	edit.Args = map[string]proposal.Value{"page": `"home"`}
	if tried := w.Must(w.Preview(t.Context(), identity.Person(eve), p.ID, edit)); tried.Revision.Previews != nil || w.reads.Load() != 1 {
		t.Errorf("an edit that was only tried has %+v", tried.Revision.Previews)
	}
	edited := w.Must(w.Edit(t.Context(), identity.Person(eve), p.ID, edit))
	if w.cardSays(edited, "- Welcome"); edited.Revision.Decision.Has(gate.CodePreviewFailed) {
		t.Error("the first revision's failure is still a reason")
	}
	refused(t, "stale_digest")(w.Approve(t.Context(), identity.Person(eve), p.ID, gate.Yes{Digest: p.Digest}))
	w.Must(w.redeem(w.Yes(edited, eve)))
}

func TestAFailedPreviewMovesTowardAPerson(t *testing.T) {
	w := openWiki(t)
	_, err := w.GrantStanding(t.Context(), identity.Person(eve), approval.Standing{
		Agent: "bot", Action: "publish", Scope: map[string][]string{"page": {"home", "draft"}}, Until: w.Clock().Add(time.Hour),
	})
	if err != nil {
		t.Fatal(err)
	}
	w.pages.Store("draft", "broken")
	covered := is(t, w.Ask(w.bot, `{"action":"publish","args":{"page":"home","text":"a"}}`), approval.Approved)
	blind := is(t, w.Ask(w.bot, `{"action":"publish","args":{"page":"draft","text":"a"}}`), approval.Pending, "editor")
	w.cardSays(blind, "This preview failed", "500 Internal Server Error")
	w.Must(w.redeem(w.Yes(blind, eve)))

	w.pages.Store("home", "broken")
	refused(t, "stale")(w.redeem(covered))
	w.cardSays(covered, "could not be read again")

	blind = w.approved("home", "b")
	w.pages.Store("home", "Welcome")
	refused(t, "stale")(w.redeem(blind))
}

func TestAPolicyThatDropsAPreviewVoidsItsApprovals(t *testing.T) {
	w := openWiki(t)
	p := w.approved("home", "a")
	w.Write("policy.yaml", strings.NewReplacer("version: 1", "version: 2", "preview: {", "about: Saves # {").Replace(wikiPolicy))
	refused(t, "stale")(w.redeem(p))
}

func TestTwoApprovedWritesCannotBothPassOnOnePreview(t *testing.T) {
	gatetest.OnBoth(t, func(t *testing.T, database gatetest.Option) {
		w := openWiki(t, database)
		first, second := w.approved("home", "a"), w.approved("home", "b")
		// The first runs to its end after the second has read the page. No transaction can be open meanwhile.
		w.onRead.Store(new(func() {
			if _, err := w.redeem(first); err != nil {
				t.Error(err)
			}
			if _, err := w.redeem(second); gate.CodeOf(err) != gate.CodeNotYet {
				t.Errorf("while the first runs: %v", err)
			}
			w.pages.Store("home", "a")
			if _, err := w.Result(t.Context(), w.bot, first.ID, true, ""); err != nil {
				t.Error(err)
			}
		}))
		refused(t, gate.CodeNotYet)(w.redeem(second))
		refused(t, "stale")(w.redeem(second))
	})
}

func TestAPreviewReachesNeitherAgentNorRequesterAndIsErased(t *testing.T) {
	w := openWiki(t)
	pol, p := w.Options.Project.Rules().Policy, w.Ask(w.bot, saving("home", "a"))
	told := string(proposal.Encode(view.Of(p, pol, ""))) + card.Of(w.Must(w.Get(t.Context(), identity.Person("kim@wiki.example"), p.ID)), pol).Text()
	if strings.Contains(told, "Welcome") || strings.Contains(told, "2 lines") || !w.logHolds(p, "Welcome") {
		t.Errorf("it is not in the log, or they are told:\n%s", told)
	}
	found, err := w.Concerning(t.Context(), identity.Operator, "pat@buyer.example", nil)
	if err == nil {
		_, err = w.Erase(t.Context(), identity.Operator, found)
	}
	if err != nil || w.logHolds(p, "Welcome") {
		t.Errorf("it is not erased: %v", err)
	}
}

func TestAPreviewKeepsHiddenValuesHidden(t *testing.T) {
	w := openWiki(t)
	p := w.approved("home", hidden("a", "1"))
	if w.cardSays(p, "This overwrites something", "hidden value"); w.logHolds(p, "Welcome") {
		t.Error("the log has what a hidden value would replace")
	}
	w.pages.Store("home", "Changed")
	refused(t, "stale")(w.redeem(p))

	reads := w.reads.Load()
	if w.cardSays(w.Ask(w.bot, saving(hidden("b", "2"), "a")), "needs a value that the agent hides"); w.reads.Load() != reads {
		t.Error("a digest was sent in place of a value")
	}
}

func TestAStaleCardGivesWayToTheSameCall(t *testing.T) {
	w := openWiki(t)
	p := w.approved("home", "Hello\n")
	w.pages.Store("home", "Welcome, all\n")
	refused(t, "stale")(w.redeem(p))
	if w.Ask(w.bot, saving("news", "Hello\n")); w.Latest(p).Place != approval.NeedsPerson {
		t.Fatal("another call took its place")
	}
	again := w.Ask(w.bot, saving("home", "Hello\n"))
	if old := w.Latest(p); old.Place != "" || old.Next != again.ID {
		t.Errorf("it is under %q, and followed by %q", old.Place, old.Next)
	}
}
