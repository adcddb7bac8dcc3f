package letter

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"sync"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"github.com/signintech/gopdf"
)

// A font is a parsed TrueType file. It never changes.
type font struct {
	name    string
	glyphs  gopdf.SubsetFontObj
	forPDFs gopdf.FontContainer
}

var (
	regular = builtIn("LiberationSans", liberationsansregular.TTF)
	bold    = builtIn("LiberationSans-Bold", liberationsansbold.TTF)
)

func builtIn(name string, data []byte) func() *font {
	return sync.OnceValue(func() *font {
		f, err := parseFont(name, data)
		if err != nil {
			panic(err)
		}
		return f
	})
}

var errDamagedFont = errors.New("it is damaged, or is no TrueType font")

func parseFont(name string, data []byte) (f *font, err error) {
	defer func() {
		if recover() != nil { // the offsets in a font are followed unchecked
			f, err = nil, errDamagedFont
		}
	}()
	if data, err = firstFont(data); err != nil {
		return nil, err
	}
	f = &font{name: name}
	if err := errors.Join(f.glyphs.SetTTFData(data), f.forPDFs.AddTTFFontData(name, data)); err != nil {
		return nil, fmt.Errorf("%w: %w", errDamagedFont, err)
	}
	if !f.glyphs.GetTTFParser().Embeddable {
		return nil, errors.New("its maker does not allow it to be put into a PDF")
	}
	return f, nil
}

// firstFont returns a font, or the first of a collection, as a file of its own.
// Systems ship most Chinese fonts as collections.
func firstFont(data []byte) ([]byte, error) {
	const headSize, entrySize = 12, 16
	data, start := slices.Clip(data), 0
	if bytes.HasPrefix(data, []byte("ttcf")) {
		start = int(binary.BigEndian.Uint32(data[12:]))
	}
	if bytes.HasPrefix(data[start:], []byte("OTTO")) {
		return nil, errors.New("it has PostScript outlines, and only TrueType outlines can be used")
	}
	tables := int(binary.BigEndian.Uint16(data[start+4:]))
	directory := slices.Clone(data[start : start+headSize+entrySize*tables])
	for entry := range slices.Chunk(directory[headSize:], entrySize) {
		offset, size := int(binary.BigEndian.Uint32(entry[8:])), int(binary.BigEndian.Uint32(entry[12:]))
		if offset+size > len(data) {
			return nil, errDamagedFont
		}
		binary.BigEndian.PutUint32(entry[8:], uint32(offset+len(directory)))
	}
	return slices.Concat(directory, data, make([]byte, 3)), nil // tables are copied in whole words
}

// advance returns a character's width at size 1, if the font draws it.
func (f *font) advance(r rune) (width float64, drawn bool) {
	glyph, err := f.glyphs.CharCodeToGlyphIndex(r)
	outlines := f.glyphs.GetTTFParser().LocaTable
	if err != nil || glyph == 0 || int(glyph)+1 >= len(outlines) || outlines[glyph] == outlines[glyph+1] && r != ' ' {
		return 0, false
	}
	return float64(f.glyphs.GlyphIndexToPdfWidth(glyph)) / 1000, true
}
