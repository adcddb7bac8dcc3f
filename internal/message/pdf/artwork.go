package pdf

// Pictures are never read, so their size and place must tell a letterhead from
// a scan. These are the shares of a page that they may cover.
const (
	maxPictured       = 0.20
	maxPicturedSparse = 0.08 // on a page with fewer than sparseGlyphs letters
	maxPicturedMiddle = 0.04 // between the top quarter and the bottom quarter
	sparseGlyphs      = 200

	// A letter that is drawn as an outline takes about ten curves, so this
	// allows for a logo but not for a paragraph.
	maxCurves       = 3000
	maxCurvesSparse = 500
)

// An artwork sums up what a page shows other than text.
type artwork struct {
	page, middle       box
	pictured, inMiddle float64 // areas
	curves             int
}

func (f *file) blankPage(attributes dict) artwork {
	page := f.box(attributes["MediaBox"])
	if page.area() == 0 {
		page = box{0, 0, 612, 792} // what viewers assume
	}
	if cropped := page.within(f.box(attributes["CropBox"])); cropped.area() > 0 {
		page = cropped
	}
	middle := box{0, 0.25, 1, 0.75}
	if int(f.number(attributes["Rotate"]))%180 != 0 {
		middle = box{0.25, 0, 0.75, 1}
	}
	return artwork{page: page, middle: middle.under(unitSquare.onto(page))}
}

func (a *artwork) add(picture box) {
	a.pictured += picture.within(a.page).area()
	a.inMiddle += picture.within(a.middle).area()
}

// mayHoldWords reports whether there is more of it than a logo, a signature
// and a stamp would explain on a page with so many letters.
func (a *artwork) mayHoldWords(glyphs int) bool {
	share, curves := maxPictured, maxCurves
	switch {
	case glyphs == 0:
		share, curves = 0, 0
	case glyphs < sparseGlyphs:
		share, curves = maxPicturedSparse, maxCurvesSparse
	}
	// Asked this way round, an area that is not a number counts as too large.
	small := a.pictured <= share*a.page.area() && a.inMiddle <= maxPicturedMiddle*a.page.area()
	return !small || a.curves > curves
}

// isPicture reports whether a pattern paints with pictures or letters rather
// than with colours.
func (f *file) isPicture(pattern any) bool {
	tile, _ := f.resolve(pattern).(stream)
	resources := f.dict(tile.dict["Resources"])
	return len(f.dict(resources["XObject"]))+len(f.dict(resources["Font"])) > 0
}
