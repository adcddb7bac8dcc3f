package letter_test

import (
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"
	"pgregory.net/rapid"

	"github.com/countersign-project/countersign/internal/testbed"
)

// htmlText returns what a page says, and fails if it has anything that the letter does not use.
func htmlText(t failer, source string) string {
	t.Helper()
	root, err := html.Parse(strings.NewReader(source))
	if err != nil {
		t.Fatal(err)
	}
	elements := strings.Fields("html head meta body div p br b span table tbody tr th td")
	attributes := strings.Fields("lang charset name content style width cellpadding cellspacing scope align valign colspan")
	var text strings.Builder
	for n := range root.Descendants() {
		if n.Type == html.TextNode {
			text.WriteString(n.Data + "\n")
		} else if n.Type != html.DoctypeNode && (n.Type != html.ElementNode || !slices.Contains(elements, n.Data)) {
			t.Fatal("the HTML has a ", n.Data)
		}
		for _, a := range n.Attr {
			if !slices.Contains(attributes, a.Key) || strings.Contains(a.Val, "(") {
				t.Fatal("the HTML has ", a)
			}
		}
	}
	return text.String()
}

var (
	awkwardText = rapid.Custom(func(t *rapid.T) string {
		return strings.Join(rapid.SliceOfN(rapid.SampledFrom([]string{
			"pump", "<b>bold</b>", `<img src="logo.png">`, "</td></table>", "<!--", "&amp;", "A&B", `1/2"`, "it's", ") Tj (", `\`, "endstream", "%%EOF",
			"=20", "--=_", "{{.Title}}", "Größe", "Nguyễn", "Ștefan", "задвижка", "βαλβίδα", "Ø≥", strings.Repeat("Donaudampfschiff", 6),
		}), 0, 6).Draw(t, "words"), " ")
	})
)

func TestTheTextTheHTMLAndThePDFSayTheSame(t *testing.T) {
	d := newDesk(t, "true")
	rapid.Check(t, func(t *rapid.T) {
		language := rapid.SampledFrom([]string{"en", "de", "fr", "pt"}).Draw(t, "language")
		currency := rapid.SampledFrom([]string{"USD", "EUR", "JPY"}).Draw(t, "currency")
		lines := products(rapid.SampledFrom([]int{1, 2, 3, 25}).Draw(t, "lines"), "")
		for i := range lines {
			lines[i].name, lines[i].partNumber = awkwardText.Draw(t, "name"), awkwardText.Draw(t, "part number")
			lines[i].quantity = fmt.Sprint(rapid.IntRange(1, 9_999_999).Draw(t, "quantity"))
			lines[i].price = currency + " " + rapid.StringMatching(`[1-9]\d{0,4}(\.\d\d(\d\d)?)?`).Draw(t, "price")
		}
		closing := "Regards from " + strings.NewReplacer("{", "", "}", "").Replace(awkwardText.Draw(t, "closing"))
		m := d.quote(t, language, closing, lines)

		want := prices(m.Text)
		if len(want) != 2*len(lines)+1 {
			t.Fatalf("the text has the prices and amounts %q:\n%s", want, m.Text)
		}
		for form, text := range map[string]string{"text": m.Text, "HTML": htmlText(t, m.HTML), "PDF": m.pdfText(t)} {
			if got := prices(text); !slices.Equal(got, want) {
				t.Fatalf("the %s has %q, and the text %q", form, got, want)
			}
			rest := unspaced(text)
			for _, l := range lines {
				_, rest, _ = strings.Cut(rest, l.code)
				row, _, _ := strings.Cut(rest, "PMP-")
				digits := strings.NewReplacer(",", "", ".", "").Replace(row)
				if !strings.Contains(row, unspaced(l.name)) || !strings.Contains(row, unspaced(l.partNumber)) ||
					!strings.Contains(digits, l.quantity) || !strings.Contains(row, "200") || !strings.Contains(row, "15-20") {
					t.Fatalf("the %s has %q for %q", form, row, l)
				}
			}
			if !strings.Contains(rest, unspaced(closing)) {
				t.Fatalf("the %s lacks %q", form, closing)
			}
		}
	})
}

var price = regexp.MustCompile(`(?:USD|EUR|JPY)\s\d[\d,.]*|\d[\d,.]*(?:[ \x{a0}]\d{3})*(?:,\d+)?\s(?:USD|EUR|JPY)`)

// prices returns every sum of money in a text, in order.
func prices(text string) (all []string) {
	for _, found := range price.FindAllString(text, -1) {
		all = append(all, unspaced(found))
	}
	return all
}

func TestEmptyColumnsAreLeftOut(t *testing.T) {
	m := newDesk(t, "true").quote(t, "en", "", []product{{code: "PMP-1", price: "USD 3.95"}})
	for _, text := range []string{htmlText(t, m.HTML), m.pdfText(t)} {
		if !strings.Contains(text, "Unit price") || regexp.MustCompile(`Description|Quantity|Amount|Minimum|Lead|Total`).MatchString(text) {
			t.Errorf("it says:\n%s", text)
		}
	}
}

func TestTheHTMLFitsAPhoneAndBreaksNoFigure(t *testing.T) {
	lines := products(3, "Centrifugal pump with "+strings.Repeat("Donaudampfschiff", 8))
	lines[1].code, lines[1].quantity, lines[1].price = "HX4400SS316DN50PN16FLANGEDLONGSTEM", "125000", "USD 1420.0035"
	tab := testbed.Chromium(t).Tab(t, testbed.Screen{Width: 360, Height: 740})
	for _, language := range []string{"en", "de", "fr", "zh"} {
		tab.Open("data:text/html;charset=utf-8," + url.PathEscape(newDesk(t, "false").quote(t, language, strings.Repeat("x", 200), lines).HTML))
		faults := testbed.Eval[[]string](tab, `(() => {
			const faults = document.documentElement.scrollWidth > 360 ? ["it scrolls sideways"] : [];
			for (const cell of document.querySelectorAll("td[align=right]:not([colspan])")) {
				for (const figure of cell.textContent.matchAll(/\d[\d,.\u00a0]*\d/g)) {
					const range = new Range();
					range.setStart(cell.firstChild, figure.index);
					range.setEnd(cell.firstChild, figure.index + figure[0].length);
					if (range.getClientRects().length > 1) faults.push(figure[0] + " is broken");
				}
			}
			return faults;
		})()`)
		if tab.Expect("PMP-100"); len(faults) > 0 {
			t.Errorf("in %s: %q", language, faults)
		}
	}
}
