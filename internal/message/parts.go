package message

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/countersign-project/countersign/internal/text"
)

// A Kind says what a part of a mail's text is.
type Kind int

// Text is NewWords unless it is recognised as one of the other kinds.
const (
	NewWords    Kind = iota // with answers between quoted lines, and a postscript
	Signature               // from the closing greeting to the last contact detail
	Boilerplate             // a legal footer, a gateway's banner, "Sent from my phone"
	History                 // quoted from earlier mail
	Forward                 // a forwarded message, with its headers
)

// A Part is a stretch of text of one kind.
type Part struct {
	Kind Kind
	Text string
}

// Parts are in the order of the text. Joined, they are the whole of it.
type Parts []Part

// Parts takes the mail's text apart.
func (m *Mail) Parts() Parts { return Split(m.Subject, m.Text) }

// Own text that runs past this many bytes into a mail is all taken for new words.
const maxApart = 256 << 10

// Split takes a mail's text apart. The subject tells a forward from a reply.
func Split(subject, text string) Parts {
	var all spans
	var own ownText
	start := 0
	for _, s := range splitHistory(subject, text) {
		if s.kind == NewWords && s.end <= maxApart {
			own.split(text[start:s.end], start, &all)
		} else {
			all.add(s.kind, s.end)
		}
		start = s.end
	}
	parts := make(Parts, len(all))
	start = 0
	for i, s := range all {
		parts[i], start = Part{s.kind, text[start:s.end]}, s.end
	}
	return parts
}

// Text returns the parts of these kinds, with an empty line between them.
func (p Parts) Text(kinds ...Kind) string {
	var texts []string
	for _, part := range p {
		if text := strings.TrimSpace(part.Text); text != "" && slices.Contains(kinds, part.Kind) {
			texts = append(texts, text)
		}
	}
	return strings.Join(texts, "\n\n")
}

// spans hold the kind and the end of each part found so far.
type spans []span

type span struct {
	kind Kind
	end  int
}

func (s *spans) add(kind Kind, end int) {
	if n := len(*s); n > 0 && (*s)[n-1].kind == kind {
		(*s)[n-1].end = end
		return
	}
	*s = append(*s, span{kind, end})
}

// extend gives empty lines and rules to the part above them.
func (s *spans) extend(end int) {
	if len(*s) == 0 {
		s.add(NewWords, end)
	}
	(*s)[len(*s)-1].end = end
}

// A piece is a sentence, or a line that ends too early to have been wrapped.
type piece struct {
	text     string // trimmed
	end      int    // in the paragraph, past the space that follows
	endsLine bool
}

// Mail programs wrap lines at about 70 characters, and seldom at fewer than this.
const shortestWrap = 48

// "Art. 13" and "No. 5" end no sentence.
var numbered = regexp.MustCompile(`(?i)(?:art|no|nr)\. \d`)

// paragraphs cuts text at empty lines and at the "--" above a signature, which stay with the paragraph above.
func paragraphs(text string) (found []string) {
	start, at, ended := 0, 0, false
	for line := range strings.Lines(text) {
		blank := strings.TrimSpace(line) == "" || strings.TrimSpace(line) == "--"
		if ended && !blank {
			found, start = append(found, text[start:at]), at
		}
		ended, at = blank, at+len(line)
	}
	return append(found, text[start:])
}

func pieces(paragraph string) (found []piece) {
	for start, end := range text.Sentences(paragraph, endsPiece) {
		endsLine := paragraph[end-1] == '\n'
		if words := strings.TrimSpace(paragraph[start:end]); !rule(words) {
			found = append(found, piece{words, end, endsLine})
		} else if last := len(found) - 1; last >= 0 {
			found[last].end, found[last].endsLine = end, found[last].endsLine || endsLine
		}
	}
	return found
}

func endsPiece(paragraph string, start, mark int) bool {
	if paragraph[mark] != '\n' {
		return text.AtSpace(paragraph, start, mark) && !numbered.MatchString(paragraph[max(0, mark-3):min(len(paragraph), mark+3)])
	}
	line := paragraph[strings.LastIndexByte(paragraph[:mark], '\n')+1 : mark+1]
	next, _ := utf8.DecodeRuneInString(paragraph[mark+1:])
	return utf8.RuneCountInString(line) < shortestWrap || !unicode.IsLower(next) && !wrapsProse(paragraph[start:mark])
}

// wrapsProse tells a full line of a sentence from a long line of a signature,
// by the words at its end.
func wrapsProse(text string) bool {
	return !isCardLine(strings.ToValidUTF8(text[max(0, len(text)-80):], ""))
}
