package store

import (
	"context"
	"errors"
	"time"
)

// scrubPatience is how long a scrub waits for older transactions on PostgreSQL.
const scrubPatience = 30 * time.Second

// Size returns the bytes that the database takes on disk.
func (s *Store) Size(ctx context.Context) (size int64, err error) {
	query := `SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()`
	if s.Shared() {
		query = `SELECT pg_database_size(current_database())`
	}
	err = s.Read(ctx).row(query, nil, &size)
	return size, err
}

// Scrub gives up the space in which erased content may linger. Only with rewrite
// is none of it left: the tables are then copied, and writers wait meanwhile.
func (s *Store) Scrub(ctx context.Context, rewrite bool) error {
	if s.Shared() {
		return s.scrubPostgres(ctx, rewrite)
	}
	conn, err := s.engine.writer().Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	if rewrite {
		// The copy is as large as the database, so it is not made in memory.
		_, errCopy := conn.ExecContext(ctx, `PRAGMA temp_store = file; VACUUM`)
		_, errReset := conn.ExecContext(context.WithoutCancel(ctx), `PRAGMA temp_store = memory`)
		if err := errors.Join(errCopy, errReset); err != nil {
			return err
		}
	}
	for range 20 { // another process's own checkpoint makes this one give way at once
		var busy, frames, moved int
		if err := conn.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, &frames, &moved); err != nil || busy == 0 {
			return err
		}
		if frames >= 0 || !sleep(ctx, otherProcessPoll) {
			break
		}
	}
	return errors.New("another program is reading the database, so its write-ahead log could not be emptied")
}

// scrubPostgres first outwaits every transaction that began before it, since
// VACUUM keeps the old rows that one of those could still see.
func (s *Store) scrubPostgres(ctx context.Context, rewrite bool) error {
	q := s.Read(ctx)
	var horizon string
	err := q.row(`SELECT pg_snapshot_xmax(pg_current_snapshot())::text`, nil, &horizon)
	for passed, end := false, time.Now().Add(scrubPatience); err == nil && !passed; {
		if time.Now().After(end) || !sleep(ctx, 20*time.Millisecond) {
			return errors.New("a long transaction in PostgreSQL can still see the erased rows, so they could not be cleared")
		}
		err = q.row(`SELECT pg_snapshot_xmin(pg_current_snapshot()) >= $1::text::xid8 AND NOT EXISTS (SELECT 1 FROM pg_stat_activity
			WHERE datname = current_database() AND usesysid IS NOT NULL AND age(backend_xmin) > age($1::text::xid8::xid))`, []any{horizon}, &passed)
	}
	if err != nil {
		return err
	}
	command := `VACUUM `
	if rewrite {
		command = `VACUUM FULL `
	}
	_, err = s.engine.writer().ExecContext(ctx, command+`events, proposals, mails, mail_words, entries, tickets, notices, unsaved_edits, rehearsed, rehearsed_bytes, rehearsed_causes, river_job`)
	return err
}
