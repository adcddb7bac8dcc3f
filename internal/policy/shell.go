package policy

import (
	"path"
	"slices"
	"strings"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/cost"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"

	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/shell"
)

// allowance reads commands, inside and except. It returns nil for a field that has none of them.
func (l *loader) allowance(s section) *shell.Allowance {
	if !s.has("commands") && !s.has("inside") && !s.has("except") {
		return nil
	}
	a := &shell.Allowance{}
	if s.has("commands") {
		a.Commands = [][]string{}
	}
	for _, start := range s.list("commands") {
		words := strings.Fields(start)
		if len(words) == 0 || strings.ContainsAny(start, "*?;|&<>$`'\"") {
			l.fail(s.values["commands"], "write the plain words that it starts with, as in git status", "%.80q is not the start of a command", start)
		}
		a.Commands = append(a.Commands, words)
	}
	for _, folder := range s.list("inside") {
		if !shell.IsAbsolute(folder) || strings.HasPrefix(folder, "~") {
			l.fail(s.values["inside"], "write it in full, as in /home/kim/shop", "%.80q is not an absolute folder", folder)
		}
		a.Inside = append(a.Inside, shell.Clean(folder))
	}
	if s.has("inside") && len(a.Inside) == 0 {
		l.fail(s.values["inside"], "list the folders, or remove inside to allow any", "inside is empty")
	}
	for _, name := range s.list("except") {
		if _, err := path.Match(name, ""); err != nil || strings.Contains(name, "/") {
			l.fail(s.values["except"], "write the name of a file or folder with no slash, as in .env or \"*.pem\"", "%.80q is not a name", name)
		}
		a.Except = append(a.Except, name)
	}
	return a
}

// maxDoubts is how many reasons one command or list of paths gives.
const maxDoubts = 5

// checkAllowance holds a shell command or a path that its field does not allow.
func (t *trial) checkAllowance(v *value) {
	code, doubts := CodePath, []string(nil)
	switch texts, ok := textsIn(v.given); {
	case v.absent():
	case v.Allowance.Commands != nil && v.given.Kind() == proposal.String:
		code, doubts = CodeCommand, v.Allowance.Judge(texts[0]).Doubts
	case v.Allowance.Commands != nil:
		code, doubts = CodeCommand, []string{"is not a text"}
	case !ok:
		doubts = []string{"is not a text"}
	default:
		for _, name := range texts {
			if why := v.Allowance.Refuses(name); why != "" {
				doubts = append(doubts, quoteClipped(name)+" "+why)
			}
		}
	}
	for _, doubt := range doubts[:min(len(doubts), maxDoubts)] {
		t.raise(v, code, Review, "The "+v.Label+" "+doubt+".")
	}
}

// textsIn returns a text, or the items of a list of texts.
func textsIn(v proposal.Value) (texts []string, ok bool) {
	items := []proposal.Value{v}
	if v.Kind() == proposal.Array {
		items = v.Items()
	}
	for _, item := range items {
		if item.Kind() != proposal.String {
			return nil, false
		}
		texts = append(texts, item.String())
	}
	return texts, true
}

// targetsOf returns the targets that a value of this field names.
func (f *Field) targetsOf(v proposal.Value) []string {
	if f.Allowance == nil {
		return targetsIn(v)
	}
	texts, ok := textsIn(v)
	if !ok {
		return targetsIn(v)
	}
	if f.Allowance.Commands != nil {
		return f.Allowance.Judge(strings.Join(texts, " ")).Targets
	}
	for i, name := range texts {
		texts[i] = f.Allowance.Target(name)
	}
	slices.Sort(texts)
	return slices.Compact(texts)
}

const commandsOverload = "commands_string"

// commandsFunction declares commands(text).
var commandsFunction = cel.Function("commands",
	cel.Overload(commandsOverload, []*cel.Type{cel.StringType}, cel.ListType(cel.ListType(cel.StringType)), cel.UnaryBinding(commandsIn)))

// commandsCost charges by length, so that parsing inside a loop counts toward maxRuleCost.
var commandsCost = cel.CostTrackerOptions(cost.OverloadTracker(commandsOverload, func(args []ref.Val, _ ref.Val) *uint64 {
	text, _ := args[0].(types.String)
	return new(1 + uint64(len(text)))
}))

func commandsIn(text ref.Val) ref.Val {
	script, err := shell.Parse(string(text.(types.String)))
	if err != nil {
		return types.NewErr("the command cannot be read: %v", err)
	}
	return types.DefaultTypeAdapter.NativeToValue(script.Commands())
}
