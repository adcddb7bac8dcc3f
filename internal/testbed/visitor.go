package testbed

import (
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"testing"
)

// Visitor is an HTTP client that keeps cookies and follows no redirect.
type Visitor struct {
	// URL is the server that a path is taken to be on.
	URL string
	// Header goes with every request.
	Header http.Header
	Jar    http.CookieJar
	t      testing.TB
}

// Answer is a response, read whole. A stream of events has no Body.
type Answer struct {
	Status         int
	Location, Body string
	Header         http.Header
}

// NewVisitor returns a Visitor with no cookies.
func NewVisitor(t testing.TB, server string) *Visitor {
	jar, err := cookiejar.New(nil)
	must(t, err)
	return &Visitor{URL: server, Header: http.Header{}, Jar: jar, t: t}
}

// Get opens a path or a URL.
func (v *Visitor) Get(page string) Answer {
	v.t.Helper()
	return v.Do(http.MethodGet, page, "", "")
}

// Post sends a form, given as name, value, name, value.
func (v *Visitor) Post(page string, pairs ...string) Answer {
	v.t.Helper()
	form := url.Values{}
	for i := 0; i+1 < len(pairs); i += 2 {
		form.Add(pairs[i], pairs[i+1])
	}
	return v.Do(http.MethodPost, page, "application/x-www-form-urlencoded", form.Encode())
}

// Do sends any request.
func (v *Visitor) Do(method, page, contentType, body string) Answer {
	v.t.Helper()
	if strings.HasPrefix(page, "/") {
		page = v.URL + page
	}
	req, err := http.NewRequestWithContext(v.t.Context(), method, page, strings.NewReader(body))
	must(v.t, err)
	if req.Header = v.Header.Clone(); contentType != "" {
		req.Header.Set("Content-Type", contentType)
	}
	client := http.Client{Jar: v.Jar, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	resp, err := client.Do(req)
	must(v.t, err)
	defer resp.Body.Close()
	answer := Answer{Status: resp.StatusCode, Location: resp.Header.Get("Location"), Header: resp.Header}
	if !strings.HasPrefix(resp.Header.Get("Content-Type"), "text/event-stream") {
		read, err := io.ReadAll(resp.Body)
		must(v.t, err)
		answer.Body = string(read)
	}
	return answer
}

// Spend clicks the button on the page of a sign-in link.
func (v *Visitor) Spend(link string) Answer {
	v.t.Helper()
	path, token, _ := strings.Cut(link[strings.Index(link, "/sign-in/"):], "?token=")
	return v.Post(path, "token", strings.TrimSpace(token))
}
