package policy

import (
	"slices"
	"strconv"
	"strings"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/cost"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"

	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/shell"
)

// maxDoubts is how many reasons one command or list of paths gives.
const maxDoubts = 5

// checkAllowance asks a person about a shell command or a path that its field does not allow.
func (d *decider) checkAllowance(v *value) {
	code, doubts := CodePath, []string(nil)
	allowance := v.Allowance.In(d.folder)
	switch texts, ok := textsIn(v.given); {
	case v.absent():
	case v.Allowance.Commands != nil && v.given.Kind() == proposal.String:
		code, doubts = CodeCommand, allowance.Judge(texts[0], d.facts.Seen).Doubts
	case v.Allowance.Commands != nil:
		code, doubts = CodeCommand, []string{"is not a text"}
	case !ok:
		doubts = []string{"is not a text"}
	case allowance.Access == shell.Patch:
		doubts = allowance.JudgePatch(strings.Join(texts, "\n"), d.facts.Seen.Looked).Doubts
	default:
		for _, name := range texts {
			if why := allowance.RefusesAccess(name, d.facts.Seen.Looked); why != "" {
				doubts = append(doubts, quoteClipped(name)+" "+why)
			}
		}
	}
	for _, doubt := range doubts[:min(len(doubts), maxDoubts)] {
		d.raise(v, code, Review, "The "+v.Label+" "+doubt+".")
	}
}

// checkSeen asks about what a hook found behind a call's words, and tells the
// person who is asked where it would run.
func (d *decider) checkSeen() {
	seen, paths := d.facts.Seen, d.p.pathsOf(d.action, d.folder)
	var doubts []string
	if len(paths) > 0 {
		doubts = slices.Clone(seen.Doubts)
	}
	for _, file := range seen.Files {
		if why := refusesFile(paths, file); why != "" {
			doubts = append(doubts, why)
		}
	}
	r := Reason{Code: CodePath, Tier: Review, Owner: d.p.approverOf(d.action), Line: d.action.Line}
	for _, doubt := range doubts[:min(len(doubts), maxDoubts)] {
		r.Message = "The call " + doubt + "."
		d.add(r)
	}
	switch {
	case d.tier == Auto || d.tier == Never:
		return
	case seen.Hidden:
		r.Message = "Unless the command names its folder, it may run in any. The agent can type into it while it runs, and nobody is asked."
	case d.folder != "" && !slices.ContainsFunc(paths, shell.Paths.AtRoot):
		r.Message = "It would run in " + strconv.Quote(d.folder) + "."
	default:
		return
	}
	d.addUnless(true, r)
}

// RunsCommands reports whether a plain action, which may be nil, takes a shell command.
func (a *Action) RunsCommands() bool {
	return a != nil && a.Amount == "" && slices.ContainsFunc(a.FieldOrder, func(name string) bool { return a.Fields[name].isCommand() })
}

func (f *Field) isCommand() bool { return f.Allowance != nil && f.Allowance.Commands != nil }

// RunsInKnownFolder reports whether a call does the same whatever its agent hides from the hook.
func (a *Action) RunsInKnownFolder(payload proposal.Payload, seen proposal.Seen) bool {
	return payload.Folder != "" && (!seen.Hidden || !slices.ContainsFunc(a.FieldOrder, func(name string) bool {
		return a.Fields[name].isCommand() && !shell.NamesItsFolder(payload.Fields[name].Value.String())
	}))
}

// pathsOf returns where the action's fields may lead.
func (p *Policy) pathsOf(a *Action, folder string) (paths []shell.Paths) {
	for _, f := range p.specs[a] {
		if f.Allowance != nil {
			paths = append(paths, f.Allowance.In(folder).Paths)
		}
	}
	return paths
}

// refusesFile checks a file against every field's limits, since the hook does not say which field led to it.
func refusesFile(paths []shell.Paths, file proposal.SeenFile) string {
	if len(paths) == 0 { // it may lead anywhere, but still changes no settings unasked
		return shell.Paths{}.RefusesFile(file)
	}
	var readable []string
	for _, p := range paths {
		readable = append(readable, p.Readable...)
	}
	for _, p := range paths {
		p.Readable = readable
		if why := p.RefusesFile(file); why != "" {
			return why
		}
	}
	return ""
}

// maxNotable is how many of the files that a hook saw are kept with a proposal.
const maxNotable = 20

// Notable shortens what a hook saw to what is worth logging, and keeps its
// verdict: of a search's many files, those that the policy refuses.
func (p *Policy) Notable(payload proposal.Payload, seen proposal.Seen) proposal.Seen {
	if len(seen.Files) > maxNotable {
		paths := p.pathsOf(p.actionOf(payload), payload.Folder)
		refused := slices.DeleteFunc(slices.Clone(seen.Files), func(file proposal.SeenFile) bool { return refusesFile(paths, file) == "" })
		seen.Files = refused[:min(len(refused), maxNotable)]
	}
	return seen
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
func (f *Field) targetsOf(v proposal.Value, folder string) []string {
	if f.Allowance == nil {
		return targetsIn(v)
	}
	texts, ok := textsIn(v)
	if !ok {
		return targetsIn(v)
	}
	if f.Allowance.Commands != nil {
		return f.Allowance.In(folder).Judge(strings.Join(texts, " "), proposal.Seen{Looked: true}).Targets
	}
	if f.Allowance.Access == shell.Patch {
		return f.Allowance.In(folder).JudgePatch(strings.Join(texts, "\n"), true).Targets
	}
	for i, name := range texts {
		texts[i] = f.Allowance.In(folder).Target(name)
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
