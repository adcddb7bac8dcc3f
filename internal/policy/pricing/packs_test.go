package pricing_test

import (
	"fmt"
	"testing"

	"github.com/countersign-project/countersign/internal/policy/pricing"
)

func TestPackSizesAsDesksKeepThem(t *testing.T) {
	for _, c := range []struct{ moq, titles, cells, unit, want string }{
		{"1 pcs", "pcs_per_carton", "50", "cartons", "500"},
		{"1 pcs", "Pcs/ctn", "50", "Kartons", "500"},
		{"1", "Qty / Master Carton", "50", "ctns", "500"},
		{"1 pcs", "Carton qty", "50 pcs", "箱", "500"},
		{"1 pcs", "Stück pro Karton", "1.000", "cartons", "10000"},
		{"1 pcs", "Unidades por caja", "24", "cajas", "240"},
		{"1 pcs", "装箱数", "24", "箱", "240"},
		{"1 pcs", "VPE", "25", "VPE", "250"},
		{"1 pcs", "VPE", "25", "Kartons", "250"},
		{"1 pcs", "Packing", "50 pcs/carton", "cartons", "500"},
		{"1 pcs", "Packing", `"10 pcs per box, 20 boxes per carton"`, "cartons", "2000"},
		{"1 pcs", "Packaging", "Carton of 36", "cartons", "360"},
		{"1 pcs", "Pcs/ctn,Cartons per pallet", "50,12", "pallets", "6000"},
		{"1 m", "m per reel", "2.5", "reels", "25"},
		{"1 m", "Roll length (m)", "50", "rolls", "500"},
		{"1 m", "Remarks", `"Price per metre, 5 m reels"`, "reels", "50"},
		{"1 kg", "kg/bag", "25", "bags", "250"},
		{"1 pairs", "note", "", "dozen", "120"},
		{"1 m", "note", "", "meters", "10"},

		{"1 pcs", "Price per carton", "50", "cartons", ""},
		{"1 pcs", "Carton weight (kg)", "12", "cartons", ""},
		{"1 pcs", "kg/ctn", "12", "cartons", ""},
		{"1 pcs", "Qty (cartons)", "12", "cartons", ""},
		{"1 pcs", "Cartons", "12", "cartons", ""},
		{"1 pcs", "Pcs/ctn", "40/60", "cartons", ""},
		{"1 pcs", "Pcs/ctn", "approx. 40", "cartons", ""},
		{"1 pcs", "Pcs/ctn", "0", "cartons", ""},
		{"1 pcs", "Pcs/ctn", "50", "pallets", ""},
		{"1 pcs", "Pcs/ctn,Packing", "50,40 pcs/carton", "cartons", ""},
		{"1 pcs", "Pcs/ctn,Pcs/case", "50,10", "boxes", ""},
		{"1 pcs", "Remarks", "was 50 pcs/carton until May", "cartons", ""},
		{"1 m", "Pcs/ctn", "50", "cartons", ""},
		{"1 m", "m per reel", "1.500", "reels", ""},
		{"1 m", "note", "", "dozen", ""},
		{"1 m", "note", "", "pcs", ""},
		{"1 pcs", "note", "", "kg", ""},
		{"1 cartons", "Pcs/ctn", "5", "pcs", ""}, // nothing says that a price is a carton's
		{"1 reels", "m per reel,unit", "5,reel", "m", "2"},
		{"1 reels", "m per reel,unit", "3,reel", "m", ""},
	} {
		book := bookOf(t, files{"catalogue": "sku,moq," + c.titles + "\nP-1," + c.moq + "," + c.cells + "\n"})
		goods, got := book.Convert("P-1", pricing.Count{Number: *of(10), Unit: c.unit}), ""
		if goods.Quantity != nil {
			got = goods.Quantity.String()
		}
		if got != c.want {
			t.Errorf("%+v: 10 make %q", c, got)
		}
		if goods.Packs != nil {
			if problem, _ := book.CheckPacks("P-1", *goods.Packs, goods.Quantity); (problem == "") != (c.want != "") {
				t.Errorf("%+v: the check says %q", c, problem)
			}
		}
	}
}

func TestBreaksInPacksAreConverted(t *testing.T) {
	const inCartons = "sku,from (cartons),unit_price,currency\nP-1,4,4.20,USD\nP-1,100,3.65,USD\nP-2,4,9.00,USD\n"
	for _, c := range []struct {
		prices, sku string
		quantity    int64
		want        string
	}{
		{inCartons, "P-1", 159, ""},
		{inCartons, "P-1", 160, "USD 4.20"},
		{inCartons, "P-1", 3999, "USD 4.20"},
		{inCartons, "P-1", 4000, "USD 3.65"},
		{inCartons, "P-2", 4000, ""},
		{"sku,from,unit,unit_price,currency\nP-1,4,carton,168.00,USD\n", "P-1", 4000, ""},
		{"sku,from,unit_price,currency\nP-1,200 pcs,4.20,USD\nP-1,100 cartons,3.65,USD\n", "P-1", 4000, ""},
	} {
		if price := bookOf(t, files{"prices": c.prices}).Price(pricing.Buyer{}, c.sku, of(c.quantity), ""); price.Text != c.want {
			t.Error(fmt.Sprint(c), price.Text, price.Why)
		}
	}
}
