package builtin

import (
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/desk/model"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/prose"
)

// Categories returns those of the desk's categories whose words the sender newly
// wrote, the most cautious first. A restricted one is found anywhere that a
// reviewer could read it.
func (d *Drafter) Categories(req model.Request) []*policy.Category {
	all := categoriesOf(d.policy, req.Desk)
	named := d.sorter.in(all, req.Mail.Subject, req.Parts.Text(message.NewWords))
	if len(named) == 0 {
		named = d.sorter.in(all, req.AttachmentText)
	}
	restricted := slices.DeleteFunc(slices.Clone(all), func(c *policy.Category) bool { return !c.Restricted })
	if len(restricted) == 0 || len(named) > 0 && named[0] == d.sorter.grievance {
		return named
	}
	return append(d.sorter.in(restricted, req.Everything()...), named...)
}

// A Survey is what code can tell of a mail, whichever drafter answers it.
type Survey struct {
	// Qualified says that the mail names a product and its quantity.
	Qualified bool
	// Asked lists the fields that it asks for in the sender's own words. It is
	// empty unless the mail is plainly an enquiry to this desk.
	Asked []string
}

// Survey drafts nothing.
func (mail Reading) Survey() Survey {
	r, req := mail.found, mail.req
	s := Survey{Qualified: slices.ContainsFunc(r.items, func(it *item) bool { return len(it.quantities) > 0 })}
	// An enquiry is about a product of the catalogue, or has nothing in it but requests and courtesies.
	// One that also tells something of the goods may be a complaint.
	described := slices.ContainsFunc(slices.Concat(r.wishes, r.background), func(w wish) bool { return w.sure && len(w.terms) > 1 })
	if (len(r.coded) > 0 || described || !r.narrates && len(r.doubts) == 0) && !r.ofGoods && req.Parts.Text(message.Forward) == "" {
		s.Asked = slices.Concat(r.requested, r.policy.TopicsIn(strings.Join(r.requests, ".\n")))
		slices.Sort(s.Asked)
		s.Asked = slices.Compact(s.Asked)
	}
	return s
}

// languageOf returns the language of a text in the records, if its row does not say.
func languageOf(stated, text string) string {
	if base, _, _ := strings.Cut(stated, "-"); base != "" {
		return base
	}
	return prose.Language(text)
}
