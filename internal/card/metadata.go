package card

import (
	"maps"
	"slices"

	"github.com/countersign-project/countersign/internal/proposal"
)

// An AgentLabel is one member of the agent's metadata, which decides nothing.
type AgentLabel struct{ Name, Value string }

func agentLabels(metadata map[string]proposal.Value) (all []AgentLabel) {
	for _, name := range slices.Sorted(maps.Keys(metadata)) {
		all = append(all, AgentLabel{Line(name), Visible(Plain(metadata[name]))})
	}
	return all
}
