package reply

import (
	"cmp"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/prose"
)

// theEnquiry is what a colleague follows up on when no field names a topic.
var theEnquiry = map[string]string{
	"en": "your enquiry", "de": "Ihre Anfrage", "es": "su consulta", "fr": "votre demande", "zh": "您的问题", "it": "la sua richiesta", "pt": "a sua consulta",
}

// Language returns the customer's language if there are phrases in it, else
// English. If the language is not known, it is taken from a text.
func (p Phrases) Language(known, text string) string {
	if known == "" {
		const enough = 400 // bytes
		known = prose.Language(text[:min(len(text), enough)])
	}
	if _, ok := p.Text("follow_up", known); !ok {
		return "en"
	}
	return known
}

// Interim returns the body of an interim reply. It acknowledges, confirms, and
// names the open fields, on which a colleague will follow up.
func (p Phrases) Interim(language, confirmed string, hasLines bool, open []Field) string {
	paragraphs := []string{p.text("greeting", language), p.text("thanks", language), confirmed}
	if hasLines {
		paragraphs = append(paragraphs, "{lines}")
	}
	topics := prose.List(topicsOf(open, language), language)
	paragraphs = append(paragraphs, strings.ReplaceAll(p.text("follow_up", language), "{topics}", topics), p.text("closing", language))
	return strings.Join(slices.DeleteFunc(paragraphs, func(text string) bool { return text == "" }), "\n\n")
}

// A Proven is a value that an interim reply confirms.
type Proven struct {
	Field
	Text    string
	Product string // its record's key, or {sku} in a line
	// IsAnswer marks an entry of an FAQ.
	IsAnswer bool
	// Named says that the reply must say which product the value is of.
	Named bool
}

// Confirm returns the phrases that state some values, as a template.
func (p Phrases) Confirm(values []Proven, language string) string {
	var sentences []string
	var about string // the product that the last sentence named
	for _, v := range values {
		text := p.statement(v.Field, language)
		if v.IsAnswer || strings.HasSuffix(v.Text, "。") || strings.HasSuffix(v.Text, ".") && strings.Count(v.Text, " ") > 2 {
			text = "{" + v.Name + "}" // a sentence needs no frame
		}
		if !strings.Contains(text, "{sku}") && v.Named && v.Product != about {
			text = p.text("line", language) + " " + text
		}
		sentences, about = append(sentences, strings.ReplaceAll(text, "{sku}", v.Product)), v.Product
	}
	return strings.Join(sentences, " ")
}

// statement returns the phrase that states one field, and needs no other.
func (p Phrases) statement(f Field, language string) string {
	text := p.text(f.Name, language)
	own := "{" + f.Name + "}"
	if strings.Contains(text, own) && !strings.Contains(strings.NewReplacer(own, "", "{sku}", "").Replace(text), "{") {
		return text
	}
	frame, ok := p.Text("frame", language)
	if !ok {
		frame, _ = prose.Builtin("frame", "en")
	}
	return strings.NewReplacer("{label}", f.Label, "{value}", own).Replace(frame)
}

// interimPhrases returns all that an interim reply can be made of.
func (p Phrases) interimPhrases(fields []Field) []string {
	var phrases []string
	for _, language := range p.Languages() {
		for _, name := range []string{"greeting", "thanks", "line", "follow_up", "closing"} {
			phrases = append(phrases, p.text(name, language))
		}
		for _, f := range fields {
			if f.Confirmable {
				phrases = append(phrases, p.statement(f, language), "{"+f.Name+"}")
			}
		}
	}
	return phrases
}

func topicsOf(fields []Field, language string) []string {
	const most = 5
	var topics []string
	for _, f := range fields {
		if topic := topicOf(f, language); !slices.Contains(topics, topic) {
			topics = append(topics, topic)
		}
	}
	if len(topics) == 0 || len(topics) > most {
		return []string{cmp.Or(theEnquiry[language], theEnquiry["en"])}
	}
	return topics
}

// topicOf returns what a customer calls a field. In English, a label that the policy gives wins.
func topicOf(f Field, language string) string {
	base, _, _ := strings.Cut(language, "-")
	topic, ok := prose.Topic(f.Name, base)
	if !ok || base == "en" && f.Label != strings.ReplaceAll(f.Name, "_", " ") {
		return f.Label
	}
	return topic
}

// topicWords returns all that a list of topics can be made of, longest first.
func topicWords(fields []Field) []string {
	var words []string
	for language := range theEnquiry {
		words = append(words, theEnquiry[language])
		words = append(words, strings.FieldsFunc(prose.List([]string{"|", "|", "|"}, language), func(r rune) bool { return r == '|' })...)
		for _, f := range fields {
			words = append(words, f.Label, topicOf(f, language))
		}
	}
	slices.SortFunc(words, func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) })
	return slices.Compact(words)
}
