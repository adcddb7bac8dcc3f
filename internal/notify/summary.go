package notify

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/approval"
)

// mostLinks is how many proposals a message about several names.
const mostLinks = 10

// summary is one note in place of many. It names the most pressing: what has
// gone wrong, then what waits, by deadline. It offers no way to approve them all.
func (d *delivery) summary(ctx context.Context, news []due) (note, error) {
	var wrong, waiting, over []due
	for _, item := range news {
		switch {
		case !item.asks:
			over = append(over, item)
		case item.status == approval.Pending:
			waiting = append(waiting, item)
		default:
			wrong = append(wrong, item)
		}
	}
	slices.SortStableFunc(waiting, func(a, b due) int { return a.expiresAt.Compare(b.expiresAt) })
	count := func(label string, items []due) string {
		if len(items) == 0 {
			return ""
		}
		return fmt.Sprintf("%s: %d. ", label, len(items))
	}
	m := note{
		heading: fmt.Sprintf("News of %d proposals", len(news)), open: d.inbox(),
		lead: strings.TrimSpace(count("Needing a person", wrong) + count("Waiting for your answer", waiting) + count("Over, or answered by others", over)),
	}
	for _, item := range slices.Concat(wrong, waiting, over)[:min(len(news), mostLinks)] {
		one, err := d.noteOn(ctx, item)
		if err != nil {
			return note{}, err
		}
		m.links = append(m.links, link{one.subject(), one.open.url})
	}
	return m, nil
}
