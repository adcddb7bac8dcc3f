package mailroom_test

import (
	"slices"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
)

// finds checks what a search of the queue gives a person, and how many it counts.
func (d desk) finds(who, words string, want ...*approval.Proposal) {
	d.t.Helper()
	q := gate.Query{Search: words, Place: approval.Queue}
	page, _, err := d.List(d.t.Context(), identity.Person(who), q)
	refused(d.t, "")(nil, err)
	counts, err := d.Counts(d.t.Context(), identity.Person(who), q)
	refused(d.t, "")(nil, err)
	if !slices.EqualFunc(page, want, func(a, b *approval.Proposal) bool { return a.ID == b.ID }) || counts[approval.Queue].All != len(want) {
		d.t.Errorf("for %q, %s finds %d and counts %d, want %d", words, who, len(page), counts[approval.Queue].All, len(want))
	}
}

func TestSearchFindsTheCustomersOwnWords(t *testing.T) {
	atDesk(t, func(d desk) {
		p := d.Handle(gatetest.Letter{From: pat, ID: "a1", Text: "We need 12000 for our Brewery in Köln.\x00 我们需要阀门\n\nOn 4 Jan 2027, Lee <lee@x.example> wrote:\n> A distillery"})
		d.Handle(gatetest.Letter{From: "lee@buyer.example", ID: "b", Text: "Ours is a dairy"})
		for _, words := range []string{"brewery KOLN", "brewery thank", "12,000", "阀门"} {
			d.finds(sam, words, p)
		}
		for _, words := range []string{"brewery dairy", "distillery", "br_wery", "%"} {
			d.finds(sam, words)
		}
		d.Handle(gatetest.Letter{From: pat, ID: "a2", Text: "Thanks"})
		d.finds(sam, "brewery urgent", d.Handle(gatetest.Letter{From: pat, ID: "a3", Text: "It is urgent"}))
	})
}

func TestSearchFindsRestrictedWordsForTheirReadersAlone(t *testing.T) {
	atDesk(t, func(d desk) {
		p := d.Handle(gatetest.Letter{From: pat, ID: "a", Category: "grievance", Text: "I am being harassed"})
		d.finds(raj, "harassed", p)
		d.finds(sam, "harassed")
		d.finds(ida, "harassed")
	})
}

func TestMailThatWasStoredWithoutItsWordsBecomesSearchable(t *testing.T) {
	atDesk(t, func(d desk) {
		p := d.Handle(gatetest.Letter{From: pat, ID: "a", Text: "For our brewery"})
		d.Tamper(`UPDATE mail_words SET words = ''`)
		d.finds(sam, "brewery")
		refused(d.t, "")(nil, mailroom.IndexStored(d.t.Context(), d.Gate))
		d.finds(sam, "brewery", p)
	})
}
