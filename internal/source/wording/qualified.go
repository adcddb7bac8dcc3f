package wording

import (
	"slices"
	"strings"
	"unicode"

	"github.com/countersign-project/countersign/internal/record"
)

// The words that may stand in the title of a minimum order or of a customer's discount, and leave it one for every order.
var (
	plainMinimum = listed(`moq, min, mind, mini, minimum, minimale, mínimo, mínima, mbm, ord, orders, purchase, required, mindest, mindestabnahme, mindestbestellung, abnahme, afname,
		pedido, ordine, lotto, commande, sipariş, miktar*, cant, du, d, 起订, 最小, 最低, 订, 单, 货, 量`)
	plainDiscount = listed(`discount, discounts, disc, rabatt, rabattsatz, kundenrabatt, grundrabatt, händlerrabatt, nachlass, descuento, dto, remise, sconto, desconto, korting, iskonto, indirim, rabat, 折扣, 率,
		agreed, contract, general, dealer, distributor, off, on, from, auf, sobre, sur, su, rate, percent, percentage, pct, prozent, comercial, commerciale, vereinbart*, acordado, pactado`)
)

// IsQualified tells a title of a minimum order or a discount that has other words
// too, as "Minimum stock", "MOQ with logo" and "Cash discount" do.
func IsQualified(title string, role Role) bool {
	own := []vocabulary{plainDiscount, customerWords, priceWords}
	if role == Minimum {
		own = []vocabulary{plainMinimum, quantityWords}
		title = perVariant().ReplaceAllString(title, " ")
	}
	parts := slices.DeleteFunc(strings.FieldsFunc(title, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) }), record.IsUnit)
	return slices.ContainsFunc(without(Words(strings.Join(parts, " ")), append(own, plainWords, fillerWords)...), func(word string) bool {
		return !hasDigit(word) && !record.IsUnit(word)
	})
}

var perVariant = pattern(`(?i)(?:\bper|\bpro|\bje|\bpor|\bpar|/) ?(?:colou?r|size|model|style|design|sku|line|farbe|artikel|modelo|modèle|couleur)\b`)
