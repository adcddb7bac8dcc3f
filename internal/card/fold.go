package card

import (
	"strconv"
	"strings"

	"github.com/countersign-project/countersign/internal/proposal"
)

// fewestFolded is the number of different values from which a quotation lists them as one. Equal ones always are.
const fewestFolded = 3

// various is the Value of a Field whose Members differ.
const various = "As in the quotation"

// folded lists as one Field the values of a quotation's lines that are of one
// kind and that records prove in the same way. The table shows each of them.
// Whatever is in doubt, or was typed, keeps a Field to itself.
//
// It numbers the fields anew, in place, so the marks that point at them follow.
func (r *reader) folded(fields []Field) []Field {
	type kind struct{ label, needs, origin string }
	kindOf := func(f Field) (kind, bool) {
		origin := strings.Replace(f.Origin, ", "+Clip(r.checked[f.Path].Key, 60), "", 1)
		if r.checked[f.Path].Working != "" { // each line has its own
			origin = "From this customer’s own terms"
		}
		return kind{f.Label, f.Needs(), origin}, f.Of != "" && f.Channel == proposal.Record && len(f.Problems) == 0 && f.Record == "" && !f.MustWrite
	}
	counts, values := map[kind]int{}, map[kind]map[string]bool{}
	for _, f := range fields {
		if k, proven := kindOf(f); proven {
			if counts[k]++; values[k] == nil {
				values[k] = map[string]bool{}
			}
			values[k][f.Value] = true
		}
	}
	var list []Field
	places, number := map[kind]int{}, 0
	for i := range fields {
		f := &fields[i]
		k, proven := kindOf(*f)
		at, listed := places[k]
		if !proven || !listed {
			if f.Number > 0 {
				number++
				f.Number = number
			}
			if !proven || counts[k] < fewestFolded && counts[k] == len(values[k]) {
				list = append(list, *f)
				continue
			}
			at, places[k] = len(list), len(list)
			list = append(list, Field{
				Number: f.Number, Label: f.Label, Of: strconv.Itoa(counts[k]) + " lines", Value: f.Value,
				Tier: f.Tier, Owner: f.Owner, Channel: f.Channel, Origin: k.origin, Source: f.Source,
			})
		}
		whole := &list[at]
		if f.Number = whole.Number; len(values[k]) > 1 {
			whole.Value = various
		}
		whole.Members = append(whole.Members, *f)
	}
	return list
}

// unfolded puts the members of each folded Field in its place.
func unfolded(fields []Field) (all []Field) {
	for _, f := range fields {
		if f.Members == nil {
			all = append(all, f)
		}
		all = append(all, f.Members...)
	}
	return all
}
