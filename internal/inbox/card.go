package inbox

import (
	"encoding/json"
	"errors"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/ledger"
	"github.com/countersign-project/countersign/internal/proposal"
)

type cardPage struct {
	opened
	card.Card
	Back place
	// OpenedAt goes into each form, and tells how long the card was open.
	OpenedAt string
	// Unsaved says that this person has changes in the editor.
	Unsaved bool
	// Refusal says why the last click did nothing.
	Refusal string
	// refusedSheet is the last part of the address that the click went to, and typed is its form.
	refusedSheet string
	typed        url.Values
	events       []audit.Event

	// Outdated says why an approval would no longer hold, and MayUpdate that this person can mend that.
	Outdated  []string
	MayUpdate bool

	// Edits is how it differs from what the agent proposed.
	Edits []card.Difference
	// Earlier is the proposal that it supersedes, or whose no blocked it.
	Earlier, Interim *related
	// Successor is the proposal that took its place.
	Successor *card.Card
	Target    onTarget
	Team      team
	Timeline  []moment
	Thread    thread
	News      *news
	// FraudWarning says that another mail from its recipient was closed as fraud.
	FraudWarning string
	// Next is what else waits for this person, once this one does not.
	Next *card.Card
}

// related is another proposal that bears on this one.
type related struct {
	card.Card
	Differences []card.Difference
}

func (in *Inbox) showCard(v *visit) error { return v.renderCard(0, "") }

func (v *visit) renderCard(status int, refusal string) error {
	o, err := v.open()
	if err != nil {
		return err
	}
	c := &cardPage{opened: o, Card: card.Of(o.P, o.pol), Back: placeOf(o.P), Refusal: card.InWords(o.pol, refusal)}
	c.refusedSheet, c.typed = path.Base(v.r.URL.Path), v.r.PostForm
	if err := v.addSuccessor(c); err != nil {
		return err
	}
	if !o.who.Known() {
		if err := v.addOpenedAt(c); err != nil {
			return err
		}
		return v.render(page{Name: "request", Title: c.Title, Status: status, Data: c})
	}
	for _, add := range []func(*cardPage) error{v.addOpenedAt, v.addOutdated, v.addPast, v.addRelated, v.addNews, v.addFraudWarning, v.addTarget, v.addCustomer, v.addTeam, v.addThread, v.addUnsaved, v.addNext} {
		if err := add(c); err != nil {
			return err
		}
	}
	return v.render(page{Name: "card", Title: c.Title, Section: c.Back.Href, Status: status, Data: c})
}

// Why tells this person why they are asked.
func (c *cardPage) Why() card.Why {
	why := c.WhyFor(c.answersFor())
	if c.Team.Question != "" {
		if why.Line != "" {
			why.Rest = slices.Insert(why.Rest, 0, why.Line)
		}
		why.Line = c.Team.Question
	}
	return why
}

// Typed returns what stood in an input of a sheet, if that sheet's form was just refused.
func (c *cardPage) Typed(sheet, input string) string {
	if sheet != c.refusedSheet {
		return ""
	}
	return c.typed.Get(input)
}

// answered ends a form of the card. A refusal is shown on the card as it now stands.
func (v *visit) answered(p *approval.Proposal, err error, flash string) error {
	if refusal, ok := errors.AsType[*gate.Error](err); ok {
		status, _ := statusOf(refusal.Kind)
		return v.renderCard(status, refusal.Message)
	} else if err != nil {
		return err
	}
	return v.redirect(cardPath(p.ID), flash)
}

// note returns the words that a person typed beside their click.
func (v *visit) note() string {
	return strings.TrimSpace(unixLines(v.form("note")))
}

func (v *visit) addPast(c *cardPage) error {
	events, err := ledger.Of(v.in.Gate).Events(v.ctx(), v.caller, c.P.ID)
	if err != nil {
		return err
	}
	c.events = events
	if c.Timeline, err = timeline(events, c.P, c.pol); err != nil || c.P.Edits == 0 || !c.whole() {
		return err
	}
	i := slices.IndexFunc(events, func(e audit.Event) bool { return e.Kind == audit.Proposed && !e.Erased() })
	if i < 0 {
		return nil
	}
	first := *c.P
	first.Revision = approval.Revision{}
	if first.Payload, err = proposal.Thaw(events[i].Payload); err != nil {
		return err
	}
	if err := json.Unmarshal(events[i].Content, &first.Revision); err != nil {
		return err
	}
	c.Edits = card.Compare(card.Of(&first, c.pol), c.Card)
	return nil
}

func (v *visit) addRelated(c *cardPage) (err error) {
	earlier := c.P.Supersedes
	if c.P.StoppedBy != "" {
		earlier = c.P.StoppedBy
	}
	if c.Earlier, err = v.relate(c, earlier); err != nil {
		return err
	}
	c.Interim, err = v.relate(c, c.P.Interim)
	return err
}

// visible returns nil for no id, and for a proposal that this person may not see.
func (v *visit) visible(id string) (*approval.Proposal, error) {
	if id == "" {
		return nil, nil
	}
	p, err := v.in.Gate.Get(v.ctx(), v.caller, id)
	if refusal, ok := errors.AsType[*gate.Error](err); ok && refusal.Kind == gate.NotFound {
		return nil, nil
	}
	return p, err
}

func (v *visit) relate(c *cardPage, id string) (*related, error) {
	p, err := v.visible(id)
	if p == nil {
		return nil, err
	}
	r := &related{Card: card.Of(p, c.pol)}
	r.Differences = card.Compare(r.Card, c.Card)
	return r, nil
}

func (v *visit) addNext(c *cardPage) error {
	if c.MayApprove() || c.MayUpdate || c.MustWrite() || c.P.Place == approval.HardStops && c.Asked() {
		return nil
	}
	waiting, _, err := v.in.Gate.List(v.ctx(), v.caller, gate.Query{Place: approval.Queue, Mine: true, Limit: 5})
	for _, p := range waiting {
		if p.ID != c.P.ID && !slices.Contains(p.ApprovedBy(), c.who.Address) {
			c.Next = new(card.Of(p, c.pol))
			break
		}
	}
	return err
}

// Values returns a part's fields: either those that need a person, or the rest.
// Only a reply sets any aside, since its text shows them already.
func (c *cardPage) Values(part card.Part, routine bool) []value {
	var values []value
	for _, f := range part.Fields {
		if routine == (c.Reply() && f.Routine()) && !f.InDiff {
			values = append(values, c.valueOf(f))
		}
	}
	return values
}

func (c *cardPage) valueOf(f card.Field) value {
	v := value{Field: f, UseRecord: c.MayUseRecord(f), Past: !c.Pending(), Cited: citedPath(c.ID, f.Path)}
	for _, member := range f.Members {
		v.Each = append(v.Each, c.valueOf(member))
	}
	return v
}

type value struct {
	card.Field
	Each            []value // of its Members
	UseRecord, Past bool
	Cited           string // the address of its Cells
}
