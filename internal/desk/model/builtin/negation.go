package builtin

import (
	"slices"
	"strings"
)

// A refusal is a product that the mail names in a negated clause.
type refusal struct {
	wish
	clause  []token
	certain bool // the clause says that it is not wanted, and no more
}

// negatedAround returns the clause that negates a mention, as in "we do not need A"
// and "A does not sell", or nil. A question asks for its product even with "not".
func (s *sentence) negatedAround(m mention, language string) (clause []token, certain bool) {
	if senses(s.tokens)&negation == 0 {
		return nil, false
	}
	start, end := s.stretchAround(m)
	clause = s.tokens[start:end]
	cues := cuesIn(clause, language)
	for i := range clause {
		if !s.negates(start + i) {
			continue
		}
		certain = cues[i].cue == cueDrop && senses(clause)&amount == 0
		undoes := cues[i].cue != cueDrop && slices.ContainsFunc(cues[i+1:], func(w cueWord) bool { return w.cue&(cueDrop|cueOnly) != 0 }) // "don't forget"
		asks := s.question() && end == len(s.tokens) && !certain
		var reaches bool
		if start+i < m.start {
			reaches = senses(s.tokens[start+i:m.start])&ask == 0
		} else { // "500 of A not plated" and "B not A" ask for their first product
			next := slices.IndexFunc(clause[i:], func(t token) bool { return !t.is(negation | small | article) })
			reaches = (next < 0 || !clause[i+next].is(product)) && senses(clause)&amount == 0 && (certain || senses(clause[:i])&(ask|topic) == 0 && !s.item)
		}
		if reaches && !undoes && !asks {
			return clause, certain
		}
	}
	return nil, false
}

// negates is false of the "no" that stands for "number".
func (s *sentence) negates(i int) bool {
	t, last := s.tokens[i], i+1 == len(s.tokens)
	return t.is(negation) && (!t.is(label) || !last && s.tokens[i+1].gap == " " && s.tokens[i+1].shape != digits)
}

// stretchAround returns the bounds of the words that speak of a mention. They end
// at a comma, at "but", and at an "and" that does more than join products' names.
func (s *sentence) stretchAround(m mention) (start, end int) {
	cuts := []int{0}
	for i := 1; i < len(s.tokens); i++ {
		t := s.tokens[i]
		if !t.inner && (i <= m.start || i >= m.end) && (t.is(and|contrast|aside) || strings.ContainsAny(t.gap, ",;()—") || strings.Contains(t.gap, " - ")) {
			cuts = append(cuts, i)
		}
	}
	cuts = append(cuts, len(s.tokens))
	onlyNames := func(piece int) bool {
		tokens := s.tokens[cuts[piece]:cuts[piece+1]]
		return all(tokens, product|small|and|article) && senses(tokens)&ask == 0
	}
	joined := func(piece int) bool { return s.tokens[cuts[piece]].is(and) }
	last := slices.IndexFunc(cuts, func(cut int) bool { return cut > m.start }) - 1
	first := last
	for first > 0 && onlyNames(first) && joined(first) { // "we do not need A or B"
		first--
	}
	for first == 0 && last+2 < len(cuts) && onlyNames(0) && onlyNames(last) && joined(last+1) { // "A and B are not needed"
		last++
	}
	return cuts[first], cuts[last+1]
}

// settleRefusals returns the wishes to quote. A product whose clause may mean
// something else than a refusal is taken only if the mail names no other.
func (r *reading) settleRefusals() []wish {
	wishes := r.wishes
	for _, no := range r.refusals {
		r.background = slices.DeleteFunc(r.background, func(w wish) bool { return no.certain && slices.Equal(w.ids, no.ids) })
	}
	alone := !slices.ContainsFunc(slices.Concat(r.wishes, r.background), r.isPlain)
	for _, no := range r.refusals {
		wished := slices.ContainsFunc(r.wishes, func(w wish) bool { return slices.Equal(w.ids, no.ids) })
		switch {
		case no.certain || wished || !r.isPlain(no.wish):
		case alone:
			wishes = append(slices.Clip(wishes), no.wish)
			r.doubt("The draft takes “%s” as asked for, although the mail says “%s”.", spell(no.words), spell(no.clause))
		default:
			r.doubt("The draft does not take “%s” as asked for, because the mail says “%s”.", spell(no.words), spell(no.clause))
		}
	}
	return wishes
}

// withoutRefused takes out the references to a variant or a new product that a remark
// turns down. Such a variant is no longer among those that the sender has to pick from.
func (a *amendment) withoutRefused(m *remark, refs []reference) []reference {
	return slices.DeleteFunc(refs, func(ref reference) bool {
		if ref.name.end == 0 || ref.lines != nil && !ref.varies() {
			return false
		}
		clause, certain := m.in.negatedAround(ref.name, a.language)
		if clause == nil {
			return false
		}
		if !certain && !ref.varies() {
			a.doubt("The draft adds nothing for “%s”.", spell(clause))
		}
		for i, line := range ref.lines {
			left := slices.DeleteFunc(slices.Clone(line.ids), func(id int32) bool { return slices.Contains(ref.becomes[i], id) })
			if !line.open() || len(left) == 0 {
				continue
			}
			if line.ids, line.named, a.changed = left, true, true; len(left) == 1 {
				a.doubt("The draft takes %s, the only variant that “%s” leaves.", a.codesOf(left), spell(clause))
			}
		}
		return true
	})
}
