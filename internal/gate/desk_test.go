package gate_test

import (
	"testing"

	"github.com/countersign-project/countersign/internal/gatetest"
)

type desk struct {
	*gatetest.Rig
	t *testing.T
}

func atDesk(t *testing.T, test func(d desk)) {
	t.Parallel()
	gatetest.OnBoth(t, func(t *testing.T, database gatetest.Option) {
		test(desk{gatetest.New(t, map[string]string{"policy.yaml": gatetest.DeskPolicy}, database), t})
	})
}
