package store

import (
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
)

// Notice is what one person has been told of one proposal on one channel, and
// has still to be told. Events that come faster than messages merge in it.
type Notice struct {
	// Proposal is empty for a daily digest. For news to a deputy it is the id of their period, and for a fall it names the desk.
	Proposal, Channel, Address string
	// News is the kind of the last event that deserves a message of its own.
	News audit.Kind
	// Ref is the channel's name for the last message, if there was one.
	Ref string
	// Event is the proposal's last event.
	Event int64

	newsEvent, told int64
}

// Fresh reports whether the News has yet to be told.
func (n Notice) Fresh() bool { return n.newsEvent > n.told }

// Period returns the time that a daily digest covers.
func (n Notice) Period() (from, until time.Time) { return fromMicros(n.told), fromMicros(n.Event) }

// AddNotice queues a message about an event.
func (tx *Tx) AddNotice(channel, address string, e audit.Event) error {
	return tx.do(`INSERT INTO notices (proposal, channel, address, news, news_event, event, told, ref, due_since)
		VALUES ($1, $2, $3, $4, $5, $5, 0, '', $6)
		ON CONFLICT (proposal, channel, address) DO UPDATE SET news = excluded.news, news_event = excluded.news_event`,
		e.Proposal, channel, storable(address), string(e.Kind), e.Seq, micros(tx.Now))
}

// TouchNotices marks every notice of an event's proposal as out of date.
func (tx *Tx) TouchNotices(e audit.Event) error {
	return tx.do(`UPDATE notices SET event = $2, due_since = $3 WHERE proposal = $1`, e.Proposal, e.Seq, micros(tx.Now))
}

// WakeNotices makes the notices under an id due again, unless they are.
func (tx *Tx) WakeNotices(id string) error {
	return tx.do(`UPDATE notices SET due_since = $2 WHERE proposal = $1 AND due_since = 0`, id, micros(tx.Now))
}

// AddDigest queues a daily digest, once. It begins where the last one that was
// delivered ended, or else at from.
func (tx *Tx) AddDigest(channel, address string, from, until time.Time) error {
	return tx.do(`INSERT INTO notices (proposal, channel, address, news, news_event, event, told, ref, due_since)
		VALUES ('', $1, $2, '', 0, $3, $4, '', $5)
		ON CONFLICT (proposal, channel, address) DO UPDATE SET event = excluded.event, due_since = excluded.due_since
		WHERE notices.event < excluded.event`, channel, storable(address), micros(until), micros(from), micros(tx.Now))
}

// Addressees returns who has a notice due on a channel.
func (q Queries) Addressees(channel string) ([]string, error) {
	return collect(q, `SELECT DISTINCT address FROM notices WHERE due_since > 0 AND channel = $1`, []any{channel}, scanText)
}

// Notices returns a person's due notices, oldest proposal first. With posted,
// it leaves out those that have had no message yet.
func (q Queries) Notices(channel, address string, posted bool, limit int) ([]Notice, error) {
	query := `SELECT proposal, news, news_event, event, told, ref FROM notices WHERE due_since > 0 AND channel = $1 AND address = $2`
	if posted {
		query += ` AND ref <> ''`
	}
	return collect(q, query+` ORDER BY proposal LIMIT $3`, []any{channel, address, limit}, func(row scanner) (Notice, error) {
		n := Notice{Channel: channel, Address: address}
		err := row.Scan(&n.Proposal, (*string)(&n.News), &n.newsEvent, &n.Event, &n.told, &n.Ref)
		return n, err
	})
}

// Told is a Notice that has been dealt with, and its new Ref.
type Told struct {
	Notice
	// Last says that nothing more will follow. Stale says that the news was told
	// elsewhere, and the message at Ref has still to be brought up to date.
	Last, Stale bool
}

// MarkTold records a delivery. A notice stays due if an event has come since it was read.
func (tx *Tx) MarkTold(t Told) error {
	const row = ` WHERE proposal = $1 AND channel = $2 AND address = $3`
	if t.Last {
		if n, err := tx.exec(`DELETE FROM notices`+row+` AND event = $4`, t.Proposal, t.Channel, t.Address, t.Event); n == 1 || err != nil {
			return err
		}
	}
	upToDate := t.Event
	if t.Stale {
		upToDate = 0
	}
	return tx.do(`UPDATE notices SET told = $4, ref = $5, due_since = CASE WHEN event = $6 THEN 0 ELSE due_since END`+row,
		t.Proposal, t.Channel, t.Address, t.Event, storable(t.Ref), upToDate)
}

// DropNotices gives up on those that have been due since before a time, and returns how many.
func (tx *Tx) DropNotices(before time.Time) (int64, error) {
	return tx.exec(`DELETE FROM notices WHERE due_since > 0 AND due_since < $1`, micros(before))
}

// DeleteNoticesTo removes every notice to an address.
func (tx *Tx) DeleteNoticesTo(address string) error {
	return tx.do(`DELETE FROM notices WHERE address = $1`, storable(address))
}

// Unreviewed counts proposals that needed no click, and are alike in all else that it says.
type Unreviewed struct {
	Action, Desk, Category string
	Status                 approval.Status
	Restricted, Hidden     []string
	Count                  int
	// Latest holds the ids of the newest few.
	Latest []string
}

// Unreviewed returns what the policy or a standing grant let through, of the
// proposals made in a period. It reads the whole table: an index would tax
// every proposal for the sake of one query a day.
func (q Queries) Unreviewed(from, until time.Time, latest int) ([]Unreviewed, error) {
	const alike = `action, desk, category, status, restricted`
	var groups []Unreviewed
	err := q.each(`SELECT `+alike+`, id, nth, total FROM (
			SELECT `+alike+`, id, count(*) OVER (PARTITION BY `+alike+`) AS total,
				row_number() OVER (PARTITION BY `+alike+` ORDER BY id DESC) AS nth
			FROM proposals WHERE created_at >= $1 AND created_at < $2 AND (verdict = 'send' OR state LIKE '%"standing":"%')
		) AS ranked WHERE nth <= $3 ORDER BY `+alike+`, nth`, []any{micros(from), micros(until), latest}, func(row scanner) error {
		var g Unreviewed
		var restricted, id string
		var nth int
		if err := row.Scan(&g.Action, &g.Desk, &g.Category, (*string)(&g.Status), &restricted, &id, &nth, &g.Count); err != nil {
			return err
		}
		if g.Restricted, g.Hidden = splitReaders(restricted); nth == 1 {
			groups = append(groups, g)
		}
		last := &groups[len(groups)-1]
		last.Latest = append(last.Latest, id)
		return nil
	})
	return groups, err
}
