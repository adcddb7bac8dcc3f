package tnef

import (
	"bytes"
	"cmp"
	"encoding/hex"
	"errors"
	"html"
	"strconv"
	"strings"
	"unicode/utf16"
)

const maxGroupDepth = 256

// A group is the state that RTF's braces save and restore.
type group struct {
	silent   bool // it holds settings, not text
	markup   bool // it holds the HTML from which the RTF was made (MS-OXRTFEX)
	rtfOnly  bool // its text stands in for that HTML
	hidden   bool
	font     int
	fallback int // how many bytes repeat each Unicode character for old programs
}

type converter struct {
	group
	out                strings.Builder
	raw                []byte   // text in a code page, not yet written
	units              []uint16 // text in UTF-16, not yet written
	skip               int
	codePage           int
	fontPages          map[int]int
	fromHTML, pictured bool
	inTable            bool // as the paragraph's settings say
	tableOpen, inCell  bool // as the HTML so far stands
}

var (
	characters = map[string]rune{
		"tab": ' ', "emdash": '—', "endash": '–', "bullet": '•', "lquote": '‘', "rquote": '’', "ldblquote": '“', "rdblquote": '”',
		"emspace": ' ', "enspace": ' ', "~": ' ', "_": '-',
	}
	// The code page of each of a font's character sets.
	charsets = map[int]int{128: 932, 129: 949, 134: 936, 136: 950, 161: 1253, 162: 1254, 163: 1258, 177: 1255, 178: 1256, 186: 1257, 204: 1251, 222: 874, 238: 1250}
)

// rtfToHTML keeps a body's words, lines and tables, and reports whether it
// holds a picture or an object.
func rtfToHTML(rtf []byte) (source string, pictured bool, err error) {
	c := converter{group: group{fallback: 1}, fontPages: map[int]int{}}
	var saved []group
	for r := (&reader{rest: rtf}); len(r.rest) > 0; {
		switch b := r.take(1)[0]; b {
		case '{':
			if c.flush(); len(saved) == maxGroupDepth {
				return "", false, errors.New("it is nested too deeply")
			}
			saved = append(saved, c.group)
		case '}':
			if c.flush(); len(saved) > 0 {
				c.group, saved, c.skip = saved[len(saved)-1], saved[:len(saved)-1], 0
			}
		case '\\':
			c.control(r)
		case '\r', '\n', 0:
		default:
			c.addByte(b)
		}
	}
	if len(saved) > 0 {
		return "", false, errDamaged
	}
	c.flush()
	return c.out.String(), c.pictured, nil
}

// control reads what follows a backslash: a symbol, or a word and its number.
func (c *converter) control(r *reader) {
	word := string(r.take(max(1, len(r.rest)-len(bytes.TrimLeftFunc(r.rest, isLetter)))))
	switch {
	case word == "'":
		value, _ := hex.DecodeString(string(r.take(2)))
		for _, b := range value {
			c.addByte(b)
		}
	case word == `\` || word == "{" || word == "}":
		c.addByte(word[0])
	case word == "" || !isLetter(rune(word[0])):
		c.obey(word, 1)
	default:
		digits := r.take(len(r.rest) - len(bytes.TrimLeft(bytes.TrimPrefix(r.rest, []byte("-")), "0123456789")))
		n, err := strconv.Atoi(string(digits))
		if err != nil {
			n = 1
		}
		if r.rest = bytes.TrimPrefix(r.rest, []byte(" ")); word == "bin" {
			r.take(n)
		}
		c.obey(word, n)
	}
}

func isLetter(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }

func (c *converter) obey(word string, n int) {
	if word == "u" {
		c.addUnit(uint16(n))
		c.skip = c.fallback
		return
	}
	if r, ok := characters[word]; ok {
		c.addUnit(uint16(r))
		return
	}
	c.flush()
	switch word {
	case "*", "fonttbl", "colortbl", "stylesheet", "info", "nonesttables":
		c.silent = true
	case "shptxt": // a text box, inside a shape's settings
		c.silent = false
	case "pict", "object":
		c.silent, c.pictured = true, c.pictured || !c.rtfOnly
	case "fromhtml":
		c.fromHTML = true
	case "htmltag":
		c.silent, c.markup, c.rtfOnly = !c.fromHTML, true, false
	case "htmlrtf":
		c.rtfOnly = c.fromHTML && n != 0
	case "ansicpg":
		c.codePage = n
	case "f":
		c.font = n
	case "fcharset":
		c.fontPages[c.font] = charsets[n]
	case "uc":
		c.fallback = n
	case "v", "plain":
		c.hidden = word == "v" && n != 0
	default:
		c.layOut(word)
	}
}

// layOut follows lines and tables. RTF marks only the ends of cells and rows.
func (c *converter) layOut(word string) {
	if c.silent || c.rtfOnly {
		return
	}
	switch word {
	case "par", "line", "sect", "page", "nestcell", "\n", "\r":
		if c.fromHTML {
			c.out.WriteString("\n")
		} else {
			c.startText()
			c.out.WriteString("<br>")
		}
	case "intbl":
		c.inTable = true
	case "pard":
		c.inTable = false
	case "cell":
		c.inTable = true
		c.startText()
		c.out.WriteString("</td>")
		c.inCell = false
	case "row":
		c.out.WriteString("<tr>")
	}
}

// startText opens or closes the table and the cell that the paragraph's settings call for.
func (c *converter) startText() {
	switch {
	case c.fromHTML:
		return
	case c.inTable && !c.tableOpen:
		c.out.WriteString("<table>")
	case !c.inTable && c.tableOpen && !c.inCell:
		c.out.WriteString("</table>")
	}
	if c.inTable && !c.inCell {
		c.out.WriteString("<td>")
		c.inCell = true
	}
	c.tableOpen = c.inCell
}

func (c *converter) addByte(b byte) {
	if c.skip > 0 {
		c.skip--
		return
	}
	if len(c.units) > 0 {
		c.flush()
	}
	c.raw = append(c.raw, b)
}

func (c *converter) addUnit(unit uint16) {
	if len(c.raw) > 0 {
		c.flush()
	}
	c.units = append(c.units, unit)
}

// flush writes the text gathered so far, before the state that it was read in changes.
func (c *converter) flush() {
	raw, units := c.raw, c.units
	if c.raw, c.units = raw[:0], units[:0]; len(raw)+len(units) == 0 || c.silent || c.rtfOnly {
		return
	}
	text := string(utf16.Decode(units))
	if len(raw) > 0 {
		text = decode(raw, cmp.Or(c.fontPages[c.font], c.codePage))
	}
	switch c.startText(); {
	case c.markup:
		c.out.WriteString(text)
	case c.hidden:
		c.out.WriteString("<i hidden>" + html.EscapeString(text) + "</i>")
	default:
		c.out.WriteString(html.EscapeString(text))
	}
}
