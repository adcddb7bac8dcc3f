package mailroom

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/shopspring/decimal"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// caps are the keys of the tallies that end a loop of automatic replies.
type caps struct {
	sender, thread, desk string
	// private counts a restricted reply in place of sender, which other cards show.
	private string
}

func capsOf(tx *gate.Tx, mail Mail, payload proposal.Payload, facts policy.Facts) caps {
	c := caps{
		sender: tx.Key("automatic to", strings.Join(tx.Policy.Footprints(payload, facts)[0].Targets, ",")),
		thread: tx.Key("automatic in", mail.Thread),
		desk:   tx.Key("automatic from", mail.Desk),
	}
	if readers := tx.Policy.ReadersOf(facts.Mail); len(readers.Owners) > 0 {
		c.private = tx.Key("automatic among", c.sender, strings.Join(slices.Concat(readers.Owners, readers.Hidden), ","))
	}
	return c
}

// read needs the desk's lock. It takes the sender's, since they may write to another desk too.
func (c caps) read(tx *gate.Tx, facts *policy.MailFacts) error {
	err := tx.Store.Lock(c.sender)
	since := func(key string, t time.Time) int {
		if key == "" || err != nil {
			return 0
		}
		var total policy.Total
		total, err = tx.Store.Total(key, t, "")
		return total.Count
	}
	day := tx.Now.Add(-24 * time.Hour)
	facts.ToSender, facts.InThread, facts.InHour = since(c.sender, day)+since(c.private, day), since(c.thread, time.Time{}), since(c.desk, tx.Now.Add(-time.Hour))
	return err
}

func (c caps) count(tx *gate.Tx, p *approval.Proposal) error {
	if !automatic(p) {
		return nil
	}
	p.Counted = true
	for _, key := range []string{cmp.Or(c.private, c.sender), c.thread, c.desk} {
		if err := tx.Store.Tally(key, p.ID, "", decimal.Zero); err != nil {
			return err
		}
	}
	return nil
}

// automatic reports whether a decided reply leaves with no person.
func automatic(p *approval.Proposal) bool {
	return p.Verdict == policy.Send && p.Revision.Decision.Rung == policy.RungAuto
}
