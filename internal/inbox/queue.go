package inbox

import (
	"maps"
	"net/url"
	"slices"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/policy"
)

// pageSize keeps a page of two groups, with the longest rows, under 100 KB.
const pageSize = 25

type queuePage struct {
	place
	Search   string
	Filters  []filter
	Filtered bool
	Groups   []group
	Covering []deputyRow
}

type group struct {
	Title string
	Count int
	Rows  []row
	// More is the address of the next page, if there is one.
	More string
}

type filter struct {
	Name, Any, Chosen string
	Options           []string
}

// showPlace lists a place: first what asks for this person, then the rest.
func (in *Inbox) showPlace(at place) func(*visit) error {
	return func(v *visit) error {
		pol, who, err := v.standing()
		if err != nil {
			return err
		}
		if who.Guest || !who.Known() && at.place == approval.Queue {
			return v.redirect("/requests", "")
		}
		params := v.r.URL.Query()
		q := gate.Query{
			Place: at.place, Search: params.Get("q"), Action: params.Get("action"), Category: params.Get("category"),
			Desk: params.Get("desk"), Status: approval.Status(params.Get("status")),
		}
		l := queuePage{place: at, Search: q.Search, Filters: filters(pol, at, params), Filtered: q != gate.Query{Place: at.place}}
		if l.Groups, err = v.groups(pol, who, q, params); err != nil {
			return err
		}
		if at.place == approval.Queue {
			if l.Covering, err = v.covering(pol); err != nil {
				return err
			}
		}
		return v.render(page{Name: "queue", Title: at.Title, Section: at.Href, Data: l})
	}
}

func (v *visit) groups(pol *policy.Policy, who approval.Person, q gate.Query, params url.Values) ([]group, error) {
	type half struct {
		name, title string
		count       int
	}
	halves := []half{{}}
	if q.Place != "" {
		counts, err := v.counts(gate.Query{Search: q.Search, Action: q.Action, Category: q.Category, Desk: q.Desk, Status: q.Status})
		if err != nil {
			return nil, err
		}
		n := counts[q.Place]
		halves = []half{{"mine", "For you", n.Mine}, {"others", "For others", n.All - n.Mine}}
	}
	var groups []group
	for _, h := range halves {
		if only := params.Get("show"); h.name != "" && (h.count == 0 || only != "" && only != h.name) {
			continue
		}
		q.Mine, q.Others, q.After, q.Limit = h.name == "mine", h.name == "others", params.Get("after"), pageSize
		list, next, err := v.in.Gate.List(v.ctx(), v.caller, q)
		if err != nil {
			return nil, err
		}
		g := group{Title: h.title, Count: h.count}
		if g.Rows, err = v.rows(list, pol, who); err != nil {
			return nil, err
		}
		if next != "" {
			more := maps.Clone(params)
			more.Set("after", next)
			more.Set("show", h.name)
			g.More = v.r.URL.Path + "?" + more.Encode()
		}
		if len(list) > 0 {
			groups = append(groups, g)
		}
	}
	return groups, nil
}

// filters returns those that have something to choose between.
func filters(pol *policy.Policy, at place, params url.Values) []filter {
	all := []filter{
		{Name: "action", Any: "Any action", Options: slices.Sorted(maps.Keys(pol.Actions))},
		{Name: "desk", Any: "Any desk", Options: slices.Sorted(maps.Keys(pol.Desks))},
		{Name: "category", Any: "Any kind of mail"},
		{Name: "status", Any: "Any status"},
	}
	for _, c := range pol.Categories {
		all[2].Options = append(all[2].Options, c.Name)
	}
	for _, s := range approval.Statuses() {
		if at.place == "" {
			all[3].Options = append(all[3].Options, string(s))
		}
	}
	for i := range all {
		all[i].Chosen = params.Get(all[i].Name)
	}
	return slices.DeleteFunc(all, func(f filter) bool { return len(f.Options) < 2 })
}
