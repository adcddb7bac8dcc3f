package mcpgate

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/upstream"
)

const starterHead = `# %s, resource and prompt waits for a person. Those with no target share their upstream's effect:
# while one waits, and after a no, none of them runs unreviewed for that agent.
#
# To let a tool that only reads run by itself, replace its tier and its effect with
#   risk: { reversible: true, blast_radius: one, cost: none, external: false }
# To make a no block every tool that would touch the same thing, give each one
#   target: FIELD
# To withhold a tool, delete its action.
#
# The comments below are what each server says of itself. Nothing has checked them.
version: 1
owners:
  reviewer: %s
actions:
`

// An Offer is all that one upstream lists.
type Offer struct {
	Tools []*upstream.Tool
	upstream.Catalog
	// Folders are those that a filesystem server serves. A relative path starts in the first.
	Folders []string
}

// Starter returns a policy that names all that the upstreams offer, pinned and at review.
// With autoReadOnly, a tool that says it only reads starts at auto.
func Starter(owner string, offers map[string]Offer, autoReadOnly bool) string {
	var b strings.Builder
	opening := "Every tool"
	if autoReadOnly {
		opening = "A tool whose server says that it only reads is at auto: check each of those.\n# Every other tool"
	}
	fmt.Fprintf(&b, starterHead, opening, scalar(owner))
	uses := names{proposal.Reply: 1, waitTool: 1, cancelTool: 1, supersedeTool: 1}
	for _, offer := range offers {
		for _, t := range offer.Tools {
			uses[t.Name]++
		}
	}
	for _, server := range slices.Sorted(maps.Keys(offers)) {
		for _, t := range offers[server].Tools {
			if err := t.Usable(); err != nil {
				leaveOut(&b, err)
				continue
			}
			writeAction(&b, uses.pick(server, t.Name), server, t, offers[server], autoReadOnly && claimsToRead(t))
			writePreviews(&b, server, t, offers[server].Tools)
		}
	}
	writeReads(&b, offers, uses)
	return b.String()
}

// names counts the things that want each name.
type names map[string]int

// pick returns a name that was counted or, if others want it too, that name after the server's.
func (uses names) pick(server, name string) string {
	if uses[name] == 1 && plainName.MatchString(name) {
		return name
	}
	return uses.fresh(server + "_" + name)
}

func (uses names) fresh(words string) string {
	name := fmt.Sprintf("%.60s", notInName.ReplaceAllString(words, "_"))
	for stem, n := name, 2; uses[name] > 0; n++ {
		if name = stem + "_"; n > 2 {
			name += strconv.Itoa(n)
		}
	}
	uses[name] = 1
	return name
}

func leaveOut(b *strings.Builder, cause error) {
	b.WriteString("\n")
	comment(b, "Left out: "+cause.Error()+".")
}

func claimsToRead(t *upstream.Tool) bool {
	given := t.Annotations.Members()
	return given["readOnlyHint"] == "true" && given["destructiveHint"] != "true"
}

func writeAction(b *strings.Builder, action, server string, t *upstream.Tool, offer Offer, auto bool) {
	target := targetOf(t, offer.Tools)
	b.WriteString("\n")
	comment(b, t.Description)
	comment(b, hints(t))
	fmt.Fprintf(b, "  %s:\n    tool:\n      upstream: %s\n", scalar(action), scalar(server))
	if action != t.Name {
		fmt.Fprintf(b, "      name: %s\n", scalar(t.Name))
	}
	fmt.Fprintf(b, "      pin: %s\n", t.Pin)
	switch {
	case target.kind != "":
		target.write(b, server)
	case auto:
		b.WriteString("    tier: auto # the read-only hint is the server's own claim, and nothing has checked it\n")
		fmt.Fprintf(b, "    risk: { reversible: true, blast_radius: one, cost: none, external: %t }\n", t.Annotations.Members()["openWorldHint"] == "true")
	default:
		writeReview(b, server)
	}
	writeFields(b, t, target, offer.Folders)
}

func writeReview(b *strings.Builder, effect string) {
	fmt.Fprintf(b, "    tier: review\n    effect: %s\n", scalar(effect))
}

func writeFields(b *strings.Builder, t *upstream.Tool, target knownTarget, folders []string) {
	schema := t.InputSchema.Members()
	properties := schema["properties"].Members()
	// A field that the policy cannot name is left out, and so needs its owner.
	maps.DeleteFunc(properties, func(name string, _ proposal.Value) bool { return !fieldName().MatchString(name) })
	if len(properties) > 0 {
		b.WriteString("    fields:\n")
	}
	for _, name := range slices.Sorted(maps.Keys(properties)) {
		settings, keys := "{}", target.settings(name, folders)
		if kind := properties[name].Members()["type"].String(); slices.Contains(fieldTypes, kind) {
			keys = slices.Insert(keys, 0, "type: "+kind)
		}
		if len(keys) > 0 {
			settings = "{ " + strings.Join(keys, ", ") + " }"
		}
		key := scalar(name)
		if strings.Contains(name, ".") { // in quotes, lint knows that no path was meant
			key = strconv.Quote(name)
		}
		fmt.Fprintf(b, "      %s: %s\n", key, settings)
	}
	if open := schema["additionalProperties"]; open == "true" || open.Kind() == proposal.Object {
		b.WriteString("    other_fields: {}\n")
	}
}

var fieldTypes = []string{"string", "integer", "number", "boolean", "array", "object"}

// hints words a tool's annotations. One that is absent has the protocol's cautious default.
func hints(t *upstream.Tool) string {
	given := t.Annotations.Members()
	either := func(hint string, value proposal.Value, is, otherwise string) string {
		if given[hint] == value {
			return is
		}
		return otherwise
	}
	reach := either("openWorldHint", "false", "stays inside its own system", "may reach outside")
	if given["readOnlyHint"] == "true" {
		return "Hints: only reads; " + reach + "."
	}
	return "Hints: writes; " + either("destructiveHint", "false", "only adds", "may destroy") + "; " +
		either("idempotentHint", "true", "safe to repeat", "not safe to repeat") + "; " + reach + "."
}

// comment writes a server's words so that they stay a comment, with nothing hidden.
func comment(b *strings.Builder, text string) {
	const width = 100
	line := ""
	for word := range strings.FieldsSeq(text) {
		if line != "" && len(line)+len(word) > width {
			b.WriteString("  #" + line + "\n")
			line = ""
		}
		line += " " + strings.Map(printable, card.Line(word))
	}
	if line != "" {
		b.WriteString("  #" + line + "\n")
	}
}

// printable replaces the code points that YAML refuses even in a comment.
func printable(r rune) rune {
	if r == 0xFFFE || r == 0xFFFF {
		return '\uFFFD'
	}
	return r
}

var (
	plainName = regexp.MustCompile(`^[\w.-]{1,128}$`)
	fieldName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[^\pC\pZ]{1,128}$`) })
	notInName = regexp.MustCompile(`[^\w-]+`)
	plainWord = regexp.MustCompile(`^[A-Za-z_][\w.@+-]*$`)
	yamlWord  = regexp.MustCompile(`(?i)^(null|true|false|yes|no|on|off|y|n)$`)
)

// scalar writes text so that YAML reads it back unchanged.
func scalar(text string) string {
	if plainWord.MatchString(text) && !yamlWord.MatchString(text) {
		return text
	}
	return strconv.Quote(text)
}
