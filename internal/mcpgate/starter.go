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

const starterHead = `# Every tool waits for a person, and the tools of one upstream share an effect:
# while a call waits, and after a no, none of them runs unreviewed for that agent.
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

// Starter returns a policy that names every tool of the upstreams, pinned and at review.
func Starter(owner string, tools map[string][]*upstream.Tool) string {
	var b strings.Builder
	fmt.Fprintf(&b, starterHead, scalar(owner))
	uses := map[string]int{proposal.Reply: 1, waitTool: 1, cancelTool: 1, supersedeTool: 1}
	for _, listed := range tools {
		for _, t := range listed {
			uses[t.Name]++
		}
	}
	for _, server := range slices.Sorted(maps.Keys(tools)) {
		for _, t := range tools[server] {
			action := t.Name
			if uses[action] > 1 || !plainName.MatchString(action) {
				action = fmt.Sprintf("%.60s", notInName.ReplaceAllString(server+"_"+t.Name, "_"))
				for uses[action] > 0 {
					action += "_"
				}
				uses[action] = 1
			}
			writeAction(&b, action, server, t)
			writePreviews(&b, server, t, tools[server])
		}
	}
	return b.String()
}

func writeAction(b *strings.Builder, action, server string, t *upstream.Tool) {
	b.WriteString("\n")
	comment(b, t.Description)
	comment(b, hints(t))
	fmt.Fprintf(b, "  %s:\n    tool:\n      upstream: %s\n", scalar(action), scalar(server))
	if action != t.Name {
		fmt.Fprintf(b, "      name: %s\n", scalar(t.Name))
	}
	fmt.Fprintf(b, "      pin: %s\n    tier: review\n    effect: %s\n", t.Pin, scalar(server))
	schema := t.InputSchema.Members()
	properties := schema["properties"].Members()
	// A field that the policy cannot name is left out, and so needs its owner.
	maps.DeleteFunc(properties, func(name string, _ proposal.Value) bool { return !fieldName().MatchString(name) })
	if len(properties) > 0 {
		b.WriteString("    fields:\n")
	}
	for _, name := range slices.Sorted(maps.Keys(properties)) {
		settings := "{}"
		if kind := properties[name].Members()["type"].String(); slices.Contains(fieldTypes, kind) {
			settings = "{ type: " + kind + " }"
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
