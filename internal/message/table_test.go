package message

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestAnHTMLTableGivesOneLineForEachRow(t *testing.T) {
	const grid = "<table><tr><th>No.<th>Item<th>Qty<tr><td><td>PMP-7<td></table>"
	for name, c := range map[string][2]string{
		"empty cells": {grid, "No.\tItem\tQty\n\tPMP-7\t"},
		"as Outlook writes it": {
			"<p>Hi</p><table>\n<tr>\n<td><p>Item<o:p></o:p></p></td>\n<td><p>&nbsp;</p></td><td><p>Qty</p></td></tr>\n" +
				"<tr><td><p>HOS-12</p><p>with clamps</p></td><td><p>red</p></td><td><p>40</p></td></tr></table><p>Bye</p>",
			"Hi\n\nItem\t\tQty\nHOS-12 with clamps\tred\t40\n\nBye",
		},
		"merged cells": {
			"<table><tr><td colspan=2>Item<td>Qty<tr><td rowspan=2>A<td>red<td>1<tr><td>blue<td>2</table>",
			"Item\t\tQty\nA\tred\t1\n\tblue\t2",
		},
		"quoted":         {"Yes<blockquote>" + grid + "</blockquote>", "Yes\n\n> No.\tItem\tQty\n> \tPMP-7\t"},
		"never closed":   {"<table><tr><td>a<td>1<tr><td>b<td>2", "a\t1\nb\t2"},
		"inside a frame": {"<table><tr><td>Menu<td>" + grid + "</table>", "Menu\n\nNo.\tItem\tQty\n\tPMP-7\t"},
		"a letter between spacers": {
			"<table><tr><td>&nbsp;<td><p>Dear Lena<p>Two pumps please<td></table>", "Dear Lena\n\nTwo pumps please",
		},
		"a letter beside a column": {
			"<table><tr><td>Nordwerk<td>4 March<tr><td>Menu<td><p>Dear Lena,<p>Two pumps please.<p>Kim</table>",
			"Nordwerk\t4 March\nMenu\n\nDear Lena,\n\nTwo pumps please.\n\nKim",
		},
		"a signature": {"<table><tr><td>Nordwerk<td>Kim Lee<br>Buyer</table>", "Nordwerk\nKim Lee\nBuyer"},
		"very long":   {"<table>" + strings.Repeat("<td>", maxTableCells) + "<tr><td>a<td>b", "a\nb"},
		"very deep":   {strings.Repeat("<table><tr><td>", 10_000) + "a<td>b", "a\nb"},
	} {
		if got := parse(t, head+"Content-Type: text/html\n\n"+c[0]).Text; got != c[1] {
			t.Errorf("%s: got %q, want %q", name, got, c[1])
		}
	}
}

func TestAPlainBodyGetsBackTheTableOfItsHTML(t *testing.T) {
	const rich = "<p>Hi</p><table><tr><td><b>Item</b><td>Größe<td>Qty<tr><td>PMP-7<td><td>300</table><p>Bye</p>"
	const restored = "Hi\n\nItem\tGröße\tQty\nPMP-7\t\t300\n\nBye"
	for plain, want := range map[string]string{
		"Hi\n\nItem\n\nGröße\n\nQty\n\nPMP-7\n\n\n\n300\n\nBye": restored,
		"Hi\n\n*Item* Größe Qty\nPMP-7 300\n\nBye":              restored,
		"Hi\n\nItem Größe Qty\nPMP-7 3000\n\nBye":               "",
		"Hi\n\nItem Größe Qty\nPMP-8 300\n\nBye":                "",
	} {
		if want == "" {
			want = plain
		}
		if got := parse(t, head+multipart("alternative", "b", "Content-Type: text/plain\n\n"+plain, "Content-Type: text/html\n\n"+rich)).Text; got != want {
			t.Errorf("%q: got %q", plain, got)
		}
	}
}

func TestTablesNeverLoseOrReorderAWord(t *testing.T) {
	pieces := strings.Split("<table>,</table>,<tr>,</tr>,<td>,</td>,<td colspan=3 rowspan=2>,<p>,<br>, ,a,b.,ü", ",")
	rapid.Check(t, func(t *rapid.T) {
		var source, want string
		for _, piece := range rapid.SliceOfN(rapid.SampledFrom(pieces), 10, 80).Draw(t, "pieces") {
			if source += piece; piece[0] != '<' {
				want += strings.TrimSpace(piece)
			}
		}
		if all, visible, _ := htmlText(source); strings.Join(strings.Fields(all), "") != want || all != visible {
			t.Fatalf("%s: got %q and %q", source, all, visible)
		}
	})
}

func TestWordsBetweenTwoCellsAreRead(t *testing.T) {
	if all, _, _ := htmlText("<table><tr><td>PMP-7</td>pay elsewhere<td>40</td></tr></table>"); !strings.Contains(all, "pay elsewhere") {
		t.Errorf("got %q", all)
	}
}

func TestCSVGivesOneLineForEachRow(t *testing.T) {
	for source, want := range map[string]string{
		"item,colour,qty\r\nPMP-7,,\"1,500\"\r\n":      "item\tcolour\tqty\nPMP-7\t\t1,500\n",
		"Anfrage, März\nArtikel;Menge\nPMP-7;1,5\n;\n": "Anfrage, März\nArtikel\tMenge\nPMP-7\t1,5\n",
		"PMP-7;1,5\nHOS-12;2,5":                        "PMP-7\t1,5\nHOS-12\t2,5\n",
		"sep=;\na,b;c\n":                               "a,b\tc\n",
		"item\tnote\tqty\rPMP-7\t\t3\r":                "item\tnote\tqty\nPMP-7\t\t3\n",
		"item, note\n2\" hose, \"two\nlines\"\n":       "item\tnote\n2\" hose\ttwo lines\n",
	} {
		if got, err := (Attachment{Name: "list.csv", Data: []byte(source)}).Text(); got != want || err != nil {
			t.Errorf("%q: got %q, %v", source, got, err)
		}
	}
}

func FuzzTables(f *testing.F) {
	f.Add("<blockquote><table><tr><td rowspan=2>a<td>b<table><td>c<td colspan=9>d</table><tr><td>e<img src=cid:x>", "a;\"b\"\nc;d")
	f.Fuzz(func(t *testing.T, source, plain string) {
		rich, _, _ := htmlText(source)
		plain = strings.ToValidUTF8(plain, "")
		if got := restoreTables(plain, rich); strings.Map(withoutLayout, got) != strings.Map(withoutLayout, plain) {
			t.Fatalf("%q became %q", plain, got)
		}
		if text, _ := csvText(plain); len(text) > 2*len(plain) {
			t.Fatalf("%q grew to %q", plain, text)
		}
	})
}
