package listing

import (
	"slices"

	"github.com/countersign-project/countersign/internal/record"
)

// Cited is the cells of one source that a value on a card was compared with.
type Cited struct {
	*Source
	Cells []Citation
	// Entries are their records as they are now, if the person may see those.
	Entries []Entry
}

// Citation is a cell as it was when the gate decided, and what has become of it.
type Citation struct {
	Key, Customer, Quantity string
	Then                    Value
	// Now is nil if the cell is gone, or not Known.
	Now *Value
	// Known says that the person may see the cell as it is now, and that its file has been read.
	Known bool
}

// Changed reports whether the cell now says something else, or is gone.
func (c Citation) Changed() bool { return c.Known && (c.Now == nil || c.Now.Text != c.Then.Text) }

// Moved reports whether it stands elsewhere now.
func (c Citation) Moved() bool { return c.Now != nil && c.Now.Place != c.Then.Place }

// Cite returns the cells of a proposal that the person may see, by source. What they
// said then is on the card already, so it is shown even where the source is not.
func (r Records) Cite(cells []record.Cell, then record.Finder) []*Cited {
	var all []*Cited
	for _, cell := range cells {
		row, ok := cell.Row(then)
		if !ok {
			continue
		}
		at := slices.IndexFunc(all, func(c *Cited) bool { return c.Name == cell.Source })
		if at < 0 {
			s := r.Source(cell.Source)
			if s == nil { // the policy has since lost it
				s = &Source{Name: cell.Source, Label: label(cell.Source), in: r}
			}
			at, all = len(all), append(all, &Cited{Source: s})
		}
		all[at].add(cell, row, cells)
	}
	return all
}

func (c *Cited) add(cell record.Cell, then record.Row, marked []record.Cell) {
	cited := Citation{Key: cell.Key, Customer: cell.Terms.Customer, Quantity: quantities(cell.Terms), Then: c.valueAt(then, cell.Column)}
	cited.Known = c.Count > 0 && (c.access.shows(cell.Column) || len(c.Columns) == 0 && cited.Then.Text == cell.Key)
	if cited.Known {
		if now, ok := cell.Row(c.in.Tables); ok {
			cited.Now = new(c.valueAt(now, cell.Column))
		}
	}
	if !slices.ContainsFunc(c.Cells, func(other Citation) bool { return other.Key == cell.Key }) {
		c.Entries = append(c.Entries, c.Source.Entries([]string{cell.Key}, marked...)...)
	}
	c.Cells = append(c.Cells, cited)
}

// valueAt takes a column that the row lacks for its key, as the gate does with a value that finds its own record.
func (c *Cited) valueAt(row record.Row, column string) Value {
	v := c.in.valueAt(c.Name, row, column)
	if _, has := row.Value(column); !has {
		v.Text = row.Key()
	}
	return v
}
