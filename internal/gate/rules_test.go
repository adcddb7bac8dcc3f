package gate_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/testbed"
)

func shopVersion(n string) string {
	return strings.Replace(gatetest.ShopPolicy, "version: 1", "version: "+n, 1)
}

// settle lets each node in turn offer its file, and checks the version that then decides on all.
func settle(t *testing.T, want int, nodes ...shop) {
	t.Helper()
	for _, node := range nodes {
		refused(t, "")(nil, node.Sweep(t.Context(), identity.System))
	}
	for i, node := range nodes {
		if pol, err := node.Policy(t.Context()); err != nil || pol.Version != want {
			t.Fatalf("node %d decides by version %d, want %d: %v", i, pol.Version, want, err)
		}
	}
}

func twoNodes(t *testing.T) (a, b shop) {
	url := testbed.Postgres(t)
	shared := func(o *gate.Options) { o.Database = url }
	a, b = openShop(t, shared), openShop(t, shared)
	settle(t, 1, a, b)
	return a, b
}

func TestGoingBackToTheEarlierPolicyPutsItInForce(t *testing.T) {
	gatetest.OnBoth(t, func(t *testing.T, database gatetest.Option) {
		s := openShop(t, database)
		for _, stopped := range []bool{false, true} {
			s.Write("policy.yaml", strings.Replace(shopVersion("2"), "total: 3000", "total: 999000", 1))
			settle(t, 2, s)
			if s.Write("policy.yaml", gatetest.ShopPolicy); stopped {
				s.Restart()
			}
			settle(t, 1, s)
		}
		s.is(s.ask(credit("ch_7", 3001)), approval.Pending, "finance")
	})
}

func TestARestartWithAFileLeftBehindChangesNothing(t *testing.T) {
	a, b := twoNodes(t)
	a.Write("policy.yaml", shopVersion("3"))
	settle(t, 3, a, b)
	b.Restart()
	settle(t, 3, b, a)
	b.Write("policy.yaml", shopVersion("2")) // a rollout that lags
	settle(t, 3, b, a)
	refused(t, "")(nil, os.Remove(filepath.Join(b.Options.State, "policy.digest"))) // a new container
	b.Restart()
	settle(t, 3, b, a)

	b.Write("policy.yaml", shopVersion("3"))
	settle(t, 3, b, a)
	a.Write("policy.yaml", gatetest.ShopPolicy)
	settle(t, 1, a, b)
	b.Restart() // its higher version is now the one left behind
	settle(t, 1, b, a)

	refused(t, "wrong_key")(nil, b.Adopt(t.Context(), b.Agent("other")))
	refused(t, "")(nil, b.Adopt(t.Context(), identity.Operator))
	settle(t, 3, a, b)
}

func TestAPolicyThatIsStillBeingWrittenReachesNoOtherNode(t *testing.T) {
	a, b := twoNodes(t)
	writer, err := os.Create(filepath.Join(a.Dir, "policy.yaml"))
	refused(t, "")(nil, err)
	defer writer.Close()
	_, err = writer.WriteString(shopVersion("2"))
	refused(t, "")(nil, err)
	if a.Options.Project.Reload(); len(a.Options.Project.Doubts()) == 0 {
		t.Skip("this system does not tell of writers")
	}
	settle(t, 1, a, b)
	a.is(a.ask(credit("ch_7", 100)), approval.Pending)
	b.is(b.ask(credit("ch_8", 100)), approval.Approved)
	refused(t, "")(nil, writer.Close())
	a.Options.Project.Reload()
	settle(t, 2, a, b)
}
