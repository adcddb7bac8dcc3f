package record

import (
	"slices"
	"strings"
	"unicode"
)

// currencies maps lower-case codes, signs and names to ISO 4217 codes. "$" and
// "¥" stand for several currencies, so each equals only itself. Codes that are
// also English words (ALL, TOP, CUP) are left out.
var currencies = func() map[string]string {
	m := map[string]string{
		"$": "$", "¥": "¥", "€": "EUR", "euro": "EUR", "euros": "EUR", "£": "GBP", "₹": "INR", "₩": "KRW", "₺": "TRY", "₫": "VND",
		"us$": "USD", "ca$": "CAD", "au$": "AUD", "a$": "AUD", "nz$": "NZD", "hk$": "HKD", "s$": "SGD", "r$": "BRL", "mx$": "MXN",
		"rmb": "CNY", "cn¥": "CNY", "jp¥": "JPY", "zł": "PLN", "kč": "CZK", "美元": "USD", "欧元": "EUR", "人民币": "CNY", "日元": "JPY",
	}
	for code := range strings.FieldsSeq(`AED ARS AUD BDT BGN BHD BRL CAD CHF CLP CNY COP CZK DKK DZD EGP EUR GBP GHS HKD HUF IDR ILS INR
		ISK JOD JPY KES KRW KWD KZT LKR MAD MXN MYR NGN NOK NZD OMR PEN PHP PKR PLN QAR RON RSD RUB SAR SEK SGD THB TND TRY TWD UAH USD VND ZAR`) {
		m[strings.ToLower(code)] = code
	}
	return m
}()

// units maps the spellings of one unit to the first of them.
var units = func() map[string]string {
	m := map[string]string{}
	for _, spellings := range []string{
		"pcs pc piece pieces", "units unit", "sets set", "pairs pair", "boxes box", "cartons carton ctn ctns", "pallets pallet",
		"件", "个", "stück stk", "tonnes tonne", "metres metre meters meter",
		"kg kgs kilogram kilograms", "hours hour", "days day", "weeks week", "months month", "years year",
	} {
		words := strings.Fields(spellings)
		for _, w := range words {
			m[w] = words[0]
		}
	}
	return m
}()

// Currency returns the code of the currency that word stands for, or nothing.
// "$" and "¥" come back as they are.
func Currency(word string) string { return currencies[strings.ToLower(strings.TrimSpace(word))] }

// Unit returns the usual spelling of the unit that word stands for, or nothing.
func Unit(word string) string { return units[strings.ToLower(strings.Trim(word, ". "))] }

// Counts tells whether a column's name says that it holds quantities.
func Counts(column string) bool {
	words := strings.Split(Column(column), "_")
	return hasAny(words, quantityWords) && !hasAny(words, moneyWords)
}

func hasAny(words, list []string) bool {
	return slices.ContainsFunc(words, func(w string) bool { return slices.Contains(list, w) })
}

// CurrencyColumn returns the position of the column that gives each row its currency, or -1.
func (h *Header) CurrencyColumn() int {
	for _, column := range currencyColumns {
		if i := h.Index(column); i >= 0 {
			return i
		}
	}
	return -1
}

// UnitColumns returns the positions of the columns that say what a row's figures are in or for.
func (h *Header) UnitColumns() (at []int) {
	for _, column := range slices.Concat(unitColumns, perColumns) {
		if i := h.Index(column); i >= 0 {
			at = append(at, i)
		}
	}
	return at
}

// CurrencyIn returns the first currency that text names, or nothing.
func CurrencyIn(text string) string {
	var room [8]token
	for _, t := range tokenize(room[:0], text) {
		if t.kind == currencyToken {
			return t.text
		}
	}
	return ""
}

// The columns that give a whole row its currency and its unit.
var (
	currencyColumns = []string{"currency", "currency_code", "ccy", "währung", "waehrung", "devise", "moneda", "币种"}
	unitColumns     = []string{"unit", "uom", "unit_of_measure", "unit_measure_code", "einheit", "unité", "unidad", "单位"}
)

// Words in a column's name that tell what its numbers measure.
var (
	moneyWords    = []string{"price", "cost", "amount", "total", "fee", "charge", "preis", "prix", "precio"}
	minorWords    = []string{"cents", "minor", "pence", "percent", "pct", "id", "count"}
	quantityWords = []string{"moq", "quantity", "qty", "order", "stock", "menge", "mindestmenge"}
)

// Currency returns what the row's currency column holds, or nothing.
func (r Row) Currency() string { return r.first(currencyColumns) }

func (r Row) first(columns []string) string {
	for _, column := range columns {
		if cell := r.plain(column); cell != "" {
			return cell
		}
	}
	return ""
}

// withUnit joins a bare number or range to its currency or unit, and says
// which currency a "$" or "¥" is where the row does.
func (r Row) withUnit(column, cell string) string {
	if strings.ContainsFunc(cell, unicode.IsLetter) { // most cells, and far quicker than the trimming below
		return cell
	}
	number := strings.Trim(cell, "$¥ ")
	if number == "" || strings.Trim(number, "0123456789.,-– ") != "" {
		return cell
	}
	unit, money := r.unitOf(column)
	switch {
	case unit == "":
		return cell
	case money:
		return unit + " " + number
	case number != cell:
		return cell
	}
	return cell + " " + unit
}

func (r Row) unitOf(column string) (unit string, money bool) {
	if i := r.header.Index(column); i >= 0 && r.header.units[i] != "" {
		unit = r.header.units[i]
		return unit, Currency(unit) != ""
	}
	if unit = r.plain(column + "_currency"); unit != "" {
		return unit, true
	}
	if unit = r.plain(column + "_unit"); unit != "" {
		return unit, Currency(unit) != ""
	}
	words := strings.Split(Column(column), "_")
	has := func(list []string) bool { return hasAny(words, list) }
	switch {
	case has(minorWords), has(moneyWords) && has(quantityWords):
		return "", false
	case has(moneyWords):
		return r.Currency(), true
	case has(quantityWords):
		return r.first(unitColumns), false
	}
	return "", false
}
