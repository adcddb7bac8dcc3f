package prose

import "strings"

// neighbours holds common words of the languages that share many others with
// Spanish, French or German. None of these is a word of the five that are known.
var neighbours = func() map[string]string {
	languages := map[string]string{}
	for language, words := range map[string]string{
		"pt": "nao uma qual quais voce voces obrigado obrigada bom boa prezados prezado gostaria gostariamos quantidade preco precos cotacao prazo " +
			"cumprimentos atenciosamente nosso nossa vosso vossa pecas tambem sao ao aos pelo pela isso muito podem poderiam encomenda em com",
		"it": "buongiorno buonasera salve gentili grazie cordiali saluti della delle dello degli siamo vostro vostra vostri nostro nostra potreste " +
			"vorrei vorremmo prezzo prezzi preventivo pezzi ordine consegna anche questo questa sono che gli di",
		"nl": "het een wij jullie graag bedankt groet groeten vriendelijke geachte goedemorgen prijs voor kunt kunnen niet zijn onze uw",
	} {
		for word := range strings.FieldsSeq(words) {
			languages[word] = language
		}
	}
	return languages
}()

// neighbour returns the language of neighbours that at least two words, and one in twelve, are in.
func neighbour(p *page) string {
	found, words := map[string]int{}, 0
	for _, t := range p.tokens {
		if t.class == latinWord {
			words++
			found[neighbours[p.spelling(t)]]++
		}
	}
	for _, language := range []string{"pt", "it", "nl"} {
		if found[language] >= 2 && found[language]*12 >= words {
			return language
		}
	}
	return ""
}
