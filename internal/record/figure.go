package record

import (
	"slices"
	"strings"

	"github.com/shopspring/decimal"
)

// A figure is what a cell with a number says: "about 15-20 days after deposit",
// "1 pallet (48 cartons)" or "USD 420 per 100 pcs".
type figure struct {
	least     decimal.Decimal // the number, or the start of the range
	unit      measure
	currency  string
	per       bool // it says what the figure is for
	qualified bool // words of its own follow
}

// The words that a figure may have around it. Any other word, and a question
// mark, leave it not understood.
var (
	leadWords = strings.Fields(`~ ≈ ≥ > = . about around approx approximately ca circa min minimum max maximum from up to within typically usually
		ab etwa bis mind aprox desde hasta environ env dès sous 约`)
	perWords  = strings.Fields("/ per pro je por par 每")
	termWords = strings.Fields(`after from upon ex aro nach ab tras desde después après dès após dopo min minimum 起 内
		net netto neto gross brutto list excl incl excluding including plus zzgl inkl ht ttc exw fca fas fob cfr cif cpt cip dap dpu ddp`)
)

const maxFigureBytes = 160

// readFigure reports false unless it understands all of the cell.
func readFigure(cell string, own []string) (figure, bool) {
	if len(cell) > maxFigureBytes || !strings.ContainsAny(cell, "0123456789０１２３４５６７８９") {
		return figure{}, false
	}
	var room [12]token
	return figureOf(tokenize(room[:0], cell), own)
}

func figureOf(tokens []token, own []string) (f figure, ok bool) {
	for len(tokens) > 0 && slices.Contains(leadWords, tokens[0].text) {
		tokens = tokens[1:]
	}
	if len(tokens) > 2 && tokens[0].numeric() && (tokens[1].text == "x" || tokens[1].text == "×") { // 1 x 20ft container
		tokens = tokens[2:]
	}
	if len(tokens) == 0 || !tokens[0].numeric() {
		return f, false
	}
	f.least, tokens = tokens[0].number(), tokens[1:]
	if len(tokens) > 1 && (tokens[0] == dash || slices.Contains([]string{"a", "à", "至", "到", "〜"}, tokens[0].text)) && tokens[1].numeric() {
		if tokens[1].number().LessThan(f.least) {
			return f, false
		}
		tokens = tokens[2:]
	}
	tokens = skip(tokens, "+")
	if len(tokens) > 0 && tokens[0].kind == currencyToken {
		f.currency, tokens = tokens[0].text, tokens[1:]
	}
	if len(tokens) == 1 && tokens[0].text == "each" {
		f.per = true
		return f, true
	}
	unit, length := measureAt(tokens, own)
	f.unit, tokens = unit, skip(skip(tokens[length:], "+"), ".")
	if len(tokens) == 0 {
		return f, true
	}
	if tokens[0] == dash || tokens[0].text == "to" { // 15 days - 20 days
		end, ok := figureOf(tokens[1:], own)
		return f, ok && len(tokens) < 6 && end.unit == f.unit && end.currency == f.currency && end.least.GreaterThan(f.least)
	}
	if last := len(tokens) - 1; last > 1 && tokens[0].text == "(" && tokens[last].text == ")" {
		tokens = tokens[1:last]
		if _, ok := figureOf(tokens, own); ok {
			f.qualified = true
			return f, true
		}
	}
	f.per, f.qualified = slices.ContainsFunc(tokens, isPer), true
	return f, isQualifier(skip(tokens, ","))
}

func (t token) number() decimal.Decimal {
	n, _ := decimal.NewFromString(t.text) // a numeric token always is one
	return n
}

func skip(tokens []token, text string) []token {
	if len(tokens) > 0 && tokens[0].text == text {
		return tokens[1:]
	}
	return tokens
}

func isPer(t token) bool { return slices.Contains(perWords, t.text) }

// isQualifier tells "per colour", "after deposit" and "FOB Ningbo" from remarks.
func isQualifier(tokens []token) bool {
	if len(tokens) == 0 || slices.ContainsFunc(tokens, func(t token) bool { return t.kind == currencyToken || strings.ContainsAny(t.text, "?*()[]") }) {
		return false
	}
	if tokens[0].text == "/" && len(tokens) == 2 && tokens[1].numeric() { // 200/500 may be two values
		return slices.Contains([]string{"10", "100", "1000"}, tokens[1].text)
	}
	return isPer(tokens[0]) && len(tokens) > 1 || slices.Contains(termWords, tokens[0].text)
}
