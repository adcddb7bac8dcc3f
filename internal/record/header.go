package record

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Header names the cells of the rows that share it.
type Header struct {
	titles []string // as written
	names  []string
	units  []string       // from a title such as "Price (USD)"
	index  map[string]int // by name and by squashed name; -1 where two columns fit
	json   bool           // cells are JSON values

	kinds    []Kind   // nil if no column has one
	ownUnits []string // that the source adds to the known ones
}

// WithKinds returns the header with a kind for each column, and with more words that are units.
func (h *Header) WithKinds(kinds []Kind, units []string) *Header {
	held := *h
	held.kinds, held.ownUnits = kinds, units
	return &held
}

// Kind returns the kind of value that a column holds, or nothing.
func (h *Header) Kind(i int) Kind {
	if i < 0 || i >= len(h.kinds) {
		return ""
	}
	return h.kinds[i]
}

// SheetHeader returns the header of rows whose cells are text. A title that
// ends in a unit or currency, as "Lead time (days)" does, also answers to the
// name without it.
func SheetHeader(titles []string) *Header { return newHeader(titles, false) }

// JSONHeader returns the header of rows whose cells are JSON values.
func JSONHeader(names []string) *Header { return newHeader(names, true) }

func newHeader(titles []string, json bool) *Header {
	h := &Header{titles: titles, names: slices.Clone(titles), units: make([]string, len(titles)), index: map[string]int{}, json: json}
	for i, title := range titles {
		claim(h.index, string(squash(nil, title)), i)
	}
	short := map[string]int{}
	for i, title := range titles {
		if json {
			h.index[title] = i
			continue
		}
		h.names[i] = Column(title)
		if at := h.index[string(squash(nil, title))]; at == i {
			h.index[h.names[i]] = i
		}
		if name, unit := cutUnit(title); unit != "" {
			h.units[i] = unit
			claim(short, string(squash(nil, name)), i)
		}
	}
	for name, i := range short {
		if _, taken := h.index[name]; !taken {
			h.index[name] = i
		}
	}
	delete(h.index, "")
	return h
}

func claim(index map[string]int, name string, i int) {
	if _, taken := index[name]; taken {
		i = -1
	}
	index[name] = i
}

// TitleName returns a title without its unit, in the form in which names compare.
func TitleName(title string) string {
	name, _ := cutUnit(title)
	return string(squash(nil, name))
}

// cutUnit splits "Price (USD)", "Price USD" or "Lead time [days]".
func cutUnit(title string) (name, unit string) {
	title = strings.TrimSpace(title)
	at := strings.LastIndexAny(title, "([ _")
	if strings.HasSuffix(title, ")") || strings.HasSuffix(title, "]") {
		at = strings.LastIndexAny(title, "([")
	}
	if at <= 0 {
		return title, ""
	}
	name, unit = title[:at], strings.Trim(title[at+1:], ")] ")
	unit = strings.TrimPrefix(unit, "in ")
	if code := Currency(unit); code != "" {
		return name, code
	}
	if title[at] == '(' || title[at] == '[' || units[strings.ToLower(unit)] != "" {
		return name, unit
	}
	return title, ""
}

// Index returns the position of a column, or -1 if no column or more than one
// has that name. Names match ignoring letter case, spacing and punctuation.
func (h *Header) Index(column string) int {
	if h == nil {
		return -1
	}
	if i, ok := h.index[column]; ok {
		return i
	}
	if h.json && strings.Contains(column, ".") {
		return -1 // a path
	}
	var room [64]byte
	if i, ok := h.index[string(squash(room[:0], column))]; ok {
		return i
	}
	return -1
}

func squash(to []byte, name string) []byte {
	for _, r := range name {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			to = utf8.AppendRune(to, unicode.ToLower(r))
		}
	}
	return to
}

// Column returns a column's name in snake_case: "Unit Price" and "UnitPrice"
// are both unit_price.
func Column(name string) string {
	var b strings.Builder
	var last rune
	gap := false
	for _, r := range name {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			gap = true
			continue
		}
		if b.Len() > 0 && (gap || unicode.IsLower(last) && unicode.IsUpper(r)) {
			b.WriteByte('_')
		}
		b.WriteRune(unicode.ToLower(r))
		last, gap = r, false
	}
	return b.String()
}
