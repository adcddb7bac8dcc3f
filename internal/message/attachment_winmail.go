package message

import (
	"slices"
	"strings"
	"unicode"

	"github.com/countersign-project/countersign/internal/message/tnef"
)

// openWinmail replaces a mail's winmail.dat with the files inside it, and
// returns the mail's text. One that cannot be opened stays, and says why. Outlook
// adds only one, so any further one is read as an enclosed mail.
func (b *body) openWinmail(text string) string {
	at := slices.IndexFunc(b.attachments, func(a Attachment) bool { return a.problem == nil && tnef.Is(a.Data) })
	if at < 0 {
		return text
	}
	packed, err := tnef.Read(b.attachments[at].Data, maxText)
	if err != nil {
		b.attachments[at].problem = err
		return text
	}
	inner, files := b.unpack(packed)
	switch {
	case blank(text):
		text = inner
	case saysTheSame(inner, text):
		text, b.other = restoreTables(text, inner), append(b.other, inner)
	default:
		files = append(files, Attachment{Name: "winmail.txt", Type: "text/plain", Data: []byte(inner)})
	}
	b.attachments = slices.Replace(b.attachments, at, at+1, files...)
	return text
}

// parseWinmail reads a mail that Outlook has enclosed in another.
func parseWinmail(data []byte) (*Mail, error) {
	packed, err := tnef.Read(data, maxText)
	if err != nil {
		return nil, err
	}
	var b body
	m := &Mail{Subject: oneLine(packed.Subject)}
	m.Text, b.attachments = b.unpack(packed)
	b.finish(m)
	return m, nil
}

// unpack returns the richest body that says anything, and keeps the others as other text.
func (b *body) unpack(packed *tnef.Message) (text string, files []Attachment) {
	var texts []string
	for _, source := range packed.HTML {
		texts = append(texts, b.readHTML(source))
	}
	for _, plain := range packed.Text {
		texts = append(texts, lineEnds.Replace(plain))
	}
	if texts = slices.DeleteFunc(texts, blank); len(texts) > 0 {
		text, b.other = texts[0], append(b.other, texts[1:]...)
	}
	for _, f := range packed.Files {
		files = append(files, Attachment{Name: oneLine(f.Name), Type: strings.ToLower(oneLine(f.Type)), Data: f.Data, Inline: f.ID != "", id: f.ID})
	}
	if packed.Pictured {
		files = append(files, Attachment{Name: "picture", Type: "image/*", problem: errPicture})
	}
	return text, files
}

// saysTheSame reports whether nine in ten of a rich body's words are in the
// plain one, as they are when Outlook sends one body in both forms.
func saysTheSame(rich, plain string) bool {
	said := map[string]bool{}
	for _, word := range lowerWords(plain[:min(len(plain), maxText)]) {
		said[word] = true
	}
	words := lowerWords(rich)
	all := len(words)
	return 10*len(slices.DeleteFunc(words, func(word string) bool { return said[word] })) <= all
}

func lowerWords(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}
