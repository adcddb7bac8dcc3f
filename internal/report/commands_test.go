package report_test

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/report"
	"github.com/countersign-project/countersign/internal/testbed"
)

func TestTheCommandsTakeEvidenceToAChangedPolicy(t *testing.T) {
	t.Parallel()
	git, s := testbed.Program(t, "git"), newShop(t, shopPolicy)
	for range 119 {
		s.approve(s.quote("VLV-20", "incoterm"), omar, careful)
	}
	corrected := s.edit(s.quote("VLV-20", "incoterm"), omar, "incoterm", "EXW Ningbo")
	run := func(want int, args ...string) string {
		t.Helper()
		out, errors, code := testbed.Run(t, s.Dir, args...)
		if code != want {
			t.Fatalf("%v exits with %d, want %d\n%s%s", args, code, want, out, errors)
		}
		return out
	}
	policy := func() string { return string(must(os.ReadFile(filepath.Join(s.Dir, "policy.yaml")))) }

	var r report.Report
	same(t, "reading the report", json.Unmarshal([]byte(run(0, "report", "--json")), &r), nil)
	same(t, "findings", fmt.Sprintf("%v %.6f", findings(&r), r.Candidates[0].Evidence.LowerBound), "[promote incoterm] 0.954304")
	same(t, "the table", strings.Contains(strings.Join(strings.Fields(run(0, "report")), " "), "incoterm review 120 119 0 1 0 0 0 95.4%"), true)
	run(0, "replay", "policy.yaml")

	change := run(0, "promote", "incoterm")
	for _, want := range []string{"# Policy version 2: incoterm to auto", "119 times out of 120", "Reviews saved: 120", "WARNING: 1 proposal", corrected.ID} {
		if !strings.Contains(change, want) {
			t.Errorf("the text lacks %q:\n%s", want, change)
		}
	}
	same(t, "the policy after promote", policy(), shopPolicy)
	apply := exec.CommandContext(t.Context(), git, "apply")
	apply.Dir, apply.Stdin = s.Dir, strings.NewReader(change)
	if out, err := apply.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	same(t, "the policy after git apply", policy(),
		strings.NewReplacer("version: 1", "version: 2", "incoterm:      { tier: review", "incoterm:      { tier: auto").Replace(shopPolicy))

	var replay report.Replay
	same(t, "reading the replay", json.Unmarshal([]byte(run(1, "replay", "policy.yaml", "--json")), &replay), nil)
	same(t, "unseen", fmt.Sprint(replay.Unseen, replay.UnderOthers, " ", replay.UnseenProposals[0].Proposal), "1 120 "+corrected.ID)
	same(t, "promoting again", run(0, "promote"), "There is nothing to change in the policy.\n")
}
