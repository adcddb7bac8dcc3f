package followup

import (
	"maps"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/policy/reply"
	"github.com/countersign-project/countersign/internal/text"
)

const linesPlace, betweenParagraphs = "{lines}", "\n\n"

// The phrases that frame a reply, each with those that a quotation has in its place.
var (
	greetings = []string{"greeting", "greeting_by_name"}
	thanks    = []string{"thanks", "quotation", "quotation_revised"}
	closings  = []string{"closing"}
)

// A sentence is kept as it was written, and known to policy.Typed by its key.
type sentence struct{ written, key string }

func sentencesOf(template string) (all []sentence) {
	for start, end := range text.Sentences(template, text.AtSpace) {
		all = append(all, sentence{template[start:end], strings.Join(strings.Fields(template[start:end]), " ")})
	}
	return all
}

func places(template, field string) bool { return strings.Contains(template, "{"+field+"}") }

// withSentences appends the chosen sentences of one template to another that lacks them.
func withSentences(to, from string, chosen func(string) bool) string {
	for _, s := range sentencesOf(from) {
		if s.key != "" && chosen(s.key) && !strings.Contains(to, s.key) {
			if to != "" && !strings.HasSuffix(to, ".") && !strings.HasSuffix(to, "。") {
				to += "\n" // or the two would be one sentence, and nobody's
			} else if to != "" {
				to += " "
			}
			to += s.key
		}
	}
	return to
}

// keepSentence reports whether an owner wrote a sentence, and if so notes it as theirs.
func (c *carry) keepSentence(key string) bool {
	writers := c.typed.Sentences[key]
	if writers != nil {
		c.to.Typed.Sentences[key], c.to.Typed.Authors[key] = writers, c.typed.Authors[key]
		c.keep(c.from.askedAmong(writers), "their own sentences")
	}
	return writers != nil
}

// body puts the earlier body's sentences that stay into the new one, each on the side of the lines where it stood.
func (c *carry) body() {
	earlier := strings.Split(strings.ReplaceAll(c.from.Payload.BodyTemplate, "\r\n", "\n"), betweenParagraphs)
	has := func(phrases []string) func(string) bool {
		return func(paragraph string) bool {
			return slices.ContainsFunc(sentencesOf(paragraph), func(s sentence) bool { return c.isPhrase(s.key, phrases) })
		}
	}
	linesAt := slices.IndexFunc(earlier, func(paragraph string) bool { return strings.Contains(paragraph, linesPlace) })
	closingAt := slices.IndexFunc(earlier, has(closings))
	var first, above, below, last []string
	for i, paragraph := range earlier {
		before, after, _ := strings.Cut(paragraph, linesPlace)
		if i != linesAt {
			before, after = "", paragraph
		}
		above = append(above, c.staying(before))
		switch kept := c.staying(after); {
		case i == 0 && i != linesAt && len(earlier) > 1 && !has(greetings)(paragraph):
			first = append(first, kept)
		case i < linesAt:
			above = append(above, kept)
		case closingAt >= 0 && i >= closingAt, closingAt < 0 && i == len(earlier)-1 && i > 0:
			last = append(last, kept)
		default:
			below = append(below, kept)
		}
	}

	head, rest := c.newParagraphs()
	stays := strings.Join(slices.Concat(first, above, below, last), betweenParagraphs)
	needless := func(paragraph string) bool { // it is there already, or an owner put their own words in its place
		return strings.Contains(stays, paragraph) && !has(slices.Concat(greetings, thanks, closings))(paragraph) ||
			len(c.to.Typed.Sentences) > 0 && slices.ContainsFunc([][]string{greetings, thanks, closings}, func(frame []string) bool {
				return has(frame)(paragraph) && !slices.ContainsFunc(earlier, has(frame))
			})
	}
	if len(c.to.Payload.Lines) > 0 {
		above = append(above, linesPlace)
	}
	all := slices.Concat(first, slices.DeleteFunc(head, needless), above, below, slices.DeleteFunc(rest, needless), last)
	c.to.Payload.BodyTemplate = strings.Join(slices.DeleteFunc(all, func(paragraph string) bool { return paragraph == "" }), betweenParagraphs)
}

// newParagraphs returns those of the new draft that stand above its lines, and those below.
func (c *carry) newParagraphs() (head, rest []string) {
	phrase := func(name string) string {
		words, ok := c.policy.Phrases.Text(name, c.to.Facts.Language)
		if !ok {
			words, _ = c.policy.Phrases.Text(name, "en")
		}
		return words
	}
	cut := func(body string) []string { return strings.Split(strings.TrimSpace(body), betweenParagraphs) }
	body := c.to.Payload.BodyTemplate
	if body == "" {
		return []string{phrase(greetings[0]), phrase(thanks[0])}, []string{phrase(closings[0])}
	}
	if before, after, listed := strings.Cut(body, linesPlace); listed {
		return cut(before), cut(after)
	}
	all := cut(body)
	n := max(slices.Index(all, phrase(thanks[0]))+1, min(1, len(all)-1))
	return all[:n:n], all[n:]
}

// staying returns the sentences of a paragraph that the new reply keeps.
func (c *carry) staying(paragraph string) string {
	var kept strings.Builder
	for _, s := range sentencesOf(paragraph) {
		if s.key == "" && kept.Len() > 0 || c.stays(s.key) {
			kept.WriteString(s.written)
		}
	}
	return strings.TrimSpace(kept.String())
}

func (c *carry) stays(key string) bool {
	if c.keepSentence(key) {
		for name, f := range c.from.Payload.Fields { // it may state a value that the new draft lacks
			if _, has := c.to.Payload.Fields[name]; !has && places(key, name) {
				c.to.Payload.Fields = cloned(c.to.Payload.Fields)
				c.to.Payload.Fields[name] = f
			}
		}
		return true
	}
	switch {
	case c.isPhrase(key, slices.Concat(greetings, thanks, closings)):
		return false
	case c.revision == nil, c.from.unsent() && c.isPhrase(key, []string{"catalogue_link"}):
		return true
	}
	return slices.ContainsFunc(slices.Collect(maps.Keys(c.to.Payload.Fields)), func(name string) bool {
		return places(key, name) && !places(c.to.Payload.BodyTemplate, name)
	})
}

// isPhrase reports whether a sentence is part of one of the phrases, in any language.
func (c *carry) isPhrase(key string, names []string) bool {
	if c.phrases == nil {
		c.phrases = phrasesBySentence(c.policy.Phrases)
	}
	return slices.ContainsFunc(c.phrases[key], func(name string) bool { return slices.Contains(names, name) })
}

func phrasesBySentence(phrases reply.Phrases) map[string][]string {
	names := map[string][]string{}
	for _, name := range slices.Concat(greetings, thanks, closings, []string{"catalogue_link"}) {
		for _, language := range phrases.Languages() {
			words, _ := phrases.Text(name, language)
			for _, s := range sentencesOf(words) {
				names[s.key] = append(names[s.key], name)
			}
		}
	}
	delete(names, "")
	return names
}
