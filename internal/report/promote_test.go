package report_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/policy/load"
	"github.com/countersign-project/countersign/internal/report"
	"github.com/countersign-project/countersign/internal/testbed"
)

const owners = "owners: { ops: omar@shop.example }\n"

func suggest(kind report.Kind, action, name, to string) report.Suggestion {
	return report.Suggestion{Subject: report.Subject{Kind: kind, Action: action, Name: name}, To: to}
}

func promoting(text string, suggestions ...report.Suggestion) *report.Promotion {
	setting := report.Setting{Policy: must(load.Policy("policy.yaml", []byte(text))), Versions: []report.Version{{Version: 1}}}
	return must(report.Promoting(setting, "policy.yaml", suggestions))
}

// In each case, [[old|new]] marks the only bytes that may differ.
func TestTheDiffAppliesAndChangesNothingElse(t *testing.T) {
	git := testbed.Program(t, "git")
	up, down := suggest(report.OfField, "reply", "incoterm", "auto"), suggest(report.OfField, "reply", "moq", "review")
	for name, c := range map[string]struct {
		text string
		s    report.Suggestion
	}{
		"flow":         {"# top\nversion: [[1|2]] # raise\n" + owners + "\nfields:\n  moq:      { tier: review, approver: ops }\n  incoterm: { tier: [[review|auto]], approver: ops }  # tier: review\n", up},
		"block":        {"version: [[9|10]]\n" + owners + "fields:\n    incoterm:\n        # why\n        approver: ops\n        tier:   [[review|auto]]   # here\n", up},
		"quoted":       {"version: [[1|2]]\n" + owners + "fields: { incoterm: { label: \"贸易条款 é\", 'tier': \"[[review|auto]]\", approver: ops } }\n", up},
		"notepad":      {"\ufeffversion: [[1|2]]\r\nowners:\r\n  ops: omar@shop.example\r\nfields:\r\n  incoterm:\r\n    approver: ops\r\n    tier: [[review|auto]]", up},
		"json":         {`{"version": [[1|2]], "owners": {"ops": "omar@shop.example"}, "fields": {"incoterm": {"tier": "[[review|auto]]", "approver": "ops"}}}` + "\n", up},
		"into flow":    {"version: [[1|2]]\n" + owners + "fields:\n  moq: { [[|approver: ops, tier: review, ]]source: catalogue }\n", down},
		"into block":   {"version: [[1|2]]\r\nowners: { ops: omar@shop.example }\r\nfields:\r\n  moq:\r\n[[|    approver: ops\r\n    tier: review\r\n]]    # where\r\n    source: catalogue\r\n", down},
		"into lines":   {"version: [[1|2]]\n" + owners + "fields:\n  moq: {\n[[|    approver: ops,\n    tier: review,\n]]    source: catalogue\n  }\n", down},
		"into empty":   {"version: [[1|2]]\n" + owners + "fields:\n  moq: {[[| approver: ops, tier: review ]]}\n", down},
		"into nothing": {"version: [[1|2]]\n" + owners + "fields:\n  moq:[[| { approver: ops, tier: review }]] # bare\n", down},
		"over a merge": {"version: [[1|2]]\n" + owners + "fields:\n  price: &r { tier: review, approver: ops }\n  incoterm: { [[|tier: auto, ]]<<: *r }\n", up},
		"from a risk":  {"version: [[1|2]]\n" + owners + "actions:\n  tag:\n[[|    tier: auto\n]]    risk: { reversible: true }\n", suggest(report.OfAction, "tag", "", "auto")},
		"a rung":       {"# top\n[[|rung: approve\n]]version: [[1|2]]\n" + owners + "fields: {}\n", suggest(report.OfDesk, "", "", "approve")},
	} {
		t.Run(name, func(t *testing.T) {
			var before, after string
			for i, part := range strings.Split(strings.ReplaceAll(c.text, "]]", "[["), "[[") {
				was, is, _ := strings.Cut(part, "|")
				if i%2 == 0 {
					is = was
				}
				before, after = before+was, after+is
			}
			p, root := promoting(before, c.s), t.TempDir()
			p.Replay = &report.Replay{}
			file := filepath.Join(root, "desk", "policy.yaml") // below the repository's top
			same(t, "writing", []error{os.Mkdir(filepath.Dir(file), 0o755), os.WriteFile(file, []byte(before), 0o644)}, "[<nil> <nil>]")
			for _, args := range [][]string{{"init", "-q", root}, {"apply"}} {
				cmd := exec.CommandContext(t.Context(), git, args...)
				cmd.Dir, cmd.Stdin = filepath.Dir(file), strings.NewReader(p.Text(report.Period{})+"\n"+p.Diff)
				if out, err := cmd.CombinedOutput(); err != nil {
					t.Fatalf("git %s: %v\n%s\n%+v", args[0], err, out, p)
				}
			}
			same(t, "the file", string(must(os.ReadFile(file))), after)
		})
	}
}

func TestASharedSettingIsLeftToAPerson(t *testing.T) {
	for _, fields := range []string{
		"  incoterm: &r { tier: review, approver: ops }\n  price: *r\n",
		"  price: &r { tier: review, approver: ops }\n  incoterm: *r\n",
		"  incoterm: { tier: &r review, approver: ops }\n  price: { tier: *r, approver: ops }\n",
	} {
		p := promoting("version: 1\n"+owners+"fields:\n"+fields, suggest(report.OfField, "reply", "incoterm", "auto"))
		if p.Diff != "" || !strings.Contains(p.Text(report.Period{}), "Change fields.incoterm.tier by hand") {
			t.Errorf("%s%s\n%s", fields, p.Text(report.Period{}), p.Diff)
		}
	}
}

func TestTheNewVersionIsAboveEveryOneThatWasInForce(t *testing.T) {
	setting := report.Setting{Policy: must(load.Policy("policy.yaml", []byte(shopPolicy))), Versions: []report.Version{{Version: 7}, {Version: 1}}}
	p := must(report.Promoting(setting, "policy.yaml", []report.Suggestion{suggest(report.OfAction, "tag", "", "auto")}))
	same(t, "the version", p.Policy.Version, 8)
}

func TestAFieldInsideAListEarnsItsPromotion(t *testing.T) {
	t.Parallel()
	const text = "version: 1\n" + owners + `actions:
  pack:
    risk: { reversible: true, blast_radius: one, cost: low, external: false }
    fields:
      order: {}
      size: { tier: review, approver: ops }
      boxes: { items: { fields: { size: { tier: review, approver: ops, allowed: [s, l] } } } }
`
	s := newShop(t, text)
	for i := range 73 {
		if i == 72 {
			same(t, "two items are one review", findings(s.report()), "[too_few pack.boxes[].size]")
		}
		s.approve(s.act("pack", `, "boxes": [{"size": "s"}, {"size": "l"}]`), omar, careful)
	}
	r := s.report()
	same(t, "findings", findings(r), "[promote pack.boxes[].size]")
	diff := promoting(text, r.Candidates...).Diff
	if !strings.Contains(diff, "+      boxes: { items: { fields: { size: { tier: auto, approver: ops,") || strings.Contains(diff, "+      size:") {
		t.Error(diff)
	}
}
