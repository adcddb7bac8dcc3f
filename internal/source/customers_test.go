package source

import (
	"fmt"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/policy"
)

const termsPolicy = "version: 1\nowners: { sales: lena@export.example }\nfields: { moq: { tier: auto } }\n"

func TestACustomerIsListedUnderEachAddressAndDomain(t *testing.T) {
	s := openUnder(t, termsPolicy+"sources: { stock: { key: mail } }\ncustomers: { source: stock }\n", `Customer,Mail,Currency,Discount
Alder GmbH,"@Alder.example; www.alder-shop.example/, J.Li <J.Li@gmail.com>",EUR,5%
Walks in,,USD,2%
Birch Ltd,gmail.com birch.example,USD,
Cedar SA,formerly cedar.example,EUR,3%
Elm Oy,müller.example,EUR,
Elm Two,xn--mller-kva.example,EUR,
`)
	var got []string
	for row := range s.Tables["stock"].All() {
		got = append(got, strings.TrimSpace(fmt.Sprintln(row.Key(), row.Terms().Customer, row.Origin().Withheld)))
	}
	want := `alder.example Alder GmbH
alder-shop.example Alder GmbH
j.li@gmail.com Alder GmbH
gmail.com Birch Ltd names a domain at which anyone can have an address
birch.example Birch Ltd
cedar.example Cedar SA has words that are neither an address nor a domain
xn--mller-kva.example Elm Oy
xn--mller-kva.example Elm Two`
	if got := strings.Join(got, "\n"); got != want {
		t.Errorf("read\n%s\nwant\n%s", got, want)
	}
}

func TestSpecialPricesOfOneProductBelongEachToItsCustomer(t *testing.T) {
	s := openUnder(t, termsPolicy+"sources: { stock: { key: sku, breaks: from } }\ncustomers: { source: buyers, prices: stock }\n",
		"customer,sku,part_number,from,unit_price,currency\nAlder,P-1,10.442,1,3.10,USD\n,,,500,2.90,\nBirch,P-1,,1,3.30,USD\n")
	found := s.Tables.Find("stock", "P-1")
	if alder, birch := found.For("ALDER").Rows, found.For("Birch").Rows; len(alder) != 2 || len(birch) != 1 {
		t.Errorf("Alder has %d rows and Birch %d, want 2 and 1", len(alder), len(birch))
	}
	if part, _ := found.Rows[0].Text("part_number"); part != "10.442" {
		t.Errorf("the part number is read as %q", part)
	}
	if rows := s.Policy.Find(s.Tables, "stock", "P-1").Rows; len(rows) > 0 {
		t.Errorf("%d special prices hold for anyone", len(rows))
	}

	r := compares("unit_price")
	r.Key, r.Holds = "sku", policy.HoldsSpecialPrices
	refuses(t, r, "prices.csv", "customer,sku,unit_price\nAlder,P-1,3.10\n,P-2,3.30\n", "row 3", "whose it is")
	refuses(t, r, "prices.csv", "customer,sku,unit_price\nAlder,P-1,3.10\nalder,P-1,3.30\n", "duplicate", "row 2")
}

func TestACustomerWithAMultiplierIsNotQuotedListPricesInSilence(t *testing.T) {
	const file = "Customer,Mail,Discount %,Multiplier\nAlder,alder.example,,0.85\nBirch,birch.example,5%,1\n"
	for keys, want := range map[string]string{"": "alder.example", ", columns: { Multiplier: number }": ""} {
		s := openUnder(t, termsPolicy+"sources: { stock: { key: mail"+keys+" } }\ncustomers: { source: stock }\n", file)
		got := ""
		for row := range s.Tables["stock"].Withheld() {
			got += row.Key()
		}
		if got != want {
			t.Errorf("with %q, the customers who prove nothing are %q, want %q", keys, got, want)
		}
	}
}
