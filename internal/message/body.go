package message

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/jhillyerd/enmime/v2"
	"github.com/jhillyerd/enmime/v2/mediatype"
	"golang.org/x/net/html/charset"
)

const (
	maxParts = 500
	// Each container around a part is one more pass over its bytes.
	maxContainers    = 24
	maxMediaTypeSize = 8 << 10
)

var errNested = fmt.Errorf("the mail is nested too deeply (more than %d containers of parts)", maxContainers)

// A header may be folded between a parameter's name and its quoted value, and
// the parser would then take the rest of the header for that value.
var foldedValue = regexp.MustCompile(`=\s+"`)

func parseMediaType(value string) (kind string, params map[string]string, invalid []string, err error) {
	if len(value) > maxMediaTypeSize {
		return "", nil, nil, errors.New("a part's type is absurdly long")
	}
	return mediatype.Parse(foldedValue.ReplaceAllString(value, `="`))
}

// readParts runs the MIME parser under the limits. The parser has no limit on
// depth, but asks for each part's type on its way down and stops on an error.
func readParts(raw []byte) (*enmime.Part, error) {
	containers, isUTF8 := -1, utf8.Valid(raw) // the outermost type is asked for twice
	root, err := enmime.NewParser(
		enmime.MaxMIMEParts(maxParts),
		enmime.MaxStoredPartErrors(10),
		enmime.MultipartWOBoundaryAsSinglePart(true),
		enmime.DisableCharacterDetection(true),
		enmime.SetCustomParseMediaType(func(value string) (string, map[string]string, []string, error) {
			kind, params, invalid, err := parseMediaType(value)
			if params["boundary"] != "" {
				if containers++; containers > maxContainers {
					return "", nil, nil, errNested
				}
			}
			// UTF-8 includes ASCII, and is what mail that claims no more than ASCII tends to hold.
			if stated := params["charset"]; err == nil && isUTF8 && strings.HasPrefix(kind, "text/") && (stated == "" || strings.EqualFold(stated, "us-ascii")) {
				if params == nil {
					params = map[string]string{}
				}
				params["charset"] = "utf-8"
			}
			return kind, params, invalid, err
		}),
	).ReadParts(bytes.NewReader(raw))
	var tooMany *enmime.TooManyPartsError
	switch {
	case containers > maxContainers:
		return nil, errNested
	case errors.As(err, &tooMany):
		return nil, fmt.Errorf("the mail has too many parts (more than %d)", maxParts)
	case err != nil:
		return nil, fmt.Errorf("%w: %w", errDamaged, err)
	}
	return root, nil
}

// A body gathers the parts of a mail.
type body struct {
	html        []string
	other       []string
	attachments []Attachment
	pictures    []placement
	damage      error
}

func (m *Mail) readBody(raw []byte) error {
	root, err := readParts(raw)
	if err != nil {
		return err
	}
	var b body
	m.Text = b.read(root)
	b.finish(m)
	return b.damage
}

// finish hands over what was gathered to a mail that has its text.
func (b *body) finish(m *Mail) {
	m.Text = b.openWinmail(m.Text)
	b.markSignaturePictures()
	m.HTML = strings.Join(b.html, "\n")
	m.Attachments = b.attachments
	m.OtherText = slices.DeleteFunc(b.other, func(text string) bool { return text == m.Text || blank(text) })
}

// read returns the text of a part and of the parts inside it.
func (b *body) read(p *enmime.Part) string {
	if p.FirstChild != nil {
		return b.readContainer(p)
	}
	if p.Header.Get("Content-Type") == "" { // the parser reads no further header of such a part
		var params map[string]string
		p.Disposition, params, _, _ = parseMediaType(p.Header.Get("Content-Disposition"))
		p.FileName = enmime.DecodeRFC2047(params["filename"])
	}
	lost := slices.ContainsFunc(p.Errors, func(e *enmime.Error) bool {
		return e.Severe && e.Name == enmime.ErrorMalformedBase64 || e.Name == enmime.ErrorContentEncoding && !utf8.Valid(p.Content)
	})
	container := strings.HasPrefix(p.ContentType, "multipart/")
	isText := container || p.ContentType == "" || p.ContentType == "text" || p.ContentType == "text/plain" || p.ContentType == "text/html"
	if !isText || p.Disposition == "attachment" || p.FileName != "" && p.Parent != nil {
		a := Attachment{
			Name:   oneLine(decodeText([]byte(p.FileName), "text/plain")),
			Type:   p.ContentType,
			Data:   p.Content,
			Inline: p.Disposition == "inline" || p.Disposition == "" && p.ContentID != "",
			id:     p.ContentID,
		}
		if lost {
			a.problem = errors.New("it was damaged on the way")
		}
		b.attachments = append(b.attachments, a)
		return ""
	}
	if lost {
		b.damage = fmt.Errorf("%w: its text cannot be decoded", errDamaged)
	}
	if container && p.Boundary != "" {
		b.damage = fmt.Errorf("%w: it announces parts and has none", errDamaged)
	}
	text := strings.ReplaceAll(decodeText(p.Content, p.ContentType), "\r\n", "\n")
	if p.ContentType != "text/html" {
		return text
	}
	return b.readHTML(text)
}

func (b *body) readHTML(source string) string {
	all, visible, pictures := htmlText(source)
	b.html, b.pictures = append(b.html, source), append(b.pictures, pictures...)
	if visible != all {
		b.other = append(b.other, visible)
	}
	return all
}

// readContainer joins parts that follow each other. Of alternatives it takes
// the first that says anything, and keeps the rest as other text.
func (b *body) readContainer(p *enmime.Part) string {
	var texts []string
	for child := p.FirstChild; child != nil; child = child.NextSibling {
		if text := b.read(child); text != "" {
			texts = append(texts, text)
		}
	}
	if p.ContentType != "multipart/alternative" {
		return strings.Join(texts, "\n")
	}
	if texts = slices.DeleteFunc(texts, blank); len(texts) == 0 {
		return ""
	}
	if len(texts) == 1 {
		return texts[0]
	}
	b.other = append(b.other, texts[1:]...)
	return restoreTables(texts[0], texts[len(texts)-1])
}

func blank(text string) bool { return strings.TrimSpace(text) == "" }

// decodeText gives UTF-8 for bytes whose charset no header states.
func decodeText(data []byte, kind string) string {
	if !utf8.Valid(data) {
		encoding, _, _ := charset.DetermineEncoding(data, kind)
		data, _ = encoding.NewDecoder().Bytes(data) // decoders replace what they cannot read
	}
	return strings.ToValidUTF8(string(data), "\ufffd")
}
