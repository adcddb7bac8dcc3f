package source

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/policy/pricing"
	"github.com/countersign-project/countersign/internal/record"
)

var errNoCustomer = fmt.Errorf("the row does not say whose it is: give it a name in a column %q", pricing.CustomerColumn)

// addRecord adds a row to the table. A customer's row goes in once for each of its addresses and domains.
// where names the place of a row that is already there.
func (r reading) addRecord(table *record.Table, row record.Row, where string) error {
	rows := []record.Row{row}
	switch r.Holds {
	case policy.HoldsCustomers:
		rows = byMail(row, cmp.Or(customerOf(row), row.Key()))
	case policy.HoldsSpecialPrices:
		customer := customerOf(row)
		if customer == "" && row.Origin().Withheld == "" {
			return errNoCustomer
		}
		rows[0] = row.Of(customer, row.Key())
	}
	for _, row := range rows {
		first, err := table.Add(row)
		if errors.Is(err, record.ErrDuplicate) {
			twin := record.Set{r.Name: table}.Find(r.Name, row.Key()).Rows[first]
			err = r.duplicate(row.Key(), fmt.Sprint(where, " ", twin.Origin().Line))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func customerOf(row record.Row) string {
	name, _ := row.Value(pricing.CustomerColumn)
	return strings.Join(strings.Fields(name.String()), " ")
}

// byMail withholds what could give a stranger the customer's terms, so that lint names it.
func byMail(row record.Row, customer string) (rows []record.Row) {
	keys, whole := pricing.MailKeys(row.Key())
	if len(keys) == 0 {
		keys, whole = []string{row.Key()}, false
	}
	for _, key := range keys {
		origin := row.Origin()
		if !whole {
			origin.Withheld = cmp.Or(origin.Withheld, "has words that are neither an address nor a domain")
		} else if pricing.IsPublic(key) {
			origin.Withheld = cmp.Or(origin.Withheld, "names a domain at which anyone can have an address")
		}
		rows = append(rows, row.Of(customer, key).From(origin))
	}
	return rows
}
