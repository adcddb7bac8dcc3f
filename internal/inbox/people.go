package inbox

import (
	"crypto/rand"
	"errors"
	"net/url"
	"strings"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
)

// peopleRoutes lists the pages about who someone is and what they may do.
func (in *Inbox) peopleRoutes() []route {
	return []route{
		{"GET /sign-in", anyone, in.showSignIn},
		{"POST /sign-in", anyone, in.askForLink},
		{"GET " + identity.LinkPath, anyone, in.showLink},
		{"POST " + identity.LinkPath, anyone, in.spendLink},
		{"GET " + identity.BeginPath, anyone, in.withProvider(in.beginAtProvider)},
		{"GET " + identity.CallbackPath, anyone, in.withProvider(in.finishAtProvider)},
		{"POST /sign-out", anyone, in.signOut},
		{"POST /sign-out/everywhere", signedIn, in.signOutEverywhere},

		{"GET /account", signedIn, showing(in.accountPage)},
		{"POST /account/keys", signedIn, posting(in.createOwnKey, in.accountPage)},
		{"POST /account/keys/{id}/revoke", signedIn, revokeKey("/account")},

		{"GET /deputies", signedIn, showing(in.deputiesPage)},
		{"POST /deputies", signedIn, posting(in.nameDeputy, in.deputiesPage)},
		{"POST /deputies/{id}/remove", signedIn, in.removeDeputy},

		{"GET /standing-grants", signedIn, showing(in.standingPage)},
		{"POST /standing-grants", signedIn, posting(in.grantStanding, in.standingPage)},
		{"POST /standing-grants/{id}/revoke", signedIn, in.revokeStanding},

		{"GET /admin", signedIn, showing(in.adminPage)},
		{"POST /admin/keys", signedIn, posting(in.createAgentKey, in.adminPage)},
		{"POST /admin/keys/{id}/revoke", signedIn, revokeKey("/admin")},
		{"POST /admin/pause", signedIn, posting(in.pause, in.adminPage)},
		{"POST /admin/resume", signedIn, in.resume},
	}
}

// peopleLinks leaves out a page that has nothing for this person.
func (v *visit) peopleLinks(who approval.Person) (navGroup, error) {
	pol, err := v.in.Gate.Policy(v.ctx())
	if err != nil {
		return nil, err
	}
	links := navGroup{{Href: "/deputies", Label: "Deputies", Icon: "person"}}
	if approval.MayHaveStandings(pol) {
		links = append(links, navLink{Href: "/standing-grants", Label: "Standing grants", Icon: "check"})
	}
	if who.Admin && v.in.Checklist != nil {
		links = append(links, navLink{Href: goLivePath, Label: "Go live", Icon: "bolt"})
	}
	if who.Admin || who.Auditor {
		links = append(links, navLink{Href: "/admin", Label: "Admin", Icon: "key"})
	}
	return links, nil
}

// refused is a form that came back: what was typed in it, and what was wrong.
type refused struct {
	Typed   url.Values
	Problem string
}

// Once returns a value for a form's input "once", by which the form is known if it is sent again.
func (refused) Once() string { return rand.Text() }

// A formPage builds a page that has a form, which may have come back.
type formPage func(*visit, refused) (page, error)

func showing(build formPage) func(*visit) error {
	return func(v *visit) error {
		p, err := build(v, refused{})
		if err != nil {
			return err
		}
		return v.render(p)
	}
}

// posting shows a form's page again after a mistake, with what was typed.
func posting(do func(*visit) error, build formPage) func(*visit) error {
	return func(v *visit) error {
		err := do(v)
		mistake, ok := errors.AsType[*gate.Error](err)
		if !ok {
			return err
		}
		p, err := build(v, refused{Typed: v.r.PostForm, Problem: sentence(v.inWords(mistake.Message))})
		if err != nil {
			return err
		}
		p.Status, _ = statusOf(mistake.Kind)
		return v.render(p)
	}
}

// sentence finishes a message that was written as an error.
func sentence(message string) string {
	if strings.HasSuffix(message, ".") || message == "" {
		return message
	}
	return initial(message) + string([]rune(message)[1:]) + "."
}
