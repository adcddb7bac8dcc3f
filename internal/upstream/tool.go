package upstream

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// Definition is all that a model is told of a tool, and so all that is pinned.
type Definition struct {
	Name         string         `json:"name"`
	Title        string         `json:"title,omitempty"`
	Description  string         `json:"description,omitempty"`
	InputSchema  proposal.Value `json:"inputSchema"`
	OutputSchema proposal.Value `json:"outputSchema,omitempty"`
	Annotations  proposal.Value `json:"annotations,omitempty"`
}

// Tool is a Definition as a server gave it, or a prompt in the same form. It never changes.
type Tool struct {
	Definition
	Pin    string
	Prompt Prompt // if it is one

	taskOnly bool
	headers  mirrored // filled with the schema
	schema   func() (*jsonschema.Schema, error)
}

func newTool(d Definition) *Tool {
	for _, optional := range []*proposal.Value{&d.OutputSchema, &d.Annotations} {
		if optional.Kind() == proposal.Null {
			*optional = ""
		}
	}
	// Policies hold these digests. Going through a tree sorts the keys, and keeps numbers as written.
	sum := sha256.Sum256(proposal.Encode(proposal.Value(proposal.Encode(d)).Tree()))
	t := &Tool{Definition: d, Pin: fmt.Sprintf("sha256:%x", sum)}
	t.schema = sync.OnceValues(t.compile)
	return t
}

func (t *Tool) compile() (*jsonschema.Schema, error) {
	if t.InputSchema.Members()["type"] != `"object"` {
		return nil, errors.New("it does not describe an object")
	}
	t.headers = mirrored{}
	if err := t.headers.read(t.InputSchema.Tree(), nil); err != nil {
		return nil, err
	}
	const location = "tool:///input"
	c := jsonschema.NewCompiler()
	c.UseLoader(jsonschema.SchemeURLLoader{}) // a $ref reads no file and no address
	c.UseRegexpEngine(func(pattern string) (jsonschema.Regexp, error) {
		if compiled, err := regexp.Compile(pattern); err == nil {
			return compiled, nil
		}
		return regexp.Compile("") // look-aheads are common, and are left for the server to check
	})
	if err := c.AddResource(location, t.InputSchema.Tree()); err != nil {
		return nil, err
	}
	return c.Compile(location)
}

// mostFaults is how many faults of one call are named.
const mostFaults = 5

// Validate says how args fail the tool's schema. Numbers are compared exactly.
func (t *Tool) Validate(args map[string]proposal.Value) error {
	schema, err := t.schema()
	if err != nil {
		return err
	}
	tree := make(map[string]any, len(args))
	for name, value := range args {
		tree[name] = value.Tree()
	}
	err = schema.Validate(tree)
	misfit, ok := errors.AsType[*jsonschema.ValidationError](err)
	if !ok {
		return err
	}
	faults := faultsOf(misfit, nil)
	slices.Sort(faults)
	return fmt.Errorf("the arguments do not fit the schema of %s: %s", t.Name, strings.Join(faults, "; "))
}

func faultsOf(e *jsonschema.ValidationError, faults []string) []string {
	if len(e.Causes) == 0 {
		return append(faults, fmt.Sprintf("%.300s", strings.TrimPrefix(e.Error(), "at '': ")))
	}
	for _, cause := range e.Causes {
		if len(faults) < mostFaults {
			faults = faultsOf(cause, faults)
		}
	}
	return faults
}

// tools are those of one server, by name.
type tools map[string]*Tool

func (all tools) sorted() []*Tool {
	return slices.SortedFunc(maps.Values(all), func(a, b *Tool) int { return strings.Compare(a.Name, b.Name) })
}

// Usable says why the gateway cannot call the tool, if it cannot.
func (t *Tool) Usable() error {
	if t.taskOnly {
		return fmt.Errorf("the tool %s runs only as a task, and the gateway starts none", t.Name)
	}
	if t.schema == nil { // no server listed it
		return nil
	} else if _, err := t.schema(); err != nil {
		return fmt.Errorf("the schema of %s cannot be used: %w", t.Name, err)
	}
	return nil
}

// pinned returns the tool of that name if it is the one that was pinned, and can be used.
func (all tools) pinned(want policy.Tool) (*Tool, error) {
	t := all[want.Name]
	switch {
	case t == nil:
		return nil, fmt.Errorf("the upstream has no %s named %s", want.Kind, want.Name)
	case want.Pin == "":
		return nil, fmt.Errorf("the policy gives no pin for the %s %s, whose pin is %s", want.Kind, t.Name, t.Pin)
	case t.Pin != want.Pin:
		return nil, fmt.Errorf("the %s %s has changed since it was pinned, and its pin is now %s", want.Kind, t.Name, t.Pin)
	}
	if err := t.Usable(); err != nil {
		return nil, err
	}
	return t, nil
}
