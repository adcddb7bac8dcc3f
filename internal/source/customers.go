package source

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/policy/pricing"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/source/wording"
)

var errNoCustomer = fmt.Errorf("the row does not say whose it is: give it a name in a column %q", pricing.CustomerColumn)

// addRecord adds a row to the table. A customer's row goes in once for each of its addresses and domains.
// where names the place of a row that is already there.
func (r reading) addRecord(table *record.Table, row record.Row, where string) error {
	rows := []record.Row{row}
	switch r.Holds {
	case policy.HoldsCustomers:
		rows = byMail(r.withOtherTerms(row), cmp.Or(customerOf(row), row.Key()))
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

// withOtherTerms withholds a customer who has a multiplier, a price level or the like, unless the policy names that column.
func (r reading) withOtherTerms(row record.Row) record.Row {
	origin := row.Origin()
	known := slices.Concat([]string{pricing.DiscountColumn, pricing.CurrencyColumn, r.Key}, slices.Collect(maps.Keys(r.Stated)), r.mentioned)
	for _, column := range row.Columns() {
		title := row.Title(column)
		v, _ := row.Value(column)
		if wording.MayBeTerms(title, isFactor(v.String())) && changesPrices(title, v.String()) && !holdsDate(v.String()) &&
			!slices.ContainsFunc(known, func(name string) bool { return row.Title(name) == title }) {
			origin.Withheld = cmp.Or(origin.Withheld, notWorkedOut(title, v.String()))
		}
	}
	return row.From(origin)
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
