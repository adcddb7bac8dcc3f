package wording

import (
	"slices"
	"strings"
)

var (
	factorWords = listed(`multiplier, mult, multi, factor, coefficient, coeff, *faktor, multiplikator, multiplicador, coeficiente, coefficiente, moltiplicatore, fator, 系数`)
	levelWords  = listed(`level, tier, band, pricelist, pricelevel, preis*, *stufe, kondition*, nivel, niveau, livello, fascia, nível, tabela, markup, uplift, surcharge, aufschlag, 等级, 级别`)
	// creditWords stand over terms that leave the price as it is.
	creditWords = listed(`cash, early, prompt, credit, kredit*, commission, provision, probability, share`)
	buyerWords  = listed(`dealer*, distributor*, reseller*, wholesaler*, member*, staff, oem, *händler, distribuidor*, revendeur*, rivenditor*, revendedor*, 经销商`)

	exclusive = pattern(`(?i)\b(?:only|exclusive|reserved|nur|exklusiv|ausschlie|s[oó]lo\b|exclusiv|seulement|uniquement|r[ée]serv|exclusif|esclusiv|riservat|soltanto|somente|apenas)|仅|专供|專供`)
	// onlyFor is followed by whom something is for, unless that is a use or a size.
	onlyFor = pattern(`(?i)\b(?:only|exclusive(?:ly)?|reserved|nur|exklusiv|ausschlie\pL+|s[oó]lo|exclusiv\pL+|seulement|uniquement|r[ée]serv\pL+|esclusiv\pL+|riservat\pL|somente|apenas) (?:for|to|für|an|para|pour|à|per|a) |` +
		`\bfor .* only\b|仅供|仅限|专供|專供|(?-i:^\p{Lu}\pL+(?: \p{Lu}\pL+)* only\b)`)
	useWords = listed(`use, indoor*, outdoor*, reference, information, illustration, innen*, außen*, uso, usage, 参考, 室内`)
)

// IsExclusive tells a text with a word such as "only".
func IsExclusive(written string) bool { return exclusive().MatchString(written) }

// IsForSome tells a remark such as "only for Alder" or "dealers only" from "for indoor use only".
func IsForSome(remark string) bool {
	words := Words(remark)
	return IsExclusive(remark) && (customerWords.in(words) || buyerWords.in(words) || onlyFor().MatchString(strings.Trim(remark, "*†‡ ")) && !useWords.in(words))
}

// GivesTerms tells a remark such as "10% off valves" or "gets dealer prices".
func GivesTerms(remark string) bool {
	words := Words(remark)
	if paymentWords.in(words) || creditWords.in(words) {
		return false
	}
	reduces := discountWords.in(words) || slices.Contains(words, "off") || slices.Contains(words, "less")
	return reduces && strings.Contains(remark, "%") || factorWords.in(words) && hasDigit(remark) && !variantWords.in(words) && !slices.Contains(words, "multi") ||
		priceWords.in(words) && (buyerWords.in(words) || specialWords.in(words) || levelWords.in(without(words, priceWords)))
}

// MayBeTerms tells whether a column of a table of customers may change what they pay, by its title or because it has factors.
func MayBeTerms(title string, hasFactors bool) bool {
	words := Words(title)
	if paymentWords.in(words) || creditWords.in(words) || taxWords.in(words) {
		return false
	}
	return hasFactors && !privateWords.in(words) || priceWords.in(words) || discountWords.in(words) || factorWords.in(words) || levelWords.in(words)
}

// IsFactor tells a title such as "Multiplier".
func IsFactor(title string) bool { return factorWords.in(Words(title)) }

// IsListPrice tells a customer's level such as "List" or "Standard".
func IsListPrice(level string) bool {
	words := Words(level)
	return len(words) > 0 && without(words, listLevels, priceWords) == nil
}

var listLevels = listed(`list, standard, default, none, no, normal, liste, lista, listenpreis, estándar, 标准`)
