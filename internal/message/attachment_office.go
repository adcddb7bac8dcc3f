package message

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html/charset"
)

const (
	maxUnpacked    = 16 << 20
	maxPackedFiles = 2000
	maxXMLDepth    = 256
	emuPerPixel    = 9525 // the unit of Office's drawings

	// A letterhead may be repeated for first, odd and even pages.
	maxDocumentLogosArea = 4 * maxLogoArea
)

var (
	errUnpacked     = fmt.Errorf("it unpacks to more than %d MB", maxUnpacked>>20)
	errHoldsPicture = errors.New("it holds a picture")
	errHoldsFile    = errors.New("it has other files inside it")
)

// An officeFile is a DOCX or XLSX file: a zip archive of XML parts.
type officeFile struct {
	parts    []*zip.File
	drawing  size  // of the drawing that is being read
	pictured bool  // whether that drawing holds a picture
	logos    int   // their area so far
	unread   error // the first thing that a person sees and the text lacks
}

// openOffice trusts the sizes that the archive states, since archive/zip
// refuses to unpack more than those.
func openOffice(data []byte, kind string) (*officeFile, error) {
	r, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, fmt.Errorf("it is damaged, locked with a password or no %s: %w", kind, err)
	}
	if len(r.File) > maxPackedFiles {
		return nil, fmt.Errorf("it has more than %d parts", maxPackedFiles)
	}
	f, left, seen := &officeFile{parts: r.File}, uint64(maxUnpacked), map[string]bool{}
	for _, part := range r.File {
		name := strings.ToLower(part.Name)
		switch {
		case part.UncompressedSize64 > left:
			return nil, errUnpacked
		case seen[name]:
			return nil, errors.New("it is damaged: two of its parts have one name")
		case path.Base(path.Dir(name)) == "embeddings" && part.UncompressedSize64 > 0:
			f.miss(errHoldsFile)
		}
		left, seen[name] = left-part.UncompressedSize64, true
	}
	return f, nil
}

// xmlParts leaves out themes and building blocks, which no page shows.
func (f *officeFile) xmlParts() []*zip.File {
	return slices.DeleteFunc(slices.Clone(f.parts), func(part *zip.File) bool {
		folder := path.Base(path.Dir(part.Name))
		return !strings.EqualFold(path.Ext(part.Name), ".xml") || folder == "theme" || folder == "glossary"
	})
}

func (f *officeFile) miss(cause error) {
	if f.unread == nil {
		f.unread = cause
	}
}

// notePictures follows the tokens of drawings, and lets a picture pass only if
// a logo may stand there and it is shown no larger than one.
func (f *officeFile) notePictures(token xml.Token, mayBeLogo bool) {
	switch e := token.(type) {
	case xml.StartElement:
		switch e.Name.Local {
		case "extent", "ext":
			if width := number(attribute(e, "cx")); width > 0 {
				f.drawing.width = max(f.drawing.width, width/emuPerPixel)
				f.drawing.height = max(f.drawing.height, number(attribute(e, "cy"))/emuPerPixel)
			}
		case "blip":
			f.pictured = true
		case "imagedata", "contentPart": // an old kind of picture, and handwriting
			if attribute(e, "id") != "" || attribute(e, "relid") != "" {
				f.miss(errHoldsPicture)
			}
		}
	case xml.EndElement:
		if name := e.Name.Local; name != "drawing" && !strings.HasSuffix(name, "Anchor") {
			return
		}
		if f.pictured {
			if f.logos += f.drawing.area(); !mayBeLogo || !f.drawing.fitsLogo() || f.logos > maxDocumentLogosArea {
				f.miss(errHoldsPicture)
			}
		}
		f.drawing, f.pictured = size{}, false
	}
}

// walkXML calls visit with each token of a part.
func walkXML(part *zip.File, visit func(xml.Token)) error {
	r, err := part.Open()
	if err != nil {
		return fmt.Errorf("it is damaged: %w", err)
	}
	defer r.Close()
	d := xml.NewDecoder(r)
	d.CharsetReader = charset.NewReaderLabel
	for depth := 0; depth <= maxXMLDepth; {
		token, err := d.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return fmt.Errorf("it is damaged: %.200w", err)
		}
		switch token.(type) {
		case xml.StartElement:
			depth++
		case xml.EndElement:
			depth--
		}
		visit(token)
	}
	return errors.New("it is nested too deeply")
}

func attribute(e xml.StartElement, name string) string {
	if i := slices.IndexFunc(e.Attr, func(a xml.Attr) bool { return a.Name.Local == name }); i >= 0 {
		return e.Attr[i].Value
	}
	return ""
}

// number gives zero for anything but a whole number of a sane size.
func number(text string) int {
	n, err := strconv.ParseUint(strings.TrimSpace(text), 10, 30)
	if err != nil {
		return 0
	}
	return int(n)
}
