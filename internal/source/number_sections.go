package source

import (
	"math"
	"regexp"
	"strconv"
	"strings"
)

// numberFormat is a cell's format code, whose sections are for different values.
//
// excelize's own formatting is not used for numbers. It shows 4.25 under
// "[>=100]#,##0;0.00" as 4, and drops the unit of `General" days"`.
type numberFormat struct {
	sections []formatSection
	text     string // the section for text, with @ for the text itself
}

type formatSection struct {
	*format
	operator string // of its condition, if it has one
	operand  float64
}

var condition = regexp.MustCompile(`^\[(<=|>=|<>|<|>|=)\s*(-?[\d.]+)\]$`)

func parseNumberFormat(code string) numberFormat {
	f := numberFormat{text: "@"}
	if code == "" {
		return f
	}
	var s formatSection
	var parts []string
	for _, part := range append(formatPart.FindAllString(code, 255), ";") {
		if m := condition.FindStringSubmatch(part); m != nil {
			s.operator = m[1]
			s.operand, _ = strconv.ParseFloat(m[2], 64)
		}
		if part != ";" {
			parts = append(parts, part)
			continue
		}
		if text, isText := textSection(parts); isText || len(f.sections) == 3 {
			f.text = text
		} else {
			s.format = parseFormat(parts)
			f.sections = append(f.sections, s)
		}
		s, parts = formatSection{}, nil
	}
	return f
}

func textSection(parts []string) (text string, isText bool) {
	for _, part := range parts {
		if literalOr(part, &text) == "@" {
			text, isText = text+"@", true
		}
	}
	return text, isText
}

func (f numberFormat) showText(text string) string { return strings.Replace(f.text, "@", text, 1) }

// show returns a stored number as its cell shows it. A date comes back whole,
// with partOfDate set if the cell does not show its year.
func (f numberFormat) show(stored string, date1904 bool) (text string, partOfDate bool, err error) {
	value, err := strconv.ParseFloat(stored, 64)
	if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
		return "", false, errDamaged
	}
	chosen := f.sectionFor(value)
	return chosen.show(value, date1904), chosen.yearless, nil
}

// rounds tells whether show leaves out some of a number's decimals.
func (f numberFormat) rounds(stored string) (rounding, bool) {
	value, err := strconv.ParseFloat(stored, 64)
	chosen := f.sectionFor(value)
	if err != nil || value == math.Trunc(value) || chosen.most < 0 || chosen.wordsOnly || chosen.layout != "" {
		return rounding{}, false
	}
	r := rounding{stored: chosen.unrounded(value), places: int32(chosen.most)} //nolint:gosec // a format has at most 255 parts
	return r, !r.stored.Equal(r.stored.Round(r.places))
}

func (f numberFormat) sectionFor(value float64) *format {
	switch {
	case len(f.sections) == 0:
		return general
	case f.sections[0].operator != "":
		for i, s := range f.sections {
			if s.holds(value) && (s.operator != "" || i == len(f.sections)-1 || value < 0) {
				return s.format
			}
		}
		return general
	case value == 0 && len(f.sections) > 2:
		return f.sections[2].format
	case len(f.sections) > 1 && f.sections[1].operator != "" && value <= 0 && f.sections[1].holds(value):
		return f.sections[1].format
	}
	return f.sections[0].format // a negative number gets a minus sign, not its section's colour or brackets
}

func (s formatSection) holds(value float64) bool {
	return s.operator == "" ||
		value < s.operand && strings.Contains(s.operator, "<") ||
		value > s.operand && strings.Contains(s.operator, ">") ||
		value == s.operand && strings.Contains(s.operator, "=")
}
