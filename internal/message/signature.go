package message

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	signOff = regexp.MustCompile(`^(?i:(?:(?:with|many|and|&|our|my|very|all|the|in advance|again|so much|a lot|kind(?:est)?|best|warm(?:est)?|good|yours|most|` +
		`mit|viele[n]?|beste[n]?|freundliche[nm]?|herzliche[n]?|liebe|schöne|und|un|una|muchas|y|muy|bien|très|sincères|meilleures|et|cordial(?:es|i)?|distinti|met|vriendelijke|com os melhores)[ ,]+)*` +
		`(?:regards|rgds|wishes|sincerely|faithfully|truly|respectfully|cheers|thanks|thank you|thx|best|br|warmly|greetings|` +
		`gr(?:ü|u|ue)(?:ß|ss)(?:en?)?|mfg|vg|lg|danke?|saludos?|atentamente|gracias|cordialmente|abrazo|cordialement|cdlt|salutations|à vous|merci|` +
		`saluti|grazie|cumprimentos|atenciosamente|obrigad[oa]|groet(?:en)?)(?:[ ,]+(?:and|&|und|y|et|in advance|d['’]avance|im voraus|mille|again|kind|best|regards|cordiales|distinguées|gruß|grüße|saludos))*` +
		`|顺祝商祺|顺颂商祺|此致|敬礼|祝好|商祺|谢谢)[ ,.!，。！]*(?:\p{Lu}[\pL.'\-]* ?){0,3}$`)
	// What only a signature or a letterhead has: a number to call, an address, a firm's legal form.
	contactDetail = regexp.MustCompile(`\+\d[\d ()./\-]{6,}|\b0\d[\d ()\-]{7,}\d|(?:\d\d\.){4}\d\d|\b\d{3,5}[ .\-/]\d{3,4}[ .\-]\d{3,4}|\s\d{3}[ \-]\d{4}\b|\w@\w|www\.|https?://|\w\.(?:com|net|org|example)\b|` +
		`\b(?:Ltd|Limited|LLC|Inc|GmbH|AG|S\.?A\.?[SU]?|S\.?L|SARL|B\.?V|Pty|PLC|Street|Road|Avenue|VAT|HRB|USt)\b|公司|电话|手机|地址`)
	postscript = regexp.MustCompile(`^(?i:p\.? ?p?\.? ?[sd]\b|n\.? ?b\b|btw\b|附言|另外)`)
	counted    = regexp.MustCompile(`(?i)\d ?(?:pcs?|pieces|units|sets|pairs|stück|stk|unidades|uds|piezas|pièces)\b|\bqty\b|\d[个件只套]|%`)
	// A card line names people, places and numbers. It does not speak as a sentence does.
	speaks = setOf(`we you your our my me it they them this that is are was were has have had will would can could not no please need
		ich wir ist sind war waren hat haben nicht kein keine bitte unser unsere ihr ihre nous vous je est sont ont pas votre vos notre nos
		es son está están han hemos su sus nuestro nuestra necesito necesitamos favor que`)
	joins = setOf(`of and for the at in on to de des du la le les et del y el los da do dos e di van von der und für bei am im`)
)

// No signature has a longer line, or a longer paragraph.
const maxCardLine, maxCard = 300, 2000

// ownText tells the parts of what the sender wrote, a paragraph at a time.
type ownText struct {
	wrote    bool            // new words have been seen
	closed   bool            // a signature has begun
	cardOpen bool            // a closing greeting still waits for its name
	names    map[string]bool // the words of the signature, which a footer may repeat
}

// split adds the parts of text, which begins at offset in the mail's.
func (o *ownText) split(text string, offset int, all *spans) {
	found := paragraphs(text)
	above := "" // the last new words since any quoted line
	for i, paragraph := range found {
		each := pieces(paragraph)
		notice := false
		card := o.cardOpen
		o.cardOpen = false
		for j, p := range each {
			kind := NewWords
			startsLine := j == 0 || each[j-1].endsLine
			if !card && o.wrote && startsLine && len(paragraph) <= maxCard {
				card = o.beginsCard(each[j:], above, j == 0, found[i+1:]) ||
					j == 0 && len(each) > 1 && isFarewell(p.text) && o.beginsCard(each[1:], above, true, found[i+1:])
			}
			if startsLine { // below the signature, a footer may go on from line to line
				notice = notice && o.closed || o.beginsNotice(each[j:], o.closed)
			}
			switch {
			case postscript.MatchString(p.text):
				card, notice = false, false
			case notice && o.isBoilerplate(p.text) && (o.closed || !strings.HasSuffix(p.text, "?")):
				kind = Boilerplate
			case o.wrote && len(p.text) < maxCardLine && Closes(p.text):
				kind, card, o.cardOpen = Signature, true, j == len(each)-1
			case card && isCardLine(p.text):
				kind = Signature
				o.remember(p.text)
			}
			if kind == NewWords {
				o.wrote, above = true, p.text
			}
			o.closed = o.closed || kind == Signature
			all.add(kind, offset+p.end)
		}
		offset += len(paragraph)
		all.extend(offset)
		o.cardOpen = o.cardOpen || o.wrote && strings.HasSuffix(strings.TrimRight(paragraph, " \n"), "\n--")
	}
}

// beginsCard reports whether the rest of a paragraph is a signature, or a
// further block of one, though no known closing greeting stands above it.
func (o *ownText) beginsCard(rest []piece, above string, whole bool, below []string) bool {
	if !o.closed && strings.HasSuffix(above, ":") {
		return false
	}
	first, _, _ := strings.Cut(strings.ReplaceAll(rest[0].text, ",", "|"), "|")
	if slices.ContainsFunc(rest, func(p piece) bool { return contactDetail.MatchString(p.text) }) {
		return o.closed || isName(first) && !strings.HasSuffix(rest[0].text, ",")
	}
	allCard := !slices.ContainsFunc(rest, func(p piece) bool { return !isCardLine(p.text) || strings.ContainsAny(p.text, "0123456789") })
	if !whole || above == "" || !allCard || !isName(first) || o.closed {
		return false
	}
	// A name alone signs the mail only if the sender writes no more below it.
	return len(below) == 0 || contactDetail.MatchString(below[0]) || postscript.MatchString(below[0]) || o.beginsNotice(pieces(below[0]), true)
}

// Closes reports whether a line is a closing greeting, perhaps after the same in the sender's language.
func Closes(line string) bool {
	own, english, twice := strings.Cut(line, " / ")
	return signOff.MatchString(line) || twice && isFarewell(own+",") && isFarewell(english+",") && (signOff.MatchString(own) || signOff.MatchString(english))
}

// isFarewell reports whether the line above a name closes the mail, in any language.
func isFarewell(line string) bool {
	return len(strings.Fields(line)) <= 5 && !strings.ContainsAny(line, "0123456789?.!。") && strings.HasSuffix(line, ",")
}

func isName(text string) bool {
	words := strings.Fields(text)
	if first, _ := utf8.DecodeRuneInString(text); unicode.Is(unicode.Han, first) {
		return utf8.RuneCountInString(words[0]) <= 4
	}
	return len(words) > 0 && len(words) <= 4 && !strings.ContainsAny(text, "0123456789:?!") &&
		!slices.ContainsFunc(words, func(word string) bool { return startsLower(word) && !joins[word] })
}

// isCardLine reports whether text reads like a line on a business card.
func isCardLine(text string) bool {
	if len(text) > maxCardLine || strings.ContainsAny(text, "？。！请我你您吗了") || strings.HasSuffix(text, "?") || counted.MatchString(text) {
		return false
	}
	plain := 0
	for i, word := range strings.Fields(text) {
		word = strings.Trim(word, ",.;:!()")
		switch lower := strings.ToLower(word); {
		case speaks[lower] && (startsLower(word) || len(word) > 2 && (i == 0 || word == strings.ToUpper(word) || len(word) > 3)):
			return false
		case startsLower(word) && !joins[word] && !strings.ContainsAny(word, "@./0123456789"):
			plain++
		}
	}
	if strings.HasSuffix(text, ".") || strings.HasSuffix(text, "!") {
		return plain < 2
	}
	return plain < 4
}

func (o *ownText) remember(line string) {
	if o.names == nil {
		o.names = map[string]bool{}
	}
	for _, word := range stems(line) {
		o.names[word] = true
	}
}

func startsLower(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return unicode.IsLower(first)
}

func setOf(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}
