package notify

import (
	"errors"
	"testing"
	"time"
)

func TestAnAdminHearsInSlackOnceADayThatLinksFail(t *testing.T) {
	t.Parallel()
	o := open(t, withSlack())
	pol, err := o.Policy(t.Context())
	check(t, err)
	admin := pol.Admins[0]
	alert := func(after time.Duration, cause error, messages int) string {
		o.Advance(after)
		o.ReportLink(t.Context(), rui, cause)
		check(t, o.alertAdmins(t.Context()))
		return o.chat(admin, messages).Text
	}
	refused := errors.New("554 over quota")
	alert(0, nil, 0)
	holds(t, alert(0, refused, 1), "Sign-in links are failing", rui, "554 over quota", "countersign sign-in")
	o.Advance(2 * troubleLasts)
	holds(t, o.banner(), "A sign-in link did not reach "+rui)
	alert(0, refused, 1)
	alert(linkTroubleLasts, refused, 2)
	alert(linkTroubleLasts, nil, 2)
	lacks(t, o.banner(), "link")
	o.chat(rui, 0)
}
