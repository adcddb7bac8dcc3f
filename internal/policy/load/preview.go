package load

import (
	"cmp"
	"regexp"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

const (
	// previewTimeout lets a call be stored before the least patient MCP client gives up, after 5 seconds.
	previewTimeout = 4 * time.Second
	longestPreview = 30 * time.Second
	mostPreviews   = 4
)

var fieldInArgument = regexp.MustCompile(`\{([A-Za-z_][\w-]*)(?:\.[\w-]+)*\??\}`)

// previews reads an action's previews, once its tool and fields are known.
func (l *loader) previews(a *policy.Action, action section) {
	items := l.items(action.values["preview"])
	if len(items) > mostPreviews {
		l.fail(items[mostPreviews], "keep those that a person needs to see", "%s has more than %d previews", action.what, mostPreviews)
	}
	for _, n := range items {
		s := l.section("preview", "a preview of "+a.Name, n, n)
		p := &policy.Preview{
			Label: s.text("label"), HTTP: s.text("http"), Against: s.text("against"), Pick: s.text("pick"),
			Absent: s.list("absent"), Ignore: s.list("ignore"), Timeout: s.duration("timeout", previewTimeout),
			Show: policy.Show(s.oneOf("show", "text", "diff", "edits", "patch", "count", "overwrite")),
		}
		if p.Timeout > longestPreview {
			l.fail(s.values["timeout"], "the agent waits for it, so keep it short", "a preview's timeout is at most %s", longestPreview)
		}
		l.previewCall(a, p, s)
		l.previewShow(a, p, s)
		a.Previews = append(a.Previews, p)
	}
}

func (l *loader) previewCall(a *policy.Action, p *policy.Preview, s section) {
	if s.has("http") {
		s.refuse("it is an HTTP request", "describe the request under previews in countersign.yaml", "tool", "args")
		return
	}
	if p.Tool = l.toolIn(s); p.Tool == nil {
		s.lacks("tool or http", "name a tool that only reads, or one of the previews in countersign.yaml")
		return
	}
	args, fixed := map[string]proposal.Value{}, false
	for _, e := range l.entries(s.values["args"], "args") {
		args[e.name] = l.literal(e.value, e.name)
		named := fieldInArgument.FindAllStringSubmatch(args[e.name].String(), -1)
		fixed = fixed || named == nil
		for _, match := range named {
			if a.Fields[match[1]] == nil && a.OtherFields == nil {
				l.fail(e.value, hintAmong(match[1], a.FieldOrder), "{%s} is no field of %s", match[1], a.Name)
			}
		}
	}
	p.Args = proposal.Value(proposal.Encode(args))
	if own := a.Tool; own != nil && own.Upstream == p.Tool.Upstream && own.Name == p.Tool.Name && !fixed {
		l.fail(s.values["tool"], "name a tool that only reads, or give an argument such as dryRun: true", "this preview would run %s before anyone approved it", a.Name)
	}
}

func (l *loader) previewShow(a *policy.Action, p *policy.Preview, s section) {
	if p.Against != "" {
		p.Show = cmp.Or(p.Show, policy.ShowDiff)
		if field, _, _ := strings.Cut(p.Against, "."); a.Fields[field] == nil && a.OtherFields == nil {
			l.choice(s.values["against"], "against", "a field of "+a.Name, a.FieldOrder)
		}
	}
	if p.Show = cmp.Or(p.Show, policy.ShowText); p.Show == policy.ShowDiff || p.Show == policy.ShowEdits {
		s.require("against", "name the field that holds the new value, or the edits")
	} else {
		s.refuse("only a diff and edits use a field", "write show: diff, or show: edits", "against")
	}
	if p.Show == policy.ShowOverwrite {
		s.require("absent", "say how the error begins when nothing is there, as in absent: 404")
	}
}
