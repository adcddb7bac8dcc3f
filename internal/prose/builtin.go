package prose

import (
	"slices"
	"strings"
)

// Builtin returns a built-in phrase: greeting, thanks, closing, follow_up (with
// {topics}), line (with {sku}), frame (with {label} and {value}), or the frame
// of a kind of commitment, such as moq.
func Builtin(name, language string) (string, bool) { return setting(language, "phrases", name) }

// Topic returns what a customer calls a kind of commitment: "shipping terms"
// for incoterm.
func Topic(kind, language string) (string, bool) { return setting(language, "topics", kind) }

// List joins items as a sentence does: "a, b and c". A language that is not
// known is written as English.
func List(items []string, language string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	if _, known := files()[language]; !known {
		language = "en"
	}
	comma, _ := setting(language, "list", "comma")
	and, _ := setting(language, "list", "and")
	last := len(items) - 1
	return strings.Join(items[:last], strings.Trim(comma, `"`)) + strings.Trim(and, `"`) + items[last]
}

func setting(language, section, name string) (string, bool) {
	text, ok := files()[language].settings[section+" "+name]
	return text, ok
}

// Language returns the language that text is mostly in: en, de, es, fr or zh, or
// pt, it or nl, which would pass for one of those. It returns "" for any other,
// and for text too short to tell.
func Language(text string) string {
	const enough = 4096
	p, lex := read(text[:min(len(text), enough)], nil), vocabulary()
	lex.number(p, p.tokens)
	dropRepeats(p)
	if language := neighbour(p); language != "" {
		return language
	}
	var words, chinese, japanese int
	var known [len(languages)]int
	best := lex.language(p.tokens, english)
	for _, t := range p.tokens {
		switch spelling := p.spelling(t); {
		case t.class == hanWord:
			chinese++
		case t.class == otherWord && spelling >= "\u3040" && spelling < "\u3100":
			japanese++
		case t.class == otherWord, t.class == latinWord && len(spelling) > 2:
			// A capitalised word that is not known is a name or a product's, in any language.
			if t.word != 0 || t.class == otherWord || !p.capital(int(t.start)) {
				words++
			}
			for l := range known {
				known[l] += int(lex.words[t.word].languages >> l & 1)
			}
		}
	}
	switch {
	case japanese*10 > chinese && chinese+japanese > words:
		return ""
	case chinese > words:
		return "zh"
	case known[best] > 0 && known[best]*100 >= words*40 && best != mandarin:
		return languages[best]
	}
	return ""
}

// dropRepeats keeps the first few uses of each word. A list repeats its unit and the
// letters of its codes on every line, and they would outvote the sentences around it.
func dropRepeats(p *page) {
	const most = 3
	uses := map[string]int{}
	p.tokens = slices.DeleteFunc(p.tokens, func(t token) bool {
		uses[p.spelling(t)]++
		return uses[p.spelling(t)] > most
	})
}
