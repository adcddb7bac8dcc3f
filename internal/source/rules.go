package source

import (
	"context"
	"fmt"
	"strings"
	"sync"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/record"
)

// Limits on the live lookups of one decision.
const (
	maxLookups    = 100
	maxRounds     = 8 // of lookups whose key comes from another lookup
	lookupsAtOnce = 8
)

// Rules are a policy and the records that were in force with it. They never change.
type Rules struct {
	Policy *policy.Policy
	Tables record.Set // of the sources that are files

	client  *client                  // nil if no source is live
	doubted map[string]*doubtedTable // by source
	doubt   *policyDoubt
}

// Prefetch runs ask, which is a decision, until every live lookup that it makes
// has been fetched. If no source is live it returns without calling ask.
//
// The Finder returned never touches the network, so it can be used inside a
// transaction: a live key that was not fetched is Failed.
func (r *Rules) Prefetch(ctx context.Context, ask func(record.Finder)) record.Finder {
	if r.client == nil {
		return r.Files()
	}
	f := &fetched{rules: r, answers: map[lookup]record.Found{}}
	for range maxRounds {
		round := &noting{fetched: f, noted: map[lookup]bool{}}
		if ask(round); len(round.wanted) == 0 {
			break
		}
		f.fetch(ctx, round.wanted)
	}
	return f
}

type lookup struct{ source, key string }

// fetched answers from the tables and from the lookups made so far.
type fetched struct {
	rules   *Rules
	answers map[lookup]record.Found
}

// fetch starts every lookup's clock together, so that a round lasts one
// timeout however many wait for their turn.
func (f *fetched) fetch(ctx context.Context, wanted []lookup) {
	answers := make([]record.Found, len(wanted))
	turns := make(chan struct{}, lookupsAtOnce)
	var group sync.WaitGroup
	for i, l := range wanted {
		if len(f.answers)+i >= maxLookups {
			answers[i] = failed(l.source, fmt.Errorf("one proposal may need at most %d lookups", maxLookups))
			continue
		}
		group.Go(func() {
			source := f.rules.Policy.Sources[l.source]
			ctx, cancel := context.WithTimeout(ctx, source.Timeout)
			defer cancel()
			turns <- struct{}{}
			defer func() { <-turns }()
			answers[i] = f.rules.client.find(ctx, reading{Source: *source}, l.key)
		})
	}
	group.Wait()
	for i, l := range wanted {
		f.answers[l] = answers[i]
	}
}

func (f *fetched) answer(source, key string) (found record.Found, known bool) {
	if s := f.rules.Policy.Sources[source]; s == nil || s.URL == "" {
		return f.rules.Files().Find(source, key), true
	}
	if found, known = f.answers[lookup{source, strings.TrimSpace(key)}]; !known {
		found.Failed = true
	}
	return found, known
}

func (f *fetched) Find(source, key string) record.Found {
	found, _ := f.answer(source, key)
	return found
}

// Named finds nothing in a live source, whose keys cannot be listed.
func (f *fetched) Named(source, text string) []string { return f.rules.Files().Named(source, text) }

// Search finds nothing in a live source either.
func (f *fetched) Search(source string, q record.Query) []string {
	return f.rules.Files().Search(source, q)
}

// noting notes the lookups that have no answer yet.
type noting struct {
	*fetched
	wanted []lookup
	noted  map[lookup]bool
}

func (n *noting) Find(source, key string) record.Found {
	found, known := n.answer(source, key)
	if l := (lookup{source, strings.TrimSpace(key)}); !known && !n.noted[l] {
		n.noted[l] = true
		n.wanted = append(n.wanted, l)
	}
	return found
}
