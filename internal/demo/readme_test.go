package demo_test

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/png"
	"maps"
	"os"
	"slices"
	"testing"

	"github.com/countersign-project/countersign/internal/testbed"
)

var readme = flag.String("card", "", "write the README's picture to this file")

func TestTheReadmesPictureShowsAQuoteBesideItsMail(t *testing.T) {
	if *readme == "" {
		t.Skip("make screenshot takes it")
	}
	browser, d := testbed.Chromium(t), start(t)
	tab := d.signIn(browser.Tab(t, testbed.Screen{Width: 1280, Height: 1100, Scale: 1.5}))
	tab.Open(d.URL + d.card("tom@northpipe.example VLV-20"))
	tab.Expect("Quotation Q-", "USD 7,900.00", "PDF", "Please quote for", "Approve")
	testbed.Eval[bool](tab, `document.querySelector(".demo").hidden = true`)
	shot, err := png.Decode(bytes.NewReader(tab.Screenshot()))
	if err != nil {
		t.Fatal(err)
	}
	var small bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&small, paletted(shot)); err != nil || small.Len() >= 200_000 {
		t.Fatalf("the picture has %d bytes: %v", small.Len(), err)
	}
	if err := os.WriteFile(*readme, small.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
}

// paletted keeps a picture's commonest colours, leaving out the rare ones that are close to another.
func paletted(from image.Image) *image.Paletted {
	size, counts := from.Bounds(), map[color.Color]int{}
	for i := range size.Dx() * size.Dy() {
		counts[from.At(i%size.Dx(), i/size.Dx())]++
	}
	to, index := image.NewPaletted(size, color.Palette{color.White}), map[color.Color]uint8{}
	for _, c := range slices.SortedFunc(maps.Keys(counts), func(a, b color.Color) int { return counts[b] - counts[a] }) {
		r, g, b, _ := c.RGBA()
		nr, ng, nb, _ := to.Palette.Convert(c).RGBA()
		apart := max(r, nr) - min(r, nr) + max(g, ng) - min(g, ng) + max(b, nb) - min(b, nb)
		if len(to.Palette) < 256 && (counts[c] > 1000 || apart > 20<<8) {
			to.Palette = append(to.Palette, c)
		}
		index[c] = uint8(to.Palette.Index(c))
	}
	for i := range to.Pix {
		to.Pix[i] = index[from.At(i%size.Dx(), i/size.Dx())]
	}
	return to
}
