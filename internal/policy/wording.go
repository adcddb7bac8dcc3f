package policy

import (
	"cmp"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/prose"
)

// checkWording checks all of a reply's prose, and marks its commitments.
func (t *trial) checkWording(d *draft) {
	for s := range d.parts {
		for i := range s.values {
			t.checkValueWording(s, &s.values[i], d)
		}
	}
	for i := range d.pieces {
		if p := &d.pieces[i]; p.value != nil {
			t.markValue(p.value, p)
		}
	}
	for s := range d.parts {
		for i := range s.values {
			t.markValue(&s.values[i], nil)
		}
	}
	t.checkText(d)
	t.checkSubject(d)
	slices.SortStableFunc(t.out.Marks, func(a, b Mark) int { return cmp.Or(a.Start-b.Start, b.End-a.End) })
}

// markValue marks a value at one of its places, which may be nil, and the first
// time also what the scanner found inside it.
func (t *trial) markValue(v *value, at *piece) {
	if at != nil {
		t.out.Marks = append(t.out.Marks, Mark{
			Start: at.start, End: at.end, Field: v.Name, Path: v.is.Path, Tier: v.is.Tier, Owner: v.is.Owner, MustWrite: v.is.MustWrite,
		})
	}
	for _, m := range v.marks {
		if at != nil {
			m.Start, m.End = at.start+m.From, at.start+m.To
		}
		t.out.Marks = append(t.out.Marks, m)
	}
	v.marks = nil
}

// onlyPhrases reports whether any word that is no approved phrase needs a person.
func (t *trial) onlyPhrases() bool { return t.p.Approved || t.facts.Holding }

// unapproved returns the parts of a text that are no approved phrase. In a
// value or a subject braces are sent as they are, so there they match nothing.
func (t *trial) unapproved(d *draft, text string, isTemplate bool) []prose.Span {
	w := &t.p.wording
	if !t.onlyPhrases() && len(t.p.Phrases) == 0 || !isTemplate && strings.Contains(text, "{") {
		return []prose.Span{{End: len(text)}}
	}
	phrases := w.approved
	if t.facts.Holding {
		phrases = w.holding
	}
	match := func(products keySet) []prose.Span {
		return phrases.Unapproved(text, func(placeholder, rest string) []int {
			switch placeholder {
			case "sku":
				return products.at(rest)
			case "topics":
				return w.topicsAt(rest)
			}
			return nil
		})
	}
	spans := match(d.products)
	if len(spans) == 0 {
		return nil
	}
	if named := t.keysIn(text, w.products); len(named) > 0 {
		products := keySet{}
		for _, key := range named {
			products.add(key)
		}
		return match(products)
	}
	return spans
}

func (t *trial) holdUnapproved(r Reason, text string, spans []prose.Span) {
	if len(spans) == 0 || !t.onlyPhrases() {
		return
	}
	r.Code, r.Tier, r.Line = CodeUnapproved, Review, t.p.Lines["prose"]
	r.Message = "These words are no approved phrase: " + quoteClipped(text[spans[0].Start:spans[0].End]) + "."
	if t.isNew(r) {
		t.spare = append(t.spare, r)
	}
}

// scan looks for keys only where it finds something that they might explain.
func (t *trial) scan(text prose.Text) []prose.Finding {
	findings := t.p.wording.scanner.Scan(text)
	if len(findings) == 0 {
		return nil
	}
	var doubtful strings.Builder
	for i, f := range findings {
		if i == 0 || f.Start != findings[i-1].Start {
			doubtful.WriteString(text.Body[f.Start:f.End] + "\n")
		}
	}
	keys, known := t.keysIn(doubtful.String(), t.p.quoted), setOf(text.Keys)
	if !slices.ContainsFunc(keys, func(key string) bool { return !known[key] }) {
		return findings
	}
	text.Keys = append(keys, text.Keys...)
	return t.p.wording.scanner.Scan(text)
}

// holdsDecisions reports whether even an approved phrase is read for decision wording.
func (t *trial) holdsDecisions() bool { return t.facts.Mail != nil && t.p.wording.deciding }

// checkValueWording treats a value that no record or menu proves as prose.
func (t *trial) checkValueWording(s *part, v *value, d *draft) {
	if v.is.Verified || v.onMenu || strings.TrimSpace(v.text) == "" {
		return
	}
	if s.action.isReply() && !v.placed && v.given.Kind() == proposal.Boolean {
		return // "acknowledgement": true says what the reply does, and adds no word to it
	}
	nearest := v.Approver
	if s.action.isReply() && v.is.Tier == Auto {
		nearest = t.nearest()
	}
	unapproved := t.unapproved(d, v.text, false)
	if v.is.Tier == Auto && !v.typed {
		t.holdUnapproved(Reason{Field: v.Name, Path: v.is.Path, Owner: nearest}, v.text, unapproved)
	}
	if len(unapproved) == 0 && !t.holdsDecisions() {
		return
	}
	text := prose.Text{Body: v.text, Own: v.Name, Keys: d.keysFor(s)}
	if len(v.Allowed) > 0 || t.p.wording.kinds["incoterm"] == v.Field {
		if _, _, rest, ok := prose.Incoterm(v.text); ok {
			text.Body, text.Own = rest, ""
		}
	}
	if text.Body == "" {
		return
	}
	skipped := strings.LastIndex(v.text, text.Body)
	for _, f := range t.scan(text) {
		f.Start, f.End = f.Start+skipped, f.End+skipped
		own := text.Own != "" && t.p.wording.kinds[f.Kind] == v.Field
		if own || !isDecision(f) && len(overlapping(unapproved, f.Start, f.End)) == 0 {
			continue
		}
		at := spot{in: v.is.Path, from: f.Start, to: f.End, sentence: v.text[f.Start:f.End], nearest: nearest}
		if v.is.Tier > Auto {
			at.reader = v.Approver
		}
		if v.typed {
			at.writers = t.facts.Typed.Writers[v.is.Path]
		}
		v.marks = append(v.marks, t.report(f, at))
	}
}

// keysFor returns the keys that a value of the part is likely to name.
func (d *draft) keysFor(s *part) []string {
	if s.known {
		return []string{s.line.SKU}
	}
	return d.proven[:min(len(d.proven), 8)]
}

// checkText checks the words of the templates, as they read with their values in.
func (t *trial) checkText(d *draft) {
	read := t.holdsDecisions()
	checked := map[string][]prose.Span{}
	for _, tp := range d.templates {
		spans, done := checked[tp.text]
		if !done && !tp.ours {
			spans = t.unapproved(d, tp.text, true)
			checked[tp.text] = spans
			t.holdUnapproved(Reason{Path: tp.in, Owner: t.nearest()}, tp.text, spans)
		}
		if tp.ours && t.onlyPhrases() {
			t.holdUnapproved(Reason{Path: tp.in, Owner: t.nearest()}, tp.text, []prose.Span{{End: len(tp.text)}})
		}
		tp.unapproved, read = spans, read || len(spans) > 0
	}
	var declared []prose.Span
	for _, p := range d.pieces {
		if read = read || p.loose; p.name != "" && !p.loose && (p.value != nil || p.name != "sku") {
			declared = append(declared, prose.Span{Start: p.start, End: p.end, Kind: p.name})
		}
	}
	if !read || d.text == "" {
		return
	}
	for _, f := range t.scan(prose.Text{Body: d.text, Declared: declared, Keys: d.proven}) {
		if at, free := t.locate(d, f); free || isDecision(f) && t.facts.Mail != nil {
			m := t.report(f, at)
			m.Start, m.End = f.Start, f.End
			t.out.Marks = append(t.out.Marks, m)
		}
	}
}

// locate says where a finding in the reply's text was written, and whether any
// of its words are free: no approved phrase.
func (t *trial) locate(d *draft, f prose.Finding) (at spot, free bool) {
	at = spot{sentence: d.text[f.Start:f.End], nearest: t.nearest()}
	var of *template
	for _, p := range d.piecesIn(f.Start, f.End) {
		from, to := p.from, p.to
		if p.name == "" {
			from, to = from+max(f.Start-p.start, 0), to-max(p.end-f.End, 0)
		}
		free = free || p.loose || p.name == "" && len(overlapping(p.of.unapproved, from, to)) > 0
		if p.value != nil && p.value.is.Tier > Auto {
			at.reader = p.value.Approver
		}
		if of == nil {
			of, at.in, at.from = p.of, p.of.in, from
		}
		if of == p.of {
			at.to = to
		}
	}
	if of != nil {
		at.writers = t.writersOf(of, at.from, at.to)
	}
	return at, free
}

// checkSubject checks a subject that an agent or a reviewer wrote. That of a
// desk's reply is set by code.
func (t *trial) checkSubject(d *draft) {
	subject := &template{in: inSubject, text: d.subject}
	if strings.TrimSpace(d.subject) == "" || t.facts.Mail != nil && !t.anyTyped(subject) {
		d.ownSubject = true
		return
	}
	unapproved := t.unapproved(d, d.subject, false)
	t.holdUnapproved(Reason{Path: inSubject, Owner: t.nearest()}, d.subject, unapproved)
	if d.ownSubject = len(unapproved) == 0; d.ownSubject {
		return
	}
	findings := t.scan(prose.Text{Body: d.subject, Own: inSubject, Keys: d.proven})
	for _, f := range findings {
		t.out.Marks = append(t.out.Marks, t.report(f, spot{
			in: inSubject, from: f.Start, to: f.End, sentence: d.subject[f.Start:f.End],
			nearest: t.nearest(), writers: t.writersOf(subject, f.Start, f.End),
		}))
	}
	d.ownSubject = len(findings) == 0 && !t.p.Approved
}
