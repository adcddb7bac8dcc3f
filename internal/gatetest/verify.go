package gatetest

import (
	"context"
	"database/sql"
	"errors"

	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/ledger"
	"github.com/countersign-project/countersign/internal/store"
)

// Unverified lets the test end with a log that does not verify, or a database that is gone.
func (r *Rig) Unverified() { r.unverified = true }

// Tamper runs SQL on the database behind the gate's back. It implies Unverified.
func (r *Rig) Tamper(statement string, args ...any) {
	r.t.Helper()
	r.Unverified()
	driver, name := "pgx", r.Options.Database
	if !store.IsPostgres(name) {
		driver, name = "sqlite3", "file:"+name+"?_pragma=busy_timeout(10000)"
	}
	db, err := sql.Open(driver, name)
	if err == nil {
		_, err = db.ExecContext(r.t.Context(), statement, args...)
		err = errors.Join(err, db.Close())
	}
	if err != nil {
		r.t.Fatal(err)
	}
}

// finish closes the gate, and checks what the test has left as an operator would.
func (r *Rig) finish() {
	r.close()
	if r.unverified || r.t.Failed() {
		return
	}
	ctx := context.Background()
	g, err := gate.Open(ctx, gate.Options{Database: r.Options.Database, State: r.Options.State, Now: r.Options.Now})
	if err != nil {
		r.t.Errorf("opening the database to verify it: %v", err)
		return
	}
	v, err := ledger.Of(g).Verify(ctx, identity.Operator, ledger.Trust{}, nil)
	if err = errors.Join(err, v.Err(), g.Close()); err != nil {
		r.t.Errorf("the log does not verify:\n%v", err)
	}
}
