package model

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"
	"golang.org/x/time/rate"

	"github.com/countersign-project/countersign/internal/proposal"
)

const (
	retries     = 2
	firstWait   = 500 * time.Millisecond
	longestWait = 30 * time.Second // a server that asks for more is left to the desk's own retry
	maxResponse = 4 << 20
)

// transport sends both providers' requests, so that they share one set of
// limits, retries and errors.
type transport struct {
	client  *http.Client
	limiter *rate.Limiter
	key     string
}

func newTransport(c Config) *transport {
	limit := rate.Inf
	if c.RequestsPerMinute > 0 {
		limit = rate.Every(time.Minute / time.Duration(c.RequestsPerMinute))
	}
	return &transport{
		client: &http.Client{
			Timeout: c.Timeout,
			// A redirect would carry the mail to another host.
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
		limiter: rate.NewLimiter(limit, 1),
		key:     c.APIKey,
	}
}

// outage is a call that got no answer.
type outage struct {
	message   string
	temporary bool
	wait      time.Duration // that the server asked for
}

func (o *outage) Error() string { return o.message }

func (o *outage) Is(target error) bool { return o.temporary && target == ErrTemporary }

// jsonObject is a request, or a part of one.
type jsonObject = map[string]any

// post sends a request as JSON, and reads a successful response into answer. It
// retries freely: a call has no effect but its cost.
func (t *transport) post(ctx context.Context, url string, header http.Header, request jsonObject, answer any) error {
	header.Set("Content-Type", "application/json")
	header.Set("Accept", "application/json")
	if t.key != "" {
		header.Set("Authorization", "Bearer "+t.key)
	}
	for attempt := 0; ; attempt++ {
		req, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(proposal.Encode(request)))
		if err != nil {
			return err
		}
		req.Header = header
		if t.limiter.Wait(ctx) != nil {
			return &outage{message: "requests_per_minute left no time to call the model", temporary: true}
		}
		body, failed := t.once(req)
		if failed == nil {
			return json.Unmarshal(body, answer)
		}
		if !failed.temporary || attempt == retries || failed.wait > longestWait {
			return failed
		}
		if failed.wait <= 0 {
			failed.wait = firstWait<<attempt - rand.N(firstWait/4)
		}
		if !sleep(ctx, failed.wait) {
			return failed
		}
	}
}

func (t *transport) once(req *http.Request) ([]byte, *outage) {
	resp, err := t.client.Do(req)
	if err != nil {
		return nil, &outage{message: "the model's server did not answer: " + t.quote(errors.Unwrap(err).Error()), temporary: true}
	}
	defer resp.Body.Close()
	body, err := io.ReadAll(io.LimitReader(resp.Body, maxResponse+1))
	switch {
	case err != nil:
		return nil, &outage{message: "the model's answer broke off: " + t.quote(err.Error()), temporary: true}
	case len(body) > maxResponse:
		return nil, &outage{message: "the model's answer is larger than 4 MiB"}
	case resp.StatusCode != http.StatusOK:
		return nil, t.refused(resp, body)
	}
	return body, nil
}

func (t *transport) refused(resp *http.Response, body []byte) *outage {
	// Gemini puts its error in an array. A proxy's page of HTML has neither form, and nothing to add.
	detail := gjson.GetBytes(body, "error")
	if !detail.Exists() {
		detail = gjson.GetBytes(body, "0.error")
	}
	said := detail.Get("message").Str
	status := resp.StatusCode
	o := &outage{
		message: "the model's server answered " + strconv.Itoa(status),
		wait:    retryAfter(resp.Header),
		temporary: status == http.StatusRequestTimeout || status == http.StatusConflict ||
			status == http.StatusTooManyRequests || status >= 500,
	}
	if should, err := strconv.ParseBool(resp.Header.Get("X-Should-Retry")); err == nil {
		o.temporary = should
	}
	if detail.Get("type").Str == "insufficient_quota" {
		o.temporary = false
	}
	switch {
	case strings.Contains(said, workspaceHeader):
		o.message += ": set workspace_id to the id of a workspace that this key may use"
	case status == http.StatusUnauthorized || status == http.StatusForbidden:
		o.message += ": check api_key" // the server's own words may quote part of the key
	case said != "":
		o.message += ": " + t.quote(said)
	case status == http.StatusNotFound || status/100 == 3:
		o.message += ": check base_url, which for an OpenAI-compatible server usually ends in /v1"
	}
	return o
}

// quote makes another party's words fit for an error: no key, one short line.
func (t *transport) quote(words string) string {
	if t.key != "" {
		words = strings.ReplaceAll(words, t.key, "[api_key]")
	}
	return fmt.Sprintf("%.300s", strings.Join(strings.Fields(words), " "))
}

func retryAfter(h http.Header) time.Duration {
	if wait, err := time.ParseDuration(h.Get("Retry-After-Ms") + "ms"); err == nil {
		return wait
	}
	if wait, err := time.ParseDuration(h.Get("Retry-After") + "s"); err == nil {
		return wait
	}
	if at, err := http.ParseTime(h.Get("Retry-After")); err == nil {
		return time.Until(at)
	}
	return 0
}

func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
