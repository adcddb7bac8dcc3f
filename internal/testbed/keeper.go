package testbed

import (
	"io"
	"os"
	"os/exec"
	"testing"
)

// A keeper is a temporary folder, and a shell in it that takes commands on its
// input. When the input closes, which it does however the test binary ends,
// the shell runs its last command and removes the folder.
type keeper struct {
	dir   string
	shell *exec.Cmd
	input io.WriteCloser
}

// keep starts a keeper. Under root, its shell and folder belong to account, if
// one is named.
func keep(t testing.TB, account, last string) *keeper {
	t.Helper()
	k := &keeper{shell: exec.Command(Program(t, "sh"), "-c",
		`while read -r line; do eval "$line"; done; `+last+`; wait; cd /; rm -rf "$0"`)}
	var err error
	k.dir, err = os.MkdirTemp("", "testbed")
	must(t, err)
	k.shell.Args, k.shell.Dir = append(k.shell.Args, k.dir), k.dir
	must(t, detach(k.shell, account))
	k.input, err = k.shell.StdinPipe()
	must(t, err)
	must(t, k.shell.Start())
	return k
}

func (k *keeper) run(t testing.TB, line string) {
	t.Helper()
	_, err := io.WriteString(k.input, line+"\n")
	must(t, err)
}

func (k *keeper) end() {
	k.input.Close()
	_ = k.shell.Wait() // nothing more can be done about a folder that stays
}
