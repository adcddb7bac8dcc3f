package report_test

import (
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/report"
)

// The values come from solving the score equation by bisection, which shares no formula with LowerBound.
func TestTheLowerBoundIsWilsons(t *testing.T) {
	for _, c := range []struct {
		k, n int
		want float64
	}{
		{0, 0, 0}, {0, 20, 0}, {5, 5, 0.565518}, {29, 29, 0.883030}, {72, 72, 0.949349}, {73, 73, 0.950008},
		{81, 263, 0.255289}, {15, 148, 0.062386}, {1, 29, 0.006113}, {95, 100, 0.888250}, {119, 120, 0.954304},
	} {
		if got := report.LowerBound(c.k, c.n); math.Abs(got-c.want) > 1e-6 {
			t.Errorf("%d of %d: %.6f, want %.6f", c.k, c.n, got, c.want)
		}
	}
}

func TestABoundUnderTheBarNeverReadsAsReachingIt(t *testing.T) {
	same(t, "shares", []string{report.AtLeast(0.94999), report.AtLeast(0.95), report.AtLeast(0.29), report.AtLeast(1)}, "[94.9% 95% 29% 100%]")
}

func TestAShareIsRoundedButNeverToNoneOrAll(t *testing.T) {
	same(t, "shares", []string{report.Percent(2.0 / 3), report.Percent(0.0001), report.Percent(0.9999), report.Percent(0)}, "[66.7% 0.1% 99.9% 0%]")
}

func TestSpansAreWrittenAsPeopleSayThem(t *testing.T) {
	for seconds, want := range map[float64]string{0.2: "0 s", 59.6: "1 min", 3599: "1 h", 4200: "1 h 10 min", 86400: "1 d", 122400: "1 d 10 h"} {
		same(t, fmt.Sprint(seconds), report.Span(seconds), want)
	}
}

func TestAPeriodIsReadAsPeopleTypeIt(t *testing.T) {
	now := time.Date(2027, 3, 10, 12, 0, 0, 0, time.FixedZone("CST", 8*3600))
	for _, c := range [][3]string{
		{"", " ", "in the whole log"},
		{"30D", "", "since 8 Feb 2027 12:00 CST"},
		{"2 w", "12h", "from 24 Feb 2027 12:00 CST to 10 Mar 2027 00:00 CST"},
		{"2027-01-31", "2027-01-31", "from 31 Jan 2027 00:00 CST to 1 Feb 2027 00:00 CST"},
		{"", "2027-01-31T10:00:00Z", "before 31 Jan 2027 10:00 UTC"},
		{"2027-02-01", "2027-01-31", "the period ends before it begins"},
		{"01/02/2027", "", `"01/02/2027" is no day or time: write a day as 2027-01-31, or a time ago as 12h, 30d or 6w`},
	} {
		p, err := report.ParsePeriod(c[0], c[1], now)
		got := p.String()
		if err != nil {
			got = err.Error()
		}
		same(t, c[0]+".."+c[1], got, c[2])
	}
}
