package report

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/card"
)

// Percent writes a share to the nearest tenth of a percent. Only none is 0%, and only all is 100%.
func Percent(share float64) string {
	tenths := math.Round(share * 1000)
	if share > 0 && share < 1 {
		tenths = min(max(tenths, 1), 999)
	}
	return strings.TrimSuffix(fmt.Sprintf("%.1f", tenths/10), ".0") + "%"
}

// AtLeast writes a lower bound. It rounds down, so that one under the Bar never reads as reaching it.
func AtLeast(share float64) string {
	const slack = 1e-9 // 0.29 is a little under 290 thousandths
	return Percent(math.Floor(share*1000+slack) / 1000)
}

// Span writes seconds in the one or two units that a person would use.
func Span(seconds float64) string {
	d := time.Duration(seconds * float64(time.Second)).Round(time.Second)
	if d < time.Minute {
		return fmt.Sprintf("%d s", d/time.Second)
	}
	if d = d.Round(time.Minute); d < time.Hour {
		return fmt.Sprintf("%d min", d/time.Minute)
	}
	if d < 24*time.Hour {
		return strings.TrimSuffix(fmt.Sprintf("%d h %d min", d/time.Hour, d%time.Hour/time.Minute), " 0 min")
	}
	hours := d.Round(time.Hour) / time.Hour
	return strings.TrimSuffix(fmt.Sprintf("%d d %d h", hours/24, hours%24), " 0 h")
}

// Short makes a value that someone else wrote fit into one line of a sentence.
func Short(text string) string { return card.Clip(text, 60) }

func count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}
