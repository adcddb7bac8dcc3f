package inbox

import (
	"github.com/countersign-project/countersign/internal/approval"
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
func (in *Inbox) moreLinks(who approval.Person) navGroup {
	links := navGroup{
		{Href: "/history", Label: "History", Icon: "clock"},
	}
	_ = who
	return links
}

func (v *visit) nav(who approval.Person) ([]navGroup, error) {
	counts, err := v.in.Gate.Counts(v.ctx(), v.caller, gate.Query{})
	if err != nil {
		return nil, err
	}
	people, err := v.peopleLinks(who)
	n := counts[approval.Queue]
	return []navGroup{{{Href: "/", Label: "Queue", Icon: "inbox", Count: n.All, Mine: n.Mine > 0}}, v.in.moreLinks(who), people}, err
}
