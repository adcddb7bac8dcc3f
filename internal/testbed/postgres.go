package testbed

import (
	"context"
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"
)

// PostgresServer is a real PostgreSQL server. It does not sync its files, so
// it keeps its data through a restart of its own but not of the machine.
type PostgresServer struct {
	Port   int
	t      testing.TB
	bin    string
	keeper *keeper
}

var sharedPostgres struct {
	sync.Mutex
	server *PostgresServer
}

// Postgres returns the URL of a new, empty database. The tests of one package
// share the server, which ends when they do.
func Postgres(t testing.TB) string {
	t.Helper()
	sharedPostgres.Lock()
	defer sharedPostgres.Unlock()
	if sharedPostgres.server == nil {
		sharedPostgres.server = newPostgres(t)
	}
	return sharedPostgres.server.Database(t)
}

// StartPostgres runs a server for this test alone, which may stop and start it.
func StartPostgres(t testing.TB) *PostgresServer {
	t.Helper()
	s := newPostgres(t)
	t.Cleanup(s.keeper.end)
	return s
}

func newPostgres(t testing.TB) *PostgresServer {
	t.Helper()
	debian, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb") // the pattern is well formed
	slices.Reverse(debian)
	initdb, err := filepath.EvalSymlinks(Program(t, append([]string{"initdb"}, debian...)...))
	must(t, err)
	s := &PostgresServer{t: t, Port: freePort(t), bin: filepath.Dir(initdb), keeper: keep(t, "nobody", `kill -QUIT $server`)}
	s.keeper.run(t, fmt.Sprintf(`'%s' -D data -U postgres -A trust -E UTF8 --no-locale --no-sync >>log 2>&1`, initdb))
	s.Start()
	return s
}

// Start starts a stopped server on the same port, and waits until it answers.
func (s *PostgresServer) Start() {
	s.t.Helper()
	s.keeper.run(s.t, fmt.Sprintf(`'%s/postgres' -D data -h 127.0.0.1 -p %d -k '' -F -N 300 -c shared_buffers=32MB `+
		`-c dynamic_shared_memory_type=mmap >>log 2>&1 & server=$!`, s.bin, s.Port))
	answered := false
	defer func() {
		if !answered {
			log, _ := os.ReadFile(filepath.Join(s.keeper.dir, "log")) // it may not have come that far
			s.t.Logf("PostgreSQL wrote:\n%s", log)
		}
	}()
	Eventually(s.t, "PostgreSQL to start", func() bool { return s.exec("SELECT 1") == nil })
	answered = true
}

// Stop ends the server as a crash would, and every connection with it.
func (s *PostgresServer) Stop() {
	s.t.Helper()
	mark := rand.Text()
	s.keeper.run(s.t, `kill -QUIT $server; wait; server=; : >`+mark)
	Eventually(s.t, "PostgreSQL to stop", func() bool {
		_, err := os.Stat(filepath.Join(s.keeper.dir, mark))
		return err == nil
	})
}

// Database returns the URL of a new, empty database.
func (s *PostgresServer) Database(t testing.TB) string {
	t.Helper()
	name := "test_" + strings.ToLower(rand.Text())
	must(t, s.exec("CREATE DATABASE "+name))
	return s.url(name)
}

func (s *PostgresServer) url(database string) string {
	return "postgres://postgres@" + loopback(s.Port) + "/" + database + "?sslmode=disable"
}

func (s *PostgresServer) exec(statement string) error {
	ctx := context.Background()
	conn, err := pgx.Connect(ctx, s.url("postgres"))
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	_, err = conn.Exec(ctx, statement)
	return err
}
