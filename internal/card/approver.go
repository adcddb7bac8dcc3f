package card

import (
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
)

// OwnerWords is Words for an owner or an approver from data: records.accounts.manager is the manager.
func OwnerWords(name string) string { return Words(spokenOwner(name)) }

// OwnerLabel is OwnerWords with a capital letter.
func OwnerLabel(name string) string { return Label(spokenOwner(name)) }

// OwnerList names several owners, as a sentence does.
func OwnerList(names []string) string {
	words := make([]string, len(names))
	for i, name := range names {
		words[i] = OwnerWords(name)
	}
	return List(words, "and")
}

func spokenOwner(name string) string {
	if _, column, ok := policy.ApproverCell(name); ok {
		return strings.ReplaceAll(strings.TrimSuffix(strings.TrimSuffix(column, "_email"), ".email"), ".", " ")
	}
	return name
}
