package testbed

import (
	"bytes"
	"os/exec"
	"sync"
	"syscall"
	"testing"
	"time"
)

// Eventually waits until done says so. Its limit is long enough that only a
// fault, never a slow machine, reaches it.
func Eventually(t testing.TB, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// A process is a program that runs until it is stopped or its test ends.
type process struct {
	cmd   *exec.Cmd
	ended chan struct{}

	mu     sync.Mutex
	output bytes.Buffer
}

func launch(t testing.TB, cmd *exec.Cmd) *process {
	t.Helper()
	p := &process{cmd: cmd, ended: make(chan struct{})}
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = p, p, time.Second
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		_ = cmd.Wait() // ProcessState keeps the exit code
		close(p.ended)
	}()
	t.Cleanup(func() {
		p.Stop()
		if log := p.Log(); t.Failed() {
			t.Logf("%s wrote:\n%s", cmd.Path, log[max(0, len(log)-8000):])
		}
	})
	return p
}

// await is Eventually, but fails at once if the program ends.
func (p *process) await(t testing.TB, done func() bool) {
	t.Helper()
	Eventually(t, p.cmd.Path+" to start", func() bool {
		select {
		case <-p.ended:
			t.Fatalf("%s ended: %v", p.cmd.Path, p.cmd.ProcessState)
		default:
		}
		return done()
	})
}

func (p *process) Write(data []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.Write(data)
}

// Log returns all that the program has written.
func (p *process) Log() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.String()
}

// Stop asks the program to end, waits, and returns its exit code.
func (p *process) Stop() int {
	if p.cmd.Process.Signal(syscall.SIGTERM) == nil {
		select {
		case <-p.ended:
		case <-time.After(time.Minute):
		}
	}
	p.Kill()
	return p.cmd.ProcessState.ExitCode()
}

// Kill ends the program as a crash would.
func (p *process) Kill() {
	_ = p.cmd.Process.Kill() // it may have ended
	<-p.ended
}

// PID returns the program's process id.
func (p *process) PID() int { return p.cmd.Process.Pid }
