package card

import (
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/screen"
)

// Received is the text of a mail as a reviewer reads it: the new words first,
// and whatever raised an alarm in plain sight.
type Received struct {
	Sections []Section
	// Cut says that some of the text is left out.
	Cut bool
	// Elsewhere are the alarming sentences that no Section holds.
	Elsewhere []Quote
}

// A Section is a stretch of the text.
type Section struct {
	// Label, such as "Signature and footer", is set on a section that folds away.
	Label string
	// Open says that it starts unfolded, because it holds a marked sentence.
	Open bool
	// Quoted marks earlier lines that the sender answers between.
	Quoted   bool
	Passages []Passage
}

// A Passage is some text and, if it raised one, the signal in words.
type Passage struct{ Text, Signal string }

// A Quote is an alarming sentence and where it stands.
type Quote struct {
	Where string
	Passage
}

const (
	mostQuotes   = 5
	longestQuote = 600 // characters
	// Quoted lines up to this many bytes stay in sight when an answer follows them.
	longestAnswered = 600
)

var foldLabels = map[message.Kind]string{message.Signature: "signature", message.Boilerplate: "standard notice", message.History: "earlier mails"}

// ReceivedMail lays out a mail and marks the sentences behind those signals.
// It shows up to most bytes of the open text, and as much again of the folded.
func ReceivedMail(m *message.Mail, signals []string, most int) Received {
	var evidence []screen.Evidence
	if slices.ContainsFunc(signals, hasSentences) { // looking again opens every attachment
		evidence = screen.EvidenceIn(m)
	}
	return layOut(m.Text, stretchesOf(m.Parts()), evidence, signals, most)
}

// ReceivedText is ReceivedMail for a text that an agent read, of which nothing is folded.
func ReceivedText(text string, signals []string, most int) Received {
	var evidence []screen.Evidence
	if slices.ContainsFunc(signals, hasSentences) {
		for _, f := range screen.Find(text) {
			evidence = append(evidence, screen.Evidence{Finding: f, Place: screen.InText, Sentence: text[f.Start:f.End]})
		}
	}
	return layOut(text, []stretch{{end: len(text)}}, evidence, signals, most)
}

func hasSentences(signal string) bool {
	return slices.Contains([]string{screen.BankDetailChange, screen.OffPlatformPaymentRequest, screen.ShipBeforePayment, screen.SuspectedFraud}, signal)
}

// A stretch is the bytes of a Section.
type stretch struct {
	start, end int
	folds      []string // labels
	quoted     bool
}

// stretchesOf joins neighbours that fold. A mail with nothing else is shown whole.
func stretchesOf(parts message.Parts) (all []stretch) {
	anyNews := strings.TrimSpace(parts.Text(message.NewWords, message.Forward)) != ""
	at := 0
	for i, part := range parts {
		s := stretch{start: at, end: at + len(part.Text)}
		at = s.end
		answered := part.Kind == message.History && len(part.Text) <= longestAnswered && i+1 < len(parts) && parts[i+1].Kind == message.NewWords
		switch label, last := foldLabels[part.Kind], len(all)-1; {
		case strings.TrimSpace(part.Text) == "":
			continue
		case label == "" || !anyNews:
		case answered:
			s.quoted = true
		case last >= 0 && all[last].folds != nil:
			if all[last].end = s.end; !slices.Contains(all[last].folds, label) {
				all[last].folds = append(all[last].folds, label)
			}
			continue
		default:
			s.folds = []string{label}
		}
		all = append(all, s)
	}
	return all
}

func layOut(text string, stretches []stretch, evidence []screen.Evidence, signals []string, most int) (r Received) {
	evidence = slices.DeleteFunc(evidence, func(e screen.Evidence) bool { return !slices.Contains(signals, e.Signal) })
	inText := slices.DeleteFunc(slices.Clone(evidence), func(e screen.Evidence) bool { return e.Place != screen.InText })
	room := map[bool]int{true: most, false: most}
	var unshown []stretch
	for _, s := range stretches {
		folded := s.folds != nil
		s.end = s.start + len(strings.TrimRight(text[s.start:s.end], " \t\r\n"))
		s.start = s.end - len(strings.TrimLeft(text[s.start:s.end], "\r\n"))
		end := min(s.end, s.start+room[folded])
		end = s.start + len(strings.ToValidUTF8(text[s.start:end], ""))
		if room[folded] -= end - s.start; end < s.end {
			r.Cut, room[folded], unshown = true, 0, append(unshown, stretch{start: end, end: s.end})
		}
		if end == s.start {
			continue
		}
		section := Section{Label: Label(List(s.folds, "and")), Quoted: s.quoted, Passages: passages(text, s.start, end, inText)}
		section.Open = slices.ContainsFunc(section.Passages, func(p Passage) bool { return p.Signal != "" })
		if end < s.end {
			section.Passages = append(section.Passages, Passage{Text: "…"})
		}
		r.Sections = append(r.Sections, section)
	}
	for _, e := range evidence {
		i, _ := slices.BinarySearchFunc(unshown, e.Start+1, func(s stretch, at int) int { return s.end - at })
		if shown := e.Place == screen.InText && (i == len(unshown) || unshown[i].start >= e.End); !shown && len(r.Elsewhere) < mostQuotes {
			r.Elsewhere = append(r.Elsewhere, Quote{where(e), Passage{Clip(strings.Join(strings.Fields(e.Sentence), " "), longestQuote), Words(e.Signal)}})
		}
	}
	return r
}

// passages cuts text[start:end] at the evidence, which is in the order of the text.
func passages(text string, start, end int, evidence []screen.Evidence) (all []Passage) {
	add := func(to int, signal string) {
		if to = min(to, end); to > start {
			all, start = append(all, Passage{Visible(text[start:to]), Words(signal)}), to
		}
	}
	for _, e := range evidence {
		if e.Start >= end {
			break
		}
		add(e.Start, "")
		add(e.End, e.Signal)
	}
	add(end, "")
	return all
}

func where(e screen.Evidence) string {
	switch e.Place {
	case screen.InHeading:
		return "In the subject or the sender's name"
	case screen.InOtherText:
		return "In the formatted version"
	case screen.InAttachment:
		return strings.TrimSpace("In the attachment " + Clip(e.Attachment, 120))
	}
	return "Further down"
}
