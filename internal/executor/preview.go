package executor

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/countersign-project/countersign/internal/preview"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/upstream"
)

// HTTPPreview is a request that only reads. Its settings are those of HTTP.
type HTTPPreview struct {
	URL     string            `yaml:"url"`
	Method  string            `yaml:"method"` // default GET
	Headers map[string]string `yaml:"headers"`
	JSON    proposal.Value    `yaml:"json"`
}

// Request returns the request that the preview makes.
func (p HTTPPreview) Request() HTTP {
	return HTTP{URL: p.URL, Method: strings.ToUpper(cmp.Or(p.Method, http.MethodGet)), Headers: p.Headers, JSON: p.JSON}
}

// Check refuses settings that cannot work, and a method that says it writes.
func (p HTTPPreview) Check() error {
	h := p.Request()
	if h.Method != http.MethodGet && h.Method != http.MethodPost {
		return errors.New("a preview only reads, so its method is GET or POST")
	}
	return h.Check()
}

// Previewer makes the calls of previews.
type Previewer struct {
	HTTP map[string]*HTTPPreview
	// Upstreams is nil outside a server.
	Upstreams *upstream.Pool
}

var errHidden = errors.New("it needs a value that the agent hides")

// Fetch makes one call, within its timeout.
func (p *Previewer) Fetch(ctx context.Context, call preview.Call) preview.Answer {
	ctx, cancel := context.WithTimeout(ctx, call.Timeout)
	defer cancel()
	fetch := p.request
	if call.Tool != nil {
		fetch = p.tool
	}
	answer, err := fetch(ctx, call, Job{Payload: call.Payload, Scope: call.Scope, Requester: call.Requester})
	missing, isMissing := errors.AsType[missingValue](err)
	switch {
	case isMissing:
		answer.Failure = "it needs " + string(missing) + ", and the proposal has none"
	case err != nil && ctx.Err() != nil && !answer.Passing:
		answer.Failure = "no answer came within " + call.Timeout.String()
	case err != nil:
		answer.Failure = err.Error()
	}
	return answer
}

func (p *Previewer) tool(ctx context.Context, call preview.Call, job Job) (preview.Answer, error) {
	args, err := valuesOf(job).json(call.Args)
	switch {
	case err != nil:
		return preview.Answer{}, err
	case args.Hides():
		return preview.Answer{}, errHidden
	case p.Upstreams == nil:
		return preview.Answer{}, errors.New("only a running server can call a tool")
	}
	raw, failure := p.Upstreams.Call(ctx, *call.Tool, args.Members(), call.Scope, false)
	for failure != nil && failure.Fate == upstream.Busy && ctx.Err() == nil { // each try waits for room
		raw, failure = p.Upstreams.Call(ctx, *call.Tool, args.Members(), call.Scope, false)
	}
	if failure != nil {
		return preview.Answer{Passing: failure.Fate == upstream.Down || failure.Fate == upstream.Busy}, errors.New(failure.Cause)
	}
	result, err := upstream.ReadResult(raw)
	if err != nil {
		return preview.Answer{}, err
	}
	if content, isFile := result.File(); isFile {
		content, err = p.Upstreams.Hide(ctx, call.Tool.Upstream, content)
		return preview.Answer{Text: content, Exact: true}, err
	}
	var texts []string
	for _, block := range result.Content {
		members := block.Members()
		if members["type"].String() != "text" {
			return preview.Answer{}, errors.New("its answer is not text")
		}
		texts = append(texts, members["text"].String())
	}
	if result.IsError {
		return preview.Answer{Refusal: cmp.Or(strings.Join(texts, "\n"), "an error")}, nil
	}
	return preview.Answer{Text: strings.Join(texts, "\n"), Structured: result.StructuredContent}, nil
}

// request's errors hold neither the address nor a header.
func (p *Previewer) request(ctx context.Context, call preview.Call, job Job) (preview.Answer, error) {
	settings := p.HTTP[call.HTTP]
	if settings == nil {
		return preview.Answer{}, errors.New("countersign.yaml has no preview named " + call.HTTP)
	}
	h := settings.Request()
	sendsAll := h.Method == http.MethodPost && h.JSON == ""
	if sendsAll && job.Payload.Hides() || slices.ContainsFunc(h.Fields(), func(name string) bool { return job.Payload.Fields[name].Value.Hides() }) {
		return preview.Answer{}, errHidden
	}
	req, err := h.request(ctx, job)
	if err != nil {
		return preview.Answer{}, err
	}
	req.Header.Del("Idempotency-Key") // the second answer must not be a copy of the first
	req.Header.Set("Cache-Control", "no-cache")
	resp, err := client.Do(req)
	if err != nil {
		return preview.Answer{}, errors.New("its server cannot be reached")
	}
	defer resp.Body.Close()
	if resp.StatusCode/100 != 2 {
		return preview.Answer{Refusal: strconv.Itoa(resp.StatusCode) + " " + http.StatusText(resp.StatusCode)}, nil
	}
	body, err := io.ReadAll(io.LimitReader(resp.Body, preview.MaxAnswer+1))
	if err != nil {
		return preview.Answer{}, errors.New("its answer was cut off")
	} else if len(body) > preview.MaxAnswer { // without its credentials it might pass for whole
		return preview.Answer{Text: string(body)}, nil
	}
	return preview.Answer{Text: h.withoutSecrets(string(body)), Exact: true}, nil
}
