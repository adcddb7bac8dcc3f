package inbox

import (
	"net/url"
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/listing"
)

type citedPage struct {
	Back    string
	Field   card.Field
	At      time.Time // when the gate compared it
	Sources []citedView
}

type citedView struct {
	sourceView
	Cells []listing.Citation
}

// showCited shows the cells behind one value of a card, as they were and as they are.
func (in *Inbox) showCited(v *visit) error {
	records, err := in.Gate.Records(v.ctx(), v.caller)
	if err != nil {
		return err
	}
	p, err := in.Gate.Get(v.ctx(), v.caller, v.r.PathValue("id"))
	if err != nil {
		return err
	}
	fields := card.Of(p, records.Policy).Fields()
	at := slices.IndexFunc(fields, func(f card.Field) bool { return f.Path == v.r.PathValue("field") && len(f.Cells) > 0 })
	if at < 0 {
		return refuse(gate.NotFound, "The card has no such value from a record. It may have been edited or erased since.")
	}
	data := &citedPage{Back: cardPath(p.ID), Field: fields[at], At: p.Revision.Facts.Now}
	for _, c := range records.Cite(data.Field.Cells, p.Revision.Records) {
		data.Sources = append(data.Sources, citedView{sourceView{Source: c.Source, Entries: c.Entries}, c.Cells})
	}
	return v.render(page{Name: "cited", Title: "Records", Section: "/records", Data: data})
}

// citedPath is the address of the cells behind a card's value.
func citedPath(id, field string) string { return "/records/cited/" + id + "/" + url.PathEscape(field) }
