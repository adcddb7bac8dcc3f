package source

import (
	"fmt"
	"slices"

	"github.com/countersign-project/countersign/internal/source/wording"
)

// settleQualified sets aside a role's columns whose titles say more, if one does not. Otherwise it asks.
func (h *header) settleQualified(role wording.Role, meaning string) error {
	all := h.all(role)
	qualified := slices.DeleteFunc(slices.Clone(all), func(i int) bool {
		c := h.columns[i]
		return c.stated || !slices.ContainsFunc(c.titles, func(title value) bool {
			return (len(all) > 1 || len(c.titles) == 1 || h.sheet.book.roleOf(title.text) == role) && wording.IsQualified(title.text, role)
		})
	})
	if len(all) > 0 && len(qualified) == len(all) {
		c := h.columns[all[0]]
		return c.named().ask(fmt.Sprintf("%.80q may be %s, or something else", c.title(), meaning), string(role), string(wording.Aside))
	}
	for _, i := range qualified {
		h.columns[i].role = wording.Aside
	}
	return nil
}
