package inbox

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/listing"
)

func (in *Inbox) recordRoutes() []route {
	return []route{
		{"GET /records", signedIn, in.showSources},
		{"GET /records/{source}", signedIn, in.showSource},
		{"GET /records/{source}/unread", signedIn, in.showUnread},
		{"GET /records/cited/{id}/{field...}", signedIn, in.showCited},
	}
}

// How many records and troubles a source shows among the others, and how many on a page of its own.
const (
	fewRecords, fewTroubles = 3, 3
	perPage                 = 50
	longestSearch           = 200 // bytes
)

type recordsPage struct {
	Search string
	// Only is set on the pages of one source.
	Only    *listing.Source
	Unread  bool
	Sources []sourceView
	Pager   pager
}

// sourceView is a source with some of its records and troubles.
type sourceView struct {
	*listing.Source
	Entries []listing.Entry
	Shown   []listing.Trouble
	// Found is how many records the search found, or else how many there are.
	Found int
}

// pager is where a page stands in a longer list. From and To count from 1.
type pager struct{ Page, Pages, From, To, Total int }

// pageOf takes a number that is out of range for the nearest page.
func pageOf[T any](all []T, query url.Values) ([]T, pager) {
	p := pager{Total: len(all), Pages: max(1, (len(all)+perPage-1)/perPage)}
	asked, _ := strconv.Atoi(query.Get("page"))
	p.Page = min(max(asked, 1), p.Pages)
	p.From, p.To = (p.Page-1)*perPage+1, min(p.Page*perPage, len(all))
	return all[p.From-1 : p.To], p
}

func first[T any](all []T, n int) []T { return all[:min(len(all), n)] }

func (v *visit) searched() (string, error) {
	query := strings.TrimSpace(v.r.URL.Query().Get("q"))
	if len(query) > longestSearch {
		return "", refuse(gate.Invalid, "That search is too long. A code or a few words will do.")
	}
	return query, nil
}

func (in *Inbox) showSources(v *visit) error {
	records, err := in.Gate.Records(v.ctx(), v.caller)
	if err != nil {
		return err
	}
	p := &recordsPage{}
	if p.Search, err = v.searched(); err != nil {
		return err
	}
	for _, s := range records.Sources() {
		keys := s.Search(p.Search)
		view := sourceView{Source: s, Entries: s.Entries(first(keys, fewRecords)), Found: len(keys)}
		if p.Search == "" {
			view.Shown = first(s.Troubles, fewTroubles)
		}
		p.Sources = append(p.Sources, view)
	}
	return v.render(page{Name: "records", Title: "Records", Section: "/records", Data: p})
}

func (v *visit) openSource() (*listing.Source, error) {
	records, err := v.in.Gate.Records(v.ctx(), v.caller)
	if err != nil {
		return nil, err
	}
	switch s := records.Source(v.r.PathValue("source")); {
	case s == nil:
		return nil, refuse(gate.NotFound, "The policy has no source of that name.")
	case !s.Open:
		return nil, refuse(gate.Forbidden, "These records are for %s.", card.List(s.Others, "and"))
	default:
		return s, nil
	}
}

func (in *Inbox) showSource(v *visit) error {
	s, err := v.openSource()
	if err != nil {
		return err
	}
	p := &recordsPage{Only: s}
	if p.Search, err = v.searched(); err != nil {
		return err
	}
	var keys []string
	keys, p.Pager = pageOf(s.Search(p.Search), v.r.URL.Query())
	view := sourceView{Source: s, Entries: s.Entries(keys), Found: p.Pager.Total}
	if p.Search == "" && p.Pager.Page == 1 {
		view.Shown = first(s.Troubles, fewTroubles)
	}
	p.Sources = []sourceView{view}
	return v.render(page{Name: "records", Title: s.Label, Section: "/records", Data: p})
}

func (in *Inbox) showUnread(v *visit) error {
	s, err := v.openSource()
	if err != nil {
		return err
	}
	p := &recordsPage{Only: s, Unread: true, Sources: []sourceView{{Source: s}}}
	p.Sources[0].Shown, p.Pager = pageOf(s.Troubles, v.r.URL.Query())
	return v.render(page{Name: "records", Title: s.Label, Section: "/records", Data: p})
}

// Step returns the address of the page that is so many further on.
func (p *recordsPage) Step(by int) string {
	query := url.Values{"page": {strconv.Itoa(p.Pager.Page + by)}}
	if p.Search != "" {
		query.Set("q", p.Search)
	}
	return "?" + query.Encode()
}

// Href is the address of the source's own page.
func (s sourceView) Href() string { return "/records/" + url.PathEscape(s.Name) }

// HasCustomers reports whether any record shown is one customer's.
func (s sourceView) HasCustomers() bool {
	return s.has(func(l listing.Line) bool { return l.Customer != "" })
}

// HasBreaks reports whether any record shown depends on the quantity.
func (s sourceView) HasBreaks() bool {
	return s.has(func(l listing.Line) bool { return l.Quantity != "" })
}

// HasDates reports whether any record shown holds only for a time.
func (s sourceView) HasDates() bool { return s.has(func(l listing.Line) bool { return l.Valid != "" }) }

func (s sourceView) has(test func(listing.Line) bool) bool {
	return slices.ContainsFunc(s.Entries, func(e listing.Entry) bool { return slices.ContainsFunc(e.Lines, test) })
}
