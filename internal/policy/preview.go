package policy

import (
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/proposal"
)

// Preview is a read-only call that shows a person what an action would change.
type Preview struct {
	Label string
	// Either Tool is called with Args, which has {field} where a value goes, or HTTP names a request in countersign.yaml.
	Tool *Tool
	Args proposal.Value
	HTTP string

	Show Show
	// Against is the field that holds the new value of a diff, or the edits.
	Against string
	// Pick is the path of the part of a JSON answer that counts.
	Pick string
	// Absent lists how the errors begin that mean "nothing is there yet".
	Absent []string
	// Ignore names the lines or members that change by themselves, such as a time of last access.
	Ignore  []string
	Timeout time.Duration
}

// Show is how a card shows the answer to a Preview.
type Show string

// The ways to show one.
const (
	ShowText      Show = "text"      // as it is
	ShowDiff      Show = "diff"      // as what a field would replace
	ShowEdits     Show = "edits"     // as the text to which a field's edits would be applied
	ShowPatch     Show = "patch"     // as the unified diff that it is
	ShowCount     Show = "count"     // as how many things are affected
	ShowOverwrite Show = "overwrite" // as a warning that something is there
)

// Previewed reports whether the action or one of its steps has a preview. It may be nil.
func (a *Action) Previewed() bool {
	return a != nil && (len(a.Previews) > 0 || slices.ContainsFunc(a.Steps, func(s *Step) bool { return s.Action.Previewed() }))
}
