package wording

import "testing"

func TestTiersAreReadAsDesksWriteThem(t *testing.T) {
	for written, want := range map[string]string{
		"100+": "100+", "500-1,999": "500-1999", "ab 500": "500+", "≥ 1.000": "1000+", "<100": "1-99", "up to 99": "1-99", "1 000 et plus": "1000+",
		"Tier 2 (250+)": "250+", "2.5k+": "2500+", "1万以上": "10000+", "von 10 bis 49": "10-49", "≥100 <500": "100-499", "over 1'000": "1001+",
		"１００＋": "100+", "2001-5000": "2001-5000", "0,5 t+": "0.5+", "Price @ 500": "500+", "1,000pcs+": "1000+", "from 01.03.2027": "",
		"Price 2027": "", "2026-2027": "", "15-20 days": "", "100-200 mm": "", "DN20": "", "5%": "", "500-100": "",
	} {
		got := ""
		if tier, ok := TierIn(written); ok {
			tier, _ = tier.After(nil)
			got = tier.String()
		}
		if got != want {
			t.Errorf("%q is the tier %q, want %q", written, got, want)
		}
	}
}

func TestATitleSaysWhatItsPricesAreInAndFor(t *testing.T) {
	for title, want := range map[string][3]string{
		"FOB Price US$ / 100+":   {"USD", "", ""},
		"Preis €/100 Stk.":       {"EUR", "100 Stk", ""},
		"Price per thousand GBP": {"GBP", "1000", ""},
		"Price per hank":         {"", "hank", ""},
		"Price per M":            {"", "M?", ""},
		"Händlerpreis CHF":       {"CHF", "", "handler"},
		"Kilopreis":              {"", "kilo", ""},
		"单价(元/千个)":               {"CNY", "1000 个", ""},
	} {
		if read := ReadPriceTitle(title); [3]string{read.Currency, read.Per.String(), read.Own} != want {
			t.Errorf("%q is read as %+v, want %q", title, read, want)
		}
	}
}

func TestOnlyANoteAboutTheListNamesItsCurrency(t *testing.T) {
	for note, want := range map[string]string{
		"All prices in euros": "EUR", "Export (CAD)": "CAD", "Tarif 2027 €": "EUR", "Prices in USD; payment in EUR is possible": "USD",
		"PEN REFILLS": "", "Black finish +$0.15": "", "EUR/USD 0.92": "", "Exchange rate CNY": "", "Packed on Euro pallets": "",
	} {
		if got := one(ReadNote(note).Currencies); got != want {
			t.Errorf("%q names %q, want %q", note, got, want)
		}
	}
}

func FuzzAnyWordsCanBeRead(f *testing.F) {
	for _, seed := range []string{"Preis €/100 Stk. | ab 1.000", "All prices per piece (fabric per metre), FOB Porto. Lead time: 4 weeks", "每千个 500以下"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, written string) {
		RoleOf(written)
		ReadNote(written)
		if title := ReadPriceTitle(written); title.Tiered && title.Tier.Least == nil && title.Tier.Most == nil {
			t.Errorf("%q is a tier with no end", written)
		}
	})
}
