package followup

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/desk/model"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// The codes of the reasons on a reply that follows another. They are public names.
const (
	CodeRevised = "revised"  // what differs from the last reply
	CodeKept    = "kept"     // an owner's words are in it again
	CodeNotKept = "not_kept" // an owner's words were left out
)

// A carry is one reply on its way into the next.
type carry struct {
	from     *earlier
	typed    policy.Typed // of from
	to       *mailroom.Draft
	revision *model.Revision // nil if the mail changes nothing
	policy   *policy.Policy
	// overtaken says that a colleague has written to the customer in their own words since.
	overtaken bool
	// open lists the fields that a later reply, which never left, gave a place.
	open []string
	// kept lists, by owner, what they wrote that the new reply has.
	kept map[string][]string
	// phrases names, by sentence, the phrases that have it. It is made on first use.
	phrases map[string][]string
}

// CarryInto adds to a draft what it keeps of the thread, and asks the owners concerned.
// A revision keeps the last offer. Any other draft keeps only a reply that never left.
func (t Thread) CarryInto(d *mailroom.Draft, revision *model.Revision, pol *policy.Policy, now time.Time) {
	c := &carry{from: t.waiting, to: d, policy: pol, kept: map[string][]string{}, overtaken: t.overtaken}
	if revision != nil && t.offer != nil {
		c.revision = revision
		c.gather(t.offer, t.later)
	}
	if c.from != nil {
		c.all(t.waiting, now)
	}
	c.tellLeftOut(t.standing)
}

// all carries the reply. waiting is the newest one, if it never left.
func (c *carry) all(waiting *earlier, now time.Time) {
	r, d := c.from, c.to
	c.typed, d.Typed = r.Revision.Facts.Typed, noWords()
	c.fields(now)
	c.lines()
	c.body()
	if q := r.Payload.Quotation; q != nil && slices.ContainsFunc(d.Payload.Lines, isPriced) {
		d.Payload.Quotation = &proposal.Quotation{Replaces: q.Number, Name: q.Name}
		if r.unsent() { // the buyer has never seen its number
			d.Payload.Quotation.Replaces = q.Replaces
			if c.revision == nil && q.Date == now.Format(time.DateOnly) { // the number names its day
				d.Payload.Quotation.Number = q.Number
			}
		}
	}
	if waiting != nil && waiting.Revision.Facts.Mail != nil {
		mail := waiting.Revision.Facts.Mail
		c.headers(waiting)
		d.Payload.Attachments = waiting.Payload.Attachments
		d.Facts.Topics, d.Facts.RiskFlags = approval.Union(d.Facts.Topics, mail.Topics), approval.Union(d.Facts.RiskFlags, mail.RiskFlags)
		if c.revision == nil && mail.Enquiry != nil {
			d.Facts.Enquiry = mail.Enquiry
		}
	}
	slices.Sort(d.Typed.Paths)
	c.tell()
}

// headers keeps a subject that an owner wrote, and the copies to those whom the new mail went to as well.
func (c *carry) headers(waiting *earlier) {
	for _, s := range sentencesOf(waiting.Payload.Subject) {
		if c.keepSentence(s.key) {
			c.to.Payload.Subject = waiting.Payload.Subject
		}
	}
	copied := cmp.Or(waiting.Revision.Envelope, &approval.Envelope{}).Cc
	for _, other := range c.to.Envelope.Others {
		if slices.ContainsFunc(copied, func(a message.Address) bool { return strings.EqualFold(a.Address, other.Address) }) {
			c.to.Envelope.Cc = append(c.to.Envelope.Cc, other)
		}
	}
}

// fields keeps the reply's own values that owners wrote and, if it never left, all the others too.
func (c *carry) fields(now time.Time) {
	fields := map[string]proposal.Field{}
	maps.Copy(fields, c.to.Payload.Fields)
	for _, name := range slices.Sorted(maps.Keys(c.from.Payload.Fields)) {
		was := c.from.Payload.Fields[name]
		is, raised := fields[name]
		written := slices.Contains(c.typed.Paths, name)
		switch {
		case name == policy.ValidityField && (!written || was.Value.String() < now.Format(time.DateOnly)):
		case written && is.Value != "" && c.field(name).Tier == policy.Auto && !c.from.unsent(): // the answer to a new question
		case written:
			fields[name] = was
			c.keepValue(name, name, name)
			if raised || slices.Contains(c.to.Facts.Topics, name) {
				c.ask(CodeKept, c.from.writerOf(c.field(name), name), "The new mail speaks of the %s, and the reply still has the earlier words.", c.field(name).Label)
			}
		case !c.from.unsent() && !slices.Contains(c.open, name):
		case is.Value == "":
			fields[name] = was
		case was.Value != "" && !strings.Contains(was.Value.String(), is.Value.String()) && c.field(name).Tier == policy.Auto && was.SourceRef != "":
			fields[name] = policy.JoinAnswers(was, is)
		}
	}
	if len(fields) > 0 {
		c.to.Payload.Fields = fields
	}
}

func (c *carry) field(name string) *policy.Field {
	if reply := c.policy.Actions[proposal.Reply]; reply != nil && reply.Fields[name] != nil {
		return reply.Fields[name]
	}
	return &policy.Field{Name: name, Label: name, Tier: policy.HumanOnly}
}

// keepValue notes that the value which an owner wrote at one path now stands at another.
func (c *carry) keepValue(name, from, to string) {
	c.to.Typed.Paths, c.to.Typed.Writers[to] = append(c.to.Typed.Paths, to), c.typed.Writers[from]
	c.to.Typed.Authors[to] = c.typed.Authors[from]
	c.keep(c.from.writerOf(c.field(name), from), "the "+c.field(name).Label)
}

func (c *carry) keep(owner, what string) {
	if !slices.Contains(c.kept[owner], what) {
		c.kept[owner] = append(c.kept[owner], what)
	}
}

// writerOf returns the owner who answers for a written value.
func (r *earlier) writerOf(f *policy.Field, path string) string {
	writers := r.Revision.Facts.Typed.Writers[path]
	if slices.Contains(writers, f.Approver) {
		return f.Approver
	}
	return r.askedAmong(writers)
}

// askedAmong picks, of the owners for whom one person wrote, one who was asked about the earlier reply.
func (r *earlier) askedAmong(writers []string) string {
	asked := r.Revision.Decision.Owners()
	i := slices.IndexFunc(writers, func(owner string) bool { return slices.Contains(asked, owner) })
	if len(writers) == 0 {
		return ""
	}
	return writers[max(i, 0)]
}

func (c *carry) ask(code, owner, format string, args ...any) {
	c.to.Asks = append(c.to.Asks, policy.Ask{Code: code, Owner: owner, Message: fmt.Sprintf(format, args...)})
}

// tell says what has changed, and asks each owner whose words were kept.
func (c *carry) tell() {
	changes := cmp.Or(changesBetween(c.from.Payload.Lines, c.to.Payload.Lines), "No product or quantity has changed.")
	var news string
	switch {
	case c.revision == nil:
		news = "The customer wrote again before the reply left, and its draft is kept."
	case c.overtaken:
		news = "This revises the desk's last reply, but a colleague has written to the customer since. " + changes
	case c.from.Draft && !c.from.unsent():
		news = "This revises the last reply as it was filed in Drafts. " + changes
	default:
		news = "This revises the last reply. " + changes
	}
	c.to.Asks = append(c.to.Asks, policy.Ask{Code: CodeRevised, Message: news, IfUnasked: true})
	for _, owner := range slices.Sorted(maps.Keys(c.kept)) {
		c.ask(CodeKept, owner, "It keeps what %s wrote in the last reply: %s. Check that this still holds.",
			strings.ReplaceAll(cmp.Or(owner, "a reviewer"), "_", " "), strings.Join(c.kept[owner], ", "))
	}
}
