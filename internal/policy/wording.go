package policy

import (
	"cmp"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/policy/reply"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/prose"
)

// checkWording checks all of a reply's prose, and marks its commitments.
func (d *decider) checkWording(draft *draftReply) {
	for s := range draft.parts {
		for i := range s.values {
			d.checkValueWording(s, &s.values[i], draft)
		}
	}
	for i := range draft.Pieces {
		if p := &draft.Pieces[i]; p.Origin.value != nil {
			d.markValue(p.Origin.value, p)
		}
	}
	for s := range draft.parts {
		for i := range s.values {
			d.markValue(&s.values[i], nil)
		}
	}
	d.checkText(draft)
	d.checkSubject(draft)
	slices.SortStableFunc(d.out.Marks, func(a, b Mark) int { return cmp.Or(a.Start-b.Start, b.End-a.End) })
}

// markValue marks a value at one of its places, which may be nil, and the first
// time also what the scanner found inside it.
func (d *decider) markValue(v *value, at *piece) {
	if at != nil {
		d.out.Marks = append(d.out.Marks, Mark{
			Start: at.Start, End: at.End, Field: v.Name, Path: v.is.Path, Tier: v.is.Tier, Owner: v.is.Owner, MustWrite: v.is.MustWrite,
		})
	}
	for _, m := range v.marks {
		if at != nil {
			m.Start, m.End = at.Start+m.From, at.Start+m.To
			if at.End-at.Start != len(v.text) { // a quotation writes its figures anew
				m.Start, m.End = at.Start, at.End
			}
		}
		d.out.Marks = append(d.out.Marks, m)
	}
	v.marks = nil
}

// onlyPhrases reports whether any word that is no approved phrase needs a person.
func (d *decider) onlyPhrases() bool { return d.p.Approved || d.facts.Interim }

// unapproved returns the parts of a text that are no approved phrase. In a
// value or a subject braces are sent as they are, so there they match nothing.
func (d *decider) unapproved(draft *draftReply, text string, isTemplate bool) []prose.Span {
	w := &d.p.wording
	if !d.onlyPhrases() && len(d.p.Phrases) == 0 || !isTemplate && strings.Contains(text, "{") {
		return []prose.Span{{End: len(text)}}
	}
	spans := w.phrases.Unapproved(text, d.facts.Interim, draft.products, d.variantsAt)
	if len(spans) == 0 {
		return nil
	}
	if named := d.keysIn(text, w.products); len(named) > 0 {
		products := reply.KeySet{}
		for _, key := range named {
			products.Add(key)
		}
		return w.phrases.Unapproved(text, d.facts.Interim, products, d.variantsAt)
	}
	return spans
}

func (d *decider) reviewUnapproved(r Reason, tp *reply.Template, spans []prose.Span) {
	if len(spans) == 0 || !d.onlyPhrases() {
		return
	}
	r.Code, r.Tier, r.Line = CodeUnapproved, Review, d.p.Lines["prose"]
	drafted := slices.IndexFunc(spans, func(s prose.Span) bool { return !d.authorshipOf(tp, s.Start, s.End).typed })
	if drafted < 0 {
		d.askAboutWritten(r, nil)
		return
	}
	span := spans[drafted]
	words := tp.Text[span.Start:span.End]
	if d.anyTyped(tp) { // the span may run on into a reviewer's sentences
		words = strings.Join(slices.DeleteFunc(tp.Sentences(span.Start, span.End), func(s string) bool { return d.facts.Typed.Sentences[s] != nil }), " ")
	}
	r.Message = "These words are no approved phrase: " + quoteClipped(reply.Plain(words)) + "."
	if d.isNew(r) {
		d.ifUnasked = append(d.ifUnasked, r)
	}
}

// scan looks for keys only where it finds something that they might explain.
func (d *decider) scan(text prose.Text) []prose.Finding {
	findings := d.p.wording.scanner.Scan(text)
	if len(findings) == 0 {
		return nil
	}
	var doubtful strings.Builder
	for i, f := range findings {
		if i == 0 || f.Start != findings[i-1].Start {
			doubtful.WriteString(text.Body[f.Start:f.End] + "\n")
		}
	}
	keys, known := d.keysIn(doubtful.String(), d.p.quoted), setOf(text.Keys)
	if !slices.ContainsFunc(keys, func(key string) bool { return !known[key] }) {
		return findings
	}
	text.Keys = append(keys, text.Keys...)
	return d.p.wording.scanner.Scan(text)
}

// scansPhrases reports whether even an approved phrase is read for decision wording.
func (d *decider) scansPhrases() bool { return d.facts.Mail != nil && d.p.wording.phraseDecides }

// checkValueWording treats a value that no record or menu proves as prose.
func (d *decider) checkValueWording(s *part, v *value, draft *draftReply) {
	if v.is.Verified || v.onMenu || strings.TrimSpace(v.text) == "" {
		return
	}
	if s.action.isReply() && !v.placed && v.given.Kind() == proposal.Boolean {
		return // "acknowledgement": true says what the reply does, and adds no word to it
	}
	nearest := v.Approver
	if s.action.isReply() && v.is.Tier == Auto {
		nearest = d.nearest()
	}
	unapproved := d.unapproved(draft, v.text, false)
	if v.is.Tier == Auto && !v.typed {
		d.reviewUnapproved(Reason{Field: v.Name, Path: v.is.Path, Owner: nearest}, &reply.Template{Text: v.text}, unapproved)
	}
	if len(unapproved) == 0 && !d.scansPhrases() {
		return
	}
	text := prose.Text{Body: v.text, Own: v.Name, Keys: draft.keysFor(s)}
	if len(v.Allowed) > 0 || d.p.wording.kinds["incoterm"] == v.Field {
		if _, _, rest, ok := prose.Incoterm(v.text); ok {
			text.Body, text.Own = rest, ""
		}
	}
	if text.Body == "" {
		return
	}
	skipped := strings.LastIndex(v.text, text.Body)
	for _, f := range d.scan(text) {
		f.Start, f.End = f.Start+skipped, f.End+skipped
		own := text.Own != "" && d.p.wording.kinds[f.Kind] == v.Field
		if own || !isDecision(f) && len(reply.Overlapping(unapproved, f.Start, f.End)) == 0 {
			continue
		}
		at := spot{in: v.is.Path, from: f.Start, to: f.End, sentence: v.text[f.Start:f.End], nearest: nearest}
		if v.is.Tier > Auto {
			at.reader = v.Approver
		}
		if v.typed {
			at.authorship = authorship{true, d.facts.Typed.Writers[v.is.Path], v.is.Author}
		}
		if m, commits := d.report(f, at); commits {
			v.marks = append(v.marks, m)
		}
	}
}

// keysFor returns the keys that a value of the part is likely to name.
func (draft *draftReply) keysFor(s *part) []string {
	if s.known {
		return []string{s.line.SKU}
	}
	return draft.proven[:min(len(draft.proven), 8)]
}

// checkText checks the words of the templates, as they read with their values in.
func (d *decider) checkText(draft *draftReply) {
	read := d.scansPhrases()
	checked := map[string][]prose.Span{}
	for _, tp := range draft.Templates {
		spans, done := checked[tp.Text]
		if !done && !tp.Generated {
			spans = d.unapproved(draft, tp.Text, true)
			checked[tp.Text] = spans
			d.reviewUnapproved(Reason{Path: tp.In, Owner: d.nearest()}, tp, spans)
		}
		if tp.Generated && d.onlyPhrases() {
			d.reviewUnapproved(Reason{Path: tp.In, Owner: d.nearest()}, tp, []prose.Span{{End: len(tp.Text)}})
		}
		tp.Unapproved, read = spans, read || len(spans) > 0
	}
	var declared []prose.Span
	for _, p := range draft.Pieces {
		if read = read || p.Origin.loose; p.Name != "" && !p.Origin.loose && (p.Origin.value != nil || p.Name != "sku") {
			declared = append(declared, prose.Span{Start: p.Start, End: p.End, Kind: p.Name})
		}
	}
	if !read || draft.Body == "" {
		return
	}
	for _, f := range d.scan(prose.Text{Body: draft.Body, Declared: declared, Keys: draft.proven}) {
		if at, free := d.locate(draft, f); free || isDecision(f) && d.facts.Mail != nil {
			if m, commits := d.report(f, at); commits {
				m.Start, m.End = f.Start, f.End
				d.out.Marks = append(d.out.Marks, m)
			}
		}
	}
}

// locate says where a finding in the reply's text was written, and whether any
// of its words are free: no approved phrase.
func (d *decider) locate(draft *draftReply, f prose.Finding) (at spot, free bool) {
	at = spot{sentence: draft.Body[f.Start:f.End], nearest: d.nearest()}
	var of *reply.Template
	var priced authorship
	for _, p := range draft.PiecesIn(f.Start, f.End) {
		from, to := p.From, p.To
		if p.Name == "" {
			from, to = from+max(f.Start-p.Start, 0), to-max(p.End-f.End, 0)
		}
		free = free || p.Origin.loose || p.Name == "" && len(reply.Overlapping(p.Of.Unapproved, from, to)) > 0
		if p.Origin.value != nil && p.Origin.value.is.Tier > Auto {
			at.reader = p.Origin.value.Approver
		}
		if v := p.Origin.pricedBy; v != nil && v.typed && p.Origin.loose {
			priced = authorship{true, d.facts.Typed.Writers[v.is.Path], v.is.Author}
		}
		if of == nil || of.Text == "" { // a table has no author, so words beside it decide
			of, at.in, at.from = p.Of, p.Of.In, from
		}
		if of == p.Of {
			at.to = to
		}
	}
	if at.authorship = priced; of != nil && of.Text != "" {
		at.authorship = d.authorshipOf(of, at.from, at.to)
	}
	return at, free
}

// checkSubject checks a subject that an agent or a reviewer wrote. That of a
// desk's reply is set by code.
func (d *decider) checkSubject(draft *draftReply) {
	subject := &reply.Template{In: reply.InSubject, Text: draft.subject}
	if strings.TrimSpace(draft.subject) == "" || d.facts.Mail != nil && !d.anyTyped(subject) {
		draft.ownSubject = true
		return
	}
	unapproved := d.unapproved(draft, draft.subject, false)
	d.reviewUnapproved(Reason{Path: reply.InSubject, Owner: d.nearest()}, subject, unapproved)
	if draft.ownSubject = len(unapproved) == 0; draft.ownSubject {
		return
	}
	findings := d.scan(prose.Text{Body: draft.subject, Own: reply.InSubject, Keys: draft.proven})
	for _, f := range findings {
		at := spot{in: reply.InSubject, from: f.Start, to: f.End, sentence: draft.subject[f.Start:f.End], nearest: d.nearest()}
		at.authorship = d.authorshipOf(subject, f.Start, f.End)
		if m, commits := d.report(f, at); commits {
			d.out.Marks = append(d.out.Marks, m)
		}
	}
	draft.ownSubject = len(findings) == 0 && !d.p.Approved
}
