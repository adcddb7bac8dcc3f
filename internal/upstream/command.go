package upstream

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
)

// inherited are the variables that a command gets from Countersign's own
// environment. The rest would hand it every other secret of the project.
var inherited = strings.Fields(`PATH HOME USER LOGNAME SHELL TERM LANG LC_ALL TZ TMPDIR
	HTTP_PROXY HTTPS_PROXY NO_PROXY http_proxy https_proxy no_proxy SSL_CERT_FILE SSL_CERT_DIR NODE_EXTRA_CA_CERTS
	APPDATA LOCALAPPDATA PATHEXT PROGRAMFILES SYSTEMDRIVE SYSTEMROOT TEMP USERPROFILE`)

// exitGrace is how long a program has to end once its input is closed, and again once it is told to.
const exitGrace = time.Second

// A process is a server that speaks on its standard input and output.
type process struct {
	cmd           *exec.Cmd
	stdin, stdout *os.File
	lines         *bufio.Scanner
	writing       sync.Mutex
	ended         chan struct{}

	said     func(text string)
	lastSaid atomic.Pointer[string]
}

// start runs a command. said gets what it writes to its standard error.
func start(c Config, dir string, said func(text string)) (*process, error) {
	p := &process{cmd: exec.Command(c.Command[0], c.Command[1:]...), ended: make(chan struct{}), said: said}
	p.cmd.Dir, p.cmd.Env, p.cmd.Stderr, p.cmd.WaitDelay = dir, environment(c.Env), p, exitGrace
	ownGroup(p.cmd)
	input, stdin, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer input.Close()
	stdout, output, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, stdin.Close())
	}
	defer output.Close()
	p.cmd.Stdin, p.cmd.Stdout, p.stdin, p.stdout = input, output, stdin, stdout
	if err := p.cmd.Start(); err != nil {
		return nil, errors.Join(whyNotStarted(c.Command[0], err), stdin.Close(), stdout.Close())
	}
	p.lines = bufio.NewScanner(stdout)
	p.lines.Buffer(make([]byte, 64<<10), maxMessage)
	go func() {
		_ = p.cmd.Wait() // ProcessState keeps the cause
		signalGroup(p.cmd.Process, syscall.SIGKILL)
		close(p.ended)
	}()
	return p, nil
}

func whyNotStarted(program string, err error) error {
	if first, _, several := strings.Cut(program, " "); several && (errors.Is(err, exec.ErrNotFound) || errors.Is(err, os.ErrNotExist)) {
		return fmt.Errorf("there is no such program; no shell splits a command, so write it as a list: [%s, ...]", first)
	}
	return err
}

func environment(own map[string]string) []string {
	env := []string{} // nil would inherit everything
	for _, name := range inherited {
		if value, set := os.LookupEnv(name); set {
			env = append(env, name+"="+value)
		}
	}
	for name, value := range own {
		env = append(env, name+"="+value)
	}
	return env
}

// Write takes the program's standard error.
func (p *process) Write(data []byte) (int, error) {
	if text := strings.TrimSpace(string(data)); text != "" {
		p.lastSaid.Store(&text)
		p.said(text)
	}
	return len(data), nil
}

// receive passes over lines that are no messages, since many servers log to their output.
func (p *process) receive(context.Context) (jsonrpc.Message, error) {
	for p.lines.Scan() {
		if message, err := jsonrpc.DecodeMessage([]byte(p.lines.Text())); err == nil {
			return message, nil
		}
	}
	return nil, cmp.Or(p.lines.Err(), io.EOF)
}

func (p *process) send(ctx context.Context, message jsonrpc.Message) error {
	line, err := jsonrpc.EncodeMessage(message)
	if err != nil {
		return err
	}
	p.writing.Lock()
	defer p.writing.Unlock()
	if err := ctx.Err(); err != nil {
		return err
	}
	// A program that has stopped reading would hold this write for ever.
	defer context.AfterFunc(ctx, func() { _ = p.stdin.Close() })()
	n, err := p.stdin.Write(append(line, '\n'))
	if n >= len(line) {
		exchangeOf(ctx).sent.Store(true)
	}
	return err
}

// close ends the program and whatever it started.
func (p *process) close() error {
	_ = p.stdin.Close() // a stuck write may have closed it
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGKILL} {
		select {
		case <-p.ended:
		case <-time.After(exitGrace):
			signalGroup(p.cmd.Process, signal)
		}
	}
	<-p.ended
	return p.stdout.Close()
}

// lastWords says how a closed program ended.
func (p *process) lastWords() string {
	words := "the program ended with " + p.cmd.ProcessState.String()
	if said := p.lastSaid.Load(); said != nil {
		words += ", and last wrote: " + *said
	}
	return words
}
