package builtin

import (
	"iter"
	"math/bits"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
)

// A sorter finds the categories whose words a mail uses.
type sorter struct {
	rules      keywords
	categories []*policy.Category // by rule
	grievance  *policy.Category
}

func newSorter(p *policy.Policy) *sorter {
	s := &sorter{grievance: p.Grievance()}
	for _, category := range p.Categories {
		for _, rule := range category.Words {
			s.rules.addRule(rule)
			s.categories = append(s.categories, category)
		}
	}
	return s
}

// in returns those of the desk's categories that the texts name: a grievance
// first, then other restricted ones, then those that a person answers, then by
// the number of words.
func (s *sorter) in(among []*policy.Category, texts ...string) []*policy.Category {
	found := hits{}
	for i := 0; i < len(texts) && len(s.categories) > 0; i++ {
		for chunk := range chunks(texts[i]) {
			tokens, _ := tokenize(chunk)
			s.rules.search(tokens, found)
		}
	}
	score := map[*policy.Category]int{}
	for rule, groups := range found {
		if bits.OnesCount32(groups) == s.rules.groups[rule] {
			score[s.categories[rule]]++
		}
	}
	named := slices.DeleteFunc(slices.Clone(among), func(c *policy.Category) bool { return score[c] == 0 })
	caution := func(c *policy.Category) int {
		switch {
		case c == s.grievance:
			return 3
		case c.Restricted:
			return 2
		case !c.AutoReply:
			return 1
		}
		return 0
	}
	slices.SortStableFunc(named, func(a, b *policy.Category) int {
		return slices.Compare([]int{caution(b), score[b]}, []int{caution(a), score[a]})
	})
	return named
}

// chunks cuts a long text between sentences, since tokens take twenty times the room of their text.
func chunks(text string) iter.Seq[string] {
	const size = 64 << 10
	return func(yield func(string) bool) {
		for rest := text; rest != ""; {
			n := min(len(rest), size)
			if line := strings.LastIndexAny(rest[:n], "\n."); n == size && line > 0 {
				n = line + 1
			}
			if !yield(rest[:n]) {
				return
			}
			rest = rest[n:]
		}
	}
}

// categoriesOf returns the categories that a desk takes, in the policy's order.
func categoriesOf(p *policy.Policy, desk string) []*policy.Category {
	d := p.Desks[desk]
	if d == nil || d.Categories == nil {
		return p.Categories
	}
	return slices.DeleteFunc(slices.Clone(p.Categories), func(c *policy.Category) bool {
		return !slices.Contains(d.Categories, c.Name) && !c.Restricted
	})
}

// choose returns the category of a mail that names some by their words and
// asks about some fields. It is nil if the policy has no category for it.
func choose(all, named []*policy.Category, asked []string) *policy.Category {
	answers := func(c *policy.Category) bool {
		return len(asked) > 0 && !slices.ContainsFunc(asked, func(field string) bool { return !slices.Contains(c.Phrases, field) })
	}
	if len(named) > 0 && (named[0].Restricted || !named[0].AutoReply || len(asked) == 0) {
		return named[0]
	}
	if i := slices.IndexFunc(named, answers); i >= 0 {
		return named[i]
	}
	if i := slices.IndexFunc(all, func(c *policy.Category) bool { return len(c.Words) == 0 && answers(c) }); i >= 0 {
		return all[i]
	}
	if i := slices.IndexFunc(all, answers); i >= 0 {
		return all[i]
	}
	if len(all) > 0 && len(all[len(all)-1].Words) == 0 {
		return all[len(all)-1]
	}
	return nil
}
