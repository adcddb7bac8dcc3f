package executor

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/countersign-project/countersign/internal/proposal"
)

// maxOutput is how much of an answer is kept.
const maxOutput = 256 << 10

// HTTP runs an action as one request.
type HTTP struct {
	URL     string            `yaml:"url"`
	Method  string            `yaml:"method"` // default POST
	Headers map[string]string `yaml:"headers"`
	// JSON or Form is the body, with {field} where a value goes. By default it
	// is {"proposal", "action", "args"}.
	JSON proposal.Value `yaml:"json"`
	Form proposal.Value `yaml:"form"`
	// Timeout bounds one request; default 30s. Too low, and slow successes end
	// as unknown, for a person to resolve.
	Timeout time.Duration `yaml:"timeout"`
	// Resend says that the destination honours Idempotency-Key. If it does not,
	// setting this can run an action twice.
	Resend bool `yaml:"resend"`
}

// client never reuses a connection. On a reused one net/http silently sends a
// request that has an Idempotency-Key again, and a server that closes an idle
// connection at the wrong moment would make a harmless failure unknown.
var client = &http.Client{
	Transport: &http.Transport{
		Proxy:             http.ProxyFromEnvironment,
		DisableKeepAlives: true,
		TLSClientConfig:   &tls.Config{ClientSessionCache: tls.NewLRUClientSessionCache(0)},
	},
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// Run implements Executor.
func (h HTTP) Run(ctx context.Context, job Job) Result {
	if job.Draft {
		return refuse(errors.New("at the rung draft nothing is sent, and an HTTP executor cannot file a draft"))
	}
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(h.Timeout, 30*time.Second))
	defer cancel()
	var connected atomic.Bool
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { connected.Store(true) }})
	req, err := h.request(ctx, job)
	if err != nil {
		return refuse(err)
	}
	resp, err := client.Do(req)
	if err != nil {
		if wrapped, ok := errors.AsType[*url.Error](err); ok {
			err = wrapped.Err // the URL may hold a secret
		}
		if !connected.Load() {
			return Result{Outcome: NotDone, Again: true, MaxAttempts: h.maxAttempts(), Cause: req.URL.Host + " cannot be reached: " + err.Error()}
		}
		return Result{Outcome: Unknown, Again: h.Resend, Cause: req.URL.Host + " was sent the request and did not answer: " + err.Error()}
	}
	defer resp.Body.Close()
	body, _ := io.ReadAll(io.LimitReader(resp.Body, maxOutput)) // the status alone says what happened
	result := h.judge(resp)
	result.Output = h.output(string(body))
	return result
}

// maxAttempts rides out a destination's restart, and then tells the agent, which is waiting.
func (h HTTP) maxAttempts() int {
	if h.Resend {
		return 0
	}
	return 4
}

func (h HTTP) judge(resp *http.Response) Result {
	r := Result{Cause: resp.Request.URL.Host + " answered " + strconv.Itoa(resp.StatusCode) + " " + http.StatusText(resp.StatusCode)}
	switch status := resp.StatusCode; {
	case status >= 200 && status < 300:
		return Result{Outcome: Done}
	case status == http.StatusTemporaryRedirect || status == http.StatusPermanentRedirect:
		r.Outcome, r.Cause = NotDone, r.Cause+", and redirects are not followed"
	case status < 400: // a form handler redirects after it has acted
		r.Cause += ", and redirects are not followed"
	case status < 500:
		r.Outcome = NotDone
		r.Again = status == http.StatusRequestTimeout || status == http.StatusConflict || status == http.StatusTooManyRequests
	default:
		r.Again = true
	}
	if advice, err := strconv.ParseBool(resp.Header.Get("Stripe-Should-Retry")); err == nil {
		r.Again = advice
	}
	if seconds, err := strconv.ParseUint(resp.Header.Get("Retry-After"), 10, 31); err == nil {
		r.After = time.Duration(seconds) * time.Second
	}
	r.Again = r.Again && h.Resend
	return r
}

var secretHeader = regexp.MustCompile(`(?i)auth|key|token|secret|cookie`)

// withoutSecrets takes out any credential that the destination repeats.
func (h HTTP) withoutSecrets(body string) string {
	for name, value := range h.Headers {
		if secret := value[strings.LastIndexByte(value, ' ')+1:]; len(secret) >= 8 && secretHeader.MatchString(name) {
			body = strings.ReplaceAll(body, secret, "[hidden]")
		}
	}
	return body
}

// output is the answer as JSON.
func (h HTTP) output(body string) proposal.Value {
	var output proposal.Value
	if body = h.withoutSecrets(body); body != "" && proposal.Decode([]byte(body), &output) != nil {
		return proposal.Text(body)
	}
	return output
}
