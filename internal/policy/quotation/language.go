package quotation

import (
	"strconv"
	"strings"
	"time"

	"github.com/shopspring/decimal"
)

// A Language says how figures and dates are written, and has the words of the table.
type Language struct {
	Code string

	thousands, decimals string
	currencyFirst       bool
	// date is a pattern of {day}, {month} and {year}.
	date, months string
	// colon ends a label.
	colon string
	words map[Word]string
}

// Word names a word of the table. A policy's phrase of that name stands in for it.
type Word string

// The words of the table.
const (
	Title        Word = "quotation_title"
	Date         Word = "quotation_date"
	Replaces     Word = "quotation_replaces"
	Code         Word = "quotation_code"
	Description  Word = "quotation_description"
	Quantity     Word = "quotation_quantity"
	UnitPrice    Word = "quotation_unit_price"
	Amount       Word = "quotation_amount"
	MinimumOrder Word = "quotation_minimum_order"
	LeadTime     Word = "quotation_lead_time"
	PartNumber   Word = "quotation_part_number"
	Sum          Word = "quotation_total"
	Shipping     Word = "quotation_shipping_terms"
	ValidUntil   Word = "quotation_valid_until"
	per          Word = "quotation_per"
)

// Words lists them all.
var Words = []Word{Title, Date, Replaces, Code, Description, Quantity, UnitPrice, Amount, MinimumOrder, LeadTime, PartNumber, Sum, Shipping, ValidUntil, per}

// wordsOf pairs a language's words, in the order of Words, with their names.
func wordsOf(list string) map[Word]string {
	words := map[Word]string{}
	for i, word := range strings.Split(list, "|") {
		words[Words[i]] = word
	}
	return words
}

var languages = map[string]Language{
	"en": {
		thousands: ",", decimals: ".", currencyFirst: true, colon: ": ", date: "{day} {month} {year}",
		months: "January February March April May June July August September October November December",
		words:  wordsOf("Quotation|Date|Replaces|Code|Description|Quantity|Unit price|Amount|Minimum order|Lead time|Your part number|Total|Shipping terms|Valid until|per"),
	},
	"de": {
		thousands: ".", decimals: ",", colon: ": ", date: "{day}. {month} {year}",
		months: "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
		words:  wordsOf("Angebot|Datum|Ersetzt|Art.-Nr.|Bezeichnung|Menge|Einzelpreis|Betrag|Mindestmenge|Lieferzeit|Ihre Artikelnummer|Gesamtbetrag|Lieferbedingung|Gültig bis|je"),
	},
	"es": {
		thousands: ".", decimals: ",", colon: ": ", date: "{day} de {month} de {year}",
		months: "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
		words:  wordsOf("Cotización|Fecha|Sustituye a|Código|Descripción|Cantidad|Precio unitario|Importe|Pedido mínimo|Plazo de entrega|Su referencia|Total|Condiciones de entrega|Válida hasta|por"),
	},
	"fr": {
		thousands: "\u00a0", decimals: ",", colon: "\u00a0: ", date: "{day} {month} {year}",
		months: "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
		words:  wordsOf("Devis|Date|Remplace|Référence|Désignation|Quantité|Prix unitaire|Montant|Commande minimale|Délai|Votre référence|Total|Conditions de livraison|Valable jusqu’au|/"),
	},
	"it": {
		thousands: ".", decimals: ",", colon: ": ", date: "{day} {month} {year}",
		months: "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre",
		words:  wordsOf("Preventivo|Data|Sostituisce|Codice|Descrizione|Quantità|Prezzo unitario|Importo|Ordine minimo|Tempi di consegna|Vostro codice|Totale|Resa|Valido fino al|per"),
	},
	"pt": {
		thousands: ".", decimals: ",", colon: ": ", date: "{day} de {month} de {year}",
		months: "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro",
		words:  wordsOf("Cotação|Data|Substitui|Código|Descrição|Quantidade|Preço unitário|Valor|Pedido mínimo|Prazo de entrega|Sua referência|Total|Condições de entrega|Válida até|por"),
	},
	"zh": {
		thousands: ",", decimals: ".", currencyFirst: true, colon: "：", date: "{year}年{month}月{day}日",
		months: "1 2 3 4 5 6 7 8 9 10 11 12",
		words:  wordsOf("报价单|日期|替代|型号|品名|数量|单价|金额|最小起订量|交货期|贵司料号|合计|贸易条款|有效期至|/"),
	},
}

// In returns a language such as de or de-CH. One that is not built in is written as English.
// own gives the policy's word of that name, if it has one; it may be nil.
func In(code string, own func(name string) (string, bool)) Language {
	base, _, _ := strings.Cut(code, "-")
	l, known := languages[base]
	if l.Code = base; !known {
		l = languages["en"]
		l.Code = "en"
	}
	builtin := l.words
	l.words = make(map[Word]string, len(builtin))
	for name, word := range builtin {
		if l.words[name] = word; own != nil {
			if word, ok := own(string(name)); ok {
				l.words[name] = word
			}
		}
	}
	return l
}

// Number writes n with the decimals that it has.
func (l Language) Number(n decimal.Decimal) string { return l.fixed(n, max(-n.Exponent(), 0)) }

func (l Language) fixed(n decimal.Decimal, places int32) string {
	whole, fraction, _ := strings.Cut(n.StringFixed(places), ".")
	var b strings.Builder
	for i := range len(whole) {
		if i > 0 && (len(whole)-i)%3 == 0 {
			b.WriteString(l.thousands)
		}
		b.WriteByte(whole[i])
	}
	if fraction != "" {
		b.WriteString(l.decimals + fraction)
	}
	return b.String()
}

func (l Language) money(n decimal.Decimal, places int32, currency string) string {
	if l.currencyFirst {
		return strings.TrimSpace(currency + " " + l.fixed(n, places))
	}
	return strings.TrimSpace(l.fixed(n, places) + " " + currency)
}

// Day writes a date that is given as YYYY-MM-DD. Any other text stays as it is.
func (l Language) Day(text string) string {
	t, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return text
	}
	day := strconv.Itoa(t.Day())
	if l.Code == "fr" && t.Day() == 1 {
		day = "1er"
	}
	return strings.NewReplacer("{day}", day, "{month}", strings.Fields(l.months)[t.Month()-1], "{year}", strconv.Itoa(t.Year())).Replace(l.date)
}
