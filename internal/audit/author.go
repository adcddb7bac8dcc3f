package audit

import (
	"cmp"
	"slices"

	"github.com/countersign-project/countersign/internal/proposal"
)

// authorMember holds, in an event's Content, the address of an actor who must stay erasable.
const authorMember = "by"

// WithAuthor adds an address to an event's content, which is a JSON object or empty.
func WithAuthor(content []byte, address string) []byte {
	author := proposal.Encode(map[string]string{authorMember: address})
	if len(content) <= len("{}") {
		return author
	}
	return slices.Concat(author[:len(author)-1], []byte(","), content[1:])
}

// Author returns who brought about an event on a proposal. For an approver from data that is
// their address until it is erased, and then the Actor, such as "requester".
func (e Event) Author() string { return cmp.Or(Member(e.Content, authorMember), e.Actor) }
