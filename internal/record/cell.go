package record

// Cell names one value of a source by what it is for, so that it is found again
// after rows have moved. Its Row says where it stood in one reading of the file.
type Cell struct {
	Source string `json:"source"`
	Key    string `json:"key"`
	Column string `json:"column"`
	Terms  Terms  `json:"terms,omitzero"`
}

// Cell names a column of the row, which is one of source's.
func (r Row) Cell(source, column string) Cell { return Cell{source, r.key, column, r.Terms()} }

// Row returns the cell's row. If its dates have changed, that is the row with
// the same break and currency which began last.
func (c Cell) Row(records Finder) (row Row, ok bool) {
	for _, r := range records.Find(c.Source, c.Key).Rows {
		t := r.Terms()
		if t.clashes(c.Terms) {
			return r, true
		}
		if t.From, t.Until = c.Terms.From, c.Terms.Until; t.clashes(c.Terms) && (!ok || r.Terms().beats(row.Terms())) {
			row, ok = r, true
		}
	}
	return row, ok
}

// Proving returns the row whose own cell proves value. That is r, unless it came
// from Pick and the value is the record's price in another currency.
func (r Row) Proving(column, value string) Row {
	others := r.others
	if r.others = nil; others == nil || r.Proves(column, value) {
		return r
	}
	for _, other := range *others {
		if other.Proves(column, value) {
			return other
		}
	}
	return r
}
