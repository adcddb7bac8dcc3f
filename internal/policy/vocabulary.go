package policy

import "github.com/countersign-project/countersign/internal/prose"

// Vocabulary names the built-in vocabulary if deciding the action can use it,
// and is empty otherwise. Under another one, the same words may be read differently.
func (a *Action) Vocabulary() string {
	const enough = 16 // hexadecimal digits
	if !a.hasProse() {
		return ""
	}
	return prose.Digest()[:enough]
}

func (a *Action) hasProse() bool {
	for f := range a.AllFields() {
		if f.Prose || f.OtherMembers != nil && f.OtherMembers.Prose {
			return true
		}
	}
	for _, step := range a.Steps {
		if step.Action.hasProse() {
			return true
		}
	}
	return a.isReply() || a.OtherFields != nil && a.OtherFields.Prose
}
