package notify

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/ledger"
	"github.com/countersign-project/countersign/internal/store"
	"github.com/countersign-project/countersign/internal/view"
)

const webhookWorkers = 8

var errGone = errors.New("it answered 410 Gone, so nothing is sent to it until the server restarts")

// An event that gives a proposal a status is named after the status. The
// others that an endpoint hears of keep their own names.
var (
	statusEvents = []audit.Kind{
		audit.Proposed, audit.Approved, audit.Declined, audit.Expired, audit.Lapsed, audit.Cancelled,
		audit.Started, audit.Executed, audit.Failed, audit.Unknown, audit.Resolved,
	}
	otherEvents = []audit.Kind{audit.Edited, audit.Answered, audit.Reminded, audit.BackupAsked, audit.Bounced}
)

func eventTypes() (types []string) {
	for _, status := range approval.Statuses() {
		types = append(types, "proposal."+string(status))
	}
	for _, kind := range otherEvents {
		types = append(types, "proposal."+string(kind))
	}
	return types
}

// typeOf returns "" for an event that no endpoint hears of.
func typeOf(e audit.Event) string {
	if slices.Contains(statusEvents, e.Kind) {
		return "proposal." + string(e.Status)
	} else if slices.Contains(otherEvents, e.Kind) {
		return "proposal." + string(e.Kind)
	}
	return ""
}

// queueOf gives each endpoint its own queue, so that a dead one holds up no other.
func queueOf(name string) string { return byWebhook + "_" + name }

// webhookJobs returns a job for each endpoint that hears of an event.
func (c Config) webhookJobs(e audit.Event, p *approval.Proposal) (jobs []gate.Job) {
	if len(c.Webhooks) == 0 || p == nil {
		return nil
	}
	within := func(only []string, value string) bool { return len(only) == 0 || slices.Contains(only, value) }
	kind := typeOf(e)
	for name, w := range c.Webhooks {
		if kind != "" && within(w.Events, kind) && within(w.Agents, p.Agent) {
			jobs = append(jobs, gate.Job{Queue: queueOf(name), ID: p.ID, Event: e.Seq})
		}
	}
	return jobs
}

// Handlers returns what does the webhooks' jobs, by queue. Every node takes a share.
func (n *Notifier) Handlers() map[string]store.Handler {
	handlers := map[string]store.Handler{}
	client := &http.Client{Timeout: 20 * time.Second, CheckRedirect: noRedirects}
	for name, w := range n.opts.Webhooks {
		var gone atomic.Bool
		handlers[queueOf(name)] = store.Handler{Workers: webhookWorkers, Do: func(ctx context.Context, job gate.Job) error {
			body, err := n.bodyOf(ctx, job)
			if err != nil {
				return err
			}
			if err = errGone; !gone.Load() {
				err = w.call(ctx, client, fmt.Sprintf("msg_%s_%d", job.ID, job.Event), body)
			}
			n.report(ctx, job.Queue, "", "The webhook "+name+" is failing", err)
			if errors.Is(err, errGone) {
				gone.Store(true)
				return nil
			}
			return err
		}}
	}
	return handlers
}

func noRedirects(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }

// bodyOf returns the proposal as the API would give it now, beside the event's
// type and time. An endpoint is no owner, so of a restricted one it gets no content.
func (n *Notifier) bodyOf(ctx context.Context, job gate.Job) ([]byte, error) {
	p, err := n.gate.Get(ctx, identity.System, job.ID)
	if err != nil {
		return nil, err
	}
	events, err := ledger.Of(n.gate).Events(ctx, identity.System, job.ID)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(events, func(e audit.Event) bool { return e.Seq == job.Event })
	if i < 0 {
		return nil, fmt.Errorf("the log has no event %d of %s", job.Event, job.ID)
	}
	if len(p.Restricted) > 0 {
		return json.Marshal(map[string]any{
			"type": typeOf(events[i]), "timestamp": events[i].At, "id": p.ID, "status": p.Status, "url": view.CardURL(n.opts.URL, p.ID), "restricted": true,
		})
	}
	pol, err := n.gate.Policy(ctx)
	if err != nil {
		return nil, err
	}
	return json.Marshal(struct {
		Type      string    `json:"type"`
		Timestamp time.Time `json:"timestamp"`
		*view.Proposal
	}{typeOf(events[i]), events[i].At, view.Of(p, pol, n.opts.URL)})
}

// call makes one attempt. Its error quotes neither the URL nor the answer's body.
func (w *Webhook) call(ctx context.Context, client *http.Client, id string, body []byte) error {
	now := time.Now()
	signatures := make([]string, len(w.Secret))
	for i, secret := range w.Secret {
		signer, err := standardwebhooks.NewWebhook(secret)
		if err == nil {
			signatures[i], err = signer.Sign(id, now, body)
		}
		if err != nil {
			return err
		}
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, w.URL, bytes.NewReader(body))
	if err != nil {
		return withoutURL(err)
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set(standardwebhooks.HeaderWebhookID, id)
	request.Header.Set(standardwebhooks.HeaderWebhookTimestamp, strconv.FormatInt(now.Unix(), 10))
	request.Header.Set(standardwebhooks.HeaderWebhookSignature, strings.Join(signatures, " "))
	response, err := client.Do(request)
	if err != nil {
		return withoutURL(err)
	}
	defer response.Body.Close()
	_, _ = io.CopyN(io.Discard, response.Body, 4096) // so that the connection can be used again
	switch code := response.StatusCode; {
	case code/100 == 2:
		return nil
	case code/100 == 3:
		return fmt.Errorf("it answered %d, and redirects are not followed", code)
	case code == http.StatusGone:
		return errGone
	default:
		return fmt.Errorf("it answered %d", code)
	}
}
