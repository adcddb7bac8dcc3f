package mailroom

import (
	"cmp"
	"math"
	"slices"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/policy"
)

// followThread gives a mail to those who have its thread, since it quotes the
// earlier ones. Only a more private matter takes it from them.
func followThread(tx *gate.Tx, mail Mail, facts *policy.MailFacts) error {
	if mail.Thread == mail.ID {
		return nil
	}
	earlier, err := tx.Store.InThread(mail.Thread, threadDepth)
	if err != nil || len(earlier) == 0 {
		return err
	}
	facts.Named = approval.Union(facts.Named, namedIn(earlier))
	i := slices.IndexFunc(earlier, func(p *approval.Proposal) bool { return len(p.Restricted) > 0 })
	if i < 0 {
		if len(tx.Policy.ReadersOf(facts).Owners) == 0 {
			facts.Keeper = earlier[0].Keeper
		}
		return nil
	}
	last, own, grievance := earlier[i], tx.Policy.Category(facts.Category), tx.Policy.Grievance()
	was := tx.Policy.Category(last.Category)
	byCategory := was != nil && was.Restricted
	// The whole team can be given a mail that triage has read, but not the next one unread.
	unread := last.Keeper == tx.Policy.DefaultApprover && len(tx.Policy.ReadersOf(facts).Owners) > 0
	if facts.Private = true; unread || grievance != nil && own == grievance && was != grievance {
		return nil
	}
	if facts.Keeper = last.Keeper; byCategory {
		facts.Category = was.Name
	} else {
		facts.Keeper = cmp.Or(last.Keeper, last.Restricted[0])
	}
	for _, flag := range tx.Policy.RiskFlags {
		if before := last.Revision.Facts.Mail; flag.Restricted && before != nil && slices.Contains(before.RiskFlags, flag.Name) {
			facts.RiskFlags = approval.Union(facts.RiskFlags, []string{flag.Name})
		}
	}
	return nil
}

// hideThread gives the sender's other mails in the thread to the readers of a
// restricted one. Their cards would tell anyone else that it came.
func hideThread(tx *gate.Tx, p *approval.Proposal, customer string) error {
	if len(p.Restricted) == 0 || p.Thread == p.MailID {
		return nil
	}
	thread, err := tx.Store.InThread(p.Thread, math.MaxInt32)
	for _, other := range slices.Backward(thread) {
		wider := len(other.Restricted) == 0 || !within(other.Restricted, p.Restricted) || !within(p.Hidden, other.Hidden)
		if err == nil && other.MailID != p.MailID && wider && addressedTo(other, customer) {
			_, err = move(tx, other.ID, custody{p.Restricted[0], true, p.Hidden, audit.Restricted})
		}
	}
	return err
}

func within(some, all []string) bool {
	return !slices.ContainsFunc(some, func(each string) bool { return !slices.Contains(all, each) })
}
