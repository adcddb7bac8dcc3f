package store

import (
	"context"
	"database/sql"
)

// A postgresConn runs queries in a transaction, or on any connection of the pool.
type postgresConn struct {
	db interface {
		QueryContext(context.Context, string, ...any) (*sql.Rows, error)
		ExecContext(context.Context, string, ...any) (sql.Result, error)
	}
}

func (c postgresConn) each(ctx context.Context, query string, args []any, fn func(scanner) error) error {
	rows, err := c.db.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := fn(postgresRow{rows}); err != nil {
			return err
		}
	}
	return rows.Err()
}

func (c postgresConn) exec(ctx context.Context, query string, args []any) (int64, error) {
	result, err := c.db.ExecContext(ctx, query, args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

type postgresRow struct{ *sql.Rows }

func (r postgresRow) columns() (all []column, _ error) {
	types, err := r.ColumnTypes()
	for _, t := range types {
		all = append(all, column{t.Name(), t.DatabaseTypeName()})
	}
	return all, err
}
