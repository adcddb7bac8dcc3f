package inbox

import (
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/rights"
)

type deputyRow struct {
	approval.Deputy
	Begun, Removable bool
	// Lapsed says that the policy has changed, so that the period gives no right.
	Lapsed bool
}

type deputiesView struct {
	refused
	Rows []deputyRow
	// Away lists those for whom the reader may name a deputy, and Standins who can be one.
	Away, Standins []string
}

func (in *Inbox) deputiesPage(v *visit, form refused) (page, error) {
	all, err := rights.Of(in.Gate).Deputies(v.ctx(), v.caller)
	if err != nil {
		return page{}, err
	}
	pol, err := in.Gate.Policy(v.ctx())
	if err != nil {
		return page{}, err
	}
	now, err := v.now()
	me, data := approval.Who(pol, v.caller.Name(), nil, now), deputiesView{refused: form}
	for _, p := range peopleOf(pol) {
		if len(p.Owners) > 0 && (me.Admin || p.Address == me.Address) {
			data.Away = append(data.Away, p.Address)
		}
		if !p.ReadOnly() && p.Address != me.Address {
			data.Standins = append(data.Standins, p.Address)
		}
	}
	slices.SortStableFunc(all, func(a, b approval.Deputy) int { return a.From.Compare(b.From) })
	for _, d := range all {
		data.Rows = append(data.Rows, deputyRow{
			Deputy: d, Begun: !now.Before(d.From), Removable: me.Admin || me.Address == d.For || me.Address == d.Deputy,
			Lapsed: len(d.StandingIn(pol).Covers) == 0,
		})
	}
	return page{Name: "deputies", Title: "Deputies", Section: "/deputies", Data: data}, err
}

// nameDeputy takes whole days of the policy's calendar, the last one included.
func (in *Inbox) nameDeputy(v *visit) error {
	now, err := v.now()
	if err != nil {
		return err
	}
	first, badFirst := time.ParseInLocation(time.DateOnly, v.form("first"), now.Location())
	last, badLast := time.ParseInLocation(time.DateOnly, v.form("last"), now.Location())
	if badFirst != nil || badLast != nil {
		return refuse(gate.Invalid, "Give the first and the last day, written like %s.", now.Format(time.DateOnly))
	}
	d, err := rights.Of(in.Gate).NameDeputy(v.ctx(), v.caller, approval.Deputy{For: v.form("for"), Deputy: v.form("deputy"), From: first, Until: last.AddDate(0, 0, 1)})
	if err != nil {
		return err
	}
	return v.redirect("/deputies", d.Deputy+" can answer for "+d.For+" during that period.")
}

func (in *Inbox) removeDeputy(v *visit) error {
	if err := rights.Of(in.Gate).RemoveDeputy(v.ctx(), v.caller, v.r.PathValue("id")); err != nil {
		return err
	}
	return v.redirect("/deputies", "The period is ended.")
}

// Days writes the period in now's zone.
func (d deputyRow) Days(now time.Time) string {
	layout := "Mon 2 Jan"
	first, last := d.From.In(now.Location()), d.Until.Add(-time.Second).In(now.Location())
	if first.Year() != now.Year() || last.Year() != now.Year() {
		layout = "2 Jan 2006"
	}
	if first.Format(layout) == last.Format(layout) {
		return first.Format(layout)
	}
	return first.Format(layout) + " to " + last.Format(layout)
}
