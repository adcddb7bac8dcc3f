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

	// Between the margins, what is as wide as a sentence may be one.
	margin          = 0.1
	maxWidth        = 1.0 / 3
	maxCurvesOfWide = 200
	minLetterHeight = 4 // in points; anything thinner is a rule
)

// An artwork sums up what a page shows other than text.
type artwork struct {
	page, middle       box
	pictured, inMiddle float64 // areas
	curves             int
	body               box // the page without its top and bottom margins
	sideways           bool
	wide               bool // whether a picture in the body is as wide as a sentence
	outlines           box  // around the filled curves in the body
	outlineCurves      int
}

func (f *file) blankPage(attributes dict) artwork {
	page := f.box(attributes["MediaBox"])
	if page.area() == 0 {
		page = box{0, 0, 612, 792} // what viewers assume
	}
	if cropped := page.within(f.box(attributes["CropBox"])); cropped.area() > 0 {
		page = cropped
	}
	sideways := int(f.number(attributes["Rotate"]))%180 != 0
	band := func(margin float64) box {
		if sideways {
			return box{margin, 0, 1 - margin, 1}.under(unitSquare.onto(page))
		}
		return box{0, margin, 1, 1 - margin}.under(unitSquare.onto(page))
	}
	return artwork{page: page, middle: band(0.25), body: band(margin), sideways: sideways, outlines: nowhere}
}

func (a *artwork) inBody(b box) bool { return 2*b.within(a.body).area() > b.area() }

func (a *artwork) isWide(b box) bool {
	if a.sideways {
		return b.height() > maxWidth*a.page.height() && b.width() >= minLetterHeight
	}
	return b.width() > maxWidth*a.page.width() && b.height() >= minLetterHeight
}

func (a *artwork) addOutline(shape box, curves int) {
	if curves > 0 && a.inBody(shape) {
		a.outlines, a.outlineCurves = a.outlines.join(shape), a.outlineCurves+curves
	}
}

func (a *artwork) add(picture box) {
	a.pictured += picture.within(a.page).area()
	a.inMiddle += picture.within(a.middle).area()
	a.wide = a.wide || a.inBody(picture) && a.isWide(picture)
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
	return !small || a.curves > curves || a.wide || a.outlineCurves > maxCurvesOfWide && a.isWide(a.outlines)
}

// isPicture reports whether a pattern paints with pictures or letters rather
// than with colours.
func (f *file) isPicture(pattern any) bool {
	tile, _ := f.resolve(pattern).(stream)
	resources := f.dict(tile.dict["Resources"])
	return len(f.dict(resources["XObject"]))+len(f.dict(resources["Font"])) > 0
}
