package pdf

import (
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
)

// A font says which letters a string's codes stand for, and how wide they are.
type font struct {
	codeSize     int              // in bytes
	letters      map[int]string   // from the font's own tables
	encoding     *charmap.Charmap // for the codes that those leave out
	unicode      bool             // the codes are UTF-16
	widths       map[int]float64  // in text units
	standard     *metrics         // for a font that states no widths
	defaultWidth float64
}

const unknown = string(utf8.RuneError)

func (ft *font) letter(code int) string {
	switch letter, ok := ft.letters[code]; {
	case ok:
		return letter
	case ft.unicode:
		return string(rune(code))
	case ft.encoding != nil && code >= ' ':
		return string(ft.encoding.DecodeByte(byte(code)))
	}
	return unknown
}

func (ft *font) width(code int, letter string) float64 {
	if width, ok := ft.widths[code]; ok {
		return width
	}
	if ft.standard != nil {
		return ft.standard.width(letter)
	}
	return ft.defaultWidth
}

func (f *file) readFont(d dict) *font {
	f.spend(64 * valueCost)
	ft := &font{codeSize: 1, letters: map[int]string{}, widths: map[int]float64{}, defaultWidth: 0.5}
	encoding, _ := f.resolve(d["Encoding"]).(name)
	if descendants := f.array(d["DescendantFonts"]); len(descendants) > 0 {
		ft.codeSize, ft.defaultWidth = 2, 1
		ft.unicode = strings.Contains(string(encoding), "UCS2") || strings.Contains(string(encoding), "UTF16")
		f.readWideWidths(ft, f.dict(descendants[0]))
	} else {
		ft.encoding = charmap.Windows1252
		if encoding == "MacRomanEncoding" || f.dict(d["Encoding"])["BaseEncoding"] == name("MacRomanEncoding") {
			ft.encoding = charmap.Macintosh
		}
		// A symbolic font that is in the file may give its codes any meaning.
		const symbolic = 4
		if about := f.dict(d["FontDescriptor"]); int(f.number(about["Flags"]))&symbolic != 0 && encoding == "" && f.dict(d["Encoding"])["BaseEncoding"] == nil {
			ft.encoding = nil
		}
		unit := 0.001
		if m := f.array(d["FontMatrix"]); len(m) > 0 {
			unit = f.number(m[0])
		}
		f.readWidths(ft, int(f.number(d["FirstChar"])), f.array(d["Widths"]), unit)
		if base, _ := f.resolve(d["BaseFont"]).(name); len(ft.widths) == 0 {
			ft.standard = standardMetrics(string(base[:min(len(base), 64)]))
		}
		f.readDifferences(ft, f.array(f.dict(d["Encoding"])["Differences"]))
	}
	if table, ok := f.resolve(d["ToUnicode"]).(stream); ok {
		f.readToUnicode(ft, f.unpack(table))
	}
	return ft
}

func (f *file) readWidths(ft *font, first int, widths array, unit float64) {
	for i := 0; i < len(widths) && f.spend(2*valueCost); i++ {
		ft.widths[first+i] = f.number(widths[i]) * unit
	}
}

// readWideWidths reads a list of "first [widths]" and "first last width".
func (f *file) readWideWidths(ft *font, d dict) {
	if d["DW"] != nil {
		ft.defaultWidth = f.number(d["DW"]) / 1000
	}
	for w := f.array(d["W"]); len(w) >= 2 && f.spend(valueCost); {
		first := int(f.number(w[0]))
		if list := f.array(w[1]); list != nil || len(w) == 2 {
			f.readWidths(ft, first, list, 0.001)
			w = w[2:]
			continue
		}
		for code := first; code <= int(f.number(w[1])) && f.spend(2*valueCost); code++ {
			ft.widths[code] = f.number(w[2]) / 1000
		}
		w = w[3:]
	}
}

func (f *file) readDifferences(ft *font, differences array) {
	code := 0
	for i := 0; i < len(differences) && f.spend(4*valueCost); i++ {
		if glyph, ok := differences[i].(name); ok {
			ft.letters[code] = glyphLetter(string(glyph[:min(len(glyph), 40)]))
			code++
		} else {
			code = int(f.number(differences[i]))
		}
	}
}

var glyphs = map[string]string{
	"zero": "0", "one": "1", "two": "2", "three": "3", "four": "4", "five": "5", "six": "6", "seven": "7", "eight": "8", "nine": "9",
	"space": " ", "period": ".", "comma": ",", "colon": ":", "semicolon": ";", "hyphen": "-", "endash": "–", "slash": "/", "percent": "%",
	"question": "?", "exclam": "!", "parenleft": "(", "parenright": ")", "quoteright": "’", "quotesingle": "'", "at": "@", "plus": "+",
	"dollar": "$", "Euro": "€", "germandbls": "ß", "ff": "ff", "fi": "fi", "fl": "fl", "ffi": "ffi", "ffl": "ffl", "bullet": "•",
	"acute": "\u0301", "grave": "\u0300", "circumflex": "\u0302", "tilde": "\u0303", "dieresis": "\u0308", "cedilla": "\u0327",
}

// glyphLetter reads a glyph's name: "a", "comma", "adieresis" or "uni00E4".
func glyphLetter(glyph string) string {
	if code, err := strconv.ParseUint(strings.TrimPrefix(glyph, "uni"), 16, 16); err == nil && len(glyph) == 7 {
		return string(rune(code))
	}
	switch {
	case len(glyph) <= 1:
		return glyph
	case glyphs[glyph] != "":
		return glyphs[glyph]
	case glyphs[glyph[1:]] != "":
		return norm.NFC.String(glyph[:1] + glyphs[glyph[1:]])
	}
	return unknown
}

func (f *file) readToUnicode(ft *font, table []byte) {
	var operands array
	for p := (parser{f, table}); p.more(); {
		v := p.value(0)
		if _, ends := v.(keyword); !ends {
			operands = append(operands, v)
			continue
		}
		for ; v == keyword("endbfchar") && len(operands) >= 2; operands = operands[2:] {
			ft.letters[codeOf(operands[0])] = lettersOf(operands[1], 0)
		}
		for ; v == keyword("endbfrange") && len(operands) >= 3; operands = operands[3:] {
			first, last := codeOf(operands[0]), codeOf(operands[1])
			list, _ := operands[2].(array)
			for i := 0; first+i <= last && f.spend(4*valueCost); i++ {
				if i < len(list) {
					ft.letters[first+i] = lettersOf(list[i], 0)
				} else {
					ft.letters[first+i] = lettersOf(operands[2], i)
				}
			}
		}
		operands = operands[:0]
	}
}

func codeOf(v any) (code int) {
	raw, _ := v.(string)
	for i := range min(len(raw), 2) {
		code = code<<8 | int(raw[i])
	}
	return code
}

// lettersOf reads UTF-16, with offset added to its last unit. No ligature has
// more than a few letters.
func lettersOf(v any, offset int) string {
	raw, _ := v.(string)
	var units []uint16
	for ; len(raw) >= 2 && len(units) < 8; raw = raw[2:] {
		units = append(units, uint16(codeOf(raw)))
	}
	if len(units) == 0 {
		return unknown
	}
	units[len(units)-1] += uint16(offset)
	return norm.NFKC.String(string(utf16.Decode(units))) // "ﬁ" is two letters
}
