package app_test

import (
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/testbed"
)

// The provider is on another site than the server, so the browser applies its
// rules on cookies and the pages' content policy as it would to a hosted one.
func TestInABrowserEachWayInIsAccessibleAndLeadsToTheWantedPage(t *testing.T) {
	t.Parallel()
	browser, address := testbed.Chromium(t), strings.Replace(testbed.FreeAddress(t), "127.0.0.1", "localhost", 1)
	o := openOffice(t, oidcSettings(address)+"\n"+mailSettings("a@shop.test", testbed.StartSMTP(t, func(string, string) error { return nil })))
	testbed.StartOIDC(t, address, o.URL+identity.CallbackPath, "id_token")
	tab := browser.Tab(t, testbed.Desktop)
	accessible := func(says string) {
		t.Helper()
		tab.Expect(says)
		darkPhone := testbed.Phone
		darkPhone.Dark = true
		for _, screen := range []testbed.Screen{darkPhone, testbed.Desktop} {
			tab.Show(screen)
			for _, violation := range tab.Violations() {
				t.Errorf("at %q: %s", says, violation)
			}
		}
	}

	tab.Open(o.URL + "/standing-grants")
	tab.Type("Your mail address", theStranger)
	tab.Click("Mail me a link")
	accessible("Link requested")
	tab.Click("Try another address")
	tab.Click("Continue with Shop ID")
	tab.Type("Claims", samVerified)
	tab.Click("Continue")

	tab.Click("New grant: credit")
	tab.Type("Agent", "bot")
	tab.Type("Largest amount", "20")
	tab.Click("Give the grant")
	tab.Click("New grant: credit")
	accessible("up to USD 20.00")

	link := o.link(theAdmin)
	tab.Open(link)
	accessible("This signs " + theOwner + " out")
	tab.Click("Sign in")
	tab.Open(o.URL + "/account")
	tab.Expect(theAdmin)
	tab.Click("Sign out")
	tab.Open(link)
	accessible("That link has been used")
}
