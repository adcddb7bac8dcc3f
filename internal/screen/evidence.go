package screen

import (
	"strings"

	"github.com/countersign-project/countersign/internal/message"
)

// A Place is where in a mail a sentence stands.
type Place int

// The places.
const (
	InHeading   Place = iota // the sender's name or the subject
	InText                   // Mail.Text
	InOtherText              // only in another reading of the body, such as its HTML
	InAttachment
)

// Evidence is a sentence that raised a hard stop or SuspectedFraud.
type Evidence struct {
	// Finding's Start and End count in Mail.Text, and only if Place is InText.
	Finding
	Place      Place
	Attachment string // its name
	Sentence   string
}

// A reading is one text that is screened as a whole.
type reading struct {
	place      Place
	attachment string
	heading    string
	body       string
}

func (r reading) text() string { return r.heading + r.body }

func readings(m *message.Mail, attachments []Attachment) []reading {
	heading := m.From.Name + "\n\n" + m.Subject + "\n\n"
	all := []reading{{place: InText, heading: heading, body: m.Text}}
	for _, body := range m.OtherText {
		all = append(all, reading{place: InOtherText, heading: heading, body: body})
	}
	for _, a := range attachments {
		all = append(all, reading{InAttachment, a.Name, strings.ReplaceAll(a.Name, ".", " ") + "\n\n", a.Text})
	}
	return all
}

// EvidenceIn finds the sentences behind a mail's signals, in all that Mail reads.
// Outside Mail.Text, a sentence that was already found is left out.
func EvidenceIn(m *message.Mail) (all []Evidence) {
	seen := map[string]bool{}
	for _, r := range readings(m, readAttachments(m.Attachments)) {
		text := r.text()
		for _, f := range Find(text) {
			e := Evidence{Finding: Finding{Signal: f.Signal}, Place: r.place, Attachment: r.attachment, Sentence: text[f.Start:f.End]}
			switch inBody := f.End > len(r.heading); {
			case inBody && r.place == InText:
				e.Start, e.End = max(f.Start-len(r.heading), 0), f.End-len(r.heading)
			case !inBody && r.place != InAttachment:
				e.Place = InHeading
			}
			key := f.Signal + " " + strings.Join(strings.Fields(e.Sentence), " ")
			if e.Place == InText || !seen[key] {
				all, seen[key] = append(all, e), true
			}
		}
	}
	return all
}
