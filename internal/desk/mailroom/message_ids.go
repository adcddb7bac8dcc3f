package mailroom

import (
	"cmp"
	"slices"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/message"
)

// threadDepth bounds the references, recipients and earlier mails that are looked at.
const threadDepth = 20

// parentsOf returns the ids of the mails that m answers, nearest first.
func parentsOf(m *message.Mail) []string {
	ids := append(slices.Clone(m.References), m.InReplyTo)
	slices.Reverse(ids)
	ids = slices.Compact(slices.DeleteFunc(ids, func(id string) bool { return id == "" }))
	return ids[:min(len(ids), threadDepth)]
}

// bouncedIn returns the ids of the mails that m returns. It quotes them, so it belongs in their thread.
func bouncedIn(m *message.Mail) []string {
	if m.Bounce == nil {
		return nil
	}
	return m.Bounce.MessageIDs[:min(len(m.Bounce.MessageIDs), threadDepth)]
}

// joinThread returns the first thread that any of the ids is in, or starts one
// with the mail. It puts the other ids in it too.
func joinThread(tx *gate.Tx, mail Mail, formerly, ids []string) (thread string, err error) {
	var unknown []string
	for _, id := range ids {
		if id == "" {
			continue
		}
		key := tx.Key("thread", mail.Desk, id)
		found, err := tx.Store.Thread(key)
		for _, desk := range formerly {
			if found == "" && err == nil {
				found, err = tx.Store.Thread(tx.Key("thread", desk, id))
			}
		}
		if err != nil {
			return "", err
		}
		if thread = cmp.Or(thread, found); found == "" {
			unknown = append(unknown, key)
		}
	}
	thread = cmp.Or(thread, mail.ID)
	for _, key := range unknown {
		if err := tx.Store.JoinThread(key, thread); err != nil {
			return "", err
		}
	}
	return thread, nil
}

// Stored notes the Message-ID of a reply that may leave, so that its bounce, its
// copy in Sent and the answer to it are known.
func (Renderer) Stored(tx *gate.Tx, p *approval.Proposal) error {
	mail := p.Payload.Mail
	if mail == nil || p.Status == approval.Blocked {
		return nil
	}
	if err := tx.Store.Alias(tx.Key("sent", mail.MessageID), p.ID, ""); err != nil || p.Thread == "" {
		return err
	}
	return tx.Store.JoinThread(tx.Key("thread", p.Desk, mail.MessageID), p.Thread)
}

// sentAs returns the proposal whose mail has one of those Message-IDs, or "".
func sentAs(tx *gate.Tx, ids ...string) (string, error) {
	for _, id := range ids {
		if p, _, err := tx.Store.Aliased(tx.Key("sent", id)); p != "" || err != nil {
			return p, err
		}
	}
	return "", nil
}
