package record

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	iso "golang.org/x/text/currency"
)

var (
	errNoPrice       = errors.New("is not a price, such as USD 4.20")
	errTwoCurrencies = errors.New("has two currencies")

	// signStandsFor lists the currencies that share a sign.
	signStandsFor = map[string]string{"$": "USD CAD AUD NZD HKD SGD TWD MXN ARS CLP COP BRL", "¥": "CNY JPY"}
	// perColumns say how much of the goods a row's prices are for.
	perColumns = []string{"per", "price_per", "price_unit", "pricing_unit", "preiseinheit", "pe"}
	perInTitle = regexp.MustCompile(`(?i)(?:/|(?:^|[\s(\[_])(?:per|pro|je|por|par)[\s_]|每)\s*(\d[\d.,' ]*\pL*|\pL[\pL²³23]*)`)
	slash      = regexp.MustCompile(`\s*/\s*`)

	sharedSigns = strings.NewReplacer("$", "", "¥", "", "￥", "")
)

// Decimals returns how many decimals a currency's amounts have, and 2 for an unknown one.
func Decimals(currency string) int32 {
	unit, err := iso.ParseISO(currency)
	if err != nil {
		return 2
	}
	places, _ := iso.Standard.Rounding(unit)
	return int32(places) //nolint:gosec // at most 4
}

// priced understands a price, and gives it the currency and the amount of goods
// that its title or its row says it is for.
func (r Row) priced(i int, cell string) (string, error) {
	f, ok := readFigure(cell, r.header.ownUnits)
	if !ok || f.unit != (measure{}) {
		return "", errNoPrice
	}
	if f.least.IsZero() {
		return "", errZero
	}
	if r.header.units[i] == "" && hasAny(strings.Split(Column(r.header.titles[i]), "_"), minorWords) {
		return cell, nil // 420 under price_cents is not USD 420
	}
	currency, err := r.currencyFor(i, f.currency)
	if err != nil {
		return "", err
	}
	per, err := r.perFor(i)
	if err != nil {
		return "", err
	}
	if currency != f.currency {
		cell = strings.TrimSpace(sharedSigns.Replace(slash.ReplaceAllString(cell, " per ")))
		at := max(0, strings.IndexAny(cell, "0123456789"))
		if at == 1 && cell[0] == '.' {
			at = 0
		}
		cell = cell[:at] + currency + " " + cell[at:]
	}
	if per != "" && !f.per {
		cell += " per " + per
	}
	return cell, nil
}

// currencyFor returns the one currency on which a cell, its title and its row agree.
func (r Row) currencyFor(i int, own string) (string, error) {
	written, given := r.beside([]string{r.header.names[i] + "_currency"})
	if unit := r.plain(r.header.names[i] + "_unit"); written == "" && Currency(unit) != "" {
		written = unit
	}
	if written == "" {
		var inRow bool
		written, inRow = r.beside(currencyColumns)
		given = given || inRow
	}
	beside := Currency(written)
	if _, err := iso.ParseISO(written); beside == "" && (err == nil || slices.ContainsFunc(r.header.ownUnits, func(unit string) bool { return strings.EqualFold(unit, written) })) {
		beside = strings.ToUpper(written)
	}
	if written != "" && beside == "" {
		return "", fmt.Errorf("is in %.40q, which is not a known currency", written)
	}
	agreed := own
	for _, other := range []string{CurrencyIn(strings.ReplaceAll(r.header.titles[i], "_", " ")), beside} {
		switch {
		case other == "", other == agreed, agreed != "" && strings.Contains(signStandsFor[other], agreed):
		case agreed == "", strings.Contains(signStandsFor[agreed], other):
			agreed = other
		default:
			return "", fmt.Errorf("%w, %s and %s", errTwoCurrencies, agreed, other)
		}
	}
	if agreed == "" && given {
		return "", errors.New("has no currency")
	}
	return agreed, nil
}

// perFor returns what a price's title or row says that it is for, as in
// "100 pcs". It is empty for a single piece.
func (r Row) perFor(i int) (string, error) {
	title, note := r.header.titles[i], r.header.units[i]
	per, _ := r.beside(append([]string{r.header.names[i] + "_per", r.header.names[i] + "_unit"}, perColumns...))
	if unit, _ := r.beside(unitColumns); per == "" && IsFigure(unit) {
		per = unit
	}
	if m := perInTitle.FindStringSubmatch(title); m != nil && Currency(m[1]) == "" {
		per, note = strings.TrimRight(m[1], " ,."), perInTitle.ReplaceAllString(note, "")
	}
	// What else stands in the title's brackets could change the number, as "cents" does.
	rest := slices.DeleteFunc(tokenize(nil, note), func(t token) bool { return t.kind == currencyToken || t.text == "," || t.text == "in" })
	if len(rest) > 0 && !isQualifier(rest) {
		return "", fmt.Errorf("stands under %.40q, which is not understood", note)
	}
	per = strings.TrimPrefix(strings.ToLower(per), "per ")
	f, counted := readFigure(per, r.header.ownUnits)
	unit := cmp.Or(f.unit, measureNamed(per, r.header.ownUnits...))
	switch {
	case per == "", per == "1", Currency(per) != "", unit.name == Pieces && (!counted || f.least.String() == "1"):
		return "", nil
	case counted && !f.qualified && f.currency == "" && !f.least.IsZero(), !counted && unit != measure{}:
		return per, nil
	}
	return "", fmt.Errorf("is for %.40q, which is not understood", per)
}
