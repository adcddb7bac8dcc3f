package message

import (
	"regexp"
	"strings"
)

var (
	// "On 3 May, Kim wrote:" as mail programs write it in many languages.
	attribution = regexp.MustCompile(`(?i)(?:\b(?:wrote|writes|schrieb|schreef|skrev|scritto|escreveu|kirjoitti|napisał|napsal|geschrieben)|a écrit|escribió|写道|寫道|書きました|작성|написал|пише[т]?).{0,120}[:：]$|^on .{6,200} wrote$|^\d{4}[-/年.].{4,120}@.{2,80}>[:：]?$`)
	dated       = regexp.MustCompile(`\d[:/.\-]\d|\d{4}|\w@\w`)
	opening     = regexp.MustCompile(`(?i)^(?:on|am|le|el|il|em|op|den|på|dnia|w dniu|at|在) `)
	original    = regexp.MustCompile(`(?i)^[-_=*]{2,} ?(?:original (?:message|e?-?mail)|reply message|ursprüngliche nachricht|original-?nachricht|message d'origine|message original|mensaje original|mensagem original|messaggio originale|oorspronkelijk bericht|原始邮件|原始郵件|回复的原邮件) ?[-_=*]{2,}$`)
	forwarded   = regexp.MustCompile(`(?i)^[-_=* ]*(?:(?:begin )?forwarded message|weitergeleitete nachricht|anfang der weitergeleiteten nachricht|message transféré|début du message (?:transféré|réexpédié)|mensaje reenviado|inicio del mensaje reenviado|转发的?邮件)[-_=* :]*$`)
	fromLine    = regexp.MustCompile(`(?i)^\*?(?:from|von|de|da|van|från|fra|od|от|发件人|寄件者|差出人)\*?[ \x{a0}]?[:：]`)
	headerLine  = regexp.MustCompile(`(?i)^\*?(?:sent|date|subject|gesendet|datum|betreff|envoyé|objet|enviad[oa](?: el| em)?|fecha|asunto|assunto|data|inviato|oggetto|verzonden|onderwerp|skickat|sendt|ämne|emne|wysłano|temat|отправлено|тема|发送时间|日期|主题|主旨|件名)\*?[ \x{a0}]?[:：]`)
	forwardMark = regexp.MustCompile(`(?i)^(?:fwd?|wg|tr|rv|转发) ?[:：]`)
	device      = regexp.MustCompile(`(?i)^(?:sent (?:from|via|with) (?:my |mail |outlook|yahoo)|get outlook for |von meinem .{2,30} gesendet|envoyé (?:de|depuis) mon |enviado desde mi |发自我的).{0,40}$`)
)

// No line that introduces history is longer than this.
const maxIntroduction = 300

// Latest returns Text without the quoted history at its end. Answers written
// between or below quoted lines are kept, with the lines that they answer, and
// so is a forwarded mail, which is the news. If nothing else is left, it is Text.
func (m *Mail) Latest() string {
	text := strings.TrimSpace(m.Text)
	if forwardMark.MatchString(m.Subject) {
		return text
	}
	cut := -1 // where the history starts, unless more of the sender's words follow
	for at := 0; at < len(text); {
		line, rest := nextLine(text[at:])
		start := at
		at = len(text) - len(rest)
		switch kind, after := classify(line, rest); kind {
		case ownWords:
			cut = -1
		case forward:
			return text
		case quoted, introduction:
			if cut < 0 {
				cut = start
			}
			if kind == introduction {
				at = len(text) - len(after)
				if !strings.HasPrefix(strings.TrimSpace(after), ">") {
					at = len(text)
				}
			}
		case signature:
			if cut >= 0 {
				at = len(text)
			}
		}
	}
	if cut <= 0 {
		return text
	}
	latest := strings.TrimSpace(text[:cut])
	if last := strings.LastIndexByte(latest, '\n'); last > 0 && rule(strings.TrimSpace(latest[last:])) {
		latest = strings.TrimSpace(latest[:last])
	}
	return latest
}

type lineKind int

const (
	ownWords lineKind = iota
	filler
	quoted
	introduction // of history, which is either quoted or runs to the end
	forward
	signature
)

// classify also returns the text after an introduction, which may take two lines.
func classify(line, rest string) (lineKind, string) {
	switch {
	case line == "--":
		return signature, rest
	case line == "" || rule(line):
		return filler, rest
	case line[0] == '>':
		return quoted, rest
	case len(line) > maxIntroduction:
		return ownWords, rest
	case forwarded.MatchString(line):
		return forward, rest
	case device.MatchString(line):
		return filler, rest
	case original.MatchString(line), isAttribution(line), fromLine.MatchString(line) && headersFollow(rest):
		return introduction, rest
	}
	if opening.MatchString(line) {
		if next, after := nextLine(rest); len(next) < maxIntroduction && !opening.MatchString(next) && dated.MatchString(line) && isAttribution(line+" "+next) {
			return introduction, after
		}
	}
	return ownWords, rest
}

func isAttribution(line string) bool {
	ends := strings.HasSuffix(line, ":") || strings.HasSuffix(line, "：") || strings.HasSuffix(line, ">") || strings.HasSuffix(line, "wrote")
	return ends && dated.MatchString(line) && attribution.MatchString(line)
}

// headersFollow tells a copied header block from "From: Ningbo / To: Hamburg /
// Date: May" in a request for freight, which has no subject.
func headersFollow(rest string) bool {
	found := 0
	for range 7 {
		var line string
		if line, rest = nextLine(rest); headerLine.MatchString(line) {
			found++
		}
	}
	return found >= 2
}

func nextLine(text string) (line, rest string) {
	line, rest, _ = strings.Cut(text, "\n")
	return strings.TrimSpace(line), rest
}

func rule(line string) bool { return strings.Trim(line, "-_=*~ ") == "" }
