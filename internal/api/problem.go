package api

import (
	"errors"
	"net/http"

	"github.com/countersign-project/countersign/client"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/proposal"
)

var statuses = map[gate.Kind]int{
	gate.Invalid:         http.StatusUnprocessableEntity,
	gate.Unauthenticated: http.StatusUnauthorized,
	gate.Forbidden:       http.StatusForbidden,
	gate.NotFound:        http.StatusNotFound,
	gate.Conflict:        http.StatusConflict,
}

func problem(status int, code, detail string) *client.Problem {
	return &client.Problem{Title: http.StatusText(status), Status: status, Code: code, Detail: detail}
}

func invalid(detail string) error {
	return problem(http.StatusUnprocessableEntity, "invalid_request", detail)
}

func unreadable(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, proposal.ErrTooLarge):
		return problem(http.StatusRequestEntityTooLarge, "too_large", "The request is larger than 1 MiB.")
	}
	return problem(http.StatusBadRequest, "invalid_request", "The request cannot be read: "+err.Error()+".")
}

// problemOf says what went wrong. The cause of a fault goes to the log alone.
func (c *call) problemOf(err error) *client.Problem {
	if p, ok := errors.AsType[*client.Problem](err); ok {
		return p
	}
	if refusal, ok := errors.AsType[*gate.Error](err); ok {
		p := problem(statuses[refusal.Kind], refusal.Code, refusal.Message)
		if refusal.Proposal != nil {
			p.Proposal, _ = c.show(refusal.Proposal, nil) // the refusal stands without it
		}
		return p
	}
	if c.Context().Err() == nil {
		c.Log.Error("a call failed", "route", c.Pattern, "error", err)
	}
	return problem(http.StatusServiceUnavailable, "unavailable", "The server could not finish the call, which may or may not be stored. Do not act on it; ask again.")
}

func writeProblem(w http.ResponseWriter, p *client.Problem) {
	if p.Status == http.StatusUnauthorized {
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	write(w, p.Status, "application/problem+json", struct {
		Type string `json:"type"`
		*client.Problem
	}{"about:blank", p})
}
