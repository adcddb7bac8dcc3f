package card

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/record"
)

// parties are what a table calls the other side of a payment or an order, the surest first.
var parties = []string{"customer", "buyer", "client", "payer", "cardholder", "employee", "company", "kunde", "cliente", "客户"}

// customer returns whose record an action's target is, as the record said when the gate
// decided. No value of the agent's can become it.
func (r *reader) customer(is policy.Checked) string {
	rows := r.Revision.Records.Find(is.Source, is.Key).Rows
	if is.Key == "" || len(rows) != 1 {
		return ""
	}
	cells := cellsOf(rows[0])
	var names, addresses, keys []string
	for _, party := range parties {
		names = append(names, cells[party+"_name"], cells[party])
		addresses = append(addresses, cells[party+"_email"])
		keys = append(keys, cells[party+"_id"])
	}
	// A bare name beside an address is a person's. Alone, it may be a product's or a setting's.
	if cells["email"] != "" {
		names = append(names, cells["name"])
	}
	return Clip(strings.TrimSpace(cmp.Or(slices.Concat(names, addresses, []string{cells["email"]}, keys)...)), 80)
}

func cellsOf(row record.Row) map[string]string {
	cells := map[string]string{}
	for _, column := range row.Columns() {
		cells[record.Column(column)], _ = row.Text(column)
	}
	return cells
}

// CustomerIn returns Customer with its name, if it is the key of a record in a table of customers.
func (c Card) CustomerIn(records record.Finder, pol *policy.Policy) string {
	if c.Customer == "" {
		return ""
	}
	for _, source := range slices.Sorted(maps.Keys(pol.Sources)) {
		key := strings.TrimSuffix(record.Column(pol.Sources[source].Key), "_id")
		at := slices.IndexFunc(parties, func(party string) bool { return party == key || party == strings.TrimSuffix(source, "s") })
		if at < 0 {
			continue
		}
		if rows := records.Find(source, c.Customer).Rows; len(rows) == 1 {
			cells := cellsOf(rows[0])
			if name := strings.TrimSpace(cmp.Or(cells[parties[at]+"_name"], cells["name"], cells["email"])); name != "" && name != c.Customer {
				return Clip(name, 80) + " (" + c.Customer + ")"
			}
		}
	}
	return c.Customer
}
