package proposal

import (
	"slices"
	"strconv"
	"strings"

	"github.com/shopspring/decimal"
)

// Path leads from an argument to values inside it. It holds the argument's name,
// then a member's name or EachItem for each level.
type Path []string

// EachItem is the step of a Path into every item of a list. No field has this name.
const EachItem = ""

// String writes the path as a policy does, as in items[].sku.
func (p Path) String() string {
	var text string
	for i, step := range p {
		switch {
		case i == 0:
			text = step
		case step == EachItem:
			text += "[]"
		default:
			text += "." + StepName(step)
		}
	}
	return text
}

// StepName quotes a name that could otherwise pass for several steps of a path.
func StepName(name string) string {
	if name == "" || strings.ContainsAny(name, `.["`) {
		return strconv.Quote(name)
	}
	return name
}

// InList reports whether the path passes through a list.
func (p Path) InList() bool { return len(p) > 1 && slices.Contains(p[1:], EachItem) }

// Each returns the values that the path leads to, with no value in place of each that is missing.
func (p Path) Each(fields map[string]Field) []Value {
	if len(p) == 0 {
		return nil
	}
	values := []Value{fields[p[0]].Value}
	for _, step := range p[1:] {
		var inside []Value
		for _, v := range values {
			if step == EachItem && v.Kind() == Array {
				inside = append(inside, v.Items()...)
			} else if step == EachItem {
				inside = append(inside, "")
			} else {
				inside = append(inside, v.Members()[step])
			}
		}
		values = inside
	}
	return values
}

// In returns the one value that the path leads to or, through a list, a list of them.
func (p Path) In(fields map[string]Field) Value {
	switch values := p.Each(fields); {
	case len(values) == 0:
		return ""
	case p.InList():
		return Value(Encode(values))
	default:
		return values[0]
	}
}

// Total returns the amount that the path leads to or, through a list, the sum of
// them. A list has no total unless each of its amounts is a number above zero.
func (p Path) Total(fields map[string]Field) Value {
	if !p.InList() {
		return p.In(fields)
	}
	var sum decimal.Decimal
	for _, v := range p.Each(fields) {
		amount, ok := v.Amount()
		if !ok || !amount.IsPositive() {
			return ""
		}
		sum = sum.Add(amount)
	}
	if sum.IsZero() {
		return ""
	}
	return Value(sum.StringFixed(max(-sum.Exponent(), 0)))
}

// Amount reads a JSON number, or a string that holds nothing but one.
func (v Value) Amount() (decimal.Decimal, bool) {
	if v.Kind() == String {
		return PlainDecimal(v.String())
	}
	return v.Decimal()
}

// Lowers reports whether is differs from was only at the end of these steps, and
// there only as mayLower allows. Lists keep their length and their order.
func (p Path) Lowers(was, is Value, mayLower func(was, is Value) bool) bool {
	switch {
	case Same(was, is):
		return true
	case len(p) == 0:
		return mayLower(was, is)
	case was.Kind() != is.Kind():
		return false
	case p[0] == EachItem:
		return was.Kind() == Array && slices.EqualFunc(was.Items(), is.Items(), func(a, b Value) bool { return p[1:].Lowers(a, b, mayLower) })
	}
	before, after := was.Members(), is.Members()
	for name, old := range before {
		if now, kept := after[name]; !kept || !Same(old, now) && (name != p[0] || !p[1:].Lowers(old, now, mayLower)) {
			return false
		}
	}
	return before != nil && len(before) == len(after)
}

// At returns the argument, or the member of one, that a name such as order.id leads to. It is empty if there is none.
func At(args map[string]Value, name string) Value {
	return Path(strings.Split(name, ".")).In(FieldsOf(args))
}
