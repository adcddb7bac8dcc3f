package store

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/ncruces/go-sqlite3"
)

// A sqliteConn runs queries on one connection, and compiles each of them once.
// It goes round database/sql, which costs more than most of the queries do.
type sqliteConn struct {
	*sqlite3.Conn
	statements map[string]*sqlite3.Stmt
}

func newSQLiteConn(conn *sqlite3.Conn) (*sqliteConn, error) {
	// Otherwise SQLite compiles a statement again for each new value of its parameters.
	_, err := conn.Config(sqlite3.DBCONFIG_ENABLE_QPSG, true)
	return &sqliteConn{conn, map[string]*sqlite3.Stmt{}}, err
}

// closeStatements must be called before the connection is closed.
func (c *sqliteConn) closeStatements() {
	for _, stmt := range c.statements {
		_ = stmt.Close() // it only repeats the statement's last error
	}
	clear(c.statements)
}

func (c *sqliteConn) bind(query string, args []any) (stmt *sqlite3.Stmt, err error) {
	if stmt = c.statements[query]; stmt == nil {
		// A statement that is not marked as kept would use up the connection's quick memory.
		if stmt, _, err = c.PrepareFlags(strings.ReplaceAll(query, "$", "?"), sqlite3.PREPARE_PERSISTENT); err != nil {
			return nil, err
		}
		c.statements[query] = stmt
	}
	for i := 0; i < len(args) && err == nil; i++ {
		switch arg := args[i].(type) {
		case string:
			err = stmt.BindText(i+1, arg)
		case int64:
			err = stmt.BindInt64(i+1, arg)
		case int:
			err = stmt.BindInt(i+1, arg)
		case []byte:
			err = stmt.BindBlob(i+1, arg)
		default:
			err = fmt.Errorf("a %T cannot be stored", arg)
		}
	}
	return stmt, err
}

// release leaves a statement ready for its next use, with no lock and no copy of its arguments.
func release(stmt *sqlite3.Stmt) {
	_, _ = stmt.Reset(), stmt.ClearBindings() // they only repeat the statement's last error
}

func (c *sqliteConn) each(ctx context.Context, query string, args []any, fn func(scanner) error) error {
	defer c.SetInterrupt(c.SetInterrupt(ctx))
	stmt, err := c.bind(query, args)
	if err != nil {
		return err
	}
	defer release(stmt)
	for stmt.Step() {
		if err := fn(sqliteRow{stmt}); err != nil {
			return err
		}
	}
	return withCause(ctx, stmt.Err())
}

func (c *sqliteConn) exec(ctx context.Context, query string, args []any) (int64, error) {
	defer c.SetInterrupt(c.SetInterrupt(ctx))
	stmt, err := c.bind(query, args)
	if err != nil {
		return 0, err
	}
	defer release(stmt)
	err = stmt.Exec()
	return c.Changes(), withCause(ctx, err)
}

func withCause(ctx context.Context, err error) error {
	if errors.Is(err, sqlite3.INTERRUPT) && ctx.Err() != nil {
		return ctx.Err()
	}
	return err
}

type sqliteRow struct{ stmt *sqlite3.Stmt }

// Scan refuses a value of another type than its place has: SQLite would read any text as 0.
func (r sqliteRow) Scan(dest ...any) error {
	for i, place := range dest {
		kind, fits := r.stmt.ColumnType(i), false
		switch place := place.(type) {
		case *string:
			*place, fits = r.stmt.ColumnText(i), kind != sqlite3.NULL
		case *[]byte:
			if *place, fits = nil, true; kind != sqlite3.NULL {
				*place = r.stmt.ColumnBlob(i, []byte{})
			}
		case *int64:
			*place, fits = r.stmt.ColumnInt64(i), kind == sqlite3.INTEGER
		case *int:
			*place, fits = r.stmt.ColumnInt(i), kind == sqlite3.INTEGER
		}
		if !fits {
			return fmt.Errorf("the column %s cannot be read: it holds a value of the type %s", r.stmt.ColumnName(i), kind)
		}
	}
	return r.stmt.Err()
}

func (r sqliteRow) columns() (all []column, _ error) {
	for i := range r.stmt.ColumnCount() {
		all = append(all, column{r.stmt.ColumnName(i), r.stmt.ColumnDeclType(i)})
	}
	return all, nil
}
