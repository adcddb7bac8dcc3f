package source

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/shopspring/decimal"
)

// epoch1900 is the day that a spreadsheet's dates count from.
var epoch1900 = time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC)

// format is what one section of a number format means: its decimals, its leading zeros,
// its currency or unit, or that it is a date. Numbers come out with a decimal
// point and no thousands separators, and dates as 2026-12-31, in any locale.
type format struct {
	before, after string
	whole         string // the digits before the point, each as 0, and any text among them
	least, most   int    // decimals; most is -1 for as many as there are
	percent       bool
	layout        string // of a date or a time
	yearless      bool   // a date whose year is not shown
	wordsOnly     bool   // it shows before, and no number
}

var general = &format{most: -1}

func builtinFormat(id int) string {
	switch {
	case id == 1, id == 3, id == 5, id == 6, id == 37, id == 38, id == 41, id == 42:
		return "0"
	case id == 2, id == 4, id == 7, id == 8, id == 39, id == 40, id == 43, id == 44:
		return "0.00"
	case id == 9:
		return "0%"
	case id == 10:
		return "0.00%"
	case id == 16:
		return "d-mmm"
	case id == 56:
		return `m"月"d"日"`
	case 18 <= id && id <= 21, id == 32, id == 33:
		return "h:mm"
	case 14 <= id && id <= 22, 27 <= id && id <= 36, 50 <= id && id <= 58:
		return "yyyy-mm-dd"
	}
	return "General"
}

var formatPart = regexp.MustCompile(`(?is)"[^"]*"|\[[^\]]*\]|[\\_*].|general|e[-+]|.`)

func parseFormat(parts []string) *format {
	f := &format{}
	var text string // since the last digit
	var digits, decimals, asStored, year bool
	code := ""
	for _, part := range parts {
		if len(part) == 1 {
			code += part
		} else {
			code += " "
		}
		switch part = literalOr(part, &text); part {
		case "y", "d":
			f.layout, year = time.DateOnly, year || part == "y"
		case "h", "s":
			if f.layout == "" {
				f.layout = "15:04"
			}
		case "e+", "e-", "/", "m":
			asStored = true // scientific, a fraction or a month
		case ".":
			decimals = true
		case "%":
			f.percent, text = true, text+"%"
		case "0", "#", "?", "general":
			if !digits {
				f.before, text, digits = text, "", true
			}
			f.addDigit(part, text, decimals)
			text = ""
		}
	}
	f.after, f.yearless = text, f.layout == time.DateOnly && !year
	switch {
	case f.layout != "":
	case asStored, scaled.MatchString(code): // a comma after the last digit shows thousands as units: "12 k" is not the value
		return &format{before: f.before, most: -1}
	case !digits, !strings.ContainsAny(code, "0#") && f.most == 0 && strings.HasSuffix(f.before, "-"): // "on request", or an accountant's dash
		return &format{before: f.before + text, wordsOnly: true}
	}
	return f
}

var scaled = regexp.MustCompile(`[0#],($|[^0#?])`)

// literalOr adds a part that only shows text to text, and returns any other in lower case.
func literalOr(part string, text *string) string {
	switch part[0] {
	case '"':
		*text += strings.Trim(part, `"`)
	case '\\':
		*text += part[1:]
	case '[':
		if currency, ok := strings.CutPrefix(strings.TrimSuffix(part, "]"), "[$"); ok {
			currency, _, _ = strings.Cut(currency, "-")
			*text += currency
		}
	case '_', '*', ',':
	default:
		if lower := strings.ToLower(part); len(lower) > 1 && (lower[0] == 'g' || lower[0] == 'e') || strings.Contains("ydhsm/@.%0#?", lower) {
			return lower
		}
		*text += part
	}
	return ""
}

func (f *format) addDigit(placeholder, textBefore string, decimals bool) {
	switch {
	case placeholder == "general":
		f.most = -1
	case decimals:
		if f.most++; placeholder == "0" {
			f.least = f.most
		}
	case placeholder == "0" && f.whole != "":
		f.whole += textBefore + "0"
	case placeholder == "0":
		f.whole = "0"
	}
}

// show rounds as a spreadsheet does: to 15 digits, and then half away from zero.
func (f *format) show(value float64, date1904 bool) string {
	if f.wordsOnly {
		return f.before
	}
	if f.layout != "" {
		if date1904 {
			value += 1462
		}
		if value < 0 || value >= 3e6 {
			return "###"
		}
		return time.Unix(epoch1900.Unix()+int64(math.Round(value*86400)), 0).UTC().Format(f.layout)
	}
	d := f.unrounded(value).Abs()
	if f.most >= 0 {
		d = d.Round(int32(f.most))
	}
	whole, decimals, _ := strings.Cut(d.String(), ".")
	if decimals += strings.Repeat("0", max(0, f.least-len(decimals))); decimals != "" {
		decimals = "." + decimals
	}
	sign := ""
	if value < 0 && !d.IsZero() {
		sign = "-"
	}
	return strings.TrimSpace(f.before + sign + f.pad(whole) + decimals + f.after)
}

func (f *format) unrounded(value float64) decimal.Decimal {
	d := decimal.RequireFromString(strconv.FormatFloat(value, 'e', 14, 64))
	if f.percent {
		return d.Shift(2)
	}
	return d
}

// pad fills the format's zeros with digits from the right.
func (f *format) pad(digits string) string {
	shown := []byte(f.whole)
	for i := len(shown) - 1; i >= 0 && digits != ""; i-- {
		if shown[i] == '0' {
			shown[i], digits = digits[len(digits)-1], digits[:len(digits)-1]
		}
	}
	return digits + string(shown)
}
