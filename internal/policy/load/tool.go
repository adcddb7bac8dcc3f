package load

import (
	"cmp"
	"regexp"
	"slices"

	"github.com/countersign-project/countersign/internal/policy"
)

var (
	pinForm    = regexp.MustCompile(`^sha256:[0-9a-f]{64}$`)
	prefixForm = regexp.MustCompile(`^[a-z][a-z\d.-]*$`)
)

// tool reads the tool, prompt or resource of an upstream that runs an action.
func (l *loader) tool(a *policy.Action, action section) {
	for _, kind := range []policy.ToolKind{policy.PlainTool, policy.PromptTool, policy.ResourceTool} {
		if !action.has(kind.String()) {
			continue
		} else if a.Tool != nil {
			l.fail(action.values[kind.String()], "give each an action of its own", "%s has both a %s and a %s", a.Name, a.Tool.Kind, kind)
			return
		}
		s := action.child(kind.String())
		if a.Tool = l.toolOf(s, kind, a.Name); kind == policy.ResourceTool {
			l.resource(a, s)
		}
	}
}

// toolIn reads the tool of a preview, if it has one.
func (l *loader) toolIn(parent section) *policy.Tool {
	if !parent.has("tool") {
		return nil
	}
	s := parent.child("tool")
	s.require("name", "name a tool that only reads")
	return l.toolOf(s, policy.PlainTool, "")
}

func (l *loader) toolOf(s section, kind policy.ToolKind, defaultName string) *policy.Tool {
	s.require("upstream", "name one of the upstreams in countersign.yaml")
	t := &policy.Tool{Kind: kind, Upstream: s.text("upstream"), Name: cmp.Or(s.text("name"), defaultName), Pin: s.text("pin")}
	if t.Pin != "" && !pinForm.MatchString(t.Pin) {
		l.fail(s.values["pin"], "copy it whole from what countersign mcp policy prints", "a pin is sha256: and 64 hexadecimal digits")
	}
	return t
}

func (l *loader) resource(a *policy.Action, s section) {
	const hint = `write a URI or a template in quotes, as in uri: "file:///srv/docs/{+path}"`
	s.require("uri", hint)
	if a.Tool.Name = s.text("uri"); a.Tool.Name == "" {
		return
	}
	pattern, err := policy.ParseURIPattern(a.Tool.Name)
	if err != nil {
		l.fail(s.values["uri"], hint, "this uri cannot be used: %v", err)
		return
	}
	a.Resource = &policy.Resource{URIPattern: pattern}
	if prefix := s.text("prefix"); prefixForm.MatchString(prefix) {
		a.Resource.Prefix = prefix + "+"
	} else if prefix != "" {
		l.fail(s.values["prefix"], "use small letters, digits and hyphens, and start with a letter", "a URI cannot start with %.80q", prefix)
	}
}

// reads checks the resources and prompts against their fields and the other actions.
func (l *loader) reads() {
	names := sortedNames(l.p.Actions)
	for i, name := range names {
		a := l.p.Actions[name]
		if !a.Reads() {
			continue
		}
		l.notLooserThanItsTools(a, names)
		if a.Resource != nil {
			l.resourceFields(a)
			l.apartFromOtherUpstreams(a, names[:i])
		}
	}
}

func (l *loader) notLooserThanItsTools(a *policy.Action, names []string) {
	for _, name := range names {
		if tool := l.p.Actions[name]; tool.Tool != nil && !tool.Reads() && tool.Effect == a.Effect && tool.Tier > a.Tier {
			l.fail(l.written[a].at, "raise its tier or, if it gives out nothing that the tool does, remove its effect",
				"%s would be a way round the tool %s, which has the same effect and the tier %s", a.Name, name, tool.Tier)
			return
		}
	}
}

func (l *loader) resourceFields(a *policy.Action) {
	if a.Fields[policy.URIField] == nil && a.Tier != policy.Never {
		l.fail(l.written[a].at, "add fields: { uri: {} }", "%s reads a resource, and has no field uri", a.Name)
	}
	known := append(a.Resource.Variables(), policy.URIField)
	for _, name := range a.FieldOrder {
		if !slices.Contains(known, name) {
			l.fail(l.written[a.Fields[name]].at, hintAmong(name, known), "the field %s is neither uri nor a variable of the template", name)
		}
	}
}

func (l *loader) apartFromOtherUpstreams(a *policy.Action, names []string) {
	for _, name := range names {
		b := l.p.Actions[name]
		if b.Resource != nil && b.Tool.Upstream != a.Tool.Upstream && a.Resource.MayOverlap(a.Resource.Prefix, b.Resource.URIPattern, b.Resource.Prefix) {
			l.fail(l.written[a].values["resource"], "give one of them a prefix of its own, as in prefix: crm",
				"%s and %s may offer the same URI, from different upstreams", a.Name, name)
			return
		}
	}
}

// lintWayRound warns of a read that runs by itself while its upstream's reading tools are held.
func (l *linter) lintWayRound(a *policy.Action) {
	if !a.Reads() || a.Tier != policy.Auto {
		return
	}
	var held *policy.Action
	someFree := false
	for _, name := range sortedNames(l.p.Actions) {
		switch tool := l.p.Actions[name]; {
		case tool.Tool == nil || tool.Reads() || tool.Tool.Upstream != a.Tool.Upstream:
		case tool.Tier == policy.Auto:
			someFree = true
		case held == nil || tool.Reversible() && !held.Reversible():
			held = tool
		}
	}
	if held != nil && (held.Reversible() || !someFree) {
		l.warn("way_round", a, "tier", "if they give out the same things, give them one effect and one tier",
			"%s runs by itself, while the tool %s of the same upstream does not", a.Name, held.Name)
	}
}
