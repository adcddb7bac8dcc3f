package approval

import (
	"maps"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/proposal"
)

// Changed is one difference between two payloads. An empty side was absent.
type Changed struct {
	// Field is the plain name of a field, or one of action, to, cc, subject,
	// body_template, attachments, and a line's sku, quantity and template.
	Field  string         `json:"field"`
	Path   string         `json:"path"`
	Before proposal.Value `json:"before,omitempty"`
	After  proposal.Value `json:"after,omitempty"`
}

// Diff lists what differs between two payloads, in the order of the paths. A
// composite is compared inside its steps.
func Diff(before, after proposal.Payload, composite bool) []Changed {
	was, is := flatten(before, composite), flatten(after, composite)
	all := maps.Clone(was)
	maps.Copy(all, is)
	var changes []Changed
	for _, path := range slices.Sorted(maps.Keys(all)) {
		if !proposal.Same(was[path].value, is[path].value) {
			changes = append(changes, Changed{Field: all[path].name, Path: path, Before: was[path].value, After: is[path].value})
		}
	}
	return changes
}

// IsPart reports whether a Changed.Field is a part of every payload, and no action's field.
func IsPart(field string) bool {
	return slices.Contains([]string{"action", "to", "cc", "subject", "body_template", "attachments", "sku", "quantity", "template"}, field)
}

type leaf struct {
	name  string
	value proposal.Value
}

func flatten(p proposal.Payload, composite bool) map[string]leaf {
	leaves := map[string]leaf{}
	text := func(path, name, s string) {
		if s != "" {
			leaves[path] = leaf{name, proposal.Text(s)}
		}
	}
	text("action", "action", p.Action)
	text("to", "to", p.To)
	text("subject", "subject", p.Subject)
	text("body_template", "body_template", p.BodyTemplate)
	var files []string
	for _, a := range p.Attachments {
		files = append(files, a.Name)
	}
	text("attachments", "attachments", strings.Join(files, ", "))
	for name, f := range p.Fields {
		if !composite {
			leaves[name] = leaf{name, f.Value}
			continue
		}
		for member, v := range f.Value.Members() {
			leaves[name+"."+member] = leaf{member, v}
		}
	}
	for i, line := range p.Lines {
		text(proposal.LinePath(i, "sku"), "sku", line.SKU)
		text(proposal.LinePath(i, "template"), "template", line.Template)
		leaves[proposal.LinePath(i, "quantity")] = leaf{"quantity", line.Quantity}
		for name, f := range line.Fields {
			leaves[proposal.LinePath(i, name)] = leaf{name, f.Value}
		}
	}
	return leaves
}
