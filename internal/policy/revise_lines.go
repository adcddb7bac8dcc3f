package policy

import (
	"cmp"

	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
)

// lines checks a reply's lines. The owner of a line's price decides which
// products are quoted, and for how many. The other values then follow from the records.
func (r *revision) lines(a *Action, before, after []proposal.Line) {
	of := func(lines []proposal.Line, i int) *part {
		return &part{action: a, prefix: proposal.LinePath(i, ""), fields: lines[i].Fields}
	}
	none := &part{action: a, prefix: "lines[]."}
	origins, kept := pairLines(before, after), map[int]bool{}
	for i, line := range after {
		j, paired := origins[i]
		if !paired {
			r.fields(none, of(after, i), r.quotes(of(after, i)))
			continue
		}
		kept[j] = true
		switch was, is := of(before, j), of(after, i); {
		case before[j].Quantity.String() == line.Quantity.String():
			r.fields(was, is, false)
		case r.quotes(was):
			r.fields(was, is, true)
		default: // every value was given for the old quantity
			r.fields(was, none, false)
			r.fields(none, is, false)
		}
	}
	for j := range before {
		if !kept[j] {
			r.fields(of(before, j), none, r.quotes(of(before, j)))
		}
	}
}

// quotes reports whether a line has a price, and the editor is its owner.
func (r *revision) quotes(line *part) bool {
	price := line.action.Fields[priceField]
	_, priced := line.fields[priceField]
	return priced && price != nil && r.owns(cmp.Or(r.checked[line.path(priceField)].Owner, price.Approver))
}

// pairLines gives, for each line that was there before, its earlier place: that of
// the next of the same product and quantity, or else the next of the same product.
func pairLines(before, after []proposal.Line) map[int]int {
	origins, taken := map[int]int{}, map[int]bool{}
	for _, identity := range []func(proposal.Line) [2]string{
		func(l proposal.Line) [2]string { return [2]string{record.FoldKey(l.SKU), l.Quantity.String()} },
		func(l proposal.Line) [2]string { return [2]string{record.FoldKey(l.SKU)} },
	} {
		unpaired := map[[2]string][]int{}
		for j, line := range before {
			if !taken[j] {
				unpaired[identity(line)] = append(unpaired[identity(line)], j)
			}
		}
		for i, line := range after {
			if _, paired := origins[i]; !paired && len(unpaired[identity(line)]) > 0 {
				same := unpaired[identity(line)]
				origins[i], taken[same[0]], unpaired[identity(line)] = same[0], true, same[1:]
			}
		}
	}
	return origins
}
