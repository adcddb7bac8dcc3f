package prose

import (
	"slices"
	"strings"
)

// mark notes what a clause commits to, leaving out what its other words explain.
func (r *reader) mark(items []item) {
	if !r.personal {
		items = slices.DeleteFunc(items, func(it item) bool { return it.meaning == meaning{topic, kindDecision} })
	}
	var kinds []string
	for _, it := range items {
		if it.role != measure && it.role != number && !slices.Contains(kinds, it.kind) {
			kinds = append(kinds, it.kind)
		}
	}
	for _, it := range items {
		explained := slices.ContainsFunc(kinds, func(kind string) bool {
			if it.role == measure {
				return slices.Contains(natures[kind].measures, it.kind)
			}
			return it.role == topic && slices.Contains(natures[kind].covers, it.kind) &&
				(natures[kind].worded || !slices.ContainsFunc(items, func(m item) bool { return m.role == measure && measured[m.kind] == it.kind }))
		})
		switch {
		case explained:
			continue
		case it.role == measure:
			it.kind = measured[it.kind]
		case it.role == number && len(kinds) == 0 && hasCents(r.page.spelling(r.tokens[it.from])):
			it.kind = kindPrice
		case it.role == number:
			it.kind = kindNumber
		}
		r.note(it)
	}
}

// note keeps one mark of each kind in a sentence: the most telling.
func (r *reader) note(it item) {
	if i := slices.IndexFunc(r.marks, func(m item) bool { return m.kind == it.kind }); i < 0 {
		r.marks = append(r.marks, it)
	} else if it.role > r.marks[i].role {
		r.marks[i] = it
	}
}

// tier reads a sentence that gives several quantities and a price as prices by quantity.
func (r *reader) tier() {
	var amounts int
	for _, it := range r.items {
		if it.role == number || it.role == measure && (it.kind == "quantity" || it.kind == "money") {
			amounts++
		}
	}
	quantity := slices.IndexFunc(r.marks, func(m item) bool {
		return m.role == measure && m.kind == kindMOQ || m.role == number && m.kind == kindPrice
	})
	if amounts >= 4 && quantity >= 0 && !slices.ContainsFunc(r.marks, func(m item) bool { return m.kind == kindTiers }) {
		r.marks[quantity].kind = kindTiers
	}
}

// guess names the kind of a sentence that is held anyway from a clue, such as
// "wrongly" or "cheaper", if the kind would explain all else that was found.
func (r *reader) guess() {
	for i := range r.tokens {
		n, clue := r.clue(i)
		if clue.role == unknown || clue.kind == kindDecision && !r.decides(n) {
			continue
		}
		nature := natures[clue.kind]
		if !slices.ContainsFunc(r.marks, func(m item) bool {
			explained := slices.Contains(nature.covers, m.kind) ||
				m.role == measure && slices.ContainsFunc(nature.measures, func(name string) bool { return measured[name] == m.kind })
			return vagueness(m) == 0 && (m.role == term || !explained)
		}) {
			r.note(item{clue, i, i + n})
			return
		}
	}
}

// clue returns the length and meaning of the clue at token i.
func (r *reader) clue(i int) (int, meaning) {
	n, clue := r.lex.longest(r.lex.clues, r.language, r.tokens[i:])
	if n == 0 && r.tokens[i].class == latinWord {
		return 1, r.lex.clues.stem(r.page.spelling(r.tokens[i]), r.language)
	}
	return n, clue
}

// decides reports whether a clue of n tokens can tell of a decision. Answers
// about HR policy speak of roles too, so one word needs a date, a sum or a promise.
func (r *reader) decides(n int) bool {
	return r.personal && (n > 1 || slices.ContainsFunc(r.marks, func(m item) bool { return m.kind != kindStatement }))
}

// hasCents reports whether a number is written as money is: 4.20 or 4,20.
func hasCents(number string) bool {
	return len(number) > 3 && strings.IndexByte(".,", number[len(number)-3]) >= 0
}

// vagueness orders the kinds that say only that a person should look.
func vagueness(m item) int {
	return slices.Index([]string{kindPromise, kindNumber, kindStatement}, m.kind) + 1
}

// settle drops a sentence's vague marks where it has a plainer one, whose
// owner reads the whole sentence anyway.
func (r *reader) settle() []item {
	if len(r.marks) == 0 {
		return nil
	}
	r.tier()
	r.guess()
	least := vagueness(slices.MinFunc(r.marks, func(a, b item) int { return vagueness(a) - vagueness(b) }))
	return slices.DeleteFunc(r.marks, func(m item) bool { return vagueness(m) > least })
}
