package builtin

import (
	"slices"
	"strings"

	"github.com/shopspring/decimal"
)

var numberWords = func() map[string]int64 {
	values := map[string]int64{}
	for value, words := range map[int64]string{
		1: "one ein eine 一", 2: "two zwei dos deux 二 两", 3: "three drei tres trois 三", 4: "four vier cuatro quatre 四", 5: "five funf cinco cinq 五",
		6: "six sechs seis 六", 7: "seven sieben siete sept 七", 8: "eight acht ocho huit 八", 9: "nine neun nueve neuf 九", 10: "ten zehn diez dix",
		12: "twelve zwolf doce douze", 15: "fifteen funfzehn quince quinze", 20: "twenty zwanzig veinte vingt", 30: "thirty dreissig treinta trente",
		40: "forty vierzig cuarenta quarante", 50: "fifty funfzig cincuenta cinquante", 60: "sixty sechzig sesenta soixante",
		70: "seventy siebzig setenta", 80: "eighty achtzig ochenta", 90: "ninety neunzig noventa",
		200: "doscientos doscientas", 300: "trescientos trescientas", 400: "cuatrocientos cuatrocientas", 500: "quinientos quinientas",
		600: "seiscientos seiscientas", 700: "setecientos setecientas", 800: "ochocientos ochocientas", 900: "novecientos novecientas",
		-10: "十", -100: "hundred hundert cien ciento cent cents 百", -1000: "thousand tausend mil mille 千", -10000: "万", -1000000: "million",
	} {
		for word := range strings.FieldsSeq(words) {
			values[word] = value // below zero for a word that multiplies
		}
	}
	return values
}()

// numberAt reads 2000, 2,000, 2.000, 2 000, 300.00, 5k, 1.5k, "two hundred" or
// 五百. It is not ok for a date, a range or a fraction. The end is past start.
func numberAt(tokens []token, start int) (n decimal.Decimal, end int, ok bool) {
	const mostDigits = 12
	if tokens[start].shape != digits {
		return spelledNumber(tokens, start)
	}
	follows := func(gaps ...string) bool {
		return end < len(tokens) && tokens[end].shape == digits && !tokens[end].is(product) && slices.Contains(gaps, tokens[end].gap)
	}
	text := tokens[start].text
	for end = start + 1; len(tokens[start].text) <= 3 && follows(",", ".", "'", " ") && len(tokens[end].text) == 3; end++ {
		if tokens[end].gap != tokens[start+1].gap {
			break
		}
		text += tokens[end].text
	}
	if follows(",", ".") && len(tokens[end].text) < 3 {
		text += "." + tokens[end].text
		end++
	}
	ok = text[0] != '0' && len(text) <= mostDigits
	for ; follows("-", ":", ".") || follows("/") && len(tokens[end].text) < 3; end++ {
		ok = false
	}
	n, err := decimal.NewFromString(text)
	if !ok || err != nil {
		return n, end, false
	}
	if end < len(tokens) && len(tokens[end].gap) <= 1 {
		times := -numberWords[tokens[end].text]
		if tokens[end].text == "k" && n.LessThan(decimal.NewFromInt(1000)) { // 4000K is a colour of light
			times = 1000
		}
		if times > 0 {
			n, end = n.Mul(decimal.NewFromInt(times)), end+1
		}
	}
	return n.Truncate(0), end, n.IsInteger()
}

// spelledNumber reads only numbers of ten or more: "two" counts questions as
// often as goods, and 一个 is "a". 一千五 leaves its last unit unsaid, and is not read.
func spelledNumber(tokens []token, start int) (n decimal.Decimal, end int, ok bool) {
	const mostWords = 8
	var total, group, units int64
	for end = start; end < min(len(tokens), start+mostWords) && !tokens[end].is(product); end++ {
		values := numberValues(tokens[end].text)
		if values == nil && total+group > 0 && tokens[end].text == "and" && end+1 < len(tokens) && numberWords[tokens[end+1].text] >= 10 {
			continue
		}
		if values == nil || end > start && len(strings.Trim(tokens[end].gap, " -")) > 0 {
			break
		}
		for _, value := range values {
			switch {
			case value > 0:
				units += value
			case value > -1000:
				group, units = group+max(units, 1)*-value, 0
			default:
				total, group, units = total+max(group+units, 1)*-value, 0, 0
			}
		}
	}
	sum := total + group + units
	return decimal.NewFromInt(sum), max(end, start+1), sum >= 10 && (tokens[start].shape != han || units == 0)
}

// numberValues reads a number word, or a German one that joins several: "zweitausendfünfhundert".
func numberValues(word string) []int64 {
	if value, ok := numberWords[word]; ok {
		return []int64{value}
	}
	for _, joint := range []string{"tausend", "hundert"} {
		before, after, ok := strings.Cut(word, joint)
		if !ok {
			continue
		}
		head, tail := numberValues(before), numberValues(after)
		if head == nil && before != "" || tail == nil && after != "" {
			return nil
		}
		return slices.Concat(head, []int64{numberWords[joint]}, tail)
	}
	return nil
}
