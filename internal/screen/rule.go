package screen

import (
	"errors"
	"fmt"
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
	anySentence   bool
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
		distance, l.anySentence = strings.CutSuffix(distance, "+")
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
		for name := range strings.SplitSeq(words[1], "|") {
			if !names[name].any() {
				return nil, fmt.Errorf("no vocabulary has the meaning %q", name)
			}
			l.means = l.means.with(names[name])
		}
		r = append(r, l)
	}
	return r, nil
}

// A derivation gives a further meaning to each hit that starts its rule or, if
// it has none to give, takes all meaning away.
type derivation struct {
	gives meanings
	rule  rule
}

func (f *findings) apply(d derivation) {
	for i, starts := range f.starts(d.rule) {
		switch h := &f.hits[i]; {
		case starts && d.gives.any():
			h.means, f.all = h.means.with(d.gives), f.all.with(d.gives)
		case starts:
			h.means = meanings{}
		}
	}
}

func (f findings) satisfies(r rule) bool { return f.starts(r) != nil }

// starts tells for each hit whether the rule holds from it, and is nil if it holds from none.
func (f findings) starts(r rule) []bool {
	for _, l := range r {
		if !l.absent && !f.all.shares(l.means) {
			return nil
		}
	}
	// Working from the last link back settles each hit once for each link, where
	// a search from the first could try every path between them.
	var completes []bool // for each hit, whether the rest of the rule holds from it
	end := len(r)
	for at := len(r) - 1; at >= 0; at-- {
		if r[at].absent {
			continue
		}
		holds, some := make([]bool, len(f.hits)), false
		for i, h := range f.hits {
			holds[i] = h.means.shares(r[at].means) && f.continues(i, r[at+1:min(end+1, len(r))], completes)
			some = some || holds[i]
		}
		if !some {
			return nil
		}
		completes, end = holds, at
	}
	return completes
}

// continues reports whether the links that are measured from hit i all hold.
func (f findings) continues(i int, links []link, completes []bool) bool {
	for _, l := range links {
		fits := func(j int) bool { return f.hits[j].means.shares(l.means) && (l.absent || completes[j]) }
		if f.near(i, l, fits) == l.absent {
			return false
		}
	}
	return true
}

func (f findings) near(i int, l link, fits func(int) bool) bool {
	if l.itself {
		return fits(i)
	}
	from := f.hits[i]
	within := func(j int, gap int32) bool {
		return gap <= l.reach && (l.anySentence || f.hits[j].sentence == from.sentence)
	}
	for j := i + 1; l.after && j < len(f.hits) && within(j, f.hits[j].start-from.end); j++ {
		if fits(j) {
			return true
		}
	}
	for j := i - 1; l.before && j >= 0 && within(j, from.start-f.hits[j].end); j-- {
		if fits(j) {
			return true
		}
	}
	return false
}
