package gate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/proposal"
)

// keepInCopy sets who gets a copy of a reply, and notes the change. Only those
// whom the answered mail went to can, so an edit cannot send it anywhere new.
func keepInCopy(rev *approval.Revision, addresses []string) error {
	was := cmp.Or(rev.Envelope, &approval.Envelope{})
	kept := map[message.Address]bool{}
	for _, text := range addresses {
		wanted, err := message.ParseAddress(text)
		i := slices.IndexFunc(was.Others, func(a message.Address) bool { return strings.EqualFold(a.Address, wanted.Address) })
		if err != nil || i < 0 {
			return Refuse(Invalid, "bad_recipient", "Only someone whom the customer's mail also went to can get a copy, and %.100q is not among them.", text)
		}
		kept[was.Others[i]] = true
	}
	is := *was
	is.Cc = slices.DeleteFunc(slices.Clone(was.Others), func(a message.Address) bool { return !kept[a] })
	if !slices.Equal(was.Cc, is.Cc) {
		value := func(list []message.Address) proposal.Value { return proposal.Text(strings.Join(spelled(list), ", ")) }
		rev.Envelope, rev.Changes = &is, append(rev.Changes, approval.Changed{Field: "cc", Path: "cc", Before: value(was.Cc), After: value(is.Cc)})
	}
	return nil
}

func spelled(list []message.Address) (all []string) {
	for _, a := range list {
		all = append(all, a.String())
	}
	return all
}
