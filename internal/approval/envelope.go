package approval

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/proposal"
)

// Envelope is the part of a reply that code sets.
type Envelope struct {
	From       message.Address `json:"from"`
	ToName     string          `json:"to_name,omitempty"`
	InReplyTo  string          `json:"in_reply_to,omitempty"`
	References []string        `json:"references,omitempty"`
	Signature  string          `json:"signature,omitempty"`
	// Others are those whom the answered mail also went to, and Cc those of them
	// whom a reviewer has kept in copy.
	Others []message.Address `json:"others,omitempty"`
	Cc     []message.Address `json:"cc,omitempty"`
}

// Copied returns Cc as it is written.
func (e Envelope) Copied() (all []string) {
	for _, a := range e.Cc {
		all = append(all, a.String())
	}
	return all
}

// KeepInCopy sets who gets a copy of a reply, and notes the change. Only the
// envelope's Others can, so an edit cannot send it anywhere new.
func (r *Revision) KeepInCopy(addresses []string) error {
	was := cmp.Or(r.Envelope, &Envelope{})
	kept := map[message.Address]bool{}
	for _, text := range addresses {
		wanted, err := message.ParseAddress(text)
		i := slices.IndexFunc(was.Others, func(a message.Address) bool { return strings.EqualFold(a.Address, wanted.Address) })
		if err != nil || i < 0 {
			return fmt.Errorf("%.100q is not among them", text)
		}
		kept[was.Others[i]] = true
	}
	is := *was
	is.Cc = slices.DeleteFunc(slices.Clone(was.Others), func(a message.Address) bool { return !kept[a] })
	if !slices.Equal(was.Cc, is.Cc) {
		value := func(e Envelope) proposal.Value { return proposal.Text(strings.Join(e.Copied(), ", ")) }
		r.Envelope, r.Changes = &is, append(r.Changes, Changed{Field: "cc", Path: "cc", Before: value(*was), After: value(is)})
	}
	return nil
}
