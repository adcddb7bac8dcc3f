package model_test

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/desk/model"
)

func TestARateLimitIsWaitedOut(t *testing.T) {
	for _, provider := range providers {
		s := serve(t, provider, func(w http.ResponseWriter, _ *http.Request, n int) {
			if n < 2 {
				w.Header().Set("Retry-After-Ms", "1")
				w.WriteHeader([]int{429, 529}[n])
				return
			}
			complete(w, provider, sound, "")
		})
		if d := s.draft(t, enquiry(t)); !d.Safe || s.received()[2].user != s.received()[0].user {
			t.Errorf("%s: got %+v", provider, d)
		}
	}
}

func TestAnOutageIsAnErrorThatSaysWhetherToWaitAndHoldsNoKey(t *testing.T) {
	r := enquiry(t)
	for name, c := range map[string]struct {
		status        int
		header, value string
		body          string
		calls         int
		temporary     bool
		want          string
	}{
		"an overload":    {503, "Retry-After-Ms", "1", "<html>busy</html>", 3, true, "503"},
		"a long wait":    {429, "Retry-After", "3600", "", 1, true, "429"},
		"no credit":      {429, "", "", `{"error":{"type":"insufficient_quota","message":"No credit."}}`, 1, false, "No credit."},
		"told not to":    {500, "X-Should-Retry", "false", "", 1, false, "500"},
		"a wrong key":    {401, "", "", `{"error":{"message":"Bad key sk-very-s***"}}`, 1, false, "check api_key"},
		"a quoted key":   {400, "", "", `{"error":{"message":"Bad request from ` + apiKey + `"}}`, 1, false, "[api_key]"},
		"a wrong path":   {404, "", "", "", 1, false, "check base_url"},
		"a redirect":     {307, "Location", "/elsewhere", "", 1, false, "check base_url"},
		"a web page":     {200, "", "", "<html>Welcome</html>", 1, false, "not a model's"},
		"no completion":  {200, "", "", "{}", 1, false, "not a model's"},
		"an endless one": {200, "", "", strings.Repeat(" ", 5<<20), 1, false, "larger than"},
	} {
		for _, provider := range providers {
			s := serve(t, provider, func(w http.ResponseWriter, _ *http.Request, _ int) {
				if c.header != "" {
					w.Header().Set(c.header, c.value)
				}
				w.WriteHeader(c.status)
				_, _ = w.Write([]byte(c.body))
			})
			d, err := s.client(t).Draft(t.Context(), r)
			if err == nil || d.Safe {
				t.Fatalf("%s, %s: got %+v", name, provider, d)
			}
			if errors.Is(err, model.ErrTemporary) != c.temporary || len(s.received()) != c.calls ||
				!strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), "sk-very") {
				t.Errorf("%s, %s: %d calls, temporary %v: %v", name, provider, len(s.received()), errors.Is(err, model.ErrTemporary), err)
			}
		}
	}
}

func TestASilentServerTimesOut(t *testing.T) {
	for _, provider := range providers {
		t.Run(provider, func(t *testing.T) {
			t.Parallel()
			s := serve(t, provider, func(_ http.ResponseWriter, r *http.Request, _ int) { <-r.Context().Done() })
			s.config.Timeout = 50 * time.Millisecond
			if _, err := s.client(t).Draft(t.Context(), enquiry(t)); !errors.Is(err, model.ErrTemporary) {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestRequestsPerMinuteHoldsBackTheNextCall(t *testing.T) {
	s := saying(t, model.OpenAI, sound)
	s.config.RequestsPerMinute = 1
	client := s.client(t)
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	defer cancel()
	_, first := client.Draft(ctx, enquiry(t))
	_, second := client.Draft(ctx, enquiry(t))
	if first != nil || !errors.Is(second, model.ErrTemporary) || len(s.received()) != 1 {
		t.Errorf("got %v, then %v, in %d calls", first, second, len(s.received()))
	}
}

func TestPingNoticesAServerThatIgnoresTheSchema(t *testing.T) {
	if err := saying(t, model.OpenAI, `{"countersign":"ready"}`).client(t).Ping(t.Context()); err != nil {
		t.Error(err)
	}
	if err := saying(t, model.OpenAI, "Yes, I am here!").client(t).Ping(t.Context()); err == nil {
		t.Error("prose passed for an answer")
	}
}

func TestSettingsThatCannotWorkAreRefused(t *testing.T) {
	for want, c := range map[string]model.Config{
		"unknown provider":   {Provider: "ollama", Name: "m"},
		"name is missing":    {Provider: model.OpenAI, APIKey: apiKey},
		"api_key is missing": {Provider: model.Anthropic, Name: "m"},
		"not a web address":  {Provider: model.OpenAI, Name: "m", BaseURL: "127.0.0.1:8080"},
		"no password":        {Provider: model.OpenAI, Name: "m", BaseURL: "http://u:" + apiKey + "@127.0.0.1/v1"},
		"cannot be negative": {Provider: model.OpenAI, Name: "m", APIKey: apiKey, MaxTokens: -1},
		"calls no server":    {BaseURL: "http://127.0.0.1/v1"},
		"model.classifier":   {Classifier: &model.Config{}},
	} {
		if err := c.Validate(); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), apiKey) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}
