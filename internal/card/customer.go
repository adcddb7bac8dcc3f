package card

import (
	"cmp"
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
	cells := map[string]string{}
	for _, column := range rows[0].Columns() {
		cells[record.Column(column)], _ = rows[0].Text(column)
	}
	var names, addresses []string
	for _, party := range parties {
		names = append(names, cells[party+"_name"], cells[party])
		addresses = append(addresses, cells[party+"_email"])
	}
	// A bare name beside an address is a person's. Alone, it may be a product's or a setting's.
	if cells["email"] != "" {
		names = append(names, cells["name"])
	}
	return Clip(strings.TrimSpace(cmp.Or(slices.Concat(names, addresses, []string{cells["email"]})...)), 80)
}
