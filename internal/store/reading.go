package store

import (
	"errors"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/audit"
)

// EventFilter selects events. Its zero value selects all but those of restricted proposals.
type EventFilter struct {
	From, Until time.Time
	Kinds       []audit.Kind
	// Content includes each event's payload and content.
	Content bool
	// Sees, Reader and SeesAll are as in Filter.
	Sees    []string
	Reader  string
	SeesAll bool
}

// A page of events ends at whichever of these it reaches first.
const (
	pageEvents = 1000
	pageBytes  = 4 << 20
)

var errPageFull = errors.New("the page is full")

// EventPage returns the next few events with after < seq <= upTo, in order. There are none at the end.
func (q Queries) EventPage(f EventFilter, after, upTo int64) ([]audit.Event, error) {
	c := &conditions{}
	c.terms = append(c.terms, "seq > "+c.param(after), "seq <= "+c.param(upTo))
	if !f.From.IsZero() {
		c.terms = append(c.terms, "at >= "+c.param(micros(f.From)))
	}
	if !f.Until.IsZero() {
		c.terms = append(c.terms, "at < "+c.param(micros(f.Until)))
	}
	if len(f.Kinds) > 0 {
		var kinds []string
		for _, kind := range f.Kinds {
			kinds = append(kinds, c.param(string(kind)))
		}
		c.terms = append(c.terms, "kind IN ("+strings.Join(kinds, ", ")+")")
	}
	if !f.SeesAll {
		c.terms = append(c.terms, "(proposal = '' OR (SELECT "+c.visibleTo(f.Sees, f.Reader)+" FROM proposals WHERE id = events.proposal))")
	}
	columns := eventColumns
	if !f.Content {
		columns = strings.Replace(columns, "payload, content", "NULL, NULL", 1)
	}
	page, size := make([]audit.Event, 0, min(pageEvents, uint64(upTo-after))), 0
	err := q.each("SELECT "+columns+" FROM events "+c.where()+" ORDER BY seq LIMIT "+c.param(pageEvents), c.args, func(row scanner) error {
		e, err := scanEvent(row)
		page, size = append(page, e), size+len(e.Payload)+len(e.Content)
		if err == nil && size >= pageBytes {
			return errPageFull
		}
		return err
	})
	if errors.Is(err, errPageFull) {
		err = nil
	}
	return page, err
}

// LastEvent returns the highest sequence number in the log, or 0.
func (q Queries) LastEvent() (seq int64, err error) {
	err = q.row(`SELECT COALESCE(max(seq), 0) FROM events`, nil, &seq)
	return seq, err
}
