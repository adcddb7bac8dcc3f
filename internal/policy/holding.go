package policy

import (
	"cmp"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/prose"
)

// theEnquiry is what a colleague follows up on when no field names a topic.
var theEnquiry = map[string]string{"en": "your enquiry", "de": "Ihre Anfrage", "es": "su consulta", "fr": "votre demande", "zh": "您的问题"}

// unexempt lists the reasons that a holding reply would share, or that rule one out.
var unexempt = []string{CodeSignal, CodeNotRoutine, CodeRiskFlag, CodeDecision, CodeRecentReply, CodeThreadCap, CodeMailboxCap, CodeUnauthenticated, CodeForwarded, CodeOnlyCopied}

func (d *decider) mayHold(payload proposal.Payload, draft *draftReply) bool {
	edited := len(d.facts.Typed.Paths)+len(d.facts.Typed.Sentences) > 0
	return d.tier == HumanOnly && !d.facts.Holding && !edited && (d.category == nil || d.category.HoldingReply) &&
		(draft.text != "" || payload.To != "" || d.facts.Mail != nil) && !slices.ContainsFunc(unexempt, d.out.Has) &&
		(d.facts.Mail == nil || len(d.openFields()) > 0)
}

// holdingReply acknowledges, confirms the auto fields that records prove, and
// names the topics that a colleague will follow up.
func (d *decider) holdingReply(payload proposal.Payload, draft *draftReply) *proposal.Payload {
	p, language := d.p, d.language(draft)
	reply := &proposal.Payload{Action: proposal.Reply, To: payload.To}
	if draft.ownSubject && (d.facts.Mail != nil || len(d.unapproved(draft, draft.subject, false)) == 0) {
		reply.Subject = payload.Subject
	}
	phrase := func(name string) string { text, _ := p.Phrase(name, language); return text }
	paragraphs := []string{phrase("greeting"), phrase("thanks")}
	if fields, text := p.confirm(&draft.top, language); text != "" {
		reply.Fields, paragraphs = fields, append(paragraphs, text)
	}
	for i := range draft.lines {
		s := &draft.lines[i]
		if fields, text := p.confirm(s, language); text != "" {
			line := proposal.Line{SKU: s.line.SKU, Fields: fields, Template: text}
			if s.quantity != nil {
				line.Quantity = s.line.Quantity
			}
			reply.Lines = append(reply.Lines, line)
		}
	}
	if len(reply.Lines) > 0 {
		paragraphs = append(paragraphs, "{lines}")
	}
	topics := prose.List(d.openTopics(language), language)
	paragraphs = append(paragraphs, strings.ReplaceAll(phrase("follow_up"), "{topics}", topics), phrase("closing"))
	reply.BodyTemplate = strings.Join(slices.DeleteFunc(paragraphs, func(text string) bool { return text == "" }), "\n\n")
	return reply
}

// language returns the customer's language if there are phrases in it, else English.
func (d *decider) language(draft *draftReply) string {
	var language string
	if mail := d.facts.Mail; mail != nil {
		language = mail.Language
	}
	if language == "" {
		const enough = 400 // bytes
		language = prose.Language(draft.text[:min(len(draft.text), enough)])
	}
	if _, ok := d.p.Phrase("follow_up", language); !ok {
		return "en"
	}
	return language
}

// openFields returns those that wait for an owner. For a mail, they are only the ones that it asks for.
func (d *decider) openFields() (fields []*Field) {
	for _, f := range d.p.specs[d.action] {
		open := slices.ContainsFunc(d.out.Reasons, func(r Reason) bool { return r.Field == f.Name })
		if mail := d.facts.Mail; open && (f.Tier > Auto || f.Source != "") && (mail == nil || slices.Contains(mail.Asked, f.Name)) {
			fields = append(fields, f.Field)
		}
	}
	return fields
}

func (d *decider) openTopics(language string) []string {
	const most = 5
	var topics []string
	for _, f := range d.openFields() {
		topics = appendNew(topics, topicOf(f, language))
	}
	if len(topics) == 0 || len(topics) > most {
		return []string{cmp.Or(theEnquiry[language], theEnquiry["en"])}
	}
	return topics
}

// topicOf returns what a customer calls a field. In English, a label that the policy gives wins.
func topicOf(f *Field, language string) string {
	base, _, _ := strings.Cut(language, "-")
	topic, ok := prose.Topic(f.Name, base)
	if !ok || base == "en" && f.Label != strings.ReplaceAll(f.Name, "_", " ") {
		return f.Label
	}
	return topic
}

// confirm returns a part's proven auto fields, and the phrases that state them.
func (p *Policy) confirm(s *part, language string) (map[string]proposal.Field, string) {
	var fields map[string]proposal.Field
	var sentences []string
	var about string // the product that the last sentence named
	for i := range s.values {
		v := &s.values[i]
		if !v.is.Verified || v.itself || v.is.Tier > Auto || strings.ContainsAny(v.is.Key, "{}") {
			continue
		}
		by := s.value(v.By)
		if by != nil && by.is.Tier > Auto {
			continue
		}
		if fields == nil {
			fields = map[string]proposal.Field{}
		}
		if fields[v.Name] = s.fields[v.Name]; by != nil {
			fields[v.By] = s.fields[v.By]
		}
		text, product := p.statement(v.Field, language), v.is.Key
		if v.answer || strings.HasSuffix(v.text, "。") || strings.HasSuffix(v.text, ".") && strings.Count(v.text, " ") > 2 {
			text = "{" + v.Name + "}" // a sentence needs no frame
		}
		if s.line != nil {
			product = "{sku}"
		}
		if !strings.Contains(text, "{sku}") && (s.line != nil || v.named) && product != about {
			heading, _ := p.Phrase("line", language)
			text = heading + " " + text
		}
		sentences, about = append(sentences, strings.ReplaceAll(text, "{sku}", product)), product
	}
	return fields, strings.Join(sentences, " ")
}

// statement returns the phrase that states one field, and needs no other.
func (p *Policy) statement(f *Field, language string) string {
	text, _ := p.Phrase(f.Name, language)
	own := "{" + f.Name + "}"
	if strings.Contains(text, own) && !strings.Contains(strings.NewReplacer(own, "", "{sku}", "").Replace(text), "{") {
		return text
	}
	frame, ok := p.Phrase("frame", language)
	if !ok {
		frame, _ = prose.Builtin("frame", "en")
	}
	return strings.NewReplacer("{label}", f.Label, "{value}", own).Replace(frame)
}

// holdingPhrases returns all that a holding reply can be made of.
func (p *Policy) holdingPhrases(fields []spec) []string {
	var phrases []string
	for _, language := range p.Languages() {
		for _, name := range []string{"greeting", "thanks", "line", "follow_up", "closing"} {
			text, _ := p.Phrase(name, language)
			phrases = append(phrases, text)
		}
		for _, f := range fields {
			if f.Tier == Auto && f.Source != "" {
				phrases = append(phrases, p.statement(f.Field, language), "{"+f.Name+"}")
			}
		}
	}
	return phrases
}
