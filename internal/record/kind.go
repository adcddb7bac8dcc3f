package record

import (
	"slices"
	"strings"
)

// Kind is the kind of value that a column holds. A cell that is not understood
// as its column's kind proves nothing.
type Kind string

// The kinds. A column that was given none proves each cell as it stands.
const (
	KindText     Kind = "text"     // has a letter or a digit
	KindNumber   Kind = "number"   // has a number, with any words around it
	KindQuantity Kind = "quantity" // above zero, with a known unit or none
	KindDuration Kind = "duration" // above zero, with a unit of time
	KindPrice    Kind = "price"    // above zero, in one currency, and perhaps for several pieces
	KindDate     Kind = "date"     // its source's reader checks it, since it knows the order of day and month
)

// kindsByName holds squashed names.
var kindsByName = map[string]Kind{
	"moq": KindQuantity, "minorder": KindQuantity, "minimumorder": KindQuantity, "minorderqty": KindQuantity,
	"minorderquantity": KindQuantity, "minimumorderquantity": KindQuantity, "mindestmenge": KindQuantity,
	"leadtime": KindDuration, "leadtimerange": KindDuration, "lieferzeit": KindDuration,
	"unitprice": KindPrice, "price": KindPrice, "preis": KindPrice, "prix": KindPrice, "precio": KindPrice,
	"quantitytiers": KindNumber,
}

// KindNamed returns the kind that a field or a column has by its name alone, or nothing.
func KindNamed(name string) Kind {
	name, _ = cutUnit(name)
	return kindsByName[string(squash(nil, name))]
}

// KindShown returns the kind of a column whose name does not settle it, given
// how many of its cells are filled and how many of those are figures.
func KindShown(title string, figures, filled int) Kind {
	name, note := cutUnit(title)
	words := strings.Split(Column(name), "_")
	last := words[len(words)-1]
	switch {
	case figures > 0 && last == "price":
		return KindPrice
	case 2*figures > filled, Currency(note) != "", measureNamed(note) != measure{},
		figures > 0 && (slices.Contains(quantityWords, last) || slices.Contains(moneyWords, last)):
		return KindNumber
	}
	return KindText
}

// IsDuration tells whether all of a cell is a length of time.
func IsDuration(cell string) bool {
	f, ok := readFigure(cell, nil)
	return ok && f.unit.class == ofTime
}

// IsFigure tells whether all of a cell is a number, a quantity, a duration or a price.
func IsFigure(cell string) bool {
	if cell != "" && digitsAt(cell, 0) == len(cell) {
		return true
	}
	f, ok := readFigure(cell, nil)
	return ok && !f.qualified
}
