package source

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
	"unicode/utf8"
)

var errDamaged = errors.New("the workbook is damaged or not completely saved")

// workbook is the parts of an XLSX file that give its cells their text.
type workbook struct {
	zip *zip.Reader

	Properties struct {
		Date1904 bool `xml:"date1904,attr"`
	} `xml:"workbookPr"`
	Tabs  []tab `xml:"sheets>sheet"`
	Parts []struct {
		ID     string `xml:"Id,attr"`
		Type   string `xml:"Type,attr"`
		Target string `xml:"Target,attr"`
	} `xml:"Relationship"`
	Formats []struct {
		ID   int    `xml:"numFmtId,attr"`
		Code string `xml:"formatCode,attr"`
	} `xml:"numFmts>numFmt"`
	Styles []struct {
		Format int `xml:"numFmtId,attr"`
	} `xml:"cellXfs>xf"`
}

type tab struct {
	Name  string `xml:"name,attr"`
	State string `xml:"state,attr"`
	Part  string `xml:"id,attr"`
}

// readXLSX reads one worksheet, with each cell as the spreadsheet shows it.
func (r reading) readXLSX(data []byte) (*sheet, error) {
	if bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")) {
		return nil, errors.New("the workbook has a password, or is in the old .xls format: save it as .xlsx with no password")
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errDamaged
	}
	w := &workbook{zip: archive}
	if err := errors.Join(w.unmarshal("xl/workbook.xml"), w.unmarshal("xl/_rels/workbook.xml.rels")); err != nil {
		return nil, err
	}
	chosen, err := r.chooseTab(w.Tabs)
	if err != nil {
		return nil, err
	}
	cells := &worksheet{}
	var text string
	for _, part := range w.Parts {
		name := path.Join("xl", part.Target)
		if path.IsAbs(part.Target) {
			name = part.Target[1:]
		}
		switch kind := path.Base(part.Type); {
		case part.ID == chosen.Part && text == "":
			text, err = w.unpack(name, maxUnpackedBytes)
		case kind == "styles" && w.Styles == nil:
			err = w.unmarshal(name)
		case kind == "sharedStrings" && cells.shared == nil:
			cells.shared, err = w.sharedStrings(name)
		}
		if err != nil {
			return nil, err
		}
	}
	cells.formats = w.formats()
	if len(w.Tabs) > 1 {
		cells.name = chosen.Name
	}
	return cells.read(text)
}

// chooseTab returns the sheet that the policy names, or the one with the
// source's name, or the first that is not hidden.
func (r reading) chooseTab(tabs []tab) (tab, error) {
	var names []string
	for _, t := range tabs {
		names = append(names, t.Name)
	}
	at := slices.IndexFunc(names, func(name string) bool { return sameKey(name, r.Sheet) })
	if r.Sheet == "" {
		if at = slices.IndexFunc(names, func(name string) bool { return sameKey(strings.ReplaceAll(name, " ", "_"), r.Name) }); at < 0 {
			at = slices.IndexFunc(tabs, func(t tab) bool { return t.State == "" || t.State == "visible" })
		}
	}
	if at < 0 {
		return tab{}, fmt.Errorf("the workbook has no sheet %q, only %.300s", r.Sheet, strings.Join(names, ", "))
	}
	return tabs[at], nil
}

// unpack relies on archive/zip to refuse a part that is longer than it claims.
func (w *workbook) unpack(name string, limit int64) (string, error) {
	f, err := w.zip.Open(name)
	if err != nil {
		return "", errDamaged
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil || info.Size() < 0 || info.Size() > limit {
		return "", fmt.Errorf("%s in the workbook unpacks to more than %d MiB", name, limit>>20)
	}
	var text strings.Builder
	text.Grow(int(info.Size()))
	if _, err := io.Copy(&text, f); err != nil || !utf8.ValidString(text.String()) {
		return "", errDamaged
	}
	return text.String(), nil
}

func (w *workbook) unmarshal(name string) error {
	text, err := w.unpack(name, maxFileBytes/4)
	if err == nil && xml.NewDecoder(strings.NewReader(text)).Decode(w) != nil {
		return errDamaged
	}
	return err
}

func (w *workbook) sharedStrings(name string) ([]string, error) {
	text, err := w.unpack(name, maxUnpackedBytes)
	shared := []string{}
	for t := (&tags{rest: text}); t.next(); {
		if t.name == "si" && !t.closes {
			if shared = append(shared, t.richText()); len(shared) > maxCells {
				return nil, errTooManyCells
			}
		}
	}
	return shared, err
}

func (w *workbook) formats() []*format {
	codes := map[int]string{}
	for _, f := range w.Formats {
		codes[f.ID] = f.Code
	}
	parsed := map[int]*format{}
	var formats []*format
	for _, style := range w.Styles {
		if parsed[style.Format] == nil {
			code, custom := codes[style.Format]
			if !custom {
				code = builtinFormat(style.Format)
			}
			parsed[style.Format] = parseFormat(code, w.Properties.Date1904)
		}
		formats = append(formats, parsed[style.Format])
	}
	return formats
}
