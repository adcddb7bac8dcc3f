package shell

import (
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/testbed"
)

func FuzzJudge(f *testing.F) {
	for _, text := range everyday {
		f.Add(text)
	}
	for _, texts := range forAPerson {
		f.Add(texts[0])
	}
	a := shop()
	f.Fuzz(func(t *testing.T, text string) {
		j := a.Judge(text, looked)
		if len(j.Targets) == 0 {
			t.Error("it has no target")
		}
		// The blank line ends any comment, and any line that a backslash continues.
		if len(j.Doubts) == 0 && len(a.Judge(text+" \n\nrm x", looked).Doubts) == 0 {
			t.Error("it hides the command that follows")
		}
	})
}

// Bash finds no program here, so all that it can do is say what it would have run.
func TestBashRunsNothingElseInAnAllowedText(t *testing.T) {
	bash := testbed.Program(t, "bash")
	pieces := []string{"ls", "ls ", "other", "other", " ", " ", ";", "\n", "&&", "|", "&", "'", "'", `"`, `"`, `\`, `\`, "#", "$", "(", ")", "`", "{", "}", "=", "!", ">", "2"}
	a, random := Allowance{Commands: [][]string{{"ls"}}}, rand.New(rand.NewPCG(1, 2))
	script := `PATH=/nowhere; exec 3>&1; ls() { :; }; command_not_found_handle() { printf '%q ran %q\n' "$text" "$1" >&3; }` + "\n"
	for allowed := 0; allowed < 1500; {
		text := "ls "
		for range 2 + random.IntN(8) {
			text += pieces[random.IntN(len(pieces))]
		}
		if strings.Contains(text, "other") && len(a.Judge(text, looked).Doubts) == 0 {
			allowed++
			script += "text='" + strings.ReplaceAll(text, "'", `'\''`) + `'; eval "$text"` + "\n"
		}
	}
	cmd := exec.Command(bash, "--norc")
	cmd.Dir, cmd.Env, cmd.Stdin = t.TempDir(), []string{}, strings.NewReader(script+"text=control; other; true")
	ran, err := cmd.Output()
	if len(ran) == 0 && err == nil {
		t.Skip("this bash is older than command_not_found_handle")
	}
	if written, _ := os.ReadDir(cmd.Dir); err != nil || string(ran) != "control ran other\n" || len(written) > 0 {
		t.Errorf("%v; wrote %v\n%s", err, written, ran)
	}
}
