package testbed

import (
	"testing"

	"github.com/jackc/pgx/v5"
)

func TestPostgresKeepsItsDataThroughARestart(t *testing.T) {
	server := StartPostgres(t)
	url := server.Database(t)
	conn, err := pgx.Connect(t.Context(), url)
	must(t, err)
	_, err = conn.Exec(t.Context(), "CREATE TABLE kept AS SELECT 7 AS n")
	must(t, err)

	server.Stop()
	if conn.Ping(t.Context()) == nil {
		t.Error("a connection outlived the server")
	}
	server.Start()

	conn, err = pgx.Connect(t.Context(), url)
	must(t, err)
	defer conn.Close(t.Context())
	var n int
	if err := conn.QueryRow(t.Context(), "SELECT n FROM kept").Scan(&n); err != nil || n != 7 {
		t.Errorf("read %d: %v", n, err)
	}
}

func TestEachTestGetsAnEmptyDatabase(t *testing.T) {
	for range 2 {
		conn, err := pgx.Connect(t.Context(), Postgres(t))
		must(t, err)
		_, err = conn.Exec(t.Context(), "CREATE TABLE mine (n int)")
		must(t, err)
		must(t, conn.Close(t.Context()))
	}
}
