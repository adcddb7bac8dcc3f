package policy

import (
	"slices"

	"github.com/countersign-project/countersign/internal/proposal"
)

// celChannels returns the variable "channels": for each of a part's fields, the channels of all
// that it holds. A reply's line also sees the reply's own fields, and a composite its steps', by path.
func (d *decider) celChannels(s *part) map[string][]string {
	channels := map[string][]string{}
	for _, v := range s.values {
		if v.at != nil && len(v.at.Parts) > 0 {
			continue
		}
		names := []string{v.Name}
		for at := v.at; at != nil && at.Parent != nil; at = at.Parent {
			names = append(names, at.Name)
		}
		for _, name := range names {
			channels[name] = v.is.appendChannels(channels[name])
		}
	}
	for _, c := range d.out.Fields {
		if (len(s.action.Steps) > 0 || s.line != nil && c.Path == c.Name) && channels[c.Path] == nil {
			channels[c.Path] = c.appendChannels(nil)
		}
	}
	for _, all := range channels {
		slices.Sort(all)
	}
	return channels
}

func (c Checked) appendChannels(all []string) []string {
	if c.Vouchers == nil {
		return appendNew(all, string(c.Channel))
	}
	for _, voucher := range c.Vouchers {
		if all = appendNew(all, string(voucher.Channel)); voucher.Channel == proposal.Returned {
			all = appendNew(all, "returned:"+voucher.Kind)
		}
	}
	return all
}
