package builtin

import (
	"slices"

	"github.com/shopspring/decimal"
)

// change applies a remark that names lines or products. It reports whether the remark was understood as a change.
func (a *amendment) change(m *remark, refs []reference) bool {
	var named []*offered // as they are, and for certain
	for _, ref := range refs {
		if !ref.varies() && oneProduct(ref.lines) {
			named = append(named, ref.lines...)
		}
	}
	acts := m.has(changing) || len(m.numbers) > 0
	var subjects [][]*offered // what its numbers are for, in order
	var olds []*offered
	for _, ref := range refs {
		if ref.varies() {
			ref = ref.among(named)
		}
		switch {
		case ref.lines == nil:
		case !ref.varies() && !acts && !ref.old:
			if a.name(ref.lines); m.strange() > 0 && !m.has(cueKeep) {
				a.doubt("The draft changes nothing for “%s”.", spell(m.tokens()))
			}
		case len(ref.lines) == 0, !oneProduct(ref.lines) && !m.has(cueEvery):
			a.unclear(m)
			return true
		case ref.old && !ref.varies():
			olds = append(olds, ref.lines...)
		case ref.old:
		case ref.varies() && m.has(cueDrop):
			a.unclear(m)
			return true
		case ref.varies():
			subjects = slices.DeleteFunc(subjects, func(lines []*offered) bool { return slices.Contains(ref.lines, lines[0]) })
			subjects = append(subjects, a.vary(m, ref))
		case !slices.ContainsFunc(subjects, func(lines []*offered) bool { return slices.Contains(ref.lines, lines[0]) }):
			subjects = append(subjects, ref.lines)
		}
	}
	for _, ref := range refs {
		if ref.lines != nil || ref.old || m.has(cueDrop) {
			continue
		}
		if len(olds) == 0 && len(subjects) == 1 && len(named) > 0 && m.has(cueSwap) { // "replace A with B"
			olds, subjects = subjects[0], nil
		}
		if lines := a.addProduct(m, ref.name, olds); lines != nil {
			subjects, olds = append(subjects, lines), nil
		}
	}
	for _, line := range olds {
		line.dropped, a.swaps, a.changed = true, true, true
	}
	for _, lines := range subjects {
		a.name(lines)
		for _, line := range lines {
			line.dropped = m.has(cueDrop) && (len(m.numbers) == 0 || counts(line, m.numbers[0]))
			a.changed = a.changed || line.dropped
		}
	}
	if m.has(cueOnly) && len(subjects) > 0 && len(named) > 0 && len(m.numbers) == 0 && !m.has(changing&^cueOnly) && len(olds) == 0 && m.strange() == 0 {
		a.only, a.changed = true, true
	}
	if m.has(cueDrop) && m.in.question() && m.strange() > 0 {
		a.doubt("The draft takes “%s” as a wish to take a line out.", spell(m.tokens()))
	}
	if !m.has(cueDrop) {
		a.shareNumbers(m, subjects)
	} else if len(subjects) == 0 || !subjects[0][0].dropped {
		a.unclear(m)
	}
	return len(subjects)+len(olds) > 0 || m.has(cueKeep|cueDrop)
}

// vary gives lines another variant, or adds a line for it. It returns the lines that have it.
func (a *amendment) vary(m *remark, ref reference) (lines []*offered) {
	a.changed = true
	if m.strange() > 0 && !m.has(changing) && len(m.numbers) == 0 && !ref.lines[0].open() {
		a.doubt("The draft takes “%s” as a wish for %s.", spell(m.tokens()), a.codesOf(ref.becomes[0]))
	}
	for i, line := range ref.lines {
		if !line.open() && (m.has(cueAdd) || line.picked && len(m.numbers) > 0 && line.recounted) {
			line = &offered{quantities: line.quantities, assumed: line.assumed, priced: true}
			a.lines = append(a.lines, line)
		}
		line.ids, line.picked = ref.becomes[i], true
		lines = append(lines, line)
	}
	return lines
}

// addProduct puts a product in the place of the lines that it replaces, or of a
// product that the desk asked for, or else in a new line. It returns its lines.
func (a *amendment) addProduct(m *remark, name mention, replaced []*offered) []*offered {
	words := spell(m.in.tokens[name.start:name.end])
	switch {
	case len(name.ids) == 0:
		a.changed = a.changed || m.has(changing)
		a.doubt("“%s” is not a product of the catalogue.", words)
		m.numbers = nil
		return nil
	case name.by == byMistypedCode && !a.catalogue.isFamily(name.ids):
		a.doubt("“%s” is not a product of the catalogue. The draft takes the nearest: %s.", words, a.codesOf(name.ids[:1]))
		name.ids = name.ids[:1]
	case len(name.ids) == 1 && !name.sure:
		a.doubt("“%s” does not name one product for certain. The draft takes %s.", words, a.codesOf(name.ids))
	}
	if asked := a.live(func(o *offered) bool { return len(o.ids) == 0 }); len(replaced) == 0 && len(asked) > 0 {
		replaced = asked[:1]
	}
	if len(replaced) == 0 && m.has(cueSwap) && !m.has(cueAdd) { // "500 of B instead"
		if replaced = a.live(func(o *offered) bool { return o.sku != "" }); !oneProduct(replaced) {
			replaced = a.live(func(o *offered) bool {
				return len(o.ids) > 0 && o.ids[0] != unlisted && a.catalogue.akin(o.ids[0], name.ids[0])
			})
		}
		if !oneProduct(replaced) {
			replaced, a.changed = nil, true
			a.doubt("It is not clear which line “%s” replaces, so the draft adds it.", words)
		}
	}
	for _, line := range replaced {
		line.ids, line.picked, a.changed = name.ids, true, true
	}
	if len(replaced) > 0 {
		return replaced
	}
	line := &offered{ids: name.ids, priced: true, assumed: true, picked: m.has(cueAdd)}
	a.lines, a.added, a.changed = append(a.lines, line), append(a.added, line), a.changed || m.has(cueAdd|cueMore)
	return []*offered{line}
}

func counts(line *offered, q quantity) bool {
	return slices.ContainsFunc(line.quantities, func(had quantity) bool { return had.number.Equal(q.number) })
}

// newNumbers sets apart the number that a remark replaces, as in "500 instead of 2,000", with the lines that have it.
func (a *amendment) newNumbers(m *remark) (numbers []quantity, having []*offered) {
	listed := len(m.numbers) > 1 && senses(m.in.tokens[m.numbers[0].end:m.numbers[1].start])&and != 0
	for i, q := range m.numbers {
		lines := a.live(func(o *offered) bool { return counts(o, q) })
		marked := m.follows(cueOld|cueNot, q.start) && (len(lines) > 0 || len(m.numbers) > 1)
		if marked || i == 0 && len(m.numbers) == 2 && !listed && len(lines) > 0 && !m.follows(cueOld|cueNot, m.numbers[1].start) {
			having = append(having, lines...)
		} else {
			numbers = append(numbers, q)
		}
	}
	return numbers, having
}

func (a *amendment) shareNumbers(m *remark, subjects [][]*offered) {
	numbers, _ := a.newNumbers(m)
	if len(subjects) > 1 && len(m.numbers) == len(subjects) {
		numbers = m.numbers
	}
	for i, lines := range subjects {
		switch {
		case len(subjects) == 1 || len(numbers) == 0 || m.has(cueEvery):
			a.recount(m, lines, numbers)
		case len(numbers) == len(subjects):
			a.recount(m, lines, numbers[i:i+1])
		default:
			a.unclear(m)
		}
	}
	if len(numbers) == 0 && len(m.numbers) > 0 && !slices.ContainsFunc(subjects, func(lines []*offered) bool { return lines[0].picked }) {
		a.unclear(m)
	}
	if len(subjects) == 0 && len(numbers) > 0 {
		a.loose = append(a.loose, m)
	}
}

// placeLoose gives each number that names no line to the only line that it can be for.
func (a *amendment) placeLoose() {
	for _, m := range a.loose {
		numbers, having := a.newNumbers(m)
		all := a.live(func(o *offered) bool { return len(o.ids) == 0 || o.ids[0] != unlisted })
		if recalls := senses(m.tokens())&(past|closing|topic|you) != 0 && !m.has(changing) && !m.in.question(); recalls && len(numbers) == 1 {
			if lines := a.live(func(o *offered) bool { return counts(o, numbers[0]) && !o.assumed }); len(lines) > 0 { // "Thanks for quoting 2,000"
				a.name(lines)
				continue
			}
		}
		if len(numbers) == 0 && !m.has(cueDouble|cueHalf) {
			continue
		}
		waiting := a.live((*offered).awaitsQuantity)
		picked := a.live(func(o *offered) bool { return o.picked && !o.recounted })
		candidates := [][]*offered{having, picked, waiting, all}
		switch at := slices.IndexFunc(candidates, func(lines []*offered) bool { return len(lines) > 0 }); {
		case m.has(cueEvery) && len(waiting) > 1:
			a.recount(m, waiting, numbers)
		case m.has(cueEvery) || len(m.numbers) == 0 && at == len(candidates)-1:
			a.recount(m, all, numbers)
		case at < 0 || !oneProduct(candidates[at]):
			a.unclear(m)
		default:
			a.recount(m, candidates[at], numbers)
			whole := remark{in: m.in, end: len(m.in.tokens), words: m.words}
			if len(a.offer.Since) > 0 && at > 1 || whole.strange() > 0 && !m.has(changing) && !numbers[0].counted && !m.in.question() {
				a.doubt("The draft takes “%s” as the new quantity of %s.", spell(m.tokens()), a.codesOf(candidates[at][0].ids))
			}
		}
	}
}

// recount gives lines the quantities that a remark asks for.
func (a *amendment) recount(m *remark, lines []*offered, numbers []quantity) {
	if len(numbers) == 0 && !m.has(cueDouble|cueHalf) {
		return
	}
	for i, line := range lines {
		if i > 0 && slices.Equal(line.ids, lines[i-1].ids) && len(numbers) > 0 { // its product has the new quantities already
			line.dropped = !m.has(cueAdd)
			continue
		}
		quantities := a.quantitiesAfter(m, line, numbers)
		if quantities == nil {
			a.unclear(m)
			return
		}
		line.quantities, line.recounted, line.named = quantities, true, true
		a.changed = a.changed || !slices.Contains(a.added, line)
	}
}

// quantitiesAfter is nil if the remark cannot be applied to the line.
func (a *amendment) quantitiesAfter(m *remark, line *offered, numbers []quantity) []quantity {
	given := len(line.quantities) > 0 && !line.assumed && (line.sku != "" || line.recounted)
	if !given {
		return numbers
	}
	had := line.quantities[0]
	if len(numbers) == 0 {
		if had.number = had.number.Mul(decimal.NewFromInt(2)); m.has(cueHalf) {
			had.number = had.number.Div(decimal.NewFromInt(4)).Ceil()
		}
		return []quantity{had}
	}
	q := numbers[0]
	beside := m.words[max(q.start-1, m.start)].cue | m.words[min(q.end, m.end-1)].cue
	by := m.words[max(q.start-1, m.start)].cue == cueBy
	switch {
	case beside&cueFewer != 0, by && m.has(cueDown):
		q.number = q.number.Neg()
	case beside&cueMore != 0, by && m.has(cueUp):
	case m.has(cueAdd) && !m.has(cueSwap|cueUp|cueDown):
		a.doubt("“%s” may add to the quantity of %s, or ask for a second price. The draft gives both prices.", spell(m.tokens()), a.codesOf(line.ids))
		return slices.Concat(line.quantities, numbers)
	default:
		if had.unit != "" && !q.counted {
			a.doubt("The last quantity of %s was in %s. The draft takes the new one in the unit that it is sold in.", a.codesOf(line.ids), had.unit)
		}
		return numbers
	}
	if had.number = had.number.Add(q.number); !had.number.IsPositive() || q.unit != had.unit && (q.counted || had.unit != "") {
		return nil
	}
	return []quantity{had}
}
