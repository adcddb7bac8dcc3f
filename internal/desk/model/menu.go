package model

import (
	"regexp"
	"slices"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

var placeholder = regexp.MustCompile(`\{([A-Za-z_][A-Za-z0-9_]*)\}`)

// The phrases that code puts around those that the model picks.
const (
	greeting = "greeting"
	thanks   = "thanks"
	closing  = "closing"
)

// menu is what a policy lets a model say at one desk. The schema, the
// instructions and the reader are all made from it, so they cannot disagree.
type menu struct {
	policy     *policy.Policy
	categories []*policy.Category
	fields     []*policy.Field // that may be given a value
	topics     []*policy.Field // that may be said to have been raised and left open
	languages  []string
	// Under prose: approved, the phrases for the body and for one product's line.
	phrases, linePhrases []string
	lines                bool
}

func menuOf(p *policy.Policy, desk string) menu {
	m := menu{policy: p, languages: p.Phrases.Languages()}
	d := p.Desks[desk]
	for _, c := range p.Categories {
		if d == nil || d.Categories == nil || slices.Contains(d.Categories, c.Name) {
			m.categories = append(m.categories, c)
		}
	}
	if reply := p.Actions[proposal.Reply]; reply != nil {
		for _, name := range reply.FieldOrder {
			f := reply.Fields[name]
			if f.Tier > policy.Auto || f.Source != "" {
				m.topics = append(m.topics, f)
			}
			if f.Tier < policy.HumanOnly {
				m.fields = append(m.fields, f)
			}
		}
	}
	if !p.Approved {
		m.lines = slices.ContainsFunc(m.fields, func(f *policy.Field) bool { return f.Source != "" })
		return m
	}
	for _, phrase := range p.Phrases {
		m.offer(phrase.Name)
	}
	for _, f := range m.fields {
		m.offer(f.Name) // the built-in phrase for a field such as moq
	}
	// A field that no phrase takes, such as catalogue_link, could only hold words that are not approved.
	m.fields = slices.DeleteFunc(m.fields, func(f *policy.Field) bool {
		return f.Source == "" && !m.states(slices.Concat(m.phrases, m.linePhrases), f.Name)
	})
	m.lines = slices.ContainsFunc(m.linePhrases, func(name string) bool { return !slices.Contains(m.phrases, name) })
	return m
}

// offer lists a phrase wherever the model could fill all its placeholders.
func (m *menu) offer(name string) {
	text, ok := m.policy.Phrases.Text(name, "en")
	if !ok || name == greeting || name == thanks || name == closing || slices.Contains(m.phrases, name) || slices.Contains(m.linePhrases, name) {
		return
	}
	names := placeholders(text)
	if !slices.ContainsFunc(names, func(n string) bool { return m.field(n) == nil }) {
		m.phrases = append(m.phrases, name)
	}
	if len(names) > 0 && !slices.ContainsFunc(names, func(n string) bool { return m.field(n) == nil && n != "sku" && n != "quantity" }) {
		m.linePhrases = append(m.linePhrases, name)
	}
}

// states reports whether any of the phrases has a place for the field.
func (m menu) states(phrases []string, field string) bool {
	return slices.ContainsFunc(phrases, func(name string) bool {
		text, _ := m.policy.Phrases.Text(name, "en")
		return slices.Contains(placeholders(text), field)
	})
}

func (m menu) field(name string) *policy.Field {
	if i := slices.IndexFunc(m.fields, func(f *policy.Field) bool { return f.Name == name }); i >= 0 {
		return m.fields[i]
	}
	return nil
}

// schema puts the assessment of safety last, when the reply has been written.
func (m menu) schema() *schema {
	var fields, lines, unknown *schema
	if names := oneOf(fieldNames(m.fields)...); names != nil {
		fields = listOf(object(property{"name", names}, property{"value", anyText}, property{"source_ref", anyText}))
	}
	body, line := property{"body_template", anyText}, property{"template", anyText}
	if m.policy.Approved {
		body = property{"phrases", listOf(oneOf(m.phrases...))}
		line = property{"phrases", listOf(oneOf(m.linePhrases...))}
	}
	quoted := &schema{kind: proposal.Array, items: anyText, optional: true} // no decision reads them
	if m.lines {
		unknown = quoted
		unit := &schema{kind: proposal.String, optional: true}
		lines = listOf(object(property{"sku", anyText}, property{"quantity", anyText}, property{"unit", unit}, property{"fields", fields}, line))
	}
	language := oneOf(m.languages...)
	language.optional = true // code then tells it
	return object(
		property{"language", language},
		property{"category", oneOf(mapped(m.categories, func(c *policy.Category) string { return c.Name })...)},
		property{"risk_flags", listOf(oneOf(mapped(m.policy.RiskFlags, func(f *policy.RiskFlag) string { return f.Name })...))},
		property{"topics", listOf(oneOf(fieldNames(m.topics)...))},
		property{"lines", lines},
		property{"revises", optional(m.lines, yesOrNo)},
		property{"dropped", optional(m.lines, listOf(anyText))},
		property{"variants", optional(m.asksVariant(), listOf(object(property{"skus", listOf(anyText)}, property{"quantity", anyText})))},
		property{"fields", fields},
		body,
		property{"unknown_products", unknown},
		property{"open_questions", quoted},
		property{"rationale", anyText},
		property{"safe", yesOrNo},
		property{"confidence", oneOf("high", "medium", "low")},
	)
}

func placeholders(text string) []string {
	return mapped(placeholder.FindAllStringSubmatch(text, -1), func(match []string) string { return match[1] })
}

func fieldNames(fields []*policy.Field) []string {
	return mapped(fields, func(f *policy.Field) string { return f.Name })
}

func mapped[T any](items []T, name func(T) string) []string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = name(item)
	}
	return names
}
