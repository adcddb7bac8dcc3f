package prose

import (
	"slices"
	"strings"
)

// A clause is the items between two joins.
type clause struct {
	items []item
	// form is the role that shapes it: an anchor such as courtesy or question,
	// field or link for a frame, or unknown if nothing does.
	form   role
	anchor int  // the place in items of what gave the form
	joined bool // it may carry on a list that the clause before began
}

// A context is what a clause leaves open for the next.
type context struct {
	form  role
	about bool // a topic may follow
	open  bool // it ended in words that are not known, as a list of products does
}

// maxSignature is the most lines of names after a closing.
const maxSignature = 4

// judge fills r.marks for the sentence in r.items.
func (r *reader) judge() {
	r.marks, r.fields = r.marks[:0], r.fields[:0]
	last := r.page.spelling(r.tokens[len(r.tokens)-1])
	r.asks = last == "?" || len(r.tokens) > 1 && r.page.spelling(r.tokens[len(r.tokens)-2]) == "?"
	r.split()

	var before context
	if r.listing && r.bulleted() {
		before.form = request
	} else {
		r.listing = false
	}
	signing := r.signature > 0
	r.signature = max(r.signature-1, 0)
	var ahead role // the form of the next clause that has one
	for i, next := 0, 0; i < len(r.clauses); i++ {
		for ; next <= i || next < len(r.clauses) && r.clauses[next].form == unknown; next++ {
		}
		if ahead = unknown; next < len(r.clauses) {
			ahead = r.clauses[next].form
		}
		c := r.clauses[i]
		if !c.joined {
			before = context{}
		}
		w := walk{reader: r, clause: c, before: before, ahead: ahead, signing: signing}
		before = w.run()
		if c.form == closing || c.form == courtesy && i == len(r.clauses)-1 && len(c.items) == 1 {
			r.signature, signing = maxSignature, c.form == closing
		}
		r.listing = r.listing || last == ":" && (c.form == request || c.form == question)
	}
}

// bulleted reports whether the sentence is a short line, as an item of a list is.
func (r *reader) bulleted() bool {
	before := strings.TrimRight(r.page.folded[:r.tokens[0].start], " \t-–*•.)、0123456789")
	return strings.HasSuffix(before, "\n")
}

// split cuts the sentence into r.clauses.
func (r *reader) split() {
	r.clauses = r.clauses[:0]
	start, joined := 0, true
	for i := 0; i <= len(r.items); i++ {
		if i < len(r.items) && !r.divides(i) {
			if it := r.items[i]; it.role == field && len(r.fields) < maxFields {
				r.fields = append(r.fields, r.fieldName(it.kind))
			}
			continue
		}
		if i > start {
			c := clause{items: r.items[start:i], joined: joined}
			c.form, c.anchor = r.form(c.items)
			r.clauses, joined = append(r.clauses, c), true
		}
		start, joined = i+1, joined && (i == len(r.items) || r.items[i].role == join)
	}
}

// maxFields is the most fields whose names can explain the words of one sentence.
const maxFields = 16

// divides reports whether an item ends a clause. The colon in "MOQ: {moq}" does not.
func (r *reader) divides(i int) bool {
	it := &r.items[i]
	if it.role != join && it.role != turn {
		return false
	}
	if mark := r.page.spelling(r.tokens[it.from]); (mark == ":" || mark == "(") && i+1 < len(r.items) && r.items[i+1].role >= field && r.items[i+1].role != key {
		it.role = plain
		return false
	}
	return true
}

func (r *reader) form(items []item) (form role, anchor int) {
	opening := true // nothing but small words so far
	for i, it := range items {
		found := it.role
		switch {
		case found == question && (!r.asks || !opening && r.language != mandarin):
			items[i].role, found = states, unknown
		case found == field && r.fieldName(it.kind).link:
			found = link
		}
		if slices.Index(forms, found) > slices.Index(forms, form) {
			form, anchor = found, i
		}
		opening = opening && (it.role == key || plain <= it.role && it.role <= infinitive || it.role == courtesy)
	}
	return form, anchor
}

// forms lists the forms of a clause; a later one outranks an earlier.
var forms = []role{pointer, courtesy, greeting, closing, handoff, request, question, link, field}
