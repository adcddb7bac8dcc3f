package store

import (
	"slices"
	"strings"
)

// The column restricted lists the owners who may see a proposal and then, each
// behind this mark, the addresses from which it is hidden. An event commits to both.
const hiddenMark = "!"

func joinReaders(owners, hidden []string) string {
	all := slices.Clone(owners)
	for _, address := range hidden {
		all = append(all, hiddenMark+address)
	}
	return joinOwners(all)
}

func splitReaders(list string) (owners, hidden []string) {
	for _, item := range splitOwners(list) {
		if address, marked := strings.CutPrefix(item, hiddenMark); marked && strings.Contains(address, "@") {
			hidden = append(hidden, address)
		} else {
			owners = append(owners, item)
		}
	}
	return owners, hidden
}

// visibleTo is true for a proposal that the member of those owners at that address may see.
func (c *conditions) visibleTo(owners []string, address string) string {
	return "(restricted = '' OR " + c.anyOwner("restricted", owners) + " AND NOT " + c.anyOwner("restricted", []string{hiddenMark + address}) + ")"
}
