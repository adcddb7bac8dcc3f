package app_test

import (
	"bytes"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/testbed"
)

func TestAMailScannerCannotSpendALink(t *testing.T) {
	t.Parallel()
	o := openOffice(t, "")
	link, scanner := o.link("Sam@Shop.test"), o.visitor()
	for range 2 * identity.Tries {
		expect(t, scanner.Do(http.MethodHead, link, "", ""), http.StatusOK)
		expect(t, scanner.Get(link), http.StatusOK, theOwner)
	}
	expect(t, scanner.Post(link), http.StatusGone) // the token counts only inside the form
	expectSignedIn(t, scanner, "")

	sam := o.visitor()
	expect(t, sam.Spend(link), http.StatusSeeOther)
	expectSignedIn(t, sam, theOwner)
	expect(t, scanner.Spend(link), http.StatusGone, "has been used")
	expectSignedIn(t, scanner, "")
	if again := sam.Get(link); again.Location != "/" {
		t.Errorf("a second click by its owner led to %d %q", again.Status, again.Location)
	}
}

func TestSigningOutEndsTheSessionItself(t *testing.T) {
	t.Parallel()
	o := openOffice(t, "")
	laptop, phone, tablet, colleague, copied := o.as(theOwner), o.as(theOwner), o.as(theOwner), o.as(theAdmin), o.visitor()
	site, _ := url.Parse(o.URL)
	copied.Jar.SetCookies(site, laptop.Jar.Cookies(site))
	expectSignedIn(t, copied, theOwner)

	expect(t, laptop.Post("/sign-out"), http.StatusSeeOther)
	expectSignedIn(t, copied, "")
	expectSignedIn(t, phone, theOwner)

	unused := o.link(theOwner)
	expect(t, phone.Post("/sign-out/everywhere"), http.StatusSeeOther)
	expectSignedIn(t, tablet, "")
	expect(t, tablet.Spend(unused), http.StatusGone)
	expectSignedIn(t, colleague, theAdmin)
}

func TestASessionOutlivesARestartAndNoSecretIsStored(t *testing.T) {
	t.Parallel()
	first := openOffice(t, "sign_in: { session_for: 2h }")
	sam, unused := first.as(theOwner), first.link(theOwner)
	first.stop()

	files, _ := filepath.Glob(first.Config.State("countersign.db*"))
	site, _ := url.Parse(first.URL)
	for _, file := range files {
		stored, err := os.ReadFile(file)
		check(t, err)
		for _, secret := range []string{sam.Jar.Cookies(site)[0].Value, unused[strings.Index(unused, "=")+1:]} {
			if bytes.Contains(stored, []byte(secret)) {
				t.Errorf("%s holds a secret", file)
			}
		}
	}

	second := officeOn(t, first.Config)
	sam.URL = second.URL
	second.advance(2*time.Hour - time.Second)
	expectSignedIn(t, sam, theOwner)
	second.advance(time.Second)
	expectSignedIn(t, sam, "")
}

func TestGuessingLinksIsCutShort(t *testing.T) {
	t.Parallel()
	o := openOffice(t, "sign_in: { proxies: 127.0.0.1 }")
	guesser, sam, link := o.visitor(), o.visitor(), o.link(theOwner)
	guesser.Header.Set("X-Forwarded-For", "192.0.2.1")
	sam.Header.Set("X-Forwarded-For", "192.0.2.2")
	for range identity.Tries {
		expect(t, guesser.Post(identity.LinkPath, "token", "guess"), http.StatusGone)
	}
	if a := expect(t, guesser.Spend(link), http.StatusTooManyRequests); a.Header.Get("Retry-After") == "" {
		t.Error("the refusal does not say when to try again")
	}
	expect(t, guesser.Get(link), http.StatusTooManyRequests)
	expect(t, sam.Spend(link), http.StatusSeeOther)
}

func TestSigningInLeadsToNoOtherSite(t *testing.T) {
	t.Parallel()
	o := openOffice(t, "")
	sam := o.as(theOwner)
	for next, want := range map[string]string{
		"/deputies?x=1": "/deputies?x=1", "": "/", "https://other.example": "/", "//other.example": "/", `/\other.example`: "/",
		"/\t/other.example": "/", "/a/..//other.example": "/other.example", `/a/../\other.example`: "/", "javascript:alert(1)": "/",
	} {
		link, err := o.Sessions.Link(t.Context(), theOwner, next)
		check(t, err)
		for _, got := range []string{sam.Get("/sign-in?next=" + url.QueryEscape(next)).Location, o.visitor().Spend(link).Location} {
			if got != want {
				t.Errorf("next=%q led to %q, want %q", next, got, want)
			}
		}
	}
}

var mailedLink = regexp.MustCompile(`http://\S+`)

func TestALinkIsMailedWithoutTellingWhoIsKnown(t *testing.T) {
	t.Parallel()
	pit := testbed.StartMailpit(t, "countersign@shop.test")
	o := openOffice(t, fmt.Sprintf("notices: { mail: false }\nmail:\n  from: Countersign <countersign@shop.test>\n  smtp: { host: 127.0.0.1, port: %d, ca_file: %q, password: %q }",
		pit.Port, pit.CAFile, testbed.MailPassword))
	expectFindings(t, o.Config, "ok mail: SMTP")
	o.refundFor(theRequester)
	v := o.visitor()
	v.Header.Set("X-Forwarded-Host", "other.example")
	ask := func(address string) string {
		page := expect(t, v.Post("/sign-in", "address", " "+strings.ToUpper(address), "next", "/deputies"), http.StatusOK, address)
		return strings.ReplaceAll(page.Body, address, "")
	}
	toStranger := ask(theStranger)
	for range 5 {
		if ask(theOwner) != toStranger {
			t.Fatal("the answer for an owner differs from that for a stranger")
		}
	}
	ask(theRequester) // requests are looked at in order, so no other mail is still to be made

	var to, links []string
	testbed.Eventually(t, "the requester's link", func() bool {
		mails := pit.Mails()
		return len(mails) >= 4 && strings.Contains(strings.Join(mails, ""), theRequester)
	})
	for _, raw := range pit.Mails() {
		m, err := message.Parse([]byte(raw))
		check(t, err)
		if to = append(to, m.To[0].Address); m.To[0].Address == theOwner {
			links = append(links, mailedLink.FindString(m.Text))
		}
	}
	slices.Sort(to)
	if want := []string{theRequester, theOwner, theOwner, theOwner}; !slices.Equal(to, want) || !strings.HasPrefix(links[0], o.URL+"/") {
		t.Fatalf("mailed %q to %q, want links to %s for %q", links, to, o.URL, want)
	}
	if led := v.Spend(links[0]).Location; led != "/deputies" {
		t.Errorf("the link led to %q", led)
	}
	expectSignedIn(t, v, theOwner)
	o.advance(identity.MailedLinkFor)
	expect(t, v.Spend(links[1]), http.StatusGone)

	expect(t, v.Post("/sign-in", "address", "sam@shop.test\r\nBcc: eve@shop.test"), http.StatusBadRequest, "not a mail address")
	for range 2 * identity.Tries {
		v.Post("/sign-in", "address", theStranger)
	}
	expect(t, v.Post("/sign-in", "address", theStranger), http.StatusTooManyRequests)
}

func TestMailedLinksCanBeTurnedOff(t *testing.T) {
	t.Parallel()
	o := openOffice(t, "sign_in: { mailed_links: false }\nmail: { from: a@shop.test, smtp: { host: 127.0.0.1 } }")
	expect(t, o.visitor().Get("/sign-in"), http.StatusOK, "countersign sign-in")
	expect(t, o.visitor().Post("/sign-in", "address", theOwner), http.StatusNotFound)
}
