package identity_test

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/rights"
	"github.com/countersign-project/countersign/internal/testbed"
)

const sam = "sam@shop.test"

var project = map[string]string{"policy.yaml": "version: 1\nowners: { lead: sam@shop.test }\nactions:\n  refund: { tier: review, approver: lead }\n"}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func on(g *gate.Gate) *identity.Sessions {
	return identity.New(identity.Options{Tickets: rights.Of(g), URL: "https://desk.example"})
}

func twoNodes(t *testing.T, database gatetest.Option) [2]*gate.Gate {
	rig := gatetest.New(t, project, database)
	second, err := gate.Open(t.Context(), rig.Options)
	check(t, err)
	t.Cleanup(func() { check(t, second.Close()) })
	return [2]*gate.Gate{rig.Gate, second}
}

func request(cookies ...*http.Cookie) *http.Request {
	r := httptest.NewRequest(http.MethodPost, "/", nil)
	for _, c := range cookies {
		r.AddCookie(c)
	}
	return r
}

func newToken(t *testing.T, s *identity.Sessions, address string) string {
	link, err := s.Link(t.Context(), address, "/")
	check(t, err)
	return link[strings.Index(link, "=")+1:]
}

func start(t *testing.T, s *identity.Sessions, before ...*http.Cookie) *http.Cookie {
	w := httptest.NewRecorder()
	check(t, s.Start(w, request(before...), sam))
	cookie, err := http.ParseSetCookie(w.Header().Get("Set-Cookie"))
	check(t, err)
	return cookie
}

func signedIn(s *identity.Sessions, c *http.Cookie) bool {
	caller := s.Caller(request(c))
	address, ok := caller.Name(), caller.IsPerson()
	return ok && address == sam
}

func TestALinkIsSpentOnceAmongRacingNodes(t *testing.T) {
	gatetest.OnBoth(t, func(t *testing.T, database gatetest.Option) {
		nodes := twoNodes(t, database)
		for range 5 {
			token := newToken(t, on(nodes[0]), sam)
			var racers sync.WaitGroup
			var sessions atomic.Int32
			for i := range 12 {
				racers.Go(func() {
					if _, err := on(nodes[i%2]).Spend(httptest.NewRecorder(), request(), token); err == nil {
						sessions.Add(1)
					} else if !errors.Is(err, identity.ErrNoLink) {
						t.Error(err)
					}
				})
			}
			if racers.Wait(); sessions.Load() != 1 {
				t.Fatalf("one link made %d sessions", sessions.Load())
			}
		}
	})
}

func TestMailedLinksAreCountedAmongRacingNodes(t *testing.T) {
	gatetest.OnBoth(t, func(t *testing.T, database gatetest.Option) {
		nodes := twoNodes(t, database)
		var racers sync.WaitGroup
		var issued atomic.Int32
		for i := range 20 {
			racers.Go(func() {
				ticket := identity.Ticket{Hash: string(rune('a' + i)), Kind: identity.MailedLink, Address: sam}
				if err := rights.Of(nodes[i%2]).IssueTicket(t.Context(), ticket, time.Hour, 3); err == nil {
					issued.Add(1)
				} else if !errors.Is(err, identity.ErrTooMany) {
					t.Error(err)
				}
			})
		}
		if racers.Wait(); issued.Load() != 3 {
			t.Errorf("%d links were issued, want 3", issued.Load())
		}
	})
}

func TestASessionBeginsAndEndsOnEveryNode(t *testing.T) {
	gatetest.OnBoth(t, func(t *testing.T, database gatetest.Option) {
		nodes := twoNodes(t, database)
		here, there := on(nodes[0]), on(nodes[1])
		first := start(t, here)
		if !signedIn(there, first) {
			t.Fatal("the other node does not know the session")
		}
		second := start(t, there, first)
		if signedIn(here, first) || !signedIn(here, second) {
			t.Fatal("signing in again did not replace the session")
		}
		check(t, here.End(httptest.NewRecorder(), request(second)))
		if signedIn(there, second) {
			t.Error("the session outlived its end on the other node")
		}
	})
}

func TestALinkIsNoSessionAndASessionNoLink(t *testing.T) {
	s := on(gatetest.New(t, project).Gate)
	cookie := start(t, s)
	if _, err := s.Spend(httptest.NewRecorder(), request(), cookie.Value); !errors.Is(err, identity.ErrNoLink) {
		t.Errorf("spending a session: %v", err)
	}
	if cookie.Value = newToken(t, s, sam); signedIn(s, cookie) {
		t.Error("a link's token passed for a session")
	}
}

func TestBehindHTTPSTheCookieIsSecureAndBoundToItsHost(t *testing.T) {
	s := on(gatetest.New(t, project).Gate)
	c := start(t, s)
	if !strings.HasPrefix(c.Name, "__Host-") || !c.Secure || !c.HttpOnly || c.SameSite != http.SameSiteLaxMode || c.Path != "/" || c.Domain != "" {
		t.Errorf("the cookie is %s", c)
	}
	if c.Name = strings.TrimPrefix(c.Name, "__Host-"); signedIn(s, c) {
		t.Error("a cookie that a sibling host could set was taken")
	}
}

func TestNobodyIsSignedInOrOutWhileTheDatabaseFails(t *testing.T) {
	g, err := gate.Open(t.Context(), gatetest.New(t, project).Options)
	check(t, err)
	s := on(g)
	cookie, w := start(t, s), httptest.NewRecorder()
	check(t, g.Close())
	if signedIn(s, cookie) || s.End(w, request(cookie)) == nil || len(w.Header()) > 0 {
		t.Error("a session was believed, or reported as ended")
	}
}

func TestPrintedLinksAndSignInsAreLoggedForThoseWhoCanDecide(t *testing.T) {
	var logged []string
	s := on(gatetest.New(t, project, gatetest.Queueing(func(e audit.Event, _ *approval.Proposal) []gate.Job {
		if d, _ := e.Details(); e.Kind != audit.PolicyAdopted {
			logged = append(logged, strings.Join([]string{e.Actor, string(e.Kind), d.Subject, d.Code}, " "))
		}
		return nil
	})).Gate)
	for _, address := range []string{sam, "requester@shop.test"} {
		_, err := s.Spend(httptest.NewRecorder(), request(), newToken(t, s, address))
		check(t, err)
	}
	if got, want := strings.Join(logged, "|"), "operator link_printed sam@shop.test |sam@shop.test signed_in sam@shop.test link"; got != want {
		t.Errorf("logged %q, want %q", got, want)
	}
}

func TestALinkThatCouldNotBeMailedDoesNotCount(t *testing.T) {
	var failures atomic.Int32
	s := identity.New(identity.Options{Tickets: rights.Of(gatetest.New(t, project).Gate), Mailer: &identity.Mailer{
		Check: func(context.Context) error { return nil },
		Send:  func(context.Context, string, string, string) error { return errors.New("the mailbox is full") },
		Report: func(_ context.Context, to string, err error) {
			if to == sam && err != nil {
				failures.Add(1)
			}
		},
	}})
	go s.Run(t.Context())
	for asked := range int32(5) {
		check(t, s.Ask(request(), sam, "/"))
		testbed.Eventually(t, "a try for each request", func() bool { return failures.Load() > asked })
	}
}
