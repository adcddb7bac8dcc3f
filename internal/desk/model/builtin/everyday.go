package builtin

import "strings"

// A use is what a word of routine mail is good for. A word with none is not known to be routine.
type use uint8

const (
	anywhere    use = 1 << iota
	asMatter        // it says what a routine mail is about
	asSmallTalk     // it says what a harmless remark is about
	inCareer        // in an application alone
	beforeTrade     // there, the next few words name a trade
)

var uses = map[string]use{
	"[matter]": anywhere | asMatter, "[small_talk]": anywhere | asSmallTalk, "[word]": anywhere,
	"[career]": inCareer, "[field]": inCareer | beforeTrade,
}

// newEveryday gathers the words of routine mail in one language, with the English
// matters behind them. A desk's own open categories and its FAQ's questions add theirs.
func (d *Drafter) newEveryday(language string) *finder[use] {
	f := &finder[use]{}
	for _, file := range []string{language, "en"} {
		var section string
		for line := range wordLines("routine/" + file) {
			if uses[line] != 0 {
				section = line
				continue
			}
			for _, entry := range entries(line) {
				f.add(entry, uses[section])
			}
		}
	}
	for _, c := range d.policy.Categories {
		for _, rule := range c.Words {
			if !c.Restricted && !strings.Contains(rule, "+") {
				f.add(rule, anywhere|asMatter)
			}
		}
	}
	return f
}

// usesOf gives each token the uses of every phrase that it stands in.
func usesOf(words *finder[use], tokens []token) []use {
	found := make([]use, len(tokens))
	for i := range tokens {
		words.at(tokens[i:], func(u use, length int) {
			for n := range length {
				found[i+n] |= u &^ beforeTrade
			}
			found[i+length-1] |= u
		})
	}
	return found
}
