package app_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/app"
	"github.com/countersign-project/countersign/internal/config"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/testbed"
)

func TestTheDoctorSaysWhenAnotherPolicyDecides(t *testing.T) {
	t.Parallel()
	settings := fmt.Sprintf("database: %q\n", testbed.Postgres(t))
	adopt := func(c *config.Config) {
		a, err := app.Open(t.Context(), c, app.Options{})
		check(t, err)
		check(t, a.Gate.Adopt(t.Context(), identity.Operator))
		check(t, a.Close())
	}
	older, newer := projectOf(t, refundPolicy, settings), projectOf(t, strings.Replace(refundPolicy, "1", "2", 1), settings)
	adopt(newer)
	expectFindings(t, older, "fail policy: policy.yaml (version 1) does not decide", "of version 2", "countersign accept policy.yaml")
	adopt(older)
	if all := expectFindings(t, older, "ok policy: version 1"); strings.Contains(all, "fail policy") {
		t.Error(all)
	}
}

func TestAServerRemembersItsWholeFilesForLaterCommands(t *testing.T) {
	t.Parallel()
	c := projectOf(t, refundPolicy+"hard_stops: [bank_detail_change]\n", "")
	serveUntilStopped(t, listenOn(t, c))()
	check(t, os.WriteFile(c.Path(config.PolicyFile), []byte(refundPolicy), 0o644))
	expectFindings(t, c, "fail policy: policy.yaml may be only partly saved")
}
