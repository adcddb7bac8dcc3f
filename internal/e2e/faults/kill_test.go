package faults

import (
	"encoding/json"
	"flag"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/client"
	"github.com/countersign-project/countersign/internal/testbed"
)

var kills = flag.Int("kills", 10, "how often each kind of deployment is killed under load")

func TestRandomKillsLoseNothingAndRepeatNothing(t *testing.T) {
	t.Parallel()
	t.Run("one node on SQLite", func(t *testing.T) { t.Parallel(); killUnderLoad(newWorld(t, 1, "")) })
	t.Run("three nodes on PostgreSQL", func(t *testing.T) { t.Parallel(); killUnderLoad(newWorld(t, 3, testbed.Postgres(t))) })
}

func killUnderLoad(w *world) {
	l, random := w.startLoad(), rand.New(rand.NewPCG(1, 2))
	var killed []time.Time
	for range *kills {
		l.awaitMore(3)
		time.Sleep(time.Duration(random.IntN(50_000)) * time.Microsecond)
		node := w.nodes[random.IntN(len(w.nodes))]
		node.Kill()
		killed = append(killed, time.Now())
		node.Start()
	}
	unknown := l.check()

	// A run that a kill cut off had started before it, and was one of the few in flight.
	cutOff := make([]int, len(killed)+1)
	for line := range strings.Lines(w.run("audit", "export")) {
		var e struct {
			Kind, Proposal string
			At             time.Time
		}
		if err := json.Unmarshal([]byte(line), &e); err != nil {
			w.t.Fatal(err)
		}
		if _, isUnknown := slices.BinarySearch(unknown, e.Proposal); isUnknown && e.Kind == "started" {
			next, _ := slices.BinarySearchFunc(killed, e.At, time.Time.Compare)
			cutOff[next]++
		}
	}
	w.t.Logf("%d kills left %d runs unknown, at most %d at once", len(killed), len(unknown), slices.Max(cutOff))
	if slices.Max(cutOff) > maxRunning || cutOff[len(killed)] > 0 {
		w.t.Errorf("unknown runs by the kill that followed their start: %v", cutOff)
	}
}

func TestAKillAtEachStepEndsUnknownOrInTheTrueState(t *testing.T) {
	t.Parallel()
	w := newWorld(t, 1, "")
	node, ctx := w.nodes[0], t.Context()
	agent, reviewer := w.clients(0)
	must := func(p *client.Proposal, err error) *client.Proposal {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return p
	}
	restart := func() { node.Kill(); node.Start() }
	approve := func(p *client.Proposal) *client.Proposal { return must(reviewer.Approve(ctx, p.ID, p.Digest)) }
	// killedIn approves p, and kills the node from inside the destination when that order arrives.
	killedIn := func(p *client.Proposal, order string, afterEffect bool) {
		dead := make(chan struct{})
		w.intercept(func(arrived string, effect func()) {
			if arrived != order || afterEffect {
				effect()
			}
			if arrived == order {
				node.Kill()
				close(dead)
			}
		})
		_, _ = reviewer.Approve(ctx, p.ID, p.Digest) // the kill may come before its answer
		<-dead
		w.intercept(nil)
		node.Start()
	}
	steps := []struct {
		name, action string
		play         func(p *client.Proposal, order string)
		status       client.Status
		effects      int
	}{
		{"before the effect", "refund", func(p *client.Proposal, order string) { killedIn(p, order, false) }, client.Unknown, 0},
		{"after the effect", "refund", func(p *client.Proposal, order string) { killedIn(p, order, true) }, client.Unknown, 1},
		{"in the second step", "both", func(p *client.Proposal, order string) { killedIn(p, "then "+order, false) }, client.Unknown, 1},
		{"after redeeming", "by_agent", func(p *client.Proposal, _ string) { must(agent.Redeem(ctx, approve(p).Grant, p.Args)); restart() }, client.Unknown, 0},
		{"while it waits", "refund", func(p *client.Proposal, _ string) { restart(); approve(p); must(agent.WaitEnded(ctx, p.ID)) }, client.Executed, 1},
		{"after the yes", "refund", func(p *client.Proposal, _ string) {
			w.run("pause")
			approve(p)
			restart()
			w.run("resume")
			must(agent.WaitEnded(ctx, p.ID))
		}, client.Executed, 1},
		{"after the no", "refund", func(p *client.Proposal, _ string) { must(reviewer.Decline(ctx, p.ID, "no", false)); restart() }, client.Declined, 0},
		{"after the result", "refund", func(p *client.Proposal, _ string) { must(agent.WaitEnded(ctx, approve(p).ID)); restart() }, client.Executed, 1},
	}
	ids := map[string]string{}
	for _, step := range steps {
		r := request(step.action, step.name)
		if step.action == "both" {
			r.Args = map[string]any{"refund": r.Args, "credit": request("", "then "+step.name).Args}
		}
		p := must(agent.Propose(ctx, r))
		ids[step.name] = p.ID
		step.play(p, step.name)
	}
	for _, step := range steps {
		if p := must(agent.WaitEnded(ctx, ids[step.name])); p.Status != step.status || w.count(step.name) != step.effects || w.count("then "+step.name) > 0 {
			t.Errorf("killed %s, it is %s with %d effects", step.name, p.Status, w.count(step.name))
		}
	}
	w.run("audit", "verify")
}

func TestPostgreSQLRestartingUnderLoadLosesNothing(t *testing.T) {
	t.Parallel()
	server := testbed.StartPostgres(t)
	w := newWorld(t, 2, server.Database(t))
	l := w.startLoad()
	for range 2 {
		l.awaitMore(20)
		server.Stop()
		if w.nodes[0].Ready() {
			t.Error("a node is ready without its database")
		}
		server.Start()
	}
	l.awaitMore(20)
	l.check()
}

// A limit of one page on the size of any file stands in for the full disk: it fails every write to the database.
func TestWithAFullDiskNothingRunsAndNothingIsLost(t *testing.T) {
	t.Parallel()
	prlimit, w := testbed.Program(t, "prlimit"), newWorld(t, 1, "")
	limit := func(size string) {
		if out, err := exec.Command(prlimit, "--pid", strconv.Itoa(w.nodes[0].PID()), "--fsize="+size+":").CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
	}
	l := w.startLoad()
	l.awaitMore(20)
	limit("4096")
	agent, _ := w.clients(0)
	for range 20 {
		if p, err := agent.Propose(t.Context(), request("credit", "on a full disk")); err == nil {
			t.Fatalf("it is %s", p.Status)
		}
		time.Sleep(50 * time.Millisecond)
	}
	limit("unlimited")
	l.awaitMore(20)
	if l.check(); w.count("on a full disk") > 0 {
		t.Error("something ran off the record")
	}
}
