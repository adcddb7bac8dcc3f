package testbed

import (
	"bytes"
	"errors"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
)

var binary struct {
	sync.Mutex
	keeper *keeper
	path   string
}

// Binary builds the countersign program, once for the tests of a package, and returns its path.
func Binary(t testing.TB) string {
	t.Helper()
	binary.Lock()
	defer binary.Unlock()
	if binary.path == "" {
		binary.keeper = keep(t, "", ":")
		path := filepath.Join(binary.keeper.dir, "countersign")
		build := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o", path,
			"github.com/countersign-project/countersign/cmd/countersign")
		if output, err := build.CombinedOutput(); err != nil {
			t.Fatalf("building countersign: %v\n%s", err, output)
		}
		binary.path = path
	}
	return binary.path
}

// Run runs one command of the real program in dir.
func Run(t testing.TB, dir string, args ...string) (stdout, stderr string, exitCode int) {
	t.Helper()
	return RunProgram(t, Binary(t), dir, args...)
}

// RunProgram is Run for another build of the program.
func RunProgram(t testing.TB, program, dir string, args ...string) (stdout, stderr string, exitCode int) {
	t.Helper()
	var out, errOut bytes.Buffer
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, &out, &errOut
	if err := cmd.Run(); !errors.As(err, new(*exec.ExitError)) {
		must(t, err)
	}
	return out.String(), errOut.String(), cmd.ProcessState.ExitCode()
}

// Server is the real program serving a project folder. Stop and Kill end it,
// and Start starts it again at the same URL.
type Server struct {
	*process
	Dir, URL string
	// Env is added to the environment at each start.
	Env []string
	// Program, if set, is another build to run.
	Program string

	t    testing.TB
	args []string
}

// Serve runs "countersign serve" on dir, with those further arguments, until the test ends.
func Serve(t testing.TB, dir string, args ...string) *Server {
	t.Helper()
	s := NewServer(t, dir, args...)
	s.Start()
	return s
}

// NewServer is Serve without the start.
func NewServer(t testing.TB, dir string, args ...string) *Server {
	t.Helper()
	address := FreeAddress(t)
	return &Server{Dir: dir, URL: "http://" + address, t: t, args: append([]string{"serve", "--dir", dir, "--listen", address}, args...)}
}

// Start starts the program and waits until it is ready.
func (s *Server) Start() {
	s.t.Helper()
	if s.Program == "" {
		s.Program = Binary(s.t)
	}
	cmd := exec.Command(s.Program, s.args...)
	cmd.Env = append(os.Environ(), s.Env...)
	s.process = launch(s.t, cmd)
	s.await(s.t, s.Ready)
}

// Ready says whether the server answers that it is ready.
func (s *Server) Ready() bool {
	resp, err := http.Get(s.URL + "/readyz")
	return err == nil && resp.Body.Close() == nil && resp.StatusCode == http.StatusOK
}

// Ended is closed when the program has ended.
func (s *Server) Ended() <-chan struct{} { return s.ended }
