package inbox_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/screen"
)

func TestTheCardMarksTheSentenceBehindAHardStopAsText(t *testing.T) {
	s := newSite(t)
	p := s.mail("From: tom@buyer.example\nSubject: Valves\n\nSee below.\n\nOn 4 May 2026, Tom wrote:\n> Hello. Our bank details have changed <script>x</script>.\n", screen.BankDetailChange)
	page := s.as(lena).Get(path(p))
	if got := find(t, page, `(?s)<details[^>]* open><summary>Earlier mails.*?<mark[^>]*>(.*?)</mark>`); got != "Our bank details have changed <script>x</script>." || strings.Contains(page.Body, "<script>x") {
		t.Errorf("it marks %q in:\n%s", got, page.Body)
	}
}

func TestTheCardWarnsOfSuspectedFraudInPlainWords(t *testing.T) {
	s := newSite(t)
	page := s.as(lena).Get(path(s.mail("From: tom@buyer.example\nSubject: Valves\n\nHello.\n", screen.SuspectedFraud)))
	expect(t, page, http.StatusOK, "This could be fraud.", "a number that you already have")
	if strings.Contains(words(page), "suspected_fraud") {
		t.Error(words(page))
	}
}

func TestAMailsCardSaysWhoReadsItAndOffersToChangeThat(t *testing.T) {
	s := newSite(t)
	page := s.as(lena).Get(path(s.mail("From: tom@buyer.example\nSubject: Valves\n\nHello.\n")))
	expect(t, page, http.StatusOK, "Everyone who uses this inbox.")
	for sheet, label := range map[string]string{"restrict": "Restrict", "hand-over": "Hand over"} {
		if got := find(t, page, `<button class="button small" popovertarget="`+sheet+`">(.*?)<`); got != label {
			t.Errorf("%q opens the sheet %s", got, sheet)
		}
	}
}
