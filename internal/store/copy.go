package store

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"
)

// ErrNotEmpty refuses a copy into a database that has a log of its own.
var ErrNotEmpty = errors.New("that database is not empty")

// A batch of rows is inserted once it reaches either size.
const (
	batchRows  = 200
	batchBytes = 4 << 20
)

// CopyTo fills an empty database with this one as it stands, all or nothing.
// One of the two must be SQLite. Sessions and queued jobs are left behind.
// finish runs last in the same transaction, and progress may be nil.
func (s *Store) CopyTo(ctx context.Context, to *Store, finish func(*Tx) error, progress func(done, total int)) error {
	lite := s
	if s.Shared() {
		lite = to // a PostgreSQL schema may hold other programs' tables
	}
	if lite.Shared() {
		return errors.New("one of the two databases must be a SQLite file")
	}
	tables, err := collect(lite.Read(ctx), `SELECT name FROM sqlite_schema WHERE type = 'table'
		AND name NOT LIKE 'sqlite%' AND name NOT LIKE 'river%' AND name NOT IN ('goose_db_version', 'tickets')`, nil, scanText)
	if err != nil {
		return err
	}
	// Write would cut a long copy off, and may run its function twice.
	// Queries watch ctx themselves: database/sql would roll back in the middle of one.
	sqlTx, err := to.engine.writer().BeginTx(context.WithoutCancel(ctx), nil)
	if err != nil {
		return err
	}
	defer func() { _ = sqlTx.Rollback() }() // fails only if it is over already
	_, err = to.run(ctx, to.engine.session(sqlTx), func(tx *Tx) error {
		if err := tx.mustBeEmpty(); err != nil {
			return err
		}
		if err := s.Snapshot(ctx, func(from Queries) error { return tx.fill(from, tables, progress) }); err != nil {
			return err
		}
		return finish(tx)
	})
	if err != nil {
		return err
	}
	return sqlTx.Commit()
}

func (tx *Tx) mustBeEmpty() error {
	if !tx.sqlite {
		if err := tx.do(`LOCK TABLE events IN EXCLUSIVE MODE`); err != nil {
			return err
		}
	}
	if last, err := tx.LastEvent(); err != nil || last == 0 {
		return err
	}
	return ErrNotEmpty
}

func (tx *Tx) fill(from Queries, tables []string, progress func(done, total int)) error {
	done, total := 0, 0
	for _, table := range tables {
		var n int
		_, errDelete := tx.changeEntries(`DELETE FROM ` + table) // one of the tables holds them
		if err := errors.Join(from.row(`SELECT count(*) FROM `+table, nil, &n), errDelete); err != nil {
			return err
		}
		total += n
	}
	for _, table := range tables {
		b := batch{tx: tx, table: table}
		err := from.each(`SELECT * FROM `+table, nil, func(row scanner) error {
			if done++; progress != nil && (done%1000 == 0 || done == total) {
				progress(done, total)
			}
			return b.add(row)
		})
		if err == nil {
			err = b.flush()
		}
		if err != nil {
			return fmt.Errorf("copying %s: %w", table, err)
		}
	}
	if tx.sqlite {
		return nil
	}
	return tx.do(`SELECT setval(pg_get_serial_sequence('events', 'seq'), max(seq)) FROM events`)
}

// A describedRow is one of a snapshot.
type describedRow interface{ columns() ([]column, error) }

type column struct{ name, declaredType string }

// A batch gathers rows for one INSERT.
type batch struct {
	tx      *Tx
	table   string
	columns []column
	values  []any
	size    int
}

func (b *batch) add(row scanner) (err error) {
	if b.columns == nil {
		if b.columns, err = row.(describedRow).columns(); err != nil {
			return err
		}
	}
	numbers, texts, into := make([]int64, len(b.columns)), make([]string, len(b.columns)), make([]any, len(b.columns))
	for i, c := range b.columns {
		if into[i] = &texts[i]; strings.Contains(c.declaredType, "INT") {
			into[i] = &numbers[i]
		}
	}
	if err := row.Scan(into...); err != nil {
		return err
	}
	for i, c := range b.columns {
		switch kind := c.declaredType; {
		case strings.Contains(kind, "INT"):
			b.values = append(b.values, numbers[i])
		case kind == "BLOB" || kind == "BYTEA":
			b.values = append(b.values, []byte(texts[i]))
		default:
			b.values = append(b.values, texts[i])
		}
		b.size += len(texts[i])
	}
	if len(b.values) < batchRows*len(b.columns) && b.size < batchBytes {
		return nil
	}
	return b.flush()
}

func (b *batch) flush() error {
	if len(b.values) == 0 {
		return nil
	}
	names := make([]string, len(b.columns))
	for i, c := range b.columns {
		names[i] = c.name
	}
	var query strings.Builder
	query.WriteString("INSERT INTO " + b.table + " (" + strings.Join(names, ", ") + ") VALUES ($1")
	for i := 1; i < len(b.values); i++ {
		if i%len(names) == 0 {
			query.WriteString("), ($" + strconv.Itoa(i+1))
		} else {
			query.WriteString(", $" + strconv.Itoa(i+1))
		}
	}
	values := b.values
	b.values, b.size = nil, 0
	return b.tx.do(query.String()+")", values...)
}

// UnfinishedJobs returns the jobs that have yet to succeed.
func (s *Store) UnfinishedJobs(ctx context.Context) ([]Job, error) {
	var jobs []Job
	params := river.NewJobListParams().First(1000).
		States(rivertype.JobStateAvailable, rivertype.JobStateRetryable, rivertype.JobStateRunning, rivertype.JobStateScheduled)
	for {
		page, err := s.jobs.JobList(ctx, params)
		if err != nil || len(page.Jobs) == 0 {
			return jobs, err
		}
		for _, row := range page.Jobs {
			var job Job
			if err := json.Unmarshal(row.EncodedArgs, &job); err != nil {
				return nil, err
			}
			jobs = append(jobs, job)
		}
		params = params.After(page.LastCursor)
	}
}

// ErrRetired refuses to use a SQLite database that has been moved.
var ErrRetired = errors.New("this database has been moved to PostgreSQL: name that as the database in countersign.yaml")

// Retire makes a SQLite database refuse new events from every process, or take
// them again. With no log, nothing can be approved or run from it.
func (s *Store) Retire(ctx context.Context, retired bool) error {
	query := `DROP TRIGGER IF EXISTS retired`
	if retired {
		query = `CREATE TRIGGER IF NOT EXISTS retired BEFORE INSERT ON events BEGIN SELECT RAISE(ABORT, '` + ErrRetired.Error() + `'); END`
	}
	_, err := s.engine.writer().ExecContext(ctx, query)
	return err
}

// MustBeInUse returns ErrRetired for a retired database, and ErrMisplaced for one whose file has gone.
func (s *Store) MustBeInUse(ctx context.Context) error {
	lite, isLite := s.engine.(*sqlite)
	if !isLite {
		return nil
	}
	if err := lite.files.inPlace(); err != nil {
		return err
	}
	var name string
	if err := s.Read(ctx).row(`SELECT name FROM sqlite_schema WHERE type = 'trigger' AND name = 'retired'`, nil, &name); err != nil {
		return optional(err)
	}
	return ErrRetired
}
