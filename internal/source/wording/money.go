package wording

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"github.com/countersign-project/countersign/internal/record"
)

var (
	currencyNames = map[string]vocabulary{
		"USD": listed(`(us|u s|american) (dollar|dollars), dólares (usa|eeuu|americanos|estadounidenses), dollars (us|américains), 美元, 美金`),
		"EUR": listed(`euro, euros, 欧元`), "GBP": listed(`sterling, british pounds, 英镑`), "CHF": listed(`swiss francs, franken, francs suisses`),
		"CNY": listed(`yuan, renminbi, 人民币, 元`), "JPY": listed(`yen, 日元, 円`), "INR": listed(`indian rupees`), "HKD": listed(`港币, 港元`),
		"CAD": listed(`canadian dollars`), "AUD": listed(`australian dollars`), "TRY": listed(`turkish lira, tl`), "$": listed(`dollar, dollars, dólares`),
	}
	currencyWord = pattern(`(?i)[a-z]{0,2}[$¥]|[€£₹₩₺₫]|zł|kč|\pL+`)
	// everydayCodes are currencies only where a price is spoken of.
	everydayCodes = strings.Fields("TRY PEN MAD RON CAD COP RUB PHP SAR ARS KES NOK ILS")
	euroPallet    = pattern(`(?i)euro?[- ]?pal\pL+`)
)

// CurrencyIn returns the one currency that a title names. "$" and "¥" stand for several.
func CurrencyIn(title string) string {
	all, _ := cutCurrencies(title, true)
	return one(all)
}

// IsSign tells a sign that several currencies share.
func IsSign(currency string) bool { return currency == "$" || currency == "¥" }

// Agree tells whether two currencies can be the same one.
func Agree(a, b string) bool {
	if a == b || a == "" || b == "" {
		return a == b
	}
	if IsSign(a) {
		a, b = b, a
	}
	_, same := record.InUnit(a+" 1", b)
	return same
}

// one returns the currency that all stand for, or nothing.
func one(currencies []string) (agreed string) {
	for _, c := range currencies {
		if agreed != "" && !Agree(agreed, c) {
			return ""
		}
		if agreed == "" || IsSign(agreed) {
			agreed = c
		}
	}
	return agreed
}

func cutCurrencies(written string, ofPrices bool) (found []string, rest string) {
	written = euroPallet().ReplaceAllString(width.Fold.String(written), "pallet")
	alone := len(Words(written)) == 1
	rest = currencyWord().ReplaceAllStringFunc(written, func(word string) string {
		code := record.Currency(word)
		if code == "" || slices.Contains(everydayCodes, code) && (word != code || !ofPrices && !alone) {
			return word
		}
		found = append(found, code)
		return " "
	})
	for _, code := range []string{"USD", "EUR", "GBP", "CHF", "JPY", "HKD", "CAD", "AUD", "CNY", "INR", "TRY", "$"} { // 美元 before 元
		if words := Words(rest); currencyNames[code].in(words) {
			found, rest = append(found, code), strings.Join(without(words, currencyNames[code]), " ")
		}
	}
	slices.Sort(found)
	return slices.Compact(found), rest
}

// Per is how much of the goods a price is for. The zero value says nothing.
type Per struct{ Count, Unit string }

// String writes it as "100 pcs", "100" or "kg".
func (p Per) String() string { return strings.TrimSpace(p.Count + " " + p.Unit) }

var (
	perPhrase = pattern(`(?i)(/|每|` + wordStart + `(?:per|pro|je|por|par|pour|les?|al|cada|za|by the|au)(?:\s+|$))\s*(\d{1,3}(?:[.,'’ \x{a0}]\d{3})+|\d+|千|百)?\s*(?:(?:-?er\b)?\s*([\pL²³]+[23]?)\.?)?`)
	counts    = map[string]string{
		"gross": "144", "hundred": "100", "hundert": "100", "ciento": "100", "cien": "100", "cento": "100", "百": "100",
		"thousand": "1000", "tausend": "1000", "mille": "1000", "millar": "1000", "mil": "1000", "milheiro": "1000", "千": "1000",
	}
	eachWord = pattern(`(?i)\b(?:each|stückpreis\pL*)\b`)
)

// PerOf reads a cell that says what its row's price is for: "100", "per 100 pcs" or "kg".
func PerOf(cell string) (Per, bool) {
	for _, written := range []string{cell, "per " + cell} {
		if per, rest := cutPer(written, false); per != (Per{}) && without(Words(rest), priceWords) == nil {
			return per, true
		}
	}
	return Per{}, false
}

// cutPer keeps an unknown unit only in a column's title, where "per hank" must not pass for a price per piece.
func cutPer(written string, inTitle bool) (per Per, rest string) {
	written = width.Fold.String(written)
	for _, at := range perPhrase().FindAllStringSubmatchIndex(written, 6) {
		part := func(i int) string { return written[max(0, at[2*i]):max(0, at[2*i+1])] }
		lead, count, unit, end := strings.ToLower(strings.Trim(part(1), " (|,")), part(2), part(3), at[1]
		if lead == "/" && at[0] > 0 && hasDigit(written[at[0]-1:at[0]]) && count != "" {
			continue // 2026/27
		}
		if named := counts[strings.ToLower(cmp.Or(count, unit))]; named != "" && count == "" && (named != "144" || lead == "per") {
			count, unit = named, ""
		} else if named != "" && count != "" {
			count = named
		} else if count != "" {
			count = amountOf(count, "").String()
		}
		if unitTitles.isAll(Words(unit)) && !isGoodsUnit(unit) { // "per UOM" points to the column of units
			unit = "unit"
		}
		known := isGoodsUnit(unit) || unit != "" && count != "" && record.IsUnit(unit) && record.Currency(unit) == "" && !record.IsDuration("1 "+unit)
		switch {
		case count == "" && (unit == "M" || unit == "C") && written != strings.ToUpper(written):
			unit += "?" // a thousand and a hundred in some trades
		case count != "" && !known:
			unit, end = "", max(at[5], at[3])
			if at[5] < 0 {
				end = at[1]
			}
		case !known && (!inTitle || lead != "per" && lead != "pro" && lead != "je" || unit == "" || record.Currency(unit) != "" || plainWords.in(Words(unit)) || priceWords.in(Words(unit))):
			continue
		}
		if _, isTier := TierIn(written[at[3]:]); count != "" && (strings.Trim(count, "0") != "1" && unit == "" && at[5] >= 0 || isTier && at[5] > 0 && continuesTier(written[at[5]:])) {
			continue
		}
		if count == "1" {
			count, unit = "", cmp.Or(unit, "unit")
		}
		return Per{count, unit}, written[:at[0]] + " " + written[end:]
	}
	if eachWord().MatchString(written) {
		per.Unit = "unit"
	}
	return per, written
}

// continuesTier tells the rest of "USD / 100+" or "USD / 100-499" from that of "USD / 100".
func continuesTier(after string) bool {
	end := rangeEnd().FindStringSubmatch(after)
	return onwards().MatchString(after) || end != nil && end[2] != "|"
}

var (
	incoterm = pattern(`\b(EXW|FCA|FAS|FOB|CFR|CIF|CPT|CIP|DAP|DPU|DDP|(?i:ex[- ]works|ab werk|départ usine|franco fabbrica))\b((?: \p{Lu}[\pL'’-]+){0,3})`)
	noPlace  = listed(`incoterm*, valid*, gültig, terms, moq, min, minimum, payment, lead, from, ab, basis, only, port`)
)

// cutIncoterm returns the first shipping term, with the place that follows it.
func cutIncoterm(written string) (term, rest string) {
	at := incoterm().FindStringSubmatchIndex(written)
	if at == nil {
		return "", written
	}
	if term = written[at[2]:at[3]]; len(term) > 3 {
		term = "EXW"
	}
	end := at[3]
	for word := range strings.FieldsSeq(written[at[4]:at[5]]) {
		if words := Words(word); CurrencyIn(word) != "" || len(without(words, priceWords, plainWords, listWords, noPlace, privateWords, otherMoneyWords)) < len(words) {
			break
		}
		term, end = term+" "+word, end+1+len(word)
	}
	return term, written[:at[0]] + " " + written[end:]
}

// MayHavePer is a quick test that spares most cells ReadNote.
func MayHavePer(cell string) bool {
	lower := " " + strings.ToLower(cell)
	return slices.ContainsFunc([]string{"per ", "pro ", " je ", "(je ", "por ", "par ", "pour ", "/10", "/ 10", "每"}, func(lead string) bool { return strings.Contains(lower, lead) })
}
