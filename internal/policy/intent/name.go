package intent

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/countersign-project/countersign/internal/record"
)

// Bearer is a record, as far as a user could call it by name.
type Bearer struct {
	Names []string
	// Details, such as a firm, tell it from a namesake. Cells is all that the record says.
	Details, Cells []string
}

// Calling is one place where the user called a Bearer by its name, or by a part of it.
// Whether another record fits as well is for the caller to find out.
type Calling struct {
	Typed  string // as in "Anna from Finance"
	Name   string // "Anna"
	Detail string // "Finance"
	// Initial is the "K" of "Anna K.", in lower case.
	Initial string
}

// A term is a word as names have them, such as "O'Brien".
type term struct {
	record.NameWord
	stretch
}

// A naming is a run of terms that all belong to one bearer's names.
type naming struct {
	mention
	*bearer
	from, to int // in terms
	lead     int // the first term of a detail before the name, as in "finance Anna", or else from
}

// A bearer is a Bearer's words, folded.
type bearer struct {
	written string // all its names
	// own holds each word of its names, leading their first words and closing their last.
	own, leading, closing map[string]bool
	plain                 map[string]bool // names of one word that the record itself writes in lower case
	details, cells        map[string]bool
}

func readBearer(b Bearer) *bearer {
	read := &bearer{
		written: strings.Join(b.Names, " "), details: foldedSet(b.Details), cells: foldedSet(b.Cells),
		own: map[string]bool{}, leading: map[string]bool{}, closing: map[string]bool{}, plain: map[string]bool{},
	}
	for _, cell := range b.Names {
		for name := range strings.SplitSeq(cell, ";") {
			words := record.NameWords(name)
			for i, w := range words {
				read.own[w.Folded] = true
				read.leading[w.Folded] = read.leading[w.Folded] || i == 0
				read.closing[w.Folded] = read.closing[w.Folded] || i == len(words)-1
				read.plain[w.Folded] = read.plain[w.Folded] || len(words) == 1 && name == strings.ToLower(name)
			}
		}
	}
	return read
}

func foldedSet(texts []string) map[string]bool {
	set := map[string]bool{}
	for _, w := range record.NameWords(strings.Join(texts, "\n")) {
		set[w.Folded] = true
	}
	return set
}

// Calls returns the places where the user called b by name, as someone whom their own order is for. There
// are none if they ruled b out anywhere.
func (t *Text) Calls(b Bearer, r Role) (calls []Calling) {
	t.readTerms()
	read, namesake := readBearer(b), false
	all := t.namings(read, r)
	for _, n := range all {
		switch {
		case t.searched >= maxSearched:
			return nil
		case t.borrowed(n.span()):
		case n.isAnothers():
			namesake = namesake || n.leading[t.terms[n.from].Folded]
		case !n.isName():
		case n.ruledOut():
			if call := n.calling(); call.Detail != "" || !n.qualified() { // "not Anna in Design" rules out no other Anna
				return nil
			}
		case n.isAddressed():
			calls = append(calls, n.inFull(all, n.calling()))
		}
	}
	// After "Sarah Connor", a bare "Sarah" is she.
	return slices.DeleteFunc(calls, func(c Calling) bool { return namesake && !strings.Contains(c.Typed, " ") })
}

func (t *Text) readTerms() {
	if t.termsAt != nil {
		return
	}
	t.termsAt = map[string][]int{}
	for i, w := range record.NameWords(t.text) {
		read := term{w, stretch{t.wordAt(w.Start), t.wordAt(w.End - 1)}}
		t.terms, t.termsAt[w.Folded] = append(t.terms, read), append(t.termsAt[w.Folded], i)
	}
}

// namings returns each longest run of b's words that stands by itself, in the text's order.
func (t *Text) namings(b *bearer, r Role) (all []naming) {
	var places []int
	for word := range b.own {
		places = append(places, t.termsAt[word]...)
	}
	if t.searched += wordCost * len(places); t.searched >= maxSearched {
		return nil
	}
	slices.Sort(places)
	for i := 0; i < len(places); i++ {
		from, to := places[i], places[i]
		for ; i+1 < len(places) && places[i+1] == to+1 && (t.adjoins(to) || t.gap(to) == "&"); i++ {
			to++
		}
		for from < to && t.isFiller(from) {
			from++
		}
		for from < to && t.isFiller(to) {
			to--
		}
		start, end := t.terms[from].Start, t.terms[to].End
		if !t.isFiller(from) && !goesOnBefore(t.lower, start) && !goesOnAfter(t.lower, end) && !t.insideURL(start, end) {
			lead := t.detailBefore(b, from, to)
			all = append(all, naming{mention{t, r, t.lower[start:end], t.terms[lead].first, t.terms[to].last}, b, from, to, lead})
		}
	}
	return all
}

// detailBefore returns the term at which b's details begin before a name. In "tell Finance Anna is away" there are none.
func (t *Text) detailBefore(b *bearer, from, to int) int {
	if after := t.at(t.terms[to].last + 1); after.is(aStating|aModal) && !after.is(anObject) {
		return from
	}
	lead := from
	for from-lead < len(b.details) && t.adjoins(lead-1) && b.details[t.terms[lead-1].Folded] && !t.isFiller(lead-1) && !goesOnBefore(t.lower, t.terms[lead-1].Start) {
		lead--
	}
	return lead
}

// isFiller reports whether a term could only be the "the" or the "Dr" of a name.
func (t *Text) isFiller(i int) bool {
	term, w := t.terms[i], t.word(t.terms[i].first)
	return term.first == term.last && (w.is(aTitle|anObject|anAnd) || w.is(aSmall) && !w.is(aSubject) || w.text == "to" || w.text == "of")
}

// gap returns what stands between a term and the next, less spaces.
func (t *Text) gap(i int) string {
	if i < 0 || i+1 >= len(t.terms) {
		return "\n"
	}
	return strings.Trim(t.lower[t.terms[i].End:t.terms[i+1].Start], " \t\u00a0")
}

// adjoins reports whether a term and the next could be parts of one name.
func (t *Text) adjoins(i int) bool {
	switch t.gap(i) {
	case "", "'s", "’s":
		return true
	case ".":
		return len(t.terms[i].Folded) == 1 && t.capitalised(t.terms[i].Start) || t.word(t.terms[i].first).is(aTitle)
	}
	return false
}

func (m mention) span() stretch { return stretch{m.first, m.last} }

// detail returns the terms of the "from Finance" or "(Finance)" that follows, if the record has those words.
func (n naming) detail() (from, to int, ok bool) {
	if from = n.to + 1; n.gap(n.to) != "(" {
		if !n.qualified() {
			return 0, 0, false
		}
		from++
	}
	if from < len(n.terms) && n.terms[from].Folded == "the" {
		from++
	}
	for to = from; to < len(n.terms) && n.details[n.terms[to].Folded] && (to == from || n.adjoins(to-1)); {
		to++
	}
	return from, to - 1, to > from && !n.goesOnAsName(to-1)
}

// initial returns the letter that follows a first name, if the bearer's surname starts with it.
func (n naming) initial() string {
	if n.gap(n.to) != "" || !n.looksLikeName(n.to+1) && !n.endsWithLetter() || n.goesOnAsName(n.to+1) && n.word(n.terms[n.to+2].first).class == 0 {
		return ""
	}
	letter := n.terms[n.to+1].Folded
	for word, ends := range n.closing {
		if ends && !n.leading[word] && utf8.RuneCountInString(letter) == 1 && strings.HasPrefix(word, letter) {
			return letter
		}
	}
	return ""
}

// endsWithLetter reports whether a name with no capital goes on with a last letter: "tom n,", but not "tom n me".
func (n naming) endsWithLetter() bool {
	letter, next := n.at(n.last+1), n.at(n.last+2)
	return !n.capitalised(n.terms[n.from].Start) && !letter.is(anObject|anAnd) && (n.endsItem(n.last+1) || next.is(aTopic) || next.text == "as")
}

// inFull gives the full name to a first name that only repeats it, as in "add Tom Becker, and tell Tom".
func (n naming) inFull(all []naming, call Calling) Calling {
	first, order := all[0], n.frameAt(n.first).order
	repeats := len(all) == 2 && first.from < first.to && n.from == n.to && call.Typed == call.Name && n.terms[first.from].Folded == n.terms[n.from].Folded
	if !repeats || n.pays || n.gathers || !n.at(order).is(aTelling) || first.last >= order || first.isAnothers() || n.borrowed(first.span()) {
		return call
	}
	// One who has been written to already is likelier not the one who is told next.
	if f := n.frameAt(first.first); !f.told && n.at(f.order).does(adding|exchanging|gathering) && !n.at(first.last+1).in("'’") && len(n.termsAt[n.terms[n.from].Folded]) == 2 {
		call.Name = first.calling().Name
	}
	return call
}

// qualified reports whether a word such as "from" follows, and something after it.
func (n naming) qualified() bool {
	return n.gap(n.to) == "" && n.gap(n.to+1) == "" && n.at(n.last+1).is(aBelonging)
}

func (n naming) calling() Calling {
	start, end := n.terms[n.from].Start, n.terms[n.to].End
	call := Calling{Typed: n.text[start:end], Name: n.text[start:end]}
	if n.initial() != "" {
		call.Initial, call.Typed = n.initial(), n.text[start:n.terms[n.to+1].End]
	} else if from, to, ok := n.detail(); ok {
		call.Detail = n.text[n.terms[from].Start:n.terms[to].End]
		call.Typed = n.text[start:n.terms[to].End]
		if n.gap(n.to) == "(" {
			call.Typed += ")"
		}
	} else if n.lead < n.from {
		call.Detail, call.Typed = n.text[n.terms[n.lead].Start:n.terms[n.from-1].End], n.text[n.terms[n.lead].Start:end]
	}
	return call
}
