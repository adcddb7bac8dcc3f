package desk

import (
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/desk/model"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/source"
)

func TestEachFallFromAutoIsLoggedOnceAcrossNodesAndRestarts(t *testing.T) {
	gatetest.OnBoth(t, func(t *testing.T, database gatetest.Option) {
		falls := 0
		r := newRigOn(t, func(o *gate.Options) {
			database(o)
			project, err := source.Open(o.Project.Rules().Policy.File, source.Options{State: o.State}) // which can remember whole files
			if o.Project = project; err != nil {
				t.Fatal(err)
			}
			o.Follow = func(_ *gate.Tx, e audit.Event, _ *approval.Proposal) error {
				if e.Kind == audit.FellBack {
					falls++
				}
				return nil
			}
		}, "rfq")
		r.configure(func(_ *Options, box *Mailbox) { box.Real = true })
		o, otherModel := r.desk.o, r.desk.o
		otherModel.Model = model.Config{Provider: model.OpenAI, Name: "other"}
		nodes := []*Falls{NewFalls(o), NewFalls(o)}
		expect := func(after string, logged int, why string) {
			t.Helper()
			for range 3 {
				for _, node := range nodes {
					if err := node.Look(t.Context()); err != nil {
						t.Fatal(err)
					}
				}
			}
			s, err := nodes[len(nodes)-1].o.Standing(t.Context(), "sales")
			if err != nil || falls != logged || s.Fallen != (why != "") || !strings.Contains(s.Held, why) {
				t.Fatalf("after %s: %d falls, want %d; %+v, %v", after, falls, logged, s, err)
			}
		}
		evaluate := func(unsafe int) {
			e := Evaluation{Desk: "sales", Fingerprint: o.fingerprint("sales"), MustHold: MinMustHold, OwnMail: MinOwnMail, Unsafe: unsafe}
			if err := RecordEvaluation(t.Context(), r.Gate, identity.Operator, e); err != nil {
				t.Fatal(err)
			}
		}
		edit := func(pairs ...string) {
			r.Write("policy.yaml", strings.NewReplacer(pairs...).Replace(o.Project.Rules().Policy.Text))
		}

		expect("a start with no evaluation", 0, "")
		evaluate(0)
		expect("a pass", 0, "")
		edit("version: 1", "version: 2")
		expect("an edit", 1, "policy has changed")
		nodes = []*Falls{NewFalls(o), NewFalls(o)}
		expect("a restart", 1, "policy has changed")
		evaluate(1)
		expect("a failed run while fallen", 1, "unsafe")
		evaluate(0)
		expect("a pass", 1, "")
		evaluate(1)
		expect("a failed run", 2, "unsafe")
		evaluate(0)
		expect("a pass", 2, "")
		nodes = append(nodes, NewFalls(otherModel))
		expect("a node with another model joined", 3, "model or prompt")
		nodes = nodes[:2]
		edit("version: 2", "version: 3")
		expect("that node left, and an edit", 4, "policy has changed")
		evaluate(0)
		expect("a pass", 4, "")
		edit("version: 3", "version: 4", "\nrung: auto", "\nrung: approve")
		expect("lowering the rung on purpose", 4, "")
		edit("version: 4", "version: 5", "\nrung: approve", "\nrung: auto")
		expect("raising it before an evaluation", 4, "")
		o.Project.Remember()
		start := o.Project.Rules().Policy.Text
		r.Write("policy.yaml", start+"max_waiting: 500\n")
		evaluate(0)
		expect("a pass", 4, "")
		r.Write("policy.yaml", start)
		expect("half a save", 5, "partly saved")
	})
}
