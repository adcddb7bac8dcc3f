package api

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"time"

	"github.com/countersign-project/countersign/client"
	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/view"
)

// maxWait is the longest that one request is held. A longer wait is cut to it.
const maxWait = 5 * time.Minute

var getParams = []param{
	keyParam,
	{name: "wait", in: "query", kind: "string", about: "Hold the request for up to this long, as in 30s. At most 5m is used."},
	{name: "until", in: "query", kind: "string", enum: []string{"answered", "ended"},
		about: "What ends the wait early: it is no longer pending (answered, the default), or it has run or never will (ended)."},
}

var waits = map[string]func(*approval.Proposal) bool{
	"answered": func(p *approval.Proposal) bool { return p.Status != approval.Pending },
	"ended":    func(p *approval.Proposal) bool { return !p.Status.Open() && p.Status != approval.Executing },
}

func (c *call) get() (any, error) {
	query, id := c.Request.URL.Query(), c.PathValue("id")
	wait, err := time.ParseDuration(cmp.Or(query.Get("wait"), "0"))
	if err != nil || wait < 0 {
		return nil, invalid("wait is a duration with its unit, as in 30s.")
	}
	done := waits[cmp.Or(query.Get("until"), "answered")]
	if done == nil {
		return nil, invalid("until is answered or ended.")
	}
	p, err := c.Gate.Wait(c.Context(), c.caller, id, min(wait, maxWait), done)
	if err != nil && c.Context().Err() != nil { // the server is stopping: the wait ends early
		p, err = c.Gate.Get(context.WithoutCancel(c.Context()), c.caller, id)
	}
	if err == nil { // unlike a change, a read has not asked which policy is in force
		_, err = c.Gate.Policy(context.WithoutCancel(c.Context()))
	}
	return c.show(p, err)
}

var listParams = []param{
	{name: "status", in: "query", kind: "string", enum: statusNames()},
	{name: "action", in: "query", kind: "string"},
	{name: "cursor", in: "query", kind: "string", about: "The next of the page before."},
	{name: "limit", in: "query", kind: "integer", about: fmt.Sprintf("50 by default. At most %d is used.", gate.MaxPage)},
}

func statusNames() []string {
	var names []string
	for _, status := range approval.Statuses() {
		names = append(names, string(status))
	}
	return names
}

var cursorForm = regexp.MustCompile(`^(p_[0-9a-f]{32})?$`)

func (c *call) list() (any, error) {
	query := c.Request.URL.Query()
	// Callers who pass the answer's own key back get the next page too, not the first for ever.
	q := gate.Query{Status: approval.Status(query.Get("status")), Action: query.Get("action"), After: cmp.Or(query.Get("cursor"), query.Get("next"))}
	if q.Status != "" && !slices.Contains(approval.Statuses(), q.Status) {
		return nil, invalid(fmt.Sprintf("status is one of %v.", statusNames()))
	}
	if !cursorForm.MatchString(q.After) {
		return nil, invalid("cursor is the next of the page before.")
	}
	if query.Has("scope") {
		return nil, invalid("The list cannot be narrowed to a scope: it holds all of an agent's proposals.")
	}
	var err error
	if q.Limit, err = strconv.Atoi(cmp.Or(query.Get("limit"), "0")); err != nil {
		return nil, invalid("limit is a whole number.")
	}
	found, next, err := c.Gate.List(c.Context(), c.caller, q)
	if err != nil {
		return nil, err
	}
	if err := c.Gate.Hand(c.Context(), c.caller, found...); err != nil {
		return nil, err
	}
	pol, err := c.Gate.Policy(c.Context())
	if err != nil {
		return nil, err
	}
	page := client.Page{Items: make([]*client.Proposal, len(found)), Next: next}
	for i, p := range found {
		page.Items[i] = view.Of(p, pol, c.API.URL)
	}
	return page, nil
}
