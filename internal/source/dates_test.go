package source

import (
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/record"
)

func TestDatesAreReadAsPeopleSpellThem(t *testing.T) {
	for _, spelling := range []string{
		"2026-12-31", "2026/12/31", "2026.12.31", "20261231", "31.12.2026", "31.12.26", "31/12/2026", "12/31/2026", "12/31/26", "31-12-2026",
		"31 Dec 2026", "31-Dec-26", "December 31st, 2026", "Thursday, December 31, 2026", "31. Dezember 2026", "31 de diciembre de 2026",
		"31 déc. 2026", "2026年12月31日", "２０２６／１２／３１", "2026-12-31T23:59:59Z", "2026-12-31 00:00:00.000", "12/31/2026 11:59 PM",
		"46387", "12/2026", "2026-12", "Dec 2026",
	} {
		reads(t, compares(), "a.csv", "sku;valid_until\nA;"+spelling+"\n", "A until 2026-12-31")
	}
	reads(t, compares(), "a.csv", "sku;Valid From;Expiry Date\nA;02/2028;02/2028\nB;;unlimited\n", "A since 2028-02-01 until 2028-02-29\nB")
	reads(t, compares(), "a.csv", "sku;valid_until;expires\nA;2027-01-01;2026-01-01\n", "A until 2026-01-01")
}

func TestTheOrderOfDayAndMonthIsNeverGuessed(t *testing.T) {
	const sheet = "sku;valid_until\nA;01/02/2027\n"
	refuses(t, compares(), "a.csv", sheet, "cell B2", "01/02/2027", "dates: dmy")
	refuses(t, compares(), "a.csv", sheet+"B;13/01/2027\nC;01/13/2027\n", "cell B2", "ambiguous")
	refuses(t, compares(), "a.csv", "sku;valid_until\nA;01/02/2027 10:00:00.0\n", "cell B2", "ambiguous")
	reads(t, compares(), "a.csv", sheet+"B;13/01/2027\n", "A until 2027-02-01\nB until 2027-01-13")
	reads(t, compares(), "a.csv", sheet+"B;01/13/2027\n", "A until 2027-01-02\nB until 2027-01-13")
	reads(t, compares(), "a.csv", strings.ReplaceAll(sheet, "/", "."), "A until 2027-02-01")
	american := compares()
	american.Dates = "mdy"
	reads(t, american, "a.csv", sheet, "A until 2027-01-02")
}

func TestADateThatCannotBeReadNeverMeansForEver(t *testing.T) {
	for _, spelling := range []string{"soon", "expired", "#N/A", "2026", "2026-02-30", "31/13/2026", "26-12-31", "31/12/99", "Dec-26", "12/26", "0", "Q4 2026"} {
		refuses(t, compares(), "a.csv", "sku;valid_until\nA;"+spelling+"\n", "cell B2", spelling)
	}
}

func TestALapsedRecordProvesNothing(t *testing.T) {
	table, err := compares("certification").parse("a.csv", []byte("sku;Certification;Gültig bis\nA;CE;31.12.2026\n"))
	if err != nil {
		t.Fatal(err)
	}
	found, lastDay := record.Set{"c": table}.Find("c", "A"), time.Date(2026, 12, 31, 23, 0, 0, 0, time.UTC)
	if row, why := found.Pick(nil, lastDay); !row.Proves("certification", "CE") {
		t.Errorf("on its last day: %s", why)
	}
	if row, why := found.Pick(nil, lastDay.Add(time.Hour)); row.Proves("certification", "CE") || !strings.Contains(why, "lapsed") {
		t.Errorf("on the day after: %q", why)
	}
}
