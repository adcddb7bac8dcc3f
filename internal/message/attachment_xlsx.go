package message

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/xuri/excelize/v2"
)

const (
	maxCells = 2_000_000
	// Excel's own limits are lower. A format is looked up and parsed for each cell.
	maxFormats    = 1000
	maxFormatSize = 512
)

// sheetText gives every sheet, hidden ones too, as lines of cells between tabs,
// and then the words of comments, text boxes, headers and footers.
func sheetText(data []byte) (string, error) {
	f, err := openOffice(data, "XLSX workbook")
	if err != nil {
		return "", err
	}
	// This goes first, since the library passes over damage and does not bound nesting.
	remarks, err := f.remarks()
	if err != nil {
		return "", err
	}
	// Equal limits keep the library from spilling into temporary files.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked, ShortDatePattern: "yyyy-mm-dd"})
	if err != nil {
		return "", fmt.Errorf("it is damaged or no XLSX workbook: %w", err)
	}
	defer book.Close()
	if err := dropNumberFormats(book); err != nil {
		return "", err
	}
	var text strings.Builder
	cells := 0
	for _, sheet := range book.GetSheetList() {
		rows, err := book.Rows(sheet)
		if err != nil {
			return "", fmt.Errorf("its sheet %q is damaged: %w", sheet, err)
		}
		for width := 0; rows.Next(); {
			row, err := rows.Columns()
			if err != nil {
				return "", fmt.Errorf("its sheet %q is damaged: %w", sheet, err)
			}
			if len(row) > 0 {
				width = max(width, len(row))
				row = append(row, make([]string, width-len(row))...)
			}
			size := text.Len()
			for _, cell := range row {
				size += len(cell)
			}
			if cells += 1 + len(row); cells > maxCells || size > maxText {
				return "", errTooMuchText
			}
			writeRow(&text, row)
		}
		if err := errors.Join(rows.Error(), rows.Close()); err != nil {
			return "", fmt.Errorf("its sheet %q is damaged: %w", sheet, err)
		}
		text.WriteByte('\n')
	}
	if blank(text.String()) {
		return remarks, errors.New("its cells hold no text")
	}
	return strings.Trim(text.String()+remarks, "\n") + "\n", f.unread
}

// remarks returns a workbook's words that stand in no cell, and notes its pictures.
func (f *officeFile) remarks() (string, error) {
	var p page
	for _, part := range f.xmlParts() {
		var root, inside string
		err := walkXML(part, func(token xml.Token) {
			switch e := token.(type) {
			case xml.StartElement:
				if inside = e.Name.Local; root == "" {
					root = inside
				}
				if inside == "picture" || inside == "richValueRels" || inside == "cellImage" { // behind the cells, or in one
					f.miss(errHoldsPicture)
				}
			case xml.EndElement:
				if inside = ""; e.Name.Local == "p" || e.Name.Local == "text" || isMargin(e.Name.Local) {
					p.endLine()
				}
			case xml.CharData:
				inCell := root == "sst" || root == "worksheet"
				if inside == "t" && !inCell || inside == "text" || isMargin(inside) {
					p.write(string(e), true)
				}
			}
			f.notePictures(token, true)
		})
		if err != nil {
			return "", err
		}
	}
	return p.finish(), nil
}

func isMargin(element string) bool {
	return strings.HasSuffix(element, "Header") || strings.HasSuffix(element, "Footer")
}

// A number format is made of quoted or escaped words, settings in brackets,
// padding, places for digits, and single characters.
var formatToken = regexp.MustCompile(`"[^"]*"|\\.|\[[^\]]*\]|[_*].|(?i:general)|[#0?][#0?,.]*(?:[Ee][+-]0+| [#0?]+/[#0-9?]+)?|.`)

// dropNumberFormats makes the library give each number as its plain value, since
// "300.000" reads as three hundred thousand in half the world. Dates and times
// keep their formats.
func dropNumberFormats(book *excelize.File) error {
	const none, shortDate = -1, 14
	styles := book.Styles
	if styles == nil || styles.CellXfs == nil {
		return nil
	}
	kept := map[int]bool{}
	if styles.NumFmts != nil {
		for _, format := range styles.NumFmts.NumFmt {
			if len(styles.NumFmts.NumFmt) > maxFormats || len(format.FormatCode) > maxFormatSize {
				return errors.New("it has more number formats, or longer ones, than a spreadsheet allows")
			}
			format.FormatCode, format.FormatCode16 = plainFormat(format.FormatCode), ""
			kept[format.NumFmtID] = format.FormatCode != ""
		}
	}
	for i, style := range styles.CellXfs.Xf {
		if style.NumFmtID == nil {
			continue
		}
		id := *style.NumFmtID
		switch keep, custom := kept[id]; {
		case keep, !custom && (id >= 14 && id <= 22 || id >= 45 && id <= 47):
		case !custom && (id >= 27 && id <= 36 || id >= 50 && id <= 58): // dates of East Asian editions
			id = shortDate
		default:
			id = none
		}
		styles.CellXfs.Xf[i].NumFmtID = &id
	}
	return nil
}

// plainFormat returns a date's format as it is, and a number's with only its
// words, as in "50 cartons". It returns "" for a format that adds no word, or that
// shows thousands or hundredths of the value, which its words would then misname.
func plainFormat(code string) string {
	var plain strings.Builder
	worded, scaled := false, false
	for _, token := range formatToken.FindAllString(code, -1) {
		switch first := token[0]; {
		case len(token) == 1 && strings.Contains("ymdhsYMDHS", token):
			return code
		case first == '"' || first == '\\':
			worded = worded || strings.ContainsFunc(token, unicode.IsLetter)
		case first == '#' || first == '0' || first == '?' || first == '%':
			scaled, token = scaled || first == '%' || strings.HasSuffix(token, ","), `0.#########`
		}
		plain.WriteString(token)
	}
	if !worded || scaled {
		return ""
	}
	return plain.String()
}
