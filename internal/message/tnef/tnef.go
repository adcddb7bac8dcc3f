// Package tnef opens winmail.dat, in which Outlook packs a mail's formatted
// body and its files (MS-OXTNEF).
package tnef

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"strings"

	"golang.org/x/net/html/charset"
)

const (
	signature = "\x78\x9f\x3e\x22"
	maxFiles  = 500
	// Markup may take this many times the room of the text that it formats.
	markupFactor = 4
)

// The attributes that are read. Their upper half, a type, is left off.
const (
	attSubject         = 0x8004
	attBody            = 0x800c
	attFileData        = 0x800f
	attFileTitle       = 0x8010
	attFileStart       = 0x9002
	attProperties      = 0x9003
	attFileProperties  = 0x9005
	attDefaultCodePage = 0x9007
)

var errDamaged = errors.New("it is damaged")

// A Message is what a winmail.dat holds. It may have its body in several forms.
type Message struct {
	Subject  string
	Text     []string
	HTML     []string // a body in RTF is given as HTML
	Pictured bool     // the RTF itself holds a picture or an object
	Files    []File
}

// A File is an attached file or, if Is says so of its data, an enclosed mail.
type File struct {
	Name, Type string
	ID         string // by which an HTML body shows it
	Data       []byte // a part of what Read was given
}

// Is reports whether data starts as a winmail.dat does.
func Is(data []byte) bool { return bytes.HasPrefix(data, []byte(signature)) }

// Read opens a winmail.dat, and refuses one whose bodies are far larger than
// limit bytes of text need. An error gives the cause as a clause.
func Read(data []byte, limit int) (*Message, error) {
	if !Is(data) {
		return nil, errDamaged
	}
	d := decoder{left: markupFactor * limit, codePage: 1252}
	r := &reader{rest: data}
	r.take(len(signature) + 2) // and a key that nothing uses
	// Gateways leave a line end or padding after the last attribute.
	for !r.short && len(bytes.TrimLeft(r.rest, "\r\n\x00")) > 0 {
		r.take(1) // whether the attribute is the mail's or a file's, which its id says too
		id := r.uint32() & 0xffff
		value := r.take(r.uint32())
		if sum := r.uint16(); r.short || sum != checksum(value) {
			return nil, errDamaged
		}
		if err := d.attribute(id, value); err != nil {
			return nil, err
		}
	}
	return &d.Message, nil
}

func checksum(value []byte) (sum int) {
	for _, b := range value {
		sum = (sum + int(b)) & 0xffff
	}
	return sum
}

type decoder struct {
	Message
	left, codePage int
}

func (d *decoder) attribute(id int, value []byte) error {
	switch id {
	case attDefaultCodePage:
		d.codePage = (&reader{rest: value}).uint32()
	case attSubject:
		d.Subject = decode(value, d.codePage)
	case attBody:
		d.Text = append(d.Text, decode(value, d.codePage))
		return d.spend(len(value))
	case attProperties:
		return d.bodies(value)
	case attFileStart:
		return d.startFile()
	case attFileTitle, attFileData, attFileProperties:
		if len(d.Files) == 0 {
			return errDamaged
		}
		return d.describe(&d.Files[len(d.Files)-1], id, value)
	}
	return nil
}

// spend charges for a body. Even an empty one costs, so that their number is bounded.
func (d *decoder) spend(size int) error {
	if d.left -= size + 4<<10; d.left < 0 {
		return errors.New("it unpacks to far more than a mail needs")
	}
	return nil
}

func (d *decoder) startFile() error {
	if d.Files = append(d.Files, File{}); len(d.Files) > maxFiles {
		return fmt.Errorf("it holds more than %d files", maxFiles)
	}
	return nil
}

func (d *decoder) bodies(list []byte) error {
	found, err := properties(list)
	if err != nil {
		return err
	}
	d.Subject = cmp.Or(found[propSubject].text(d.codePage), d.Subject)
	plain, page, packed := found[propBody], found[propHTML], found[propRTF].value
	if err := d.spend(len(plain.value) + len(page.value)); err != nil {
		return err
	}
	if plain.value != nil {
		d.Text = append(d.Text, plain.text(d.codePage))
	}
	if page.value != nil {
		d.HTML = append(d.HTML, page.text(cmp.Or((&reader{rest: found[propCodePage].value}).uint32(), d.codePage)))
	}
	if packed == nil {
		return nil
	}
	rtf, err := d.decompress(packed)
	if err != nil {
		return err
	}
	source, pictured, err := rtfToHTML(rtf)
	d.HTML, d.Pictured = append(d.HTML, source), d.Pictured || pictured
	return err
}

func (d *decoder) describe(f *File, id int, value []byte) error {
	switch id {
	case attFileTitle:
		f.Name = cmp.Or(f.Name, decode(value, d.codePage))
	case attFileData:
		if f.Data != nil {
			return errDamaged
		}
		f.Data = value
	case attFileProperties:
		found, err := properties(value)
		if err != nil {
			return err
		}
		f.Name = cmp.Or(found[propLongName].text(d.codePage), f.Name, found[propDisplayName].text(d.codePage))
		f.Type, f.ID = found[propMediaType].text(d.codePage), found[propContentID].text(d.codePage)
		if data := found[propFileData]; data.kind == typeObject {
			f.Data = data.value[min(len(data.value), guidSize):]
		} else if data.value != nil {
			f.Data = data.value
		}
	}
	return nil
}

// Windows numbers its code pages. The others that mail uses are "windows-" and the number.
var codePages = map[int]string{
	932: "shift_jis", 936: "gbk", 949: "euc-kr", 950: "big5", 1200: "utf-16le", 20866: "koi8-r", 28592: "iso-8859-2",
	28605: "iso-8859-15", 50220: "iso-2022-jp", 51932: "euc-jp", 54936: "gb18030", 65001: "utf-8",
}

func decode(text []byte, codePage int) string {
	encoding, _ := charset.Lookup(cmp.Or(codePages[codePage], fmt.Sprint("windows-", codePage)))
	if encoding == nil {
		encoding, _ = charset.Lookup("windows-1252")
	}
	text, _ = encoding.NewDecoder().Bytes(text) // decoders replace what they cannot read
	return strings.ToValidUTF8(strings.ReplaceAll(string(text), "\x00", ""), "\ufffd")
}

// A reader takes values off the front of rest. Past the end it gives zeros.
type reader struct {
	rest  []byte
	short bool
}

func (r *reader) take(size int) []byte {
	if size < 0 || size > len(r.rest) {
		r.rest, r.short = nil, true
		return nil
	}
	taken := r.rest[:size:size]
	r.rest = r.rest[size:]
	return taken
}

func (r *reader) uint16() int {
	if b := r.take(2); b != nil {
		return int(binary.LittleEndian.Uint16(b))
	}
	return 0
}

func (r *reader) uint32() int { return r.uint16() | r.uint16()<<16 }
