package policy

import (
	"path"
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

// allowance reads commands, inside, except and readable. It returns nil for a field that has none of them.
func (l *loader) allowance(s section) *shell.Allowance {
	if !s.has("commands") && !s.has("inside") && !s.has("except") && !s.has("readable") {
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
	a.Except, a.Readable = l.fileNames(s, "except"), l.fileNames(s, "readable")
	return a
}

func (l *loader) fileNames(s section, key string) []string {
	names := s.list(key)
	for _, name := range names {
		if _, err := path.Match(name, ""); err != nil || strings.Contains(name, "/") {
			l.fail(s.values[key], "write the name of a file or folder with no slash, as in .env or \"*.pem\"", "%.80q is not a name", name)
		}
	}
	return names
}

// maxDoubts is how many reasons one command or list of paths gives.
const maxDoubts = 5

// checkAllowance holds a shell command or a path that its field does not allow.
func (t *trial) checkAllowance(v *value) {
	code, doubts := CodePath, []string(nil)
	allowance := v.Allowance.In(t.folder)
	switch texts, ok := textsIn(v.given); {
	case v.absent():
	case v.Allowance.Commands != nil && v.given.Kind() == proposal.String:
		code, doubts = CodeCommand, allowance.Judge(texts[0], t.facts.Seen).Doubts
	case v.Allowance.Commands != nil:
		code, doubts = CodeCommand, []string{"is not a text"}
	case !ok:
		doubts = []string{"is not a text"}
	default:
		for _, name := range texts {
			if why := allowance.Refuses(name); why != "" {
				doubts = append(doubts, quoteClipped(name)+" "+why)
			}
		}
	}
	for _, doubt := range doubts[:min(len(doubts), maxDoubts)] {
		t.raise(v, code, Review, "The "+v.Label+" "+doubt+".")
	}
}

// checkSeen holds a call for what a hook found behind its words, and tells the
// person who is asked where it would run.
func (t *trial) checkSeen() {
	seen, paths := t.facts.Seen, t.p.pathsOf(t.action, t.folder)
	var doubts []string
	if len(paths) > 0 {
		doubts = slices.Clone(seen.Doubts)
	}
	for _, file := range seen.Files {
		if why := refusesFile(paths, file); why != "" {
			doubts = append(doubts, why)
		}
	}
	r := Reason{Code: CodePath, Tier: Review, Owner: t.p.approverOf(t.action), Line: t.action.Line}
	for _, doubt := range doubts[:min(len(doubts), maxDoubts)] {
		r.Message = "The call " + doubt + "."
		t.add(r)
	}
	switch {
	case t.tier == Auto || t.tier == Never:
		return
	case seen.Hidden:
		r.Message = "Unless the command names its folder, it may run in any. The agent can type into it while it runs, and nobody is asked."
	case t.folder != "" && !slices.ContainsFunc(paths, shell.Paths.AtRoot):
		r.Message = "It would run in " + strconv.Quote(t.folder) + "."
	default:
		return
	}
	t.addUnless(true, r)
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

// refusesFile holds a file to every field's limits, since the hook does not say which field led to it.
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
