package source

import (
	"regexp"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/source/wording"
)

// maxHeaderRows is how many rows of titles may stand above or below the one that has the key's.
const maxHeaderRows = 3

// A section is rows that share a header and the words above them.
type section struct {
	*header
	above, below []row // notes
	listed       []row
	said         standing
}

// cutter walks down a sheet.
type cutter struct {
	*deskSheet
	header *header
	prices []bool // by column: the header leaves room for prices there
	open   *section
	notes  []row // since the last record
	titled bool  // some header has a known title for its key
}

func (s *deskSheet) cutSections() {
	c := &cutter{deskSheet: s}
	rows := c.upright(withoutPageNumbers(s.rows))
	c.titled = slices.ContainsFunc(rows[:min(len(rows), headerWithin)], func(r row) bool { return c.hasKeyTitle(&r) })
	rows = c.untangled(rows)
	for at := 0; at < len(rows); at++ {
		switch r := &rows[at]; {
		case c.header == nil && at >= headerWithin:
			return
		case c.isHeader(r):
			at = c.readHeader(rows, at)
		case c.header == nil:
			c.notes = append(c.notes, *r)
		case c.isTierRow(r):
			c.takeTiers(r)
		case c.isNote(r):
			c.notes = append(c.notes, *r)
		default:
			c.list(r)
		}
	}
	s.around = append(s.around, c.notes...)
	for _, part := range s.sections {
		for i := range part.listed {
			part.rows = append(part.rows, &part.listed[i])
		}
	}
}

func (c *cutter) list(r *row) {
	if c.open == nil || c.notes != nil || c.open.header != c.header {
		next := &section{header: c.header, above: c.notes}
		if c.open != nil { // notes that touch the rows above, and stand apart from what follows
			last, n := c.open.listed[len(c.open.listed)-1].number, 0
			for n < len(c.notes) && c.notes[n].number == last+n+1 {
				n++
			}
			if n > 0 && (n < len(c.notes) || c.header.line > last+n+1 && c.header != c.open.header) {
				c.open.below, next.above = c.notes[:n], c.notes[n:]
			}
		}
		c.open, c.notes, c.sections = next, nil, append(c.sections, next)
	}
	c.open.listed = append(c.open.listed, *r)
}

// mayBeTitles tells a row with no amount in it.
func mayBeTitles(r *row) bool {
	return !slices.ContainsFunc(r.cells, func(cell string) bool {
		at := strings.LastIndexAny(cell, ".,")
		decimals := len(cell) - at - 1 - len(strings.TrimLeft(cell[at+1:], "0123456789"))
		return at > 0 && isDigits(cell[at-1:at]) && decimals > 0 && decimals != 3 && record.IsFigure(cell) || strings.Contains(cell, "@") && strings.Contains(cell, ".")
	})
}

// titlesIn counts the cells of a row by the role that each would have as a title. Tiers count as prices.
func (c *cutter) titlesIn(r *row) (roles map[wording.Role]int, known int) {
	if filled(r.cells) < 2 || !mayBeTitles(r) {
		return nil, 0
	}
	roles = map[wording.Role]int{}
	for _, cell := range r.cells {
		role := c.book.roleOf(cell)
		if t, tiered := wording.TierIn(cell); role == wording.Unknown && tiered && !t.Bare {
			role = wording.Price
		}
		if role != wording.Unknown && !strings.HasSuffix(cell, ":") && !wording.IsOnRequest(cell) {
			roles[role]++
			known++
		}
	}
	return roles, known
}

func (c *cutter) hasKeyTitle(r *row) bool {
	roles, known := c.titlesIn(r)
	return roles[wording.Code] > 0 && (known > 1 || filled(r.cells) > 2) || roles[wording.Model] > 0 && (known > 1 || filled(r.cells) > 2) ||
		roles[wording.Question] > 0 && roles[wording.Answer] > 0 ||
		roles[wording.Customer]+roles[wording.CustomerID]+roles[wording.Name] > 0 && roles[wording.Mail]+roles[wording.Discount] > 0 && !slices.ContainsFunc(r.cells, record.IsFigure)
}

func (c *cutter) isHeader(r *row) bool {
	if c.header == nil {
		_, known := c.titlesIn(r)
		return c.hasKeyTitle(r) || !c.titled && known > 1
	}
	key := r.cell(max(0, c.header.key))
	if c.header.key >= 0 && strings.ContainsAny(key, "0123456789") && !c.isTitleOf(c.header.key, key) || filled(r.cells) < 2 || !mayBeTitles(r) {
		return false
	}
	repeated, priced := 0, false
	for i, cell := range r.cells {
		if !record.IsFigure(cell) && !c.book.leans(cell) && c.isTitleOf(i, cell) {
			repeated++
		}
		priced = priced || c.mayBePrice(i) && c.book.roleOf(cell) == wording.Price && !record.IsFigure(cell) && !wording.IsOnRequest(cell)
	}
	apart := c.notes != nil || c.open == nil || c.open.listed[len(c.open.listed)-1].number < r.number-1
	roles, _ := c.titlesIn(r)
	return repeated > 1 || c.isTitleOf(c.header.key, key) || key != "" && priced && filled(r.cells) > 2 && !c.isTierRow(r) && !slices.Contains(r.typed, true) && roles[wording.Name] > 0 ||
		c.hasKeyTitle(r) && (roles[wording.Code] > 0 || apart && !slices.Contains(r.typed, true))
}

func (c *cutter) isTitleOf(i int, cell string) bool {
	return i >= 0 && i < len(c.header.columns) && slices.ContainsFunc(c.header.columns[i].titles, func(title value) bool { return title.written == cell })
}

func (c *cutter) mayBePrice(i int) bool { return i >= len(c.prices) || c.prices[i] }

func (c *cutter) use(h *header) {
	h.giveRoles()
	c.header, c.prices = h, make([]bool, len(h.columns))
	for i := range c.prices {
		c.prices[i] = h.mayHoldPrices(i)
	}
}

// isNote tells a heading, a total or a remark from a record.
func (c *cutter) isNote(r *row) bool {
	h, figures := c.header, false
	for i, cell := range r.cells {
		figures = figures || i != h.key && strings.ContainsAny(cell, "0123456789") && (record.Figure(cell) && !holdsDate(cell) && !statesBasis(cell) || r.faults[i] != "")
	}
	switch key := r.cell(h.key); {
	case filled(r.cells) == 1 && len(h.columns) > 1:
		return key == "" || !isCode(key) || r.spans[h.key] > 0
	case slices.ContainsFunc(r.cells[:min(3, len(r.cells))], isTotal), strings.HasSuffix(key, ":"):
		return true
	case !h.ofProducts() || figures:
		return false
	case key == "":
		return h.key >= 0 || filled(r.cells) < 3
	default:
		return r.spans[h.key] > 0 || len(key) > maxCode || !isCode(key) && filled(r.cells) < 3 && h.mayHavePrices() && !slices.ContainsFunc(r.cells, wording.IsOnRequest)
	}
}

// statesBasis tells a cell such as "per 1000", which may stand beside a heading.
func statesBasis(cell string) bool {
	if !wording.MayHavePer(cell) {
		return false
	}
	_, ok := wording.PerOf(cell)
	return ok
}

var pageNumber = regexp.MustCompile(`(?i)^(?:page|seite|p[aá]gina) \d+(?: ?(?:/|of|von|de|sur|di) ?\d+)?$`)

// withoutPageNumbers leaves out a printout's "Page 2", which would pass for a figure or a title.
func withoutPageNumbers(rows []row) []row {
	kept := make([]row, 0, len(rows))
	for _, r := range rows {
		if at := slices.IndexFunc(r.cells, pageNumber.MatchString); at >= 0 {
			r = r.clone()
			r.cells[at] = ""
		}
		if filled(r.cells) > 0 {
			kept = append(kept, r)
		}
	}
	return kept
}

const maxCode = 40

func isCode(cell string) bool {
	return len(cell) <= maxCode && strings.ContainsAny(cell, "0123456789") && !strings.Contains(cell, " ") && !holdsDate(cell) && !wording.IsHan(cell)
}
