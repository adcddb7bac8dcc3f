package wording

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/shopspring/decimal"
	"golang.org/x/text/width"

	"github.com/countersign-project/countersign/internal/record"
)

// Tier is the quantities for which a price holds. Both ends are included, and a nil one is not given.
type Tier struct {
	Least, Most *decimal.Decimal
	Unit        string
	Bare        bool // a number alone, which could also be a size or what a price is for
	Above       bool // it was written as more than the number before Least
	OfMoney     bool // as in "from 500 EUR", which may be the value of the order
}

const (
	amount     = `(\d{1,3}(?:['’ \x{a0}\x{202f}]\d{3})+\b|\d+(?:[.,]\d+)*)\s?(k\b|万|千)?`
	unitWord   = `\s*([\pL²³]+\.?)??\s*`
	wordStart  = `(?:^|[^\pL])`
	belowMarks = `<|under|below|less than|fewer than|unter|menos de|moins de|meno di`
)

var (
	anyAmount = pattern(`(?i)` + amount)
	rangeEnd  = pattern(`(?i)^` + unitWord + `(-|–|—|~|〜|…|\.\.+|\||to|bis|a|à|al|até|tot|至|到|≤|<=|,? ?<)\s*(<)?\s*` + amount)
	fromMark  = pattern(`(?i)(?:≥|≧|>=|=>|@|` + wordStart + `(?:from|ab|min\.?|moq|desde|dès|[aà] partir de|da|vanaf|od|от|at least))[\s:|]*$`)
	aboveMark = pattern(`(?i)(?:>|\+ ?de|` + wordStart + `(?:over|above|more than|über|más de|plus de|oltre|acima de|mais de)|大于|超过)[\s:|]*$`)
	upToMark  = pattern(`(?i)(?:≤|≦|<=|` + wordStart + `(?:up ?to|to|bis(?: zu)?|hasta|jusqu['’][aà]|fino a|até|max\.?|t/m|tot|do|до))[\s:|]*$`)
	belowMark = pattern(`(?i)(?:<|` + wordStart + `(?:` + belowMarks + `)|小于|少于)[\s:|]*$`)
	rangeMark = pattern(`(?i)` + wordStart + `(?:from|von|de|da|di|entre|van)\s*$`)
	onwards   = pattern(`(?i)^` + unitWord + `(?:\+|(?:and|&|or) (?:up|above|over|more)|up\b|plus\b|(?:und|oder) mehr|[oy] más|en adelante|et plus|ou plus|ou mais|e oltre|ve üzeri|及?以上|起)`)
	downwards = pattern(`(?i)^` + unitWord + `(?:(?:and|&|or) (?:less|fewer|below|under)|以内|及以下|(以下))`)
	nextWord  = pattern(`^[ \t]*([\pL²³]+|\p{Sc})\.?`)
)

// TierIn returns the tier that a title or a cell gives, such as 100+, 500-1,999, ab 500 or <100.
func TierIn(written string) (Tier, bool) {
	t, _, ok := cutTier(written)
	return t, ok
}

// OnlyTier is TierIn for a text that says nothing else.
func OnlyTier(written string) (Tier, bool) {
	t, rest, ok := cutTier(written)
	return t, ok && !strings.ContainsAny(rest, "%$€£¥-") && without(Words(rest), plainWords, quantityWords) == nil
}

// WithoutTier returns the rest of a title.
func WithoutTier(title string) string {
	_, rest, _ := cutTier(title)
	return strings.TrimSpace(rest)
}

// cutTier prefers a number with a mark to a bare one, so that "Tier 2 (500+)" starts at 500.
func cutTier(written string) (tier Tier, rest string, found bool) {
	if rest = written; !strings.ContainsFunc(written, unicode.IsDigit) || len(written) > 200 {
		return tier, rest, false
	}
	written = width.Fold.String(written)
	for _, at := range anyAmount().FindAllStringSubmatchIndex(written, 6) {
		t, left, ok := tierAt(written, at)
		if ok && !t.Bare {
			return t, left, true
		}
		if ok {
			tier, rest, found = t, left, true
		}
	}
	return tier, rest, found
}

func tierAt(written string, at []int) (t Tier, rest string, ok bool) {
	before, number, after := written[:at[0]], written[at[2]:at[3]], written[at[1]:]
	n, whole := amountOf(number, written[at[3]:at[1]]), decimal.NewFromInt(1)
	mark := func(marks func() *regexp.Regexp) bool {
		at := marks().FindStringIndex(before)
		if at != nil {
			before = before[:at[0]]
		}
		return at != nil
	}
	if !isNumber(number) {
		return t, "", false
	}
	mayBeYear := Year(number) > 0
	end, more, less := rangeEnd().FindStringSubmatch(after), onwards().FindStringSubmatch(after), downwards().FindStringSubmatch(after)
	last, _ := utf8.DecodeLastRuneInString(before)
	switch {
	case end != nil && !isNumber(end[4]):
		return t, "", false
	case end != nil && (end[2] != "|" || !amountOf(end[4], end[5]).LessThan(n)):
		most := amountOf(end[4], end[5])
		if strings.HasSuffix(end[2], "<") || end[3] != "" {
			most = most.Sub(whole)
		}
		if t.Above = !mark(fromMark) && !mark(rangeMark) && mark(aboveMark); t.Above {
			n = n.Add(whole)
		}
		t.Least, t.Most, t.Unit, after, mayBeYear = &n, &most, end[1], after[len(end[0]):], mayBeYear && Year(end[4]) > 0
	case more != nil:
		mark(fromMark)
		t.Least, t.Unit, after, mayBeYear = &n, more[1], after[len(more[0]):], false
	case less != nil && less[2] == "":
		t.Most, t.Unit, after = &n, less[1], after[len(less[0]):]
	case less != nil:
		t.Most, t.Unit, after = new(n.Sub(whole)), less[1], after[len(less[0]):]
	case mark(fromMark):
		t.Least = &n
	case mark(upToMark):
		t.Most = &n
	case mark(aboveMark):
		t.Least, t.Above = new(n.Add(whole)), true
	case mark(belowMark):
		t.Most = new(n.Sub(whole))
	case unicode.Is(unicode.Latin, last), last == '.', last == ',', last == '-', last == '/':
		return t, "", false // a part of a code or a date
	default:
		t.Least, t.Bare = &n, true
	}
	if m := nextWord().FindStringSubmatch(after); m != nil && record.Currency(m[1]) != "" {
		t.OfMoney = t.Unit == "" && more == nil && end == nil && !priceWords.in(Words(written))
	} else if m != nil && record.IsUnit(m[1]) {
		t.Unit, after = m[1], after[len(m[0]):]
	}
	if t.Unit = strings.TrimSuffix(t.Unit, "."); record.Currency(t.Unit) != "" {
		t.Unit, after = "", " "+t.Unit+" "+after
	}
	empty := t.Least != nil && t.Most != nil && t.Most.LessThan(*t.Least)
	return t, before + " " + after, !mayBeYear && !empty && !strings.HasPrefix(strings.TrimSpace(after), "%") && (t.Unit == "" || isGoodsUnit(t.Unit))
}

// isNumber tells a number from a date, and from the tail of a number.
func isNumber(written string) bool {
	for n := range record.Numbers(written) {
		return n.End-n.Start == len(written)
	}
	return false
}

// amountOf takes three digits after any separator for thousands, since nobody starts a tier at 1.000 pieces meaning one.
func amountOf(number, multiple string) decimal.Decimal {
	digits := strings.Map(func(r rune) rune {
		if r < '0' || r > '9' {
			return -1
		}
		return r
	}, number)
	n := decimal.RequireFromString(digits)
	if at := strings.LastIndexAny(number, ".,"); at >= 0 && (len(number)-at != len(",000") || number[0] == '0') {
		n = n.Shift(-int32(len(number) - at - 1)) //nolint:gosec // a title is short
	}
	return n.Shift(map[string]int32{"k": 3, "千": 3, "万": 4}[strings.ToLower(strings.TrimSpace(multiple))])
}

// isGoodsUnit leaves out the units in which sizes are given.
func isGoodsUnit(word string) bool {
	return record.IsUnit(word) && record.Currency(word) == "" && !record.IsDuration("1 "+word) &&
		!slices.Contains([]string{"mm", "cm", "ml", "g", "oz"}, strings.ToLower(word))
}

// IsPieces tells any word for single pieces.
func IsPieces(word string) bool { return SameUnit(word, record.Pieces) }

// SameUnit tells two spellings of one unit.
func SameUnit(a, b string) bool {
	_, same := record.InUnit("1 "+a, b)
	return strings.EqualFold(a, b) || same && record.IsUnit(b)
}

// After completes a tier from the one before it, which is nil for the first.
// It reports false if nothing says where the tier starts.
func (t Tier) After(before *Tier) (Tier, bool) {
	whole := decimal.NewFromInt(1)
	switch {
	case t.Least == nil && before == nil:
		t.Least = &whole
	case before == nil || before.Most == nil:
	case t.Least == nil && before.Most.LessThan(*t.Most):
		t.Least = new(before.Most.Add(whole))
	case t.Above && t.Least.Sub(*before.Most).Equal(whole.Add(whole)): // 500-999, then >1000
		t.Least = new(t.Least.Sub(whole))
	}
	return t, t.Least != nil
}

// String writes a tier that has a start as 500+ or 500-999.
func (t Tier) String() string {
	if t.Most != nil {
		return t.Least.String() + "-" + t.Most.String()
	}
	return t.Least.String() + "+"
}
