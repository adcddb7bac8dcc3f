package notify

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/desk/mailbox"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/store"
)

const (
	// mostNotices bounds what one message sums up.
	mostNotices = 2000
	// mostRevisions bounds how long a round spends on one person's old messages.
	mostRevisions = 10
)

// A delivery is one round's work for one person on one channel.
type delivery struct {
	*Notifier
	reader
	ch      *channel
	address string
	budget  *rate.Limiter
	now     time.Time

	told    []store.Told
	reached bool // the channel took something
}

// A reader is whom a note is written for.
type reader struct {
	url string
	pol *policy.Policy
	who approval.Person
}

func (n *Notifier) readerAt(ctx context.Context, address string) (r reader, err error) {
	r.url = n.opts.URL
	if r.pol, err = n.gate.Policy(ctx); err == nil {
		r.who, err = n.gate.Who(ctx, identity.Person(address))
	}
	return r, err
}

// due is a notice beside where its proposal stands. It leaves out the payload,
// of which a flood has too many to hold.
type due struct {
	store.Notice
	status    approval.Status
	place     approval.Place
	expiresAt time.Time
	asks      bool
}

func (d *delivery) noteOn(ctx context.Context, item due) (note, error) {
	return d.noteFor(ctx, d.reader, item.Proposal, item.News)
}

func (d *delivery) run(ctx context.Context) error {
	allowed := int(d.budget.TokensAt(d.now))
	if allowed == 0 && d.ch.revise == nil {
		return nil
	}
	notices, err := d.store.Read(ctx).Notices(d.ch.name, d.address, allowed == 0, mostNotices)
	if err != nil || len(notices) == 0 {
		return err
	}
	if d.reader, err = d.readerAt(ctx, d.address); err != nil {
		return err
	}
	switch first := notices[0]; { // all of these sort before any proposal's
	case first.Proposal == "":
		err = d.sendDigest(ctx, first)
	case first.News == audit.DeputyNamed:
		err = d.sendToDeputy(ctx, first)
	case first.News == audit.FellBack:
		err = d.sendFall(ctx, first)
	default:
		err = d.send(ctx, notices, allowed)
	}
	// What has left is recorded even while the server stops, or it would leave again.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 10*time.Second)
	defer cancel()
	return errors.Join(err, d.markTold(ctx, d.told...))
}

// send tells the news, and brings old messages up to date.
func (d *delivery) send(ctx context.Context, notices []store.Notice, allowed int) error {
	var news, stale []due
	for _, notice := range notices {
		p, err := d.gate.Get(ctx, identity.System, notice.Proposal)
		if err != nil {
			return err
		}
		switch item := (due{notice, p.Status, p.Place, p.ExpiresAt, p.Asks(d.pol, d.who)}); {
		case d.isNews(notice, p):
			news = append(news, item)
		case d.ch.revise != nil && item.Ref != "":
			stale = append(stale, item)
		default:
			d.done(item, item.Ref)
		}
	}
	var err error
	if len(news) > 0 && allowed > 0 {
		err = d.announce(ctx, news, allowed)
	}
	for _, item := range stale[:min(len(stale), mostRevisions)] {
		m, failed := d.noteOn(ctx, item)
		if failed == nil {
			failed = d.ch.revise(ctx, item.Ref, m)
		}
		if failed != nil {
			return errors.Join(err, failed)
		}
		d.reached = true
		d.done(item, item.Ref)
	}
	return err
}

// isNews reports whether a notice calls for a new message. Where a message cannot
// be rewritten, so does the end of a wait that someone else brought about.
func (d *delivery) isNews(item store.Notice, p *approval.Proposal) bool {
	if !p.Concerns(d.pol, d.who) {
		own := p.End.By == d.address || item.News != audit.Unknown && slices.Contains(p.ApprovedBy(), d.address)
		return d.ch.revise == nil && item.Ref != "" && d.who.MaySee(p) && !own
	}
	return item.Fresh()
}

// announce sends the oldest piece of news or, if the budget cannot give each
// its own message, all of them in one.
func (d *delivery) announce(ctx context.Context, news []due, allowed int) (err error) {
	first, flood := news[0], len(news) > allowed
	var m note
	var earlier string
	if flood {
		m, err = d.summary(ctx, news)
	} else {
		news, earlier = news[:1], first.Ref
		m, err = d.noteOn(ctx, first)
	}
	if err != nil {
		return err
	}
	m.key = fmt.Sprint(first.Proposal, " ", first.Event, " ", len(news))
	ref, err := d.post(ctx, m, earlier)
	if err != nil && !errors.Is(err, errNobody) {
		return err
	}
	for _, item := range news {
		switch {
		case !flood:
			d.done(item, ref)
		case d.ch.revise != nil && item.Ref != "":
			d.told = append(d.told, store.Told{Notice: item.Notice, Stale: true})
		default:
			d.done(item, item.Ref)
		}
	}
	return d.unlessReachedElsewhere(err)
}

func (d *delivery) post(ctx context.Context, m note, earlier string) (string, error) {
	ref, err := d.ch.post(ctx, d.address, m, earlier)
	if err == nil {
		d.budget.AllowN(d.now, 1)
		d.reached = true
	} else if errors.Is(err, mailbox.ErrRefused) && !d.who.Known() {
		err = errNobody // an agent gave the address, and nobody can mend it
	}
	return ref, err
}

// unlessReachedElsewhere forgives a channel for not knowing someone who is no
// owner, or who gets mail: not everybody is in Slack.
func (d *delivery) unlessReachedElsewhere(err error) error {
	if errors.Is(err, errNobody) && (!d.who.Known() || d.ch.name != byMail && len(d.channels) > 1) {
		return nil
	}
	return err
}

// done records a notice as dealt with, and says whether its message will need following up.
func (d *delivery) done(item due, ref string) {
	more := item.asks && (item.status == approval.Pending || item.status == approval.Unknown)
	if d.ch.revise != nil {
		more = item.status.Open() || item.status == approval.Executing || item.place != ""
	}
	item.Ref = ref
	d.told = append(d.told, store.Told{Notice: item.Notice, Last: ref == "" || !more})
}
