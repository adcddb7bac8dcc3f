package hook

import (
	"bytes"
	"embed"
	"fmt"
	"strconv"
	"text/template"

	"github.com/countersign-project/countersign/internal/shell"
)

//go:embed starter/*.yaml
var starters embed.FS

// Policy returns a policy for the agent's shell and file tools, working in the
// absolute folder root. The preset is "read", the starter, or "develop".
func (a Agent) Policy(preset, owner, root string) ([]byte, error) {
	files := []string{"starter/" + a.Name + ".yaml", "starter/shared.yaml"}
	switch preset {
	case "read":
	case "develop":
		files = append(files, "starter/develop.yaml") // it defines some of the shared parts anew
	default:
		return nil, fmt.Errorf("%q is not a preset: use read or develop", preset)
	}
	t, err := template.New(a.Name+".yaml").Delims("<%", "%>").ParseFS(starters, files...)
	if err != nil {
		return nil, err
	}
	roots := strconv.Quote(root)
	if resolved := resolve(root); resolved != shell.Clean(root) { // the hook reports paths with their links followed
		roots += ", " + strconv.Quote(resolved)
	}
	var text bytes.Buffer
	err = t.Execute(&text, map[string]any{"Owner": strconv.Quote(owner), "Root": roots, "Hides": a.hides, "Develop": preset == "develop"})
	return text.Bytes(), err
}
