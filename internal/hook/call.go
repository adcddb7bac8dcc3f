package hook

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"github.com/countersign-project/countersign/internal/shell"
)

// maxInput is the server's limit on a request.
const maxInput = 1 << 20

// A call is one use of a tool that the agent asks about.
type call struct {
	tool  string
	input json.RawMessage
	// folder and session are the agent's, if it says. The model writes neither.
	folder, session string
}

func (a Agent) readCall(in io.Reader) (c call, err error) {
	data, err := io.ReadAll(io.LimitReader(in, maxInput+1))
	if err != nil {
		return c, fmt.Errorf("reading the hook's input: %w", err)
	}
	if len(data) > maxInput {
		return c, errors.New("it is larger than 1 MiB, which is the most that can be proposed")
	}
	var members map[string]json.RawMessage
	if err := json.Unmarshal(data, &members); err != nil {
		return c, fmt.Errorf("the hook's input is not a JSON object: %w", err)
	}
	if c.input = members["tool_input"]; json.Unmarshal(members["tool_name"], &c.tool) != nil || c.tool == "" || len(c.input) == 0 || c.input[0] != '{' {
		return c, errors.New("the hook's input needs a tool_name, and an object as tool_input")
	}
	if cwd, given := members["cwd"]; given {
		if json.Unmarshal(cwd, &c.folder) != nil || !filepath.IsAbs(c.folder) {
			return c, errors.New("the hook's input has a cwd that is not an absolute folder")
		}
		c.folder = shell.Clean(c.folder)
	}
	_ = json.Unmarshal(members["session_id"], &c.session) // with no session, each call needs its own approval
	c.input, err = a.withoutOwnSwitch(c.input)
	return c, err
}

// withoutOwnSwitch takes out the switch that the agent adds to every tool, an MCP server's too.
// It orders the agent's calls and is no argument of the tool, so no policy need know it.
func (a Agent) withoutOwnSwitch(input json.RawMessage) (json.RawMessage, error) {
	if a.ownSwitch == "" {
		return input, nil
	}
	var args map[string]json.RawMessage
	err := json.Unmarshal(input, &args)
	if value := string(args[a.ownSwitch]); err != nil || value != "true" && value != "false" && value != "null" {
		return input, err
	}
	delete(args, a.ownSwitch)
	return json.Marshal(args)
}
