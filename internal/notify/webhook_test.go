package notify

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/countersign-project/countersign/client"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/testbed"
)

var (
	oldKey, newKey = []byte(strings.Repeat("o", 24)), []byte(strings.Repeat("n", 32))
	secrets        = []string{"whsec_" + base64.StdEncoding.EncodeToString(oldKey), "whsec_" + base64.StdEncoding.EncodeToString(newKey)}
)

type call struct {
	client.Proposal
	Type      string
	Timestamp time.Time

	webhookID, body string
}

// An endpoint checks each signature twice: with the standard's own library, and by its formula.
type endpoint struct {
	*Webhook
	mu    sync.Mutex
	calls []call
}

// newEndpoint answers with those statuses first, and then with 204.
func newEndpoint(t *testing.T, statuses ...int) *endpoint {
	e := &endpoint{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		c := call{webhookID: r.Header.Get("Webhook-Id"), body: string(body)}
		verifier, _ := standardwebhooks.NewWebhook(secrets[1])
		mac := hmac.New(sha256.New, oldKey)
		mac.Write([]byte(c.webhookID + "." + r.Header.Get("Webhook-Timestamp") + "." + c.body))
		signed := slices.Contains(strings.Fields(r.Header.Get("Webhook-Signature")), "v1,"+base64.StdEncoding.EncodeToString(mac.Sum(nil)))
		if err := verifier.Verify(body, r.Header); err != nil || !signed || json.Unmarshal(body, &c) != nil || r.URL.Path != "/hush" {
			t.Errorf("%s got %s, signed %v: %v", r.URL, body, signed, err)
		}
		e.mu.Lock()
		defer e.mu.Unlock()
		e.calls, statuses = append(e.calls, c), append(statuses, http.StatusNoContent)
		w.Header().Set("Location", "/elsewhere")
		w.WriteHeader(statuses[len(e.calls)-1])
	}))
	t.Cleanup(server.Close)
	e.Webhook = &Webhook{URL: server.URL + "/hush", Secret: secrets}
	return e
}

func (e *endpoint) await(t *testing.T, n int) []call {
	t.Helper()
	var calls []call
	testbed.Eventually(t, "webhooks", func() bool {
		e.mu.Lock()
		defer e.mu.Unlock()
		calls = slices.Clone(e.calls)
		return len(calls) >= n
	})
	if len(calls) != n {
		t.Fatalf("got %v, want %d calls", calls, n)
	}
	return calls
}

func hooked(t *testing.T, hooks map[string]*Webhook) *office {
	o := open(t, Config{Webhooks: hooks})
	o.background(func(ctx context.Context) {
		if err := o.Store().Work(ctx, o.Handlers()); err != nil {
			t.Error(err)
		}
	})
	return o
}

func TestAWebhookIsSignedAndCarriesTheProposalAsTheAPIGivesIt(t *testing.T) {
	t.Parallel()
	all, outcomes := newEndpoint(t), newEndpoint(t)
	outcomes.Events, outcomes.Agents = []string{"proposal.approved", "proposal.expired"}, []string{"bot"}
	o := hooked(t, map[string]*Webhook{"all": all.Webhook, "bot-outcomes": outcomes.Webhook})
	p := o.Ask(o.bot, `{"action":"refund","args":{"charge":"ch_7","note":[4.20,9007199254740993123]}}`)
	first := all.await(t, 1)[0]
	holds(t, first.body, `[4.20,9007199254740993123]`, ana)
	if first.Type != "proposal.pending" || first.ID != p.ID || first.URL != site+"/proposals/"+p.ID || !first.Timestamp.Equal(p.CreatedAt) {
		t.Errorf("got %s", first.body)
	}
	o.Ask(o.Agent("other"), `{"action":"credit"}`)
	o.Yes(p, ana)
	if c := outcomes.await(t, 1)[0]; c.Type != "proposal.approved" || c.Grant == nil || c.ID != p.ID {
		t.Errorf("got %s", c.body)
	}
	o.pass(time.Hour, 0)
	if c := outcomes.await(t, 2)[1]; c.Type != "proposal.expired" || c.Stop == nil {
		t.Errorf("got %s", c.body)
	}
	all.await(t, 5)
}

func TestAWebhookOfARestrictedProposalHoldsNoContent(t *testing.T) {
	t.Parallel()
	e := newEndpoint(t)
	o := hooked(t, map[string]*Webhook{"all": e.Webhook})
	p := o.reply("grievance", "Re: my manager shouts", "Thank you for telling us about the shouting.")
	body := e.await(t, 1)[0].body
	holds(t, body, p.ID, `"restricted":true`)
	lacks(t, body, "shout", "grievance", "buyer.example", "relations")
}

func TestARedirectIsAFailureThatIsTriedAgainUnderTheSameID(t *testing.T) {
	t.Parallel()
	e := newEndpoint(t, http.StatusTemporaryRedirect, http.StatusTemporaryRedirect)
	dead := &Webhook{URL: "http://" + testbed.FreeAddress(t) + "/hush", Secret: secrets}
	o := hooked(t, map[string]*Webhook{"moved": e.Webhook, "dead": dead})
	o.refund("ch_7", "")
	testbed.Eventually(t, "both in the banner", func() bool { return len(o.Problems(t.Context())) == 2 })
	holds(t, o.banner(), "webhook moved is failing: it answered 307", "webhook dead is failing")
	lacks(t, o.banner(), "hush")
	if calls := e.await(t, 3); calls[0].webhookID != calls[2].webhookID {
		t.Errorf("got %v", calls)
	}
	testbed.Eventually(t, "the banner to clear", func() bool { return !strings.Contains(o.banner(), "moved") })
}

func TestAnEndpointThatIsGoneIsCalledNoMore(t *testing.T) {
	t.Parallel()
	e := newEndpoint(t, http.StatusGone)
	o := open(t, Config{Webhooks: map[string]*Webhook{"old": e.Webhook}})
	do := o.Handlers()[queueOf("old")].Do
	for _, charge := range []string{"ch_7", "ch_8"} {
		p := o.refund(charge, "")
		events, err := o.Events(t.Context(), identity.System, p.ID)
		check(t, err)
		check(t, do(t.Context(), o.opts.webhookJobs(events[0], p)[0]))
	}
	e.await(t, 1)
	holds(t, o.banner(), "410 Gone")
}
