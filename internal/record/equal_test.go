package record

import "testing"

func TestValuesCompareAsAPersonReadsThem(t *testing.T) {
	for _, c := range [][2]string{
		{"500 pcs", "500 PCS"}, {"500pcs", " 500  pieces"}, {"500 pcs.", "500 pcs"}, {"５００ ｐｃｓ", "500 pcs"},
		{"USD 4.20", "4.2 USD"}, {"usd4.20", "US$ 4.2"}, {"4,20 €", "EUR 4.20"}, {"$4.20", "4.2 $"}, {"4.20美元", "USD 4.2"},
		{"1,000 pcs", "1000 pcs"}, {"1 000", "1000"}, {"1'000.50", "1.000,5"}, {"1.000.000", "10,00,000"}, {"1\u202f250,00", "1,250"},
		{"0.125", "0,125"}, {".50", "0.5"}, {"4.00", "4"}, {"USD 4.125", "4.125 usd"},
		{"15-20 days", "15–20 days"}, {"15 - 20 Days", "15 to 20 days"}, {"USD 4-5", "4–5 USD"},
		{"FOB Shanghai", "fob  shanghai"}, {"Stu\u0308ck", "STÜCK"},
	} {
		if !Equal(c[0], c[1]) || !Equal(c[1], c[0]) {
			t.Errorf("%q should equal %q", c[0], c[1])
		}
	}
}

func TestAnythingElseIsAnotherValue(t *testing.T) {
	for _, c := range [][2]string{
		{"500 pcs", "500 kg"}, {"500 pcs", "500"}, {"500 pcs", "500 pcs, free shipping"}, {"500 pcs", "50 pcs"}, {"500", "5"},
		{"USD 4.20", "EUR 4.20"}, {"$4.20", "USD 4.20"}, {"$4.20", "CAD 4.20"}, {"¥100", "JPY 100"}, {"4.20", "420"},
		{"1.000", "1"}, {"1.000", "1000"}, {"1.000", "1,000"}, {"1,000", "1"}, {"1,00,0", "1000"},
		{"007", "7"}, {"-5", "5"}, {"5%", "5"}, {"10²", "102"}, {"1 5", "15"}, {"v1.10", "v1.1"}, {"No.5", "No 0.5"},
		{"9007199254740993", "9007199254740992"}, {"0.1", "0.10000000000000001"}, {"1.2.30", "1.2.3"},
		{"15-20 days", "15-20 working days"}, {"15-20 days", "20-15 days"}, {"5\u200b00", "500"}, {"\u202e500", "500"},
		{"USD 4 EUR 5", "USD 5 EUR 4"}, {"", "0"},
	} {
		if Equal(c[0], c[1]) || Equal(c[1], c[0]) {
			t.Errorf("%q should not equal %q", c[0], c[1])
		}
	}
}
