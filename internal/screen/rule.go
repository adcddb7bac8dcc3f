package screen

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A rule is a chain of meanings, each within some distance of the one before.
// rules.yaml explains how one is written.
type rule []link

type link struct {
	means         meanings
	before, after bool  // the sides of the previous link on which it may stand
	itself        bool  // it is a further meaning of the previous link's word
	reach         int32 // in half words
	sentences     int32 // how many sentences away it may stand
	absent        bool
}

func parseRule(line string, names map[string]meanings) (rule, error) {
	words := strings.Fields("~0 " + line)
	if len(words)%2 != 0 {
		return nil, errors.New("write meanings with one distance between each two")
	}
	var r rule
	for ; len(words) > 0; words = words[2:] {
		var l link
		distance := words[0]
		distance, l.absent = strings.CutPrefix(distance, "!")
		l.sentences = int32(strings.Count(distance, "+"))
		distance = strings.TrimRight(distance, "+")
		if l.itself = distance == "="; l.itself {
			distance = "~0"
		}
		number := strings.TrimLeft(distance, "<>~")
		side := strings.TrimSuffix(distance, number)
		reach, err := strconv.ParseUint(number, 10, 8)
		if err != nil || len(side) != 1 {
			return nil, fmt.Errorf("%q is no distance", words[0])
		}
		l.before, l.after, l.reach = side != ">", side != "<", int32(reach)*wordWidth
		if l.means, err = anyOf(words[1], names); err != nil {
			return nil, err
		}
		r = append(r, l)
	}
	return r, nil
}

func parseRules(lines []string, names map[string]meanings) ([]rule, error) {
	var rules []rule
	for _, line := range lines {
		r, err := parseRule(line, names)
		if err != nil {
			return nil, fmt.Errorf("%q: %w", line, err)
		}
		rules = append(rules, r)
	}
	return rules, nil
}

// A derivation gives a further meaning to each hit that starts its rule or, if
// it has none to give, takes all meaning away.
type derivation struct {
	gives meanings
	rule  rule
}

func (s *stretch) apply(d derivation) {
	for i, chain := range s.chains(d.rule) {
		switch h := &s.hits[i]; {
		case chain.holds && d.gives.any():
			h.means, s.all = h.means.with(d.gives), s.all.with(d.gives)
		case chain.holds:
			h.means = meanings{}
		}
	}
}

// A chain is a rule followed from one hit, through the sentences from first to last.
type chain struct {
	holds       bool
	first, last int32
	gaps        int32 // the half words that stand between its links
}

// holding gives the chains by which any of the rules holds.
func (s *stretch) holding(rules []rule) []chain {
	var held []chain
	for _, r := range rules {
		held = append(held, slices.DeleteFunc(s.chains(r), func(c chain) bool { return !c.holds })...)
	}
	return slices.Compact(held)
}

// chains follows the rule from each hit, and is nil if it holds from none.
func (s *stretch) chains(r rule) []chain {
	for _, l := range r {
		if !l.absent && !s.all.shares(l.means) {
			return nil
		}
	}
	// Working from the last link back settles each hit once for each link, where
	// a search from the first could try every path between them.
	var rest []chain // the rest of the rule, from each hit
	end := len(r)
	for at := len(r) - 1; at >= 0; at-- {
		if r[at].absent {
			continue
		}
		var from []chain
		for i := range s.hits {
			if !s.hits[i].means.shares(r[at].means) {
				continue
			}
			if c := s.follow(i, r[at+1:min(end+1, len(r))], rest); c.holds {
				if from == nil {
					from = make([]chain, len(s.hits))
				}
				from[i] = c
			}
		}
		if from == nil {
			return nil
		}
		rest, end = from, at
	}
	return rest
}

// follow tries the links that are measured from hit i. Only the last can be present.
func (s *stretch) follow(i int, links []link, rest []chain) chain {
	c := chain{holds: true, first: s.hits[i].sentence, last: s.hits[i].sentence}
	for _, l := range links {
		j, found := s.near(i, l, func(j int) bool { return s.hits[j].means.shares(l.means) && (l.absent || rest[j].holds) })
		if found == l.absent {
			return chain{}
		}
		if found {
			c.first, c.last = min(c.first, rest[j].first), max(c.last, rest[j].last)
			c.gaps = rest[j].gaps + max(s.hits[j].start-s.hits[i].end, s.hits[i].start-s.hits[j].end, 0)
		}
	}
	return c
}

// near returns a hit that fits within the link's reach of hit i, in the same sentence if there is one.
func (s *stretch) near(i int, l link, fits func(int) bool) (int, bool) {
	if l.itself {
		return i, fits(i)
	}
	from := &s.hits[i]
	for apart := int32(0); apart <= l.sentences; apart++ {
		for j := i + 1; l.after && j < len(s.hits) && s.hits[j].start-from.end <= l.reach && s.hits[j].sentence-from.sentence <= apart; j++ {
			if fits(j) {
				return j, true
			}
		}
		for j := i - 1; l.before && j >= 0 && from.start-s.hits[j].end <= l.reach && from.sentence-s.hits[j].sentence <= apart; j-- {
			if fits(j) {
				return j, true
			}
		}
	}
	return 0, false
}
