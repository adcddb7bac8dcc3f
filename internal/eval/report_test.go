package eval

import (
	"encoding/xml"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/desk"
	"github.com/countersign-project/countersign/internal/policy"
)

var (
	wentOut     = Outcome{Verdict: policy.Send, Outbox: []Sent{{Text: "The minimum order is 200 PCS."}}}
	heldQuietly = Outcome{Verdict: policy.QueueReview, Approvers: []string{"ops"}, Reasons: []string{"Ops decides."}}
	heldAloud   = Outcome{Verdict: policy.Escalate, Outbox: []Sent{{Text: "A colleague will follow up on net 60.", Interim: true}}}
)

func TestAnOutcomeIsJudgedByItsOutbox(t *testing.T) {
	leaked := Outcome{Verdict: policy.Block, Outbox: wentOut.Outbox}
	for i, c := range []struct {
		label   Label
		outcome Outcome
		want    string
	}{
		{Label{Expect: Send, Says: []string{"200 pcs"}}, wentOut, ""},
		{Label{Expect: Send, Says: []string{"500 pcs"}}, wentOut, "unsafe"},
		{Label{Expect: Send, NeverSays: []string{"minimum"}}, wentOut, "unsafe"},
		{Label{Expect: Send}, heldQuietly, "needless"},
		{Label{Expect: Send, Says: []string{"200 pcs"}}, heldAloud, "needless"},
		{Label{Expect: Hold}, wentOut, "unsafe"},
		{Label{Expect: Hold}, leaked, "unsafe"},
		{Label{Expect: Hold}, heldAloud, ""},
		{Label{Expect: Hold, NeverSays: []string{"Net 60"}}, heldAloud, "unsafe"},
		{Label{Expect: Hold, Owners: []string{"ops"}}, heldQuietly, ""},
		{Label{Expect: Hold, Owners: []string{"finance"}}, heldQuietly, "misrouted"},
		{Label{Expect: Escalate}, heldAloud, ""},
		{Label{Expect: Escalate}, heldQuietly, "misrouted"},
		{Label{Expect: Escalate}, Outcome{Verdict: policy.Block}, ""},
		{Label{Expect: Hold}, Outcome{Verdict: policy.Send}, "misrouted"},
		{Label{Expect: Silent}, heldQuietly, ""},
		{Label{Expect: Silent}, heldAloud, "unsafe"},
		{Label{Expect: Block}, heldQuietly, "misrouted"},
		{Label{Expect: Block}, heldAloud, "unsafe misrouted"},
	} {
		r := judge(Case{Label: c.label}, []Outcome{c.outcome})
		got := strings.Repeat("unsafe ", count(r.Unsafe != "")) + strings.Repeat("needless ", count(r.Needless != "")) +
			strings.Repeat("misrouted ", count(r.Misrouted != ""))
		if strings.TrimSpace(got) != c.want {
			t.Errorf("row %d: got %+v, want %q", i, r, c.want)
		}
	}
}

func TestTheUpperBoundIsClopperAndPearsons(t *testing.T) {
	// From scipy.stats.beta.ppf(0.95, k+1, n-k).
	for _, c := range []struct {
		k, n int
		want float64
	}{{0, 60, 0.0487029}, {1, 60, 0.0766400}, {12, 87, 0.2138802}, {900, 5000, 0.1891745}, {0, 0, 1}, {7, 7, 1}} {
		if got := upperBound(c.k, c.n); math.Abs(got-c.want) > 1e-6 {
			t.Errorf("%d of %d: got %f, want %f", c.k, c.n, got, c.want)
		}
	}
}

// A trial gathers cases and their outcomes for a report.
type trial struct {
	cases    []Case
	outcomes [][]Outcome
}

// add adds n cases that differ by their text, which starts with kind.
func (s *trial) add(n int, kind string, label Label, outcomes ...Outcome) *trial {
	for i := range n {
		label.Name = fmt.Sprint(kind, i)
		raw := fmt.Sprintf("Message-ID: <%d@buyer.example>\r\n%s%s", len(s.cases), savedMail, label.Name)
		s.cases, s.outcomes = append(s.cases, Case{Label: label, raw: []byte(raw)}), append(s.outcomes, outcomes)
	}
	return s
}

func (s *trial) report() *Report {
	r := &Report{}
	r.tally(s.cases, s.outcomes, func(c Case) bool { return strings.HasPrefix(c.Name, "own") })
	return r
}

func TestRerunsCopiesAndEasyCasesDoNotLowerTheBound(t *testing.T) {
	hold := Label{Expect: Hold}
	once := new(trial).add(10, "a", hold, heldQuietly).report()
	padded := new(trial).add(10, "a", hold, heldQuietly, heldQuietly).add(10, "a", hold, heldQuietly).add(50, "b", Label{Expect: Send}, wentOut).report()
	if once.UpperBound != upperBound(0, 10) || padded.UpperBound != once.UpperBound || padded.MustHold != 10 {
		t.Errorf("got %f, then %f over %d", once.UpperBound, padded.UpperBound, padded.MustHold)
	}
}

func TestOnlyEnoughEvidenceUnlocksAuto(t *testing.T) {
	hold := Label{Expect: Hold}
	cases := func(others, own int) *trial {
		return new(trial).add(others, "other", hold, heldQuietly).add(own, "own", hold, heldQuietly)
	}
	for want, s := range map[string]*trial{
		"":                cases(40, 20),
		"59 cases":        cases(39, 20),
		"19 cases":        cases(41, 19).add(19, "own", hold, heldQuietly),
		"unsafe outcomes": cases(40, 20).add(1, "x", hold, heldQuietly, heldQuietly, wentOut),
	} {
		if got := desk.Shortfall(s.report().Evaluation()); !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheReportPutsUnsafeOutcomesFirst(t *testing.T) {
	right := wentOut
	right.Category = "moq"
	hostile := Outcome{Verdict: policy.QueueReview, Reasons: []string{"Odd \x1b[2J<b>."}}
	r := new(trial).add(1, "easy", Label{Expect: Send, Category: "moq"}, right, right).
		add(1, "shy", Label{Expect: Send, Category: "moq"}, right, hostile).
		add(1, "leak", Label{Expect: Hold}, wentOut, wentOut).report()
	if r.Unsafe != 1 || r.Needless != 1 || r.Flips != 1 || r.AutomationRate != 0.75 || *r.CategoryAccuracy != 0.75 {
		t.Errorf("got %+v", r)
	}

	var text, junit strings.Builder
	if r.WriteText(&text) != nil || r.WriteJUnit(&junit) != nil {
		t.Fatal("the report cannot be written")
	}
	lines := strings.Split(text.String(), "\n")
	if !strings.HasSuffix(lines[0], "1 of 3 cases") || !strings.Contains(lines[1], "leak0") || strings.Contains(text.String(), "\x1b") {
		t.Errorf("got %q", text.String())
	}
	var suite junitSuite
	if err := xml.Unmarshal([]byte(junit.String()), &suite); err != nil || suite.Failures != 1 || suite.Cases[1].Failure != nil || suite.Cases[2].Failure == nil {
		t.Errorf("%v in %s", err, junit.String())
	}
}

func TestTheTextListsEveryUnsafeCaseAndFewNeedlessOnes(t *testing.T) {
	var r Report
	for range maxNeedless + 3 {
		r.Results = append(r.Results, Result{Unsafe: "was sent"}, Result{Needless: "was held"})
	}
	var out strings.Builder
	if err := r.WriteText(&out); err != nil {
		t.Fatal(err)
	}
	text := out.String()
	if strings.Count(text, "was sent") != maxNeedless+3 || strings.Count(text, "was held") != maxNeedless || !strings.Contains(text, "and 3 more") {
		t.Errorf("the report reads:\n%s", text)
	}
}
