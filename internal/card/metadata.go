package card

import (
	"maps"
	"slices"

	"github.com/countersign-project/countersign/internal/proposal"
)

// A Remark is one member of the agent's metadata, which decides nothing.
type Remark struct{ Name, Value string }

func remarksOf(metadata map[string]proposal.Value) (all []Remark) {
	for _, name := range slices.Sorted(maps.Keys(metadata)) {
		all = append(all, Remark{Line(name), Visible(Plain(metadata[name]))})
	}
	return all
}
