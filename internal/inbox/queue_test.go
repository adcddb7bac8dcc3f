package inbox_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
)

func TestTheQueueShowsMineFirstByDeadline(t *testing.T) {
	s := newSite(t)
	s.refund("ch_early", "100")
	s.Advance(time.Minute)
	s.refund("ch_large", "30000")
	s.Ask(s.bot, `{"action": "tag", "args": {"tags": ["vip"]}}`)

	expect(t, s.as(lena).Get("/"), http.StatusOK, "For you 3", "ch_early", "59 minutes left", "ch_large", "vip")
	finance := s.as(farid)
	expect(t, finance.Get("/"), http.StatusOK, "For you 1", "ch_large", "USD 300.00", "For others 2", "ch_early", "vip")
	expect(t, finance.Get("/?q=CH_EARLY"), http.StatusOK, "For others 1", "ch_early")
	expect(t, finance.Get("/?action=tag"), http.StatusOK, "For others 1", "vip")
	expect(t, finance.Get("/?q=nothing+like+it"), http.StatusOK, "Nothing matches")
	expect(t, finance.Get("/hard-stops"), http.StatusOK, "No hard stops")
	if strings.Contains(finance.Get("/").Body, `method="post"`) {
		t.Error("the queue has a form that changes something")
	}
}

func TestASearchFindsWhatAClerkTypesOrPastes(t *testing.T) {
	s := newSite(t)
	s.refund("Müller", "118500")
	s.refund("Reyes", "7")
	sales := s.as(lena)
	for query, want := range map[string]string{
		"muller": "Müller", "MU\u0308LLER": "Müller", "1,185.00": "Müller", "$1,185": "Müller",
		`"Reyes",`: "Reyes", "<" + kim + "> reyes": "Reyes", "0.07": "Reyes",
	} {
		expect(t, sales.Get("/?q="+url.QueryEscape(query)), http.StatusOK, "For you 1", want)
	}
	expect(t, sales.Get("/?q=11.85"), http.StatusOK, "Nothing matches")
}

func TestAWrongAddressLeadsBackToTheQueue(t *testing.T) {
	expect(t, newSite(t).as(lena).Get("/proposals/"), http.StatusNotFound, "no page at this address", "Go to the queue")
}

func TestPagesOfTheQueueAreSmallAndLoseNothing(t *testing.T) {
	s := newSite(t)
	for i := range 60 {
		s.Ask(s.bot, fmt.Sprintf(`{"action": "refund", "args": {"charge": "ch_%d_%s", "amount_cents": %d, "note": "%[2]s"}}`,
			i, strings.Repeat(`<\u202e`, 300), 100+i%2*30000))
	}
	finance := s.as(farid)
	first := finance.Get("/")
	size := len(first.Body) + len(finance.Get(find(t, first, `href="([^"]*\.css[^"]*)"`)).Body) + len(finance.Get(find(t, first, `src="([^"]*)"`)).Body)
	if size >= 100_000 {
		t.Errorf("the page has %d bytes with its style and script", size)
	}
	seen := strings.Count(first.Body, `href="/proposals/`)
	for _, group := range []string{"mine", "others"} {
		seen += strings.Count(finance.Get(find(t, first, `href="([^"]*show=`+group+`)"`)).Body, `href="/proposals/`)
	}
	if seen != 60 {
		t.Errorf("the pages list %d of 60", seen)
	}
}

func TestABannerSaysWhatIsBrokenOrPaused(t *testing.T) {
	s := newSite(t)
	p, sales := s.refund("ch_1", "100"), s.as(lena)
	s.problems = []string{"The mailbox sales cannot be read."}
	s.check(s.Pause(t.Context(), identity.Person(lena), "a bad price list"))
	for _, page := range []string{"/", "/history", path(p)} {
		expect(t, sales.Get(page), http.StatusOK, "Paused.", "a bad price list", "The mailbox sales cannot be read.")
	}
}

func TestARequesterSeesWhatItWaitsOnAndHowItEnded(t *testing.T) {
	s := newSite(t)
	p, requester := s.refund("ch_1", "30000"), s.as(kim)
	s.problems = []string{"The mailbox sales cannot be read."}
	expect(t, requester.Get(requester.Get("/").Location), http.StatusOK, "Your requests", "ch_1")
	s.Yes(p, lena)
	page := requester.Get(path(p))
	expect(t, page, http.StatusOK, "Waiting for finance", "Tue 5 Jan, 10:00 UTC", "USD 300.00", "Approved by "+lena)
	if strings.Contains(page.Body, "<form") || strings.Contains(page.Body, "mailbox") {
		t.Errorf("the requester got a reviewer's page:\n%s", words(page))
	}
	s.No(p, farid, "It was refunded last week")
	expect(t, requester.Get(path(p)), http.StatusOK, "Declined by "+farid)
}

// BenchmarkPages renders whole pages, sign-in and database included.
func BenchmarkPages(b *testing.B) {
	s := newSite(b)
	s.fill(10_000)
	card := path(s.Ask(s.bot, quote("USD 4.20", "USD 5.10")))
	for _, c := range []struct{ name, address, page string }{
		{"queue", farid, "/"}, {"queue, all mine", lena, "/"}, {"search", lena, "/?q=ch_9999"}, {"card", lena, card}, {"card, not mine", farid, card},
	} {
		v := s.as(c.address)
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				if page := v.Get(c.page); page.Status != http.StatusOK {
					b.Fatal(page.Status)
				}
			}
		})
	}
}

func (s *site) fill(n int) {
	const writers = 50
	errs := make(chan error)
	for w := range writers {
		go func() {
			var err error
			for i := w; i < n && err == nil; i += writers {
				request := gatetest.Request(s.t, fmt.Sprintf(`{"action": "refund", "args": {"charge": "ch_%d", "amount_cents": %d}}`, i, 100+i%2*30000))
				_, err = s.Propose(s.t.Context(), s.bot, gate.Submission{Request: request})
			}
			errs <- err
		}()
	}
	for range writers {
		s.check(<-errs)
	}
	expect(s.t, s.as(lena).Get("/"), http.StatusOK, fmt.Sprint("For you ", n))
}
