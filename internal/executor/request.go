package executor

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/http/httpguts"

	"github.com/countersign-project/countersign/internal/proposal"
)

var methods = []string{"POST", "PUT", "PATCH", "DELETE", "GET"}

// Check refuses settings that cannot work, or would let a value choose the host.
func (h HTTP) Check() error {
	u, err := url.Parse(h.URL) // a host cannot hold a placeholder's braces
	switch {
	case err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https":
		return errors.New("url must start with https:// or http:// and a host; {field} may stand only in its path and query")
	case h.Method != "" && !slices.Contains(methods, strings.ToUpper(h.Method)):
		return errors.New("method must be one of " + strings.Join(methods, ", "))
	case h.JSON != "" && h.Form != "":
		return errors.New("give json or form, not both")
	case h.Form != "" && h.Form.Kind() != proposal.Object:
		return errors.New(`form takes names and values, such as amount: "{amount_cents}"`)
	}
	for name, value := range h.Headers {
		if !httpguts.ValidHeaderFieldName(name) || !httpguts.ValidHeaderFieldValue(value) {
			return fmt.Errorf("the header %q has a line break or another character that HTTP does not allow", name)
		}
	}
	return nil
}

// Fields returns the fields that the settings name.
func (h HTTP) Fields() []string { return fieldsIn(h.URL, string(h.JSON), string(h.Form)) }

func (h HTTP) request(ctx context.Context, job Job) (*http.Request, error) {
	v := valuesOf(job)
	address, err := h.address(v)
	if err != nil {
		return nil, err
	}
	method := strings.ToUpper(cmp.Or(h.Method, http.MethodPost))
	body, contentType, err := h.body(method, job, v)
	if err != nil {
		return nil, err
	}
	req, err := http.NewRequestWithContext(ctx, method, address, bytes.NewReader(body))
	if err != nil {
		return nil, errors.New("the values make no valid address")
	}
	if contentType != "" {
		req.Header.Set("Content-Type", contentType)
	}
	req.Header.Set("User-Agent", "countersign")
	for name, value := range h.Headers {
		req.Header.Set(name, value)
	}
	req.Header.Set("Idempotency-Key", job.Key)
	for name, value := range map[string]string{
		"Countersign-Scope": url.PathEscape(job.Scope), "Countersign-Requester": url.PathEscape(job.Requester),
		"Traceparent": job.Trace.Parent, "Tracestate": job.Trace.State,
	} {
		if value != "" {
			req.Header.Set(name, value)
		}
	}
	return req, nil
}

// address fills the URL so that no value can change its structure.
func (h HTTP) address(v values) (string, error) {
	path, query, hasQuery := strings.Cut(h.URL, "?")
	var misfit error
	address, err := v.text(path, func(value string) string {
		// Many servers decode an escaped slash before they route.
		if strings.Trim(value, ".") == "" || strings.ContainsAny(value, `/\`) {
			misfit = fmt.Errorf("%q cannot stand in the path of an address", value)
		}
		return url.PathEscape(value)
	})
	if err != nil || misfit != nil || !hasQuery {
		return address, cmp.Or(err, misfit)
	}
	query, err = v.text(query, url.QueryEscape)
	return address + "?" + query, err
}

func (h HTTP) body(method string, job Job, v values) (body []byte, contentType string, err error) {
	switch {
	case h.Form != "":
		filled, err := v.json(h.Form)
		form := url.Values{}
		for name, value := range filled.Members() {
			err = cmp.Or(err, flatten(form, name, value))
		}
		return []byte(form.Encode()), "application/x-www-form-urlencoded", err
	case h.JSON != "":
		filled, err := v.json(h.JSON)
		return []byte(filled), "application/json", err
	case method == http.MethodGet:
		return nil, "", nil
	}
	return proposal.Encode(struct {
		Proposal string                    `json:"proposal"`
		Action   string                    `json:"action"`
		Args     map[string]proposal.Value `json:"args"`
		Scope    string                    `json:"scope,omitempty"`
		Mail     *proposal.Mail            `json:"mail,omitempty"`
	}{job.Proposal, job.Payload.Action, job.Payload.Args(), job.Scope, job.Payload.Mail}), "application/json", nil
}

// flatten writes objects and arrays as Stripe and Rails read them: a[b] and a[0].
// They unescape a name before they split it, so no escape could keep a bracket inside a key.
func flatten(form url.Values, name string, value proposal.Value) (err error) {
	switch value.Kind() {
	case proposal.Object:
		for key, member := range value.Members() {
			if key == "" || strings.ContainsAny(key, "[]") {
				return fmt.Errorf("%.80q cannot be a key inside %.80s: a form has no way to write one that is empty or holds a square bracket", key, name)
			}
			err = cmp.Or(err, flatten(form, name+"["+key+"]", member))
		}
	case proposal.Array:
		for i, item := range value.Items() {
			err = cmp.Or(err, flatten(form, fmt.Sprintf("%s[%d]", name, i), item))
		}
	case proposal.Null:
	default:
		form.Set(name, value.String())
	}
	return err
}
