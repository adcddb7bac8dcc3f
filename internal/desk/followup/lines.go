package followup

import (
	"maps"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// lines keeps each earlier line that the draft neither writes anew nor drops,
// and gives those that it writes anew what owners wrote in them.
func (c *carry) lines() {
	earlier, lines := c.from.Payload.Lines, slices.Clone(c.to.Payload.Lines)
	if c.revision == nil {
		lines = withAnswers(earlier, lines)
	} else {
		for i, line := range earlier {
			dropped := slices.ContainsFunc(c.revision.Dropped, func(sku string) bool { return sameSKU(sku, line.SKU) })
			if !dropped && !hasLine(c.to.Payload.Lines, line.SKU) && (isPriced(line) || c.from.unsent()) {
				lines = slices.Insert(lines, min(i, len(lines)), line)
			}
		}
	}
	c.to.Payload.Lines = lines
	for i, was := range earlier {
		at := slices.IndexFunc(lines, func(is proposal.Line) bool { return sameSKU(is.SKU, was.SKU) && sameQuantity(is, was) })
		if at < 0 {
			at = lineOf(lines, was.SKU)
		}
		if at >= 0 {
			c.line(i, at)
		}
	}
}

func sameQuantity(a, b proposal.Line) bool { return a.Quantity.String() == b.Quantity.String() }

// withAnswers returns the earlier lines as they were, with whatever else the new ones state.
func withAnswers(earlier, answers []proposal.Line) []proposal.Line {
	lines := slices.Clone(earlier)
	for _, answer := range answers {
		at := lineOf(earlier, answer.SKU)
		if at < 0 {
			lines = append(lines, answer)
			continue
		}
		line := &lines[at]
		line.Fields = cloned(line.Fields)
		for _, name := range slices.Sorted(maps.Keys(answer.Fields)) {
			if _, had := line.Fields[name]; !had && name != policy.PriceField {
				line.Fields[name] = answer.Fields[name]
				line.Template = withSentences(line.Template, answer.Template, func(sentence string) bool { return places(sentence, name) })
			}
		}
	}
	return lines
}

func cloned(fields map[string]proposal.Field) map[string]proposal.Field {
	own := map[string]proposal.Field{}
	maps.Copy(own, fields)
	return own
}

// line carries what owners wrote in one earlier line to the one at an index.
func (c *carry) line(from, at int) {
	was := c.from.Payload.Lines[from]
	written := slices.DeleteFunc(slices.Sorted(maps.Keys(was.Fields)), func(name string) bool {
		return !slices.Contains(c.typed.Paths, proposal.LinePath(from, name))
	})
	is := &c.to.Payload.Lines[at]
	is.Fields = cloned(is.Fields)
	samePrice := sameQuantity(*is, was) && (c.revision == nil || !c.revision.InOtherCurrency)
	var kept []string
	for _, name := range written {
		path, to := proposal.LinePath(from, name), proposal.LinePath(at, name)
		switch {
		case slices.Contains(c.to.Typed.Paths, to) && name != policy.PriceField:
		case name == policy.PriceField && !samePrice:
		default:
			is.Fields[name], kept = was.Fields[name], append(kept, name)
			c.keepValue(name, path, to)
		}
	}
	is.Template = withSentences(is.Template, was.Template, func(sentence string) bool {
		unplaced := slices.ContainsFunc(kept, func(name string) bool { return places(sentence, name) && !places(is.Template, name) })
		return c.keepSentence(sentence) || unplaced
	})
	for name, f := range was.Fields { // a kept sentence may state a value that the new line lacks
		if _, has := is.Fields[name]; !has && places(is.Template, name) && name != policy.PriceField {
			is.Fields[name] = f
		}
	}
}

func describe(line proposal.Line) string {
	if line.Quantity == "" {
		return line.SKU
	}
	return line.Quantity.String() + " of " + line.SKU
}

// changesBetween says in a clerk's words how the products and quantities differ.
func changesBetween(before, after []proposal.Line) string {
	const most = 10
	quantities := func(lines []proposal.Line, sku string) string {
		var all []string
		for _, line := range lines {
			if sameSKU(line.SKU, sku) && line.Quantity != "" {
				all = append(all, line.Quantity.String())
			}
		}
		return strings.Join(all, " or ")
	}
	var changes []string
	for i, line := range before {
		switch was, is := quantities(before, line.SKU), quantities(after, line.SKU); {
		case lineOf(before, line.SKU) < i:
		case !hasLine(after, line.SKU):
			changes = append(changes, line.SKU+" is taken out.")
		case was == "" && is != "":
			changes = append(changes, "The quantity of "+line.SKU+" is "+is+".")
		case was != is:
			changes = append(changes, "The quantity of "+line.SKU+" was "+was+" and is now "+is+".")
		}
	}
	for _, line := range after {
		if !hasLine(before, line.SKU) {
			changes = append(changes, "There is a new line for "+describe(line)+".")
		}
	}
	if len(changes) > most {
		changes = append(changes[:most], "More lines have changed.")
	}
	return strings.Join(changes, " ")
}
