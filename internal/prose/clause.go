package prose

import (
	"slices"
	"strings"
)

// A clause is the items between two joins, conditions or turns.
type clause struct {
	items []item
	// form is the role that shapes it: an anchor such as courtesy or question,
	// field or link for a frame, or unknown if nothing does.
	form   role
	tie    role         // the strongest of the words and marks between it and the clause before
	fields []*fieldName // those whose values stand in it
	open   bool         // it is a question that begins with what, which or the like
}

// A context is what a clause leaves open for the next.
type context struct {
	form   role
	about  bool // a topic may follow
	wants  bool // it ended in a verb that takes a clause after a comma: "Ich hoffe,"
	remark remark
}

// maxSignature is the most lines of names after a closing.
const maxSignature = 4

// judge fills r.marks for the sentence in r.items.
func (r *reader) judge() {
	r.marks, r.fields = r.marks[:0], r.fields[:0]
	last := r.page.spelling(r.tokens[len(r.tokens)-1])
	r.asks = last == "?" || len(r.tokens) > 1 && r.page.spelling(r.tokens[len(r.tokens)-2]) == "?"
	r.heading, r.surveys = last == ":", false
	r.personal = r.asks || slices.ContainsFunc(r.items, func(it item) bool { return it.role == we || it.role == binds })
	r.split()

	var before context
	if r.listing = r.listing && r.bulleted(); r.listing {
		before.form = request
	}
	signing := r.signature > 0
	r.signature = max(r.signature-1, 0)
	next := 0 // the next clause that has a form
	for i, c := range r.clauses {
		for next <= i || next < len(r.clauses) && r.clauses[next].form == unknown {
			next++
		}
		w := walk{reader: r, clause: c, before: before, signing: signing, last: i == len(r.clauses)-1}
		if next < len(r.clauses) {
			w.ahead = r.clauses[next].form
		}
		before = w.run()
		if c.form == closing || c.form == courtesy && w.last && len(c.items) == 1 {
			r.signature, signing = maxSignature, c.form == closing
		}
		r.listing = r.listing || r.heading && (c.form == request || c.form == question)
	}
}

// bulleted reports whether the sentence begins a line, as an item of a list does.
func (r *reader) bulleted() bool {
	before := strings.TrimRight(r.page.folded[:r.tokens[0].start], " \t-–*•.)、0123456789")
	return strings.HasSuffix(before, "\n")
}

// split cuts the sentence into r.clauses.
func (r *reader) split() {
	r.clauses = r.clauses[:0]
	start, named, tie, asking := 0, 0, join, false
	tail := len(r.items) // a question mark applies at least to what follows the last comma
	for tail > 0 && r.tokens[r.items[tail-1].from].class != pause && r.items[tail-1].role != turn {
		tail--
	}
	for i := 0; i <= len(r.items); i++ {
		if i < len(r.items) && !r.divides(i) {
			if it := r.items[i]; it.role == field && len(r.fields) < maxFields {
				r.fields = append(r.fields, r.fieldName(it.kind))
			}
			continue
		}
		if i > start {
			c := clause{items: r.items[start:i], tie: tie, fields: r.fields[named:]}
			named = len(r.fields)
			r.shape(&c, r.asks && tie != turn && (asking || start >= tail))
			r.clauses, tie, asking = append(r.clauses, c), join, c.form == question
		}
		if start = i + 1; i < len(r.items) {
			tie = max(tie, r.items[i].role)
			asking = asking || r.page.spelling(r.tokens[r.items[i].from]) == "¿"
		}
	}
}

// maxFields is the most fields whose names can explain the words of one sentence.
const maxFields = 16

// divides reports whether an item ends a clause. The colon in "MOQ: {moq}" does not.
func (r *reader) divides(i int) bool {
	it := &r.items[i]
	if it.role < join || it.role > turn {
		return false
	}
	if mark := r.page.spelling(r.tokens[it.from]); (mark == ":" || mark == "(") && i+1 < len(r.items) && r.items[i+1].role >= field && r.items[i+1].role != key {
		it.role = plain
		return false
	}
	return true
}

// shape finds a clause's form. asking says that it stands inside a question.
func (r *reader) shape(c *clause, asking bool) {
	opening := true // nothing but small words so far
	for _, it := range c.items {
		found := it.role
		r.surveys = r.surveys || found == habit && r.asks
		switch {
		case found == habit && r.asks:
			found = question
		case found == habit:
			found = unknown
		case found == question && r.asks && (opening || r.language == mandarin):
			c.open = r.language != mandarin
		case found == question:
			found = unknown
		case found == field && r.fieldName(it.kind).link:
			found = link
		case rank[found] < rank[request] && (asking || opening && r.asks && c.tie == join && r.inverted(it, c.items)):
			found = question
		}
		if rank[found] > rank[c.form] {
			c.form = found
		}
		opening = opening && (it.role == key || plain <= it.role && it.role <= infinitive || it.role == courtesy)
	}
}

// inverted reports whether it is a verb that stands before its subject, as in
// "Is this for resale?" and "Passt das Gewinde?".
func (r *reader) inverted(it item, items []item) bool {
	if it.from != items[0].from || len(items) < 2 {
		return false
	}
	return auxiliary <= it.role && it.role <= binds || it.role == unknown && (r.language == german || r.language == french)
}

// rank orders the forms of a clause: the highest of its anchors shapes it.
var rank = [link + 1]int{mention: 1, pointer: 2, courtesy: 3, greeting: 4, closing: 5, handoff: 6, request: 7, question: 8, link: 9, field: 10}
