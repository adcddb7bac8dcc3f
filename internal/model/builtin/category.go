package builtin

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
)

// A sorter finds the categories whose words a mail uses.
type sorter struct {
	rules      keywords
	categories []*policy.Category // by rule
}

func newSorter(categories []*policy.Category) *sorter {
	s := &sorter{}
	for _, category := range categories {
		for _, rule := range category.Words {
			s.rules.addRule(rule)
			s.categories = append(s.categories, category)
		}
	}
	return s
}

// in returns those of the desk's categories that the texts name: restricted
// ones first, then those that a person answers, then by the number of words.
func (s *sorter) in(among []*policy.Category, texts ...string) []*policy.Category {
	const chunk = 64 << 10 // tokens take twenty times the room of their text
	found := hits{}
	for _, text := range texts {
		for text != "" && len(s.categories) > 0 {
			n := min(len(text), chunk)
			if line := strings.LastIndexAny(text[:n], "\n."); n == chunk && line > 0 {
				n = line + 1
			}
			tokens, _ := tokenize(text[:n])
			s.rules.search(tokens, found)
			text = text[n:]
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
