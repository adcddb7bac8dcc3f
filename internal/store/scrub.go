package store

import (
	"context"
	"errors"
)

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
	conn, err := s.engine.writer().Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	if s.Shared() {
		command := `VACUUM `
		if rewrite {
			command = `VACUUM FULL `
		}
		_, err := conn.ExecContext(ctx, command+`events, proposals, mails, entries, tickets, river_job`)
		return err
	}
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
