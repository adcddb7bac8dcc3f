package builtin

import (
	"slices"
	"strings"

	"github.com/shopspring/decimal"
)

// A quantity is a number of goods, standing in tokens[start:end].
type quantity struct {
	number     decimal.Decimal
	unit       string // empty for pieces
	start, end int
}

var multipliers = map[string]int64{"k": 1e3, "thousand": 1e3, "tausend": 1e3, "mil": 1e3, "mille": 1e3, "千": 1e3, "万": 1e4, "million": 1e6, "dozen": 12}

// numberAt reads 2000, 2,000, 2.000, 2 000, 5k, 1.5k or 五百. It is not ok for
// a date, a range, a fraction or a decimal.
func numberAt(tokens []token, start int) (n decimal.Decimal, end int, ok bool) {
	const mostDigits = 12
	if tokens[start].shape == han {
		return chineseNumber(tokens, start)
	}
	follows := func(gaps ...string) bool {
		return end < len(tokens) && tokens[end].shape == digits && !tokens[end].is(product) && slices.Contains(gaps, tokens[end].gap)
	}
	text := tokens[start].text
	for end = start + 1; len(tokens[start].text) <= 3 && follows(",", ".", "'", " ") && len(tokens[end].text) == 3; end++ {
		text += tokens[end].text
	}
	if follows(",", ".") && len(tokens[end].text) < 3 {
		text += "." + tokens[end].text
		end++
	}
	ok = text[0] != '0' && len(text) <= mostDigits
	for ; follows("/", "-", ":", "."); end++ {
		ok = false
	}
	if !ok {
		return n, end, false
	}
	n, _ = decimal.NewFromString(text) // digits with at most one point
	if end < len(tokens) && multipliers[tokens[end].text] > 0 && len(tokens[end].gap) <= 1 {
		n = n.Mul(decimal.NewFromInt(multipliers[tokens[end].text]))
		end++
	} else if strings.Contains(text, ".") {
		return n, end, false
	}
	return n, end, n.IsInteger()
}

var chineseDigits = map[string]int64{"一": 1, "二": 2, "两": 2, "三": 3, "四": 4, "五": 5, "六": 6, "七": 7, "八": 8, "九": 9, "十": 10, "百": 100, "千": 1000, "万": 10000}

// chineseNumber reads only round numbers of ten or more: 一个 is "a", and 一千五
// leaves its last unit unsaid.
func chineseNumber(tokens []token, start int) (n decimal.Decimal, end int, ok bool) {
	var total, digit int64
	for end = start; end < min(len(tokens), start+8) && !tokens[end].is(product); end++ {
		switch value := chineseDigits[tokens[end].text]; {
		case value == 0:
			return decimal.NewFromInt(total), end, total > 0 && digit == 0
		case value < 10:
			digit = value
		case value == 10000:
			total, digit = (total+digit)*value, 0
		default:
			total, digit = total+max(digit, 1)*value, 0
		}
	}
	return decimal.NewFromInt(total), end, total > 0 && digit == 0
}

// findQuantities marks the numbers that have a unit of counting or a word such
// as "qty". With bare set, it marks those that stand next to a product instead,
// and all others as stray.
func findQuantities(s *sentence, bare bool) {
	tokens := s.tokens
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		if t.is(product|amount|goods|small) && (t.shape != han || !t.is(small)) || t.shape != digits && chineseDigits[t.text] == 0 {
			continue
		}
		n, end, ok := numberAt(tokens, i)
		var before, after token
		if i > 0 {
			before = tokens[i-1]
		}
		if end < len(tokens) && !strings.ContainsAny(tokens[end].gap, ",;%") {
			after = tokens[end]
		}
		inCode := i > 0 && t.joined() && before.shape == letters && !before.is(count)
		ok = ok && !inCode && !after.is(measure|date) && !strings.ContainsAny(t.gap, "$€£¥#+") && !strings.Contains(s.gapAfter(end-1), "%")
		q := quantity{number: n, start: i, end: end}
		switch {
		case ok && after.is(piece|bulk):
			if q.end++; after.is(bulk) {
				q.unit = after.stem
			}
		case ok && t.shape == digits && !before.is(label|date) &&
			(before.is(count) || end > i+1 && multipliers[tokens[end-1].text] > 0 || bare && besideProduct(tokens, i, end)):
		case strings.Contains(s.gapAfter(end-1), "%"):
			mark(tokens[i:end], unease)
			i = max(i, end-1)
			continue
		default:
			if bare && t.shape == digits {
				mark(tokens[i:end], stray)
			}
			i = max(i, end-1)
			continue
		}
		mark(tokens[q.start:q.end], amount)
		s.quantities = append(s.quantities, q)
		i = q.end - 1
	}
	slices.SortFunc(s.quantities, func(a, b quantity) int { return a.start - b.start })
}

func besideProduct(tokens []token, start, end int) bool {
	if start > 0 && tokens[start-1].is(product) {
		return true
	}
	const reach = 4 // "500 each of the VLV-20"
	for i := end; i < min(len(tokens), end+reach); i++ {
		if strings.ContainsAny(tokens[i].gap, ",;|\t") {
			break // the number of a table's row
		}
		if tokens[i].is(product | goods) {
			return true
		}
		if !tokens[i].is(small|count|each|you) || tokens[i].is(and) {
			break
		}
	}
	return false
}

// pair gives each product of a sentence its quantity, and returns the
// quantities that belong to none.
func pair(s *sentence, give func(mention, quantity)) (left []quantity) {
	mentions, quantities := s.mentions, s.quantities
	switch {
	case len(mentions) == 0:
		return quantities
	case len(mentions) == len(quantities):
		for i, m := range mentions {
			give(m, quantities[i])
		}
	case len(quantities) == 1 && senses(s.tokens)&each != 0:
		for _, m := range mentions {
			give(m, quantities[0])
		}
	default:
		for _, q := range quantities {
			distance := func(m mention) int {
				if m.start >= q.end {
					return 2*(m.start-q.end) + 3*strings.Count(s.tokens[q.end].gap, ",")
				}
				return 2*(q.start-m.end) + 3*strings.Count(s.tokens[q.start].gap, ",") + 1
			}
			give(slices.MinFunc(mentions, func(a, b mention) int { return distance(a) - distance(b) }), q)
		}
	}
	return nil
}

// sameUnit reports whether two units, as quantity holds them, count the same thing.
func sameUnit(a, b string) bool {
	for _, spellings := range []string{" m meter metr metro 米 ", " roll rollo rouleau 卷 ", " kg kilo 公斤 "} {
		if strings.Contains(spellings, " "+a+" ") && strings.Contains(spellings, " "+b+" ") {
			return true
		}
	}
	return a == b
}
