package mailroom

import (
	"context"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/store"
)

// wordsOf returns what a search finds a mail by. Quoted history and legal footers are not the sender's words.
func wordsOf(m *message.Mail) store.MailWords {
	texts := []string{m.From.Name, m.From.Address, m.Subject, m.Parts().Text(message.NewWords, message.Signature, message.Forward)}
	for _, a := range m.Attachments {
		texts = append(texts, a.Name)
	}
	return store.WordsOf(strings.Join(texts, "\n"))
}

// passWords has a search for the words of old's mail find next, unless that would tell them to a new reader.
func passWords(tx *gate.Tx, old, next *approval.Proposal) error {
	if len(old.Restricted) > 0 && (!slices.Equal(old.Restricted, next.Restricted) || !within(old.Hidden, next.Hidden)) {
		return nil
	}
	return tx.Store.PassMailWords(old.MailID, next.MailID)
}

// IndexStored makes some of the mails searchable that were stored without their
// words, newest first. Any number of nodes may do so at once.
func IndexStored(ctx context.Context, g *gate.Gate) error {
	ids, err := g.Store().Read(ctx).MailsWithoutWords(200)
	if len(ids) == 0 || err != nil {
		return err
	}
	words := make([]store.MailWords, len(ids))
	for i, id := range ids {
		mail, err := g.Store().Read(ctx).Mail(id)
		if err != nil {
			return err
		}
		m, _ := message.Parse(mail.Raw) // a damaged one is found by what could be read
		words[i] = wordsOf(m)
	}
	return g.Store().Write(ctx, func(tx *store.Tx) error {
		for i, id := range ids {
			if err := tx.FillMailWords(id, words[i]); err != nil {
				return err
			}
		}
		return nil
	})
}
