package card

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// vouchersShown is how many items of a list have their origin spelt out.
const vouchersShown = 10

// vouched says why a value was trusted or, for a list, where each item came from. Those that nothing vouches for come first.
func (r *reader) vouched(vouchers []policy.Voucher) string {
	if len(vouchers) == 1 {
		return r.voucher(vouchers[0])
	}
	var strays, trusted []string
	for _, v := range vouchers {
		if item := Clip(proposal.Mask(v.Item), 60); v.Channel == proposal.Context {
			strays = append(strays, "Only "+r.proposer()+" gave "+item)
		} else {
			trusted = append(trusted, item+": "+r.voucher(v))
		}
	}
	parts := slices.Concat(strays, trusted)
	if more := len(parts) - vouchersShown; more > 0 {
		parts = append(parts[:vouchersShown], "and "+strconv.Itoa(more)+" more")
	}
	return strings.Join(parts, " · ")
}

func (r *reader) voucher(v policy.Voucher) string {
	typed := Clip(cmp.Or(r.Requester(), "The user"), 60) + " typed “" + Line(v.Typed) + "”"
	switch v.Channel {
	case proposal.Intent:
		return "Typed by " + Clip(r.Requester(), 60)
	case proposal.Requester:
		return "It is the person who asked"
	case proposal.Respelled:
		return typed
	case proposal.Named:
		return typed + ", which in " + SourceWords(v.Source) + " fits only " + Line(cmp.Or(v.Name, v.Key))
	case proposal.Listed:
		return "Chosen by " + r.proposer() + "; it is on record in " + SourceWords(v.Source) + ", under " + Line(cmp.Or(v.Name, v.Key))
	case proposal.Returned:
		returned := "Chosen by " + r.proposer() + " from what “" + Label(v.Action) + "” had just returned"
		for _, meant := range v.StandsFor {
			returned += ". It stands for " + Line(meant.Item) + ": " + r.voucher(meant)
		}
		return returned
	}
	return r.fromProposer()
}
