package inbox

import (
	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/desk/rehearsal"
	"github.com/countersign-project/countersign/internal/gate"
)

type navGroup []navLink

type navLink struct {
	Href, Label string
	// Icon names one of parts/icon.html.
	Icon string
	// Count is how many wait there, and Mine whether any of them asks for this person.
	Count int
	Mine  bool
}

// moreLinks lists the pages below the places. A link is a courtesy: each page checks for itself.
func (in *Inbox) moreLinks(approval.Person) navGroup {
	return navGroup{
		{Href: "/history", Label: "History", Icon: "clock"},
		{Href: "/records", Label: "Records", Icon: "table"},
		{Href: "/sample", Label: "Sample", Icon: "search"},
		{Href: "/insights", Label: "Insights", Icon: "chart"},
	}
}

func (v *visit) nav(who approval.Person) ([]navGroup, error) {
	counts, err := v.counts(gate.Query{})
	if err != nil {
		return nil, err
	}
	var links, demo navGroup
	for _, at := range places() {
		if n := counts[at.place]; n.All > 0 || !at.minor {
			links = append(links, navLink{Href: at.Href, Label: at.Title, Icon: at.Icon, Count: n.All, Mine: n.Mine > 0 && !at.minor})
		}
	}
	if v.in.Demo != nil {
		demo = navGroup{{Href: "/demo/mail", Label: "Try a mail", Icon: "plus"}, {Href: "/demo/outbox", Label: "Outbox", Icon: "send"}}
	}
	more := v.in.moreLinks(who)
	if rehearsed, err := rehearsal.Desks(v.ctx(), v.in.Gate); err != nil {
		return nil, err
	} else if len(rehearsed) > 0 {
		more = append(more, navLink{Href: "/rehearsal", Label: "Rehearsal", Icon: "mail"})
	}
	people, err := v.peopleLinks(who)
	return []navGroup{links, demo, more, people}, err
}

// counts reads the unfiltered counts once a visit: the navigation and the queue both show them.
func (v *visit) counts(q gate.Query) (counts map[approval.Place]gate.Count, err error) {
	if q != (gate.Query{}) {
		return v.in.Gate.Counts(v.ctx(), v.caller, q)
	}
	if v.counted == nil {
		v.counted, err = v.in.Gate.Counts(v.ctx(), v.caller, q)
	}
	return v.counted, err
}
