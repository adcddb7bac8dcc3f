package message

import (
	"bytes"
	"encoding/base64"
	"errors"
	"image"
	_ "image/gif" // only the sizes of these three formats are read
	_ "image/jpeg"
	_ "image/png"
	"net/url"
	"slices"
	"strings"
)

// Pictures are never read, so their size and place must tell a logo from a
// screenshot. Sizes are in pixels.
const (
	maxIconSide   = 48
	maxLogoWidth  = 720
	maxLogoHeight = 300
	maxLogoArea   = 100_000 // a banner of 600 by 160, or a portrait of 300 by 300
	maxLogoBytes  = 300 << 10
	// A logo may be stored finer than it is shown, for sharp screens.
	maxStoredArea = 4 * maxLogoArea
	// Quoted history repeats each signature, so one mail may hold several.
	maxAllLogosArea = 8 * maxLogoArea

	maxPlacements   = 500
	signatureWindow = 2 << 10 // of the text above a picture
	maxQuotedMails  = 4       // within that window
)

var errPicture = errors.New("it is a picture")

type size struct{ width, height int }

func (s size) area() int { return s.width * s.height }

func (s size) fitsLogo() bool {
	return s.width > 0 && s.height > 0 && s.width <= maxLogoWidth && s.height <= maxLogoHeight && s.area() <= maxLogoArea
}

// A placement is where an HTML body shows a picture that came with the mail.
type placement struct {
	source string // a cid: or data: address
	shown  size   // a side is zero if the page does not state it
	above  string // the end of the text before it
}

// markSignaturePictures finds the pictures that are small and stand in a
// signature wherever they are shown. A picture that is written into the HTML
// itself becomes an attachment.
func (b *body) markSignaturePictures() {
	if len(b.pictures) > maxPlacements {
		b.attachments = append(b.attachments, Attachment{Name: "pictures", Type: "image/*", problem: errPicture})
		return
	}
	places := map[string][]placement{}
	for _, p := range b.pictures {
		scheme, rest, _ := strings.Cut(p.source, ":")
		if strings.EqualFold(scheme, "cid") {
			id, _ := url.PathUnescape(rest)
			places[id] = append(places[id], p)
			continue
		}
		if places[p.source] == nil {
			_, encoded, _ := strings.Cut(rest, ",")
			data, _ := base64.StdEncoding.DecodeString(encoded) // what cannot be decoded is no logo
			b.attachments = append(b.attachments, Attachment{Name: "picture", Type: "image/*", Data: data, Inline: true, id: p.source, problem: errPicture})
		}
		places[p.source] = append(places[p.source], p)
	}
	area := 0
	for i, a := range b.attachments {
		if !a.Inline || a.id == "" || places[a.id] == nil || len(a.Data) > maxLogoBytes {
			continue
		}
		config, _, err := image.DecodeConfig(bytes.NewReader(a.Data))
		stored := size{config.Width, config.Height}
		if err != nil || stored.area() <= 0 || stored.area() > maxStoredArea {
			continue
		}
		if !slices.ContainsFunc(places[a.id], func(p placement) bool { return !p.isLogo(stored) }) {
			area += min(stored.area(), maxLogoArea)
			b.attachments[i].logo = area <= maxAllLogosArea
		}
	}
}

func (p placement) isLogo(stored size) bool {
	if max(stored.width, stored.height) <= maxIconSide {
		return true
	}
	shown := p.shown
	switch {
	case shown == size{}:
		shown = stored
	case shown.height == 0:
		shown.height = shown.width * stored.height / stored.width
	case shown.width == 0:
		shown.width = shown.height * stored.width / stored.height
	}
	return shown.fitsLogo() && endsInSignature(p.above)
}

// endsInSignature reports whether a text ends with a signature or a footer:
// the sender's, or that of a mail which the text quotes.
func endsInSignature(text string) bool {
	text = strings.ReplaceAll("\n"+text, "\n> ", "\n")
	for range maxQuotedMails {
		parts := Split("", text)
		if len(parts) == 0 {
			return false
		}
		last := parts[len(parts)-1]
		if last.Kind != History && last.Kind != Forward {
			return len(parts) > 1 && last.Kind != NewWords
		}
		_, text, _ = strings.Cut(strings.TrimSpace(last.Text), "\n\n") // below its headers
	}
	return false
}
