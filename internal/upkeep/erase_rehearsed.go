package upkeep

import (
	"context"
	"maps"
	"slices"

	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/store"
)

// rehearsedAtOnce is how many rehearsed mails one commit erases.
const rehearsedAtOnce = 100

// inRehearsals finds a person's past mail by the rule for a desk's own, with colleagues' answers as the replies.
func (f finder) inRehearsals() ([]string, error) {
	found := map[string]bool{}
	for after := ""; ; {
		page, err := f.q.RehearsedPage(after)
		if err != nil || len(page) == 0 {
			return append([]string{}, slices.Sorted(maps.Keys(found))...), err
		}
		for _, m := range page {
			after = m.ID
			ids, err := f.inRehearsed(m)
			if err != nil {
				return nil, err
			}
			for _, id := range ids {
				found[id] = true
			}
		}
	}
}

func (f finder) inRehearsed(m store.Rehearsed) ([]string, error) {
	raw, err := f.q.RehearsedBytes(m.ID)
	named := f.mention.In([]byte(m.Place + "\n" + m.Problem))
	switch {
	case err != nil:
		return nil, err
	case m.Kind == store.PastSent && (named || f.mention.InJSON(raw)):
		return []string{m.ID}, nil
	case m.Kind == store.PastSent:
		return nil, nil
	case wroteIt(f.mention, raw):
		return f.q.RehearsedThread(m.Thread)
	case named || f.mention.InJSON([]byte(m.Result)) || slices.ContainsFunc(message.Texts(raw), f.mention.In):
		answers, err := f.q.RehearsedAnswers(m.Message)
		return append(answers, m.ID), err
	}
	return nil, nil
}

func wroteIt(mention audit.Mention, raw []byte) bool {
	m, _ := message.Parse(raw) // of one that cannot be read, the bytes are searched
	return slices.ContainsFunc(slices.Concat(m.Authors, m.ReplyTo), func(a message.Address) bool { return mention.In([]byte(a.Address)) })
}

// eraseRehearsed returns how many it erased. Their marks go with them, and so the cases that those made.
func (u Upkeep) eraseRehearsed(ctx context.Context, ids []string) (total int, err error) {
	for batch := range slices.Chunk(ids, rehearsedAtOnce) {
		var n int
		err = u.store.Write(ctx, func(tx *store.Tx) error {
			n = 0
			for _, id := range batch {
				if erased, err := tx.EraseRehearsed(id); err != nil {
					return err
				} else if erased {
					n++
				}
			}
			return nil
		})
		if err != nil {
			break
		}
		total += n
	}
	return total, err
}
