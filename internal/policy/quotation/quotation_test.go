package quotation

import (
	"strings"
	"testing"

	"github.com/shopspring/decimal"

	"github.com/countersign-project/countersign/internal/record"
)

func TestFiguresReadNaturallyInEachLanguage(t *testing.T) {
	for code, want := range map[string]string{
		"en":    "12,500 pcs; 1 carton; 15-20 working days; USD 1,234.50 per 1,000 pcs; EUR 0.0825 per m; JPY 1,250,000; 1 March 2027",
		"de-CH": "12.500 Stück; 1 Karton; 15-20 Arbeitstage; 1.234,50 USD je 1.000 Stück; 0,0825 EUR je m; 1.250.000 JPY; 1. März 2027",
		"fr":    "12\u00a0500 pièces; 1 carton; 15-20 jours ouvrés; 1\u00a0234,50 USD / 1\u00a0000 pièces; 0,0825 EUR / m; 1\u00a0250\u00a0000 JPY; 1er mars 2027",
		"pt":    "12.500 un.; 1 caixa; 15-20 dias úteis; 1.234,50 USD por 1.000 un.; 0,0825 EUR por m; 1.250.000 JPY; 1 de março de 2027",
		"zh":    "12,500 件; 1 箱; 15-20 个工作日; USD 1,234.50 / 1,000 件; EUR 0.0825 / 米; JPY 1,250,000; 2027年3月1日",
		"tr":    "12,500 pcs; 1 carton; 15-20 working days; USD 1,234.50 per 1,000 pcs; EUR 0.0825 per m; JPY 1,250,000; 1 March 2027",
	} {
		l := In(code, nil)
		perThousand, _ := record.ReadPrice("USD 1234.5 per 1000 pcs")
		perMetre, _ := record.ReadPrice("0.0825 €/m")
		got := strings.Join([]string{
			l.Measure("12500 Stk."), l.Measure("1 ctn"), l.Measure("15 – 20 Arbeitstage"), l.Price(perThousand), l.Price(perMetre),
			l.Money(decimal.NewFromInt(1250000), "JPY"), l.Day("2027-03-01"),
		}, "; ")
		if got != want {
			t.Errorf("%s:\n got %s\nwant %s", code, got, want)
		}
	}
}

func TestWhatIsNotWhollyUnderstoodKeepsItsWords(t *testing.T) {
	for written, want := range map[string]string{
		"1 pallet (48 cartons)": "1 pallet (48 cartons)", "10 days after deposit": "10 days after deposit", "ca. 3 weeks": "ca. 3 weeks",
		"2000 hanks": "2.000 hanks", "20 kits": "20 kits",
	} {
		if got := In("de", nil).Measure(written); got != want {
			t.Errorf("%q is written %q", written, got)
		}
	}
}

func TestEveryLanguageHasEveryWordAndUnit(t *testing.T) {
	for code, l := range languages {
		if len(l.words) != len(Words) || len(strings.Fields(l.months)) != 12 {
			t.Errorf("%s has %d words, and the months %s", code, len(l.words), l.months)
		}
	}
	for line := range strings.Lines(unitTable) {
		if strings.Count(line, "|") < len(unitLanguages)-1 {
			t.Errorf("a language is missing in %s", line)
		}
	}
}

func TestAPriceIsMultipliedOnlyByWhatItCounts(t *testing.T) {
	n := decimal.RequireFromString
	pieces := Goods{Quantity: n("2500"), Unit: "pcs"}
	packed := Goods{Quantity: n("2500"), Unit: "pcs", Packs: n("50"), PackUnit: "cartons"}
	for _, c := range []struct {
		goods       Goods
		price, want string
	}{
		{pieces, "USD 4.20 per 100", "105"}, {pieces, "EUR 31.75 per 1.000 Stück", "79.38"}, {pieces, "USD 0.0125 each", "31.25"},
		{pieces, "JPY 10.1234", "25309"}, {pieces, "KWD 0.00123", "3.075"}, {pieces, "USD 2 net", "5000"}, {packed, "USD 90 per carton", "4500"},
		{pieces, "USD 90 per carton", ""}, {pieces, "USD 3 per kg", ""}, {Goods{Quantity: n("10")}, "USD 90 per carton", ""}, {Goods{}, "USD 3", ""},
		{pieces, "from USD 3", ""}, {pieces, "USD 3-4", ""}, {pieces, "USD 3 plus 50 freight", ""}, {pieces, "USD 3 per day", ""},
		{pieces, "USD 3 per colour", ""}, {pieces, "-3", ""}, {pieces, "0.00", ""}, {pieces, "USD 3 per 0", ""}, {pieces, "on request", ""},
	} {
		price, _ := record.ReadPrice(c.price)
		amount, err := AmountOf(c.goods, price)
		if (err != nil) != (c.want == "") || err == nil && amount.String() != c.want {
			t.Errorf("%v at %s: %s, %v; want %q", c.goods, c.price, amount, err, c.want)
		}
	}
}
