package source

import (
	"regexp"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/record"
)

var (
	// validWords start the words with which a sentence gives a period.
	validWords = regexp.MustCompile(`(?i)v[aá]lid|valable|gültig|geldig|effective|有效`)
	// holdsWords are other words for it, which count where a sentence speaks of prices.
	holdsWords = regexp.MustCompile(`(?i)\b(?:good|firm|fixed|holds?|appl(?:y|ies|icable)|in force|with effect|gilt|gelten|vigentes?|en vigueur) \S+(?: \S+)?$`)
	untilWords = regexp.MustCompile(`(?i) (?:until|till?|through|thru|up ?to|to|bis(?: zum)?|hasta(?: el)?|jusqu.au|fino al|até|t/m):?$`)
	fromWords  = regexp.MustCompile(`(?i) (?:from|since|w\.?e\.?f\.?|ab(?: dem)?|desde(?: el)?|dal):?$`)
	// stampWords say that a date is when something was written, which bounds nothing.
	stampWords = strings.Fields(`updated update modified changed edited revised revision rev version created added checked reviewed printed issued issue
		run exported generated published prepared stand aktualisiert geändert erstellt gedruckt änderung aktualisierung actualizado actualización modificado
		jour modifié imprimé 更新 更新日期 更新时间 修改日期 创建日期`)
	stampFillers = strings.Fields("last date time on at of price row record am zuletzt letzte datum el última fecha de le mis mise à dernière")
	// asOfWords give the day from which a list speaks, as in "Price list, March 2027".
	asOfWords = regexp.MustCompile(`(?i)(?:\bas (?:of|at)|list|liste|catalog(?:ue)?|katalog|catálogo|tarifa?)[\s,:(–-]*$`)
	dateLabel = regexp.MustCompile(`(?i)(?:^|[.,;] )(?:date|dated|dtd?\.?|datum|fecha|data|tarih|日期)[\s:：]*$`)

	dayAndMonth = []*regexp.Regexp{
		regexp.MustCompile(`(?i)\b\d\d?(?:st|nd|rd|th|er|\.)? (?:of |de )?(\pL{3,10})`),
		regexp.MustCompile(`(?i)(\pL{3,10}) \d\d?(?:st|nd|rd|th)?\b`),
	}
	vaguePeriod = regexp.MustCompile(`(?i)(?:v[aá]lid|valable|gültig|effect|expir|until|有效)[^.;]{0,30}?\b20\d\d\b|\b20\d\d only\b`)
)

// readPeriod narrows the sheet's period to the one that a note gives.
func (n *notes) readPeriod(text string, d dates) error {
	first, last := periodIn(text)
	from, err := d.day(first, false)
	if err != nil {
		return err
	}
	until, err := d.day(last, true)
	if err != nil {
		return err
	}
	n.from, n.until = max(n.from, from.day), earlier(n.until, until.day)
	if at := dateIn(text); at != nil && asOfWords.MatchString(text[:at[0]]) {
		dmy, _ := parseDate(dateCell{text: text[at[0]:at[1]]}, "dmy") // zero if it cannot be read so
		mdy, _ := parseDate(dateCell{text: text[at[0]:at[1]]}, "mdy")
		n.asOf = max(n.asOf, earlier(dmy, mdy))
	}
	return nil
}

// periodIn returns the first and the last day that a sentence gives for something being valid.
func periodIn(text string) (first, last string) {
	for text = text[:min(len(text), 1000)]; ; {
		at := dateIn(text)
		if at == nil {
			return first, last
		}
		words := strings.Fields(text[:at[0]])
		before, date := strings.Join(words[max(0, len(words)-4):], " "), text[at[0]:at[1]]
		holds := validWords.MatchString(strings.Join(words[max(0, len(words)-3):], " ")) || holdsWords.MatchString(before) && subjects[record.KindPrice].MatchString(text[:at[0]])
		text = text[at[1]:]
		switch end := dateIn(text); {
		case end != nil && len(strings.Fields(text[:end[0]])) == 1 && validWords.MatchString(before):
			return date, text[end[0]:end[1]]
		case names(before, fromColumns), holds && fromWords.MatchString(before):
			first = date
		case names(before, slices.Concat(untilColumns, validityTitles)), holds && untilWords.MatchString(before):
			return first, date
		}
	}
}

// hasUnknownDate tells whether a note has a date, or a part of one, that is
// neither a bound nor the day on which the sheet was written.
func hasUnknownDate(text string) bool {
	first, last := periodIn(text)
	for nth := 0; ; nth++ {
		at := dateIn(text)
		if at == nil {
			return hasPartOfDate(text)
		}
		before, date := text[:at[0]], text[at[0]:at[1]]
		if known := date == first || date == last || endsInStamp(before) || nth == 0 && asOfWords.MatchString(before); !known || hasPartOfDate(before) {
			return true
		}
		text = text[at[1]:]
	}
}

// onlyDate returns the date of a text that has just one.
func onlyDate(text string) (date string, ok bool) {
	at := dateIn(text)
	if at == nil || dateIn(text[at[1]:]) != nil {
		return "", false
	}
	return text[at[0]:at[1]], true
}

func hasPartOfDate(text string) bool {
	for _, pattern := range dayAndMonth {
		for _, at := range pattern.FindAllStringSubmatchIndex(text, 20) {
			month, before := text[at[2]:at[3]], text[:at[0]]
			if monthNamed(strings.ToLower(month)) > 0 && !endsInStamp(before) && !asOfWords.MatchString(before) {
				return true
			}
		}
	}
	return vaguePeriod.MatchString(text)
}

// endsInStamp tells words such as "last updated on".
func endsInStamp(text string) bool {
	for _, word := range slices.Backward(strings.Split(record.Column(text), "_")) {
		if !slices.Contains(stampFillers, word) {
			return slices.Contains(stampWords, word) && !names(text, []string{"next", "be"}) || dateLabel.MatchString(text)
		}
	}
	return dateLabel.MatchString(text)
}

// isLabelledStamp tells a cell such as "Date: 3 May 2027", which needs no words from the cell beside it.
func isLabelledStamp(cell string) bool {
	at := dateIn(cell)
	return at != nil && endsInStamp(cell[:at[0]])
}

// isStamp tells a title such as "Last updated", which has no other words.
func isStamp(title string) bool {
	words := slices.DeleteFunc(strings.Split(record.Column(title), "_"), func(word string) bool { return slices.Contains(stampFillers, word) })
	return len(words) == 1 && slices.Contains(stampWords, words[0])
}
