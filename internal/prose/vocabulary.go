package prose

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"strings"
	"sync"

	"github.com/countersign-project/countersign/internal/text"
)

//go:embed vocabulary/*.txt
var embedded embed.FS

var languages = [...]string{"en", "de", "es", "fr", "zh"}

// Places in languages.
const (
	english  = 0
	german   = 1
	spanish  = 2
	french   = 3
	mandarin = 4
)

// A file is one language's vocabulary. Its sections begin "== name", and hold
// patterns that commas or lines separate. The longest match wins.
//
//	(a|b c)   one of these
//	[a|b]     one of these, or nothing
//	#         a number, in digits or words
//	@days     a macro from the section "macros"
//	refund*   a word by its first four letters or more
//	*amos     a word by its ending; *rabatt* finds a part of a German word
//
// The sections are:
//
//	phrases, topics, list    the holding reply's wording, as name = text
//	KIND terms               commitments in our text, and topics in a customer's
//	KIND ours, KIND theirs   the same for one side; "nothing theirs" lists exceptions
//	KIND names, KIND hints   topics that a question or hand-off may mention; only names count in a customer's text
//	KIND given               topics spoken of as settled, such as "your discount"
//	KIND clues               words that name the kind of a sentence that is held anyway
//	money measure, ...       amounts
//	greeting, request, ...   what gives a clause its form
//	remark PART              the words of a remark, by their part in remark.go
//
// Any other section holds small words, by their role below. To mend a miss, add
// the sentence to testdata/tuning and change the vocabulary until the test passes.
// If a held-out sentence informs a change, move its set to tuning and write a new one.
type file struct {
	settings map[string]string // by section and name
	entries  []entry
}

type entry struct{ section, pattern string }

var files = sync.OnceValue(func() map[string]file {
	all := map[string]file{}
	for _, language := range append(languages[:], "it", "pt") { // those two only name topics
		written, err := embedded.ReadFile("vocabulary/" + language + ".txt")
		if err != nil {
			panic(err)
		}
		all[language] = parseFile(string(written))
	}
	return all
})

// Digest names the built-in vocabulary, so that a replay can tell when a
// decision was scanned with another. Comments and layout do not change it.
func Digest() string { return digest() }

var digest = sync.OnceValue(func() string { return digestOf(files()) })

func digestOf(files map[string]file) string {
	var all []byte
	for _, language := range languages {
		all = fmt.Appendf(all, "%q %q\n", language, files[language])
	}
	return fmt.Sprintf("%x", sha256.Sum256(all))
}

func parseFile(written string) file {
	f, section := file{settings: map[string]string{}}, ""
	for line := range strings.Lines(written) {
		line = strings.TrimSpace(line)
		if name, ok := strings.CutPrefix(line, "== "); ok {
			section = name
		} else if name, written, ok := strings.Cut(line, " = "); ok {
			f.settings[section+" "+name] = written
		} else if line != "" && !strings.HasPrefix(line, "//") {
			for pattern := range strings.SplitSeq(line, ",") {
				f.entries = append(f.entries, entry{section, strings.TrimSpace(pattern)})
			}
		}
	}
	return f
}

// A role is what a phrase does in a clause. Where a phrase is listed twice,
// the later role in this list wins.
type role uint8

const (
	unknown    role = iota
	plain           // says nothing by itself
	lead            // may be followed by words that are not known: "our"
	about           // may also be followed by a topic: "regarding"
	infinitive      // is followed by a verb: "to"
	we
	auxiliary // "is", "have"
	framing   // ties a field to its name: "we can offer"
	states    // makes a statement of a clause that has no anchor: "goes", "not"
	binds     // undertakes or gives, even beside an anchor: "will", "yours"
	join      // may carry a list on: "and"
	condition // starts a clause that completes another: "if"
	turn      // starts a new clause: "but"

	// The anchors, each of which makes a clause recognisable.
	mention // what a harmless remark is about: "your drawings"
	pointer
	courtesy
	greeting
	closing
	handoff
	request
	question
	habit // asks what the customer does or needs, so it may name terms: "do you usually"

	topic // names a kind of commitment without making one
	given // names one as if it were settled: "your discount"
	number
	measure // an amount, whose kind depends on its company
	term    // makes a commitment

	field
	key
	link
)

// A meaning is a role, and for a topic, measure or term also its kind.
type meaning struct {
	role role
	kind string
}

var sectionRoles = map[string]role{
	"plain": plain, "lead": lead, "about": about, "infinitive": infinitive, "we": we, "auxiliary": auxiliary,
	"framing": framing, "states": states, "binds": binds, "join": join, "condition": condition, "turn": turn,
	"mention": mention, "pointer": pointer, "courtesy": courtesy,
	"greeting": greeting, "closing": closing, "handoff": handoff, "request": request, "question": question, "habit": habit,
	"numbers": number,
}

// meanings returns what a section's phrases mean in our text and in a customer's.
func meanings(section string) (ours, theirs meaning) {
	if r, ok := sectionRoles[section]; ok {
		return meaning{role: r}, meaning{}
	}
	switch kind, part, _ := strings.Cut(section, " "); part {
	case "measure":
		return meaning{measure, kind}, meaning{}
	case "names":
		return meaning{topic, kind}, meaning{term, kind}
	case "hints":
		return meaning{topic, kind}, meaning{}
	case "given":
		return meaning{given, kind}, meaning{}
	case "terms":
		return meaning{term, kind}, meaning{term, kind}
	case "ours":
		return meaning{term, kind}, meaning{}
	case "theirs":
		if kind == "nothing" {
			return meaning{}, meaning{role: plain}
		}
		return meaning{}, meaning{term, kind}
	}
	panic(fmt.Sprintf("prose: the vocabulary has no section %q", section))
}

// vocabulary is built on first use, and never changes afterwards.
var vocabulary = sync.OnceValue(buildLexicon)

func buildLexicon() *lexicon {
	lex := newLexicon()
	for language, name := range languages {
		f := files()[name]
		c := compiler{lex: lex, language: language, macros: f.settings, spelt: map[string][]int32{}}
		for _, e := range f.entries {
			c.add(e)
		}
	}
	lex.finish()
	return lex
}

// A compiler adds patterns of one language to the lexicon.
type compiler struct {
	lex      *lexicon
	language int
	macros   map[string]string
	spelt    map[string][]int32 // what spell has answered
	trie     *trie
}

func (c *compiler) add(e entry) {
	if kind, ok := strings.CutSuffix(e.section, " clues"); ok {
		c.insert(c.lex.clues, e.pattern, meaning{topic, kind})
		return
	}
	if part, ok := strings.CutPrefix(e.section, "remark "); ok {
		c.insert(c.lex.remarks, e.pattern, meaning{plain, part})
		if part == partSubject && c.language != german && c.language != mandarin && !strings.ContainsAny(e.pattern[len(e.pattern)-1:], "sx#*)]") {
			c.insert(c.lex.remarks, e.pattern+"s", meaning{plain, part}) // the plural
		}
		return
	}
	ours, theirs := meanings(e.section)
	if ours.role == number {
		c.lex.words[c.lex.intern(text.Fold(e.pattern), c.language)].numeral |= 1 << c.language
	}
	c.insert(c.lex.ours, e.pattern, ours)
	c.insert(c.lex.theirs, e.pattern, theirs)
}

func (c *compiler) insert(t *trie, pattern string, m meaning) {
	if m.role == unknown {
		return
	}
	if strings.Contains(pattern, "*") {
		t.addStem(text.Fold(pattern), c.language, m)
		return
	}
	c.trie = t
	ends, rest := c.choice([]int32{root(c.language)}, pattern)
	if rest != "" || pattern == "" {
		panic(fmt.Sprintf("prose: cannot read the pattern %q", pattern))
	}
	for _, end := range ends {
		if end != root(c.language) && t.means[end].role <= m.role {
			t.means[end] = m
		}
	}
}

// choice follows "a b|c" from each of some states, up to a closing bracket.
func (c *compiler) choice(from []int32, pattern string) (ends []int32, rest string) {
	at := from
	for pattern != "" && pattern[0] != ')' && pattern[0] != ']' {
		switch pattern[0] {
		case ' ':
			pattern = pattern[1:]
		case '|':
			ends, at, pattern = append(ends, at...), from, pattern[1:]
		case '(', '[':
			inner, after := c.choice(at, pattern[1:])
			if pattern[0] == '[' {
				inner = append(inner, at...)
			}
			at, pattern = inner, after[1:]
		default:
			n := strings.IndexAny(pattern+" ", " |()[]")
			at, pattern = c.word(at, pattern[:n]), pattern[n:]
		}
	}
	return append(ends, at...), pattern
}

func (c *compiler) word(from []int32, written string) []int32 {
	if written[0] == '@' && len(written) > 1 {
		macro, ok := c.macros["macros "+written]
		if !ok {
			panic("prose: the vocabulary has no macro " + written)
		}
		ends, _ := c.choice(from, macro)
		return ends
	}
	at := append([]int32(nil), from...)
	for _, word := range c.spell(written) {
		for i := range at {
			at[i] = c.trie.grow(at[i], word)
		}
	}
	return at
}

// spell returns the numbers of the words in a pattern's text.
func (c *compiler) spell(written string) []int32 {
	words, ok := c.spelt[written]
	if ok {
		return words
	}
	p := read(written, nil)
	for _, t := range p.tokens {
		word := c.lex.intern(p.spelling(t), c.language)
		if c.language == german && len(p.tokens) == 1 && strings.ContainsAny(written, "äöü") {
			if typed := text.Fold(text.WithoutUmlauts(written)); c.lex.ids[typed] == 0 {
				c.lex.ids[typed] = word
			}
		}
		words = append(words, word)
	}
	c.spelt[written] = words
	return words
}
