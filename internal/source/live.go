package source

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"unicode"

	"github.com/countersign-project/countersign/internal/record"
)

const maxAnswerBytes = 1 << 20

// client makes live lookups. Its errors reach agents, cards and the log, so
// none holds the URL, a header or any part of an answer.
type client struct {
	http    http.Client
	headers map[string]map[string]string
}

func newClient(headers map[string]map[string]string) *client {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = lookupsAtOnce
	return &client{headers: headers, http: http.Client{
		Transport:     transport,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

func failed(source string, why error) record.Found {
	return record.Found{Failed: true, Problem: fmt.Sprintf("the lookup in %s failed: %v", source, why)}
}

func (c *client) find(ctx context.Context, r reading, key string) record.Found {
	address, err := lookupURL(r.URL, key)
	if err != nil {
		return failed(r.Name, err)
	}
	answer, found, err := c.get(ctx, address, c.headers[r.Name])
	if err != nil {
		return failed(r.Name, err)
	}
	if !found {
		return record.Found{}
	}
	rows, err := r.fromAnswer(answer, key)
	if err != nil {
		return failed(r.Name, err)
	}
	return record.Found{Rows: rows}
}

// lookupURL puts a key into a template. Escaping is not enough for a path:
// proxies decode %2F and resolve dots before they route.
func lookupURL(template, key string) (string, error) {
	if key == "" || len(key) > record.MaxKeyBytes || strings.ContainsFunc(key, unicode.IsControl) {
		return "", fmt.Errorf("a key must be one line of at most %d bytes", record.MaxKeyBytes)
	}
	path, _, _ := strings.Cut(template, "?")
	if strings.Contains(path, "{key}") && (strings.ContainsAny(key, `/\;`) || strings.Trim(key, ". ") == "") {
		return "", errors.New(`a key in a path cannot hold /, \ or ;, or be only dots`)
	}
	return strings.ReplaceAll(template, "{key}", strings.ReplaceAll(url.QueryEscape(key), "+", "%20")), nil
}

func (c *client) get(ctx context.Context, address string, headers map[string]string) (answer []byte, found bool, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, false, errors.New("its url is not valid")
	}
	request.Header.Set("Accept", "application/json")
	request.Header.Set("Cache-Control", "no-cache")
	for name, value := range headers {
		request.Header.Set(name, value)
	}
	response, err := c.http.Do(request)
	if err != nil {
		return nil, false, withoutAddress(err)
	}
	defer response.Body.Close()
	switch status := response.StatusCode; {
	case status == http.StatusNotFound || status == http.StatusGone:
		return nil, false, nil
	case status/100 == 3:
		return nil, false, fmt.Errorf("the server answered %d, and redirects are not followed", status)
	case status != http.StatusOK:
		return nil, false, fmt.Errorf("the server answered %d", status)
	}
	if answer, err = io.ReadAll(io.LimitReader(response.Body, maxAnswerBytes+1)); err != nil {
		return nil, false, withoutAddress(err)
	}
	if len(answer) > maxAnswerBytes {
		return nil, false, errors.New("the answer is larger than 1 MiB")
	}
	return answer, true, nil
}

// withoutAddress replaces an error of net/http, which quotes the URL.
func withoutAddress(err error) error {
	if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return errors.New("the server's certificate is not trusted")
	}
	if errors.Is(err, context.DeadlineExceeded) {
		return errors.New("no answer came in time")
	}
	if op, ok := errors.AsType[*net.OpError](err); ok && op.Op == "dial" {
		return errors.New("the server cannot be reached")
	}
	return errors.New("the request was not completed")
}

// fromAnswer reads one record, or an array of its rows. Where the source names
// its key's column, rows of other keys are left out: a search may return them.
func (r reading) fromAnswer(answer []byte, key string) ([]record.Row, error) {
	text, err := decode(answer)
	var objects []object
	if err == nil {
		objects, err = readObjects(text, false)
	}
	if err != nil {
		return nil, errors.New("the answer is not a JSON object or an array of objects")
	}
	var own []object
	for _, o := range objects {
		if len(o.cells) == 0 {
			continue
		}
		if o.key = key; r.Key != "" {
			if o.key = o.text(r.Key); o.key == "" {
				return nil, fmt.Errorf("the answer has no %s", r.Key)
			}
		}
		if record.FoldKey(o.key) == record.FoldKey(key) {
			own = append(own, o)
		}
	}
	table, err := r.fromObjects(own)
	if err != nil {
		return nil, errors.New("the answer has two records for the key, or a quantity or date that cannot be read")
	}
	return record.Set{r.Name: table}.Find(r.Name, key).Rows, nil
}
