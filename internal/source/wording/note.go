package wording

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"github.com/countersign-project/countersign/internal/record"
)

// Note is what a title, a heading or a footnote says about the prices around it.
type Note struct {
	Currencies []string
	Bases      []Basis
	Bulk       string // a round number beside the prices that nothing explains, as in "100-piece prices"
	Incoterms  []string
	TierUnit   string // as in "Quantities in cartons"
	// Minimum and LeadTime are figures, as in "Lead time: 4-6 weeks".
	Minimum, LeadTime string
	FiguresOf         []string // the "bags" of "For all bags: minimum order 500"
	OnMinimum         bool     // it says something about a minimum order
	OnPrices          bool
	OnDiscounts       bool // for some quantity, as in "5% off from 500 pcs"
	// General tells words about the whole list from the name of a group.
	General bool
}

// Basis is what some prices are for. With no Scope, it is all of them.
type Basis struct {
	Per   Per
	Scope []string // the "fabric" of "fabric per metre"
}

var (
	clauseEnd   = pattern(`[;()\[\]|·•。\n]|[,.:](?:\s|$)|\s[-–—/]\s`)
	spacedSlash = pattern(` / (?:\d[\d.,]*|\pL+[23²³]?)`)
	roundNumber = pattern(`(?:^|[\s/])(100|1[.,'’ ]?000)(?:$|[\s-]+[^\s%\d]|\pL)`)
	// An amount of money, or a rate, says nothing about the currency of the list.
	moneyAmount = pattern(`(?:\p{Sc}|\b[A-Z]{3}) ?\+?\d[\d.,]*|\d[\d.,]* ?(?:\p{Sc}|[A-Z]{3}\b|(?i:euros?)\b|元)|\b[A-Z]{3} ?[/=:] ?[A-Z]{3}\b`)
	tierUnit    = pattern(`(?i)(?:quantit|qty|menge|staffel|tiers?|breaks?|cantidad)\pL*(?: are| is| sind)? (?:in|en|em|refer to) (\pL+)`)
	labelled    = pattern(`^(\D+?)[\s:：]+((?:ca\. |approx\. |about )?\d.*?)\.?$`)
	sentenceEnd = pattern(`[;|·•。\n]|[,.]\s+\p{Lu}|\s[-–—]\s\p{Lu}|\s\d\)`)
)

// ReadNote reads the text of one cell.
func ReadNote(written string) (n Note) {
	written = width.Fold.String(written[:min(len(written), 2000)])
	written = spacedSlash().ReplaceAllStringFunc(written, func(part string) string {
		if next := part[len(" / "):]; isGoodsUnit(next) || hasDigit(next) && strings.Trim(next, "0.,") == "1" {
			return "/" + next // which does not end a clause
		}
		return part
	})
	all := Words(written)
	n.OnPrices, n.OnMinimum, n.General = priceWords.in(all) || listWords.in(all), minimumWords.in(all), listWords.in(all)
	if m := tierUnit().FindStringSubmatch(written); m != nil && isGoodsUnit(m[1]) {
		n.TierUnit = m[1]
	}
	n.readFigures(written)
	if t, ok := TierIn(written); ok && !t.Bare && !t.OfMoney && strings.Contains(written, "%") && !paymentWords.in(all) {
		n.OnDiscounts = discountWords.in(all) || slices.Contains(all, "off")
	}
	var beside []string // currencies in clauses that do not speak of prices
	own := false
	var label, before []string // what the last clause names, and all its words, if a colon ends it
	for _, clause := range clauseEnd().Split(written, 40) {
		words := Words(clause)
		if len(words) == 0 && !strings.ContainsAny(clause, "$€£¥") {
			continue
		}
		if rateWords.in(words) || requestWords.in(words) || privateWords.in(words) || paymentWords.in(words) || otherMoneyWords.in(words) && !priceWords.in(words) {
			own = true
			continue
		}
		if _, isPer := PerOf(clause); isPer && perTitles.isAll(before) { // "Price basis: 100 pcs"
			clause = "per " + clause
		}
		per, rest := cutPer(clause, false)
		term, rest := cutIncoterm(rest)
		priced := priceWords.in(words) || currencyTitles.in(words)
		currencies, rest := cutCurrencies(withoutAmounts(rest), priced)
		if priced {
			n.Currencies = append(n.Currencies, currencies...)
		} else {
			beside = append(beside, currencies...)
		}
		if term != "" {
			n.Incoterms = append(n.Incoterms, term)
		}
		left := ownWords(rest)
		if scope, ok := scopeOf(clause, per, priced || currencies != nil); ok {
			if scope == nil && n.Bases != nil { // "Screws: per 100; nuts: per 1000"
				scope = label
			} else if scope == nil && strings.Count(written, ":") > 1 {
				scope = label
			}
			n.Bases = append(n.Bases, Basis{per, scope})
		}
		lead, _, slashed := strings.Cut(clause, "/")
		onPrices := priced || currencies != nil || priceWords.in(before) || unitTitles.isAll(before)
		if per.Count == "" && onPrices || per.Count != "" && n.Bases == nil && slashed && !hasDigit(lead) {
			n.Bulk = cmp.Or(n.Bulk, bulkIn(clause))
		}
		if own, label, before = own || left != nil, nil, nil; strings.Contains(written, clause+":") {
			label, before = left, words
		}
	}
	if n.Currencies == nil || IsSign(one(n.Currencies)) {
		n.Currencies = append(n.Currencies, beside...)
	}
	if agreed := one(n.Currencies); agreed != "" {
		n.Currencies = []string{agreed}
	}
	n.General = n.General || !own
	return n
}

// bulkIn returns the hundred or the thousand in a clause, unless it is money, a tier or a minimum order.
func bulkIn(clause string) string {
	words := Words(clause)
	if t, ok := TierIn(clause); ok && !t.Bare || minimumWords.in(words) {
		return ""
	}
	if m := roundNumber().FindStringSubmatch(withoutAmounts(clause)); m != nil {
		return amountOf(m[1], "").String()
	}
	for _, word := range words {
		if count := counts[word]; count != "" && word != "gross" && !IsHan(word) {
			return count
		}
	}
	return ""
}

func withoutAmounts(clause string) string {
	return moneyAmount().ReplaceAllStringFunc(clause, func(amount string) string {
		if Year(amount) > 0 {
			return amount
		}
		return " "
	})
}

// ownWords returns the words that may name products.
func ownWords(written string) []string {
	words := without(Words(written), priceWords, plainWords, listWords, fillerWords, currencyTitles)
	if words = slices.DeleteFunc(words, hasDigit); len(words) == 0 {
		return nil
	}
	return words
}

// scopeOf reports false for a clause such as "500 pcs per carton", which is not about prices.
func scopeOf(clause string, per Per, priced bool) (scope []string, ok bool) {
	if per == (Per{}) || per.Unit == "unit" && per.Count == "" && !priced || minimumWords.in(Words(clause)) {
		return nil, false
	}
	before := clause
	if at := perPhrase().FindStringSubmatchIndex(clause); at != nil {
		if before = clause[:at[0]]; !priced && clause[at[0]] == '/' && strings.TrimSpace(before) != "" {
			return nil, false
		}
	}
	if words := Words(before); notWords.isAll(words[max(0, len(words)-1):]) || withoutAmounts(before) != before || !priced && slices.ContainsFunc(Words(before), func(word string) bool { return isGoodsUnit(word) && hasDigit(before) }) {
		return nil, false
	}
	_, before = cutIncoterm(before)
	_, before = cutCurrencies(before, true)
	if listWords.in(Words(before)) && Year(before) > 0 { // the list's own title
		return nil, true
	}
	return ownWords(before), true
}

func (n *Note) readFigures(written string) {
	for written != "" {
		sentence := written
		if at := sentenceEnd().FindStringIndex(written); at != nil {
			sentence = written[:at[0]+len(string([]rune(written[at[0]:])[0]))]
		}
		written = written[len(sentence):]
		sentence = strings.Trim(sentence, " ;|·•。\n,-–—()")
		var scope []string
		if label, rest, ok := strings.Cut(sentence, ": "); ok && everyWords.in(Words(label)) && !minimumWords.in(Words(label)) && !leadTimeWords.in(Words(label)) {
			scope, sentence = ownWords(label), rest
		}
		// A part that is not understood may be an exception to the others.
		read := *n
		if !slices.ContainsFunc(strings.Split(sentence, ", "), func(part string) bool { return !read.readFigure(part) }) {
			n.Minimum, n.LeadTime, n.FiguresOf = read.Minimum, read.LeadTime, append(n.FiguresOf, scope...)
		}
	}
}

func (n *Note) readFigure(written string) bool {
	switch m := labelled().FindStringSubmatch(written); {
	case m == nil:
		return false
	case without(Words(m[1]), leadTimeWords, fillerWords, timeWords) == nil && leadTimeWords.in(Words(m[1])) && record.IsDuration(m[2]):
		n.LeadTime = m[2]
	case without(Words(m[1]), minimumWords, quantityWords, fillerWords) == nil && minimumWords.in(Words(m[1])) && record.IsFigure(m[2]):
		n.Minimum = m[2]
	default:
		return false
	}
	return true
}

var (
	timeWords  = listed(`time, de, di, livraison, standard`)
	everyWords = listed(`all, alle, todos, todas, tous, toutes, tutti, tutte`)
	notWords   = listed(`not, nicht, pas, non, não`)
)
