package inbox

import (
	"errors"
	"net/http"
	"net/url"
	"strconv"

	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
)

// signInPage offers the ways in that this server has.
type signInPage struct {
	Next, Address, Problem string
	Provider, ProviderURL  string
	Mails                  bool
}

// signInRefusals says, for each way in which signing in is refused, what to do about it.
var signInRefusals = []struct {
	err     error
	status  int
	message string
}{
	{identity.ErrNoLink, http.StatusGone, "That link has been used, or has expired. Please get a new one."},
	{identity.ErrTooMany, http.StatusTooManyRequests, "There have been too many tries. Please wait a minute."},
	{identity.ErrNotBegun, http.StatusBadRequest, "That sign-in took too long, or was begun in another window. Please start again."},
	{identity.ErrDenied, http.StatusForbidden, "The sign-in was cancelled or refused."},
	{identity.ErrProvider, http.StatusBadGateway, "The sign-in service did not answer as expected. Try again, or ask whoever runs Countersign: its log has the cause."},
	{identity.ErrNoAddress, http.StatusForbidden, "The sign-in service gave no mail address for that account. Ask whoever runs Countersign."},
	{identity.ErrUnverified, http.StatusForbidden, "The sign-in service has not verified your address. To prove it once, open a sign-in link in this browser within 30 minutes. Whoever runs Countersign can give you one."},
	{identity.ErrPersonal, http.StatusForbidden, "That is a personal Google account. Use the one that your organisation manages."},
	{identity.ErrNoMail, http.StatusServiceUnavailable, "The mail server is not taking mail, so no link can reach you now. Try again later, or ask whoever runs Countersign for a link."},
	{identity.ErrStranger, http.StatusForbidden, "There is nothing here for that account. Use your work account, or ask to be added to the policy."},
}

func (in *Inbox) showSignIn(v *visit) error {
	next := identity.LocalPath(v.r.URL.Query().Get("next"))
	if v.caller.Name() != "" {
		return v.redirect(next, "")
	}
	return v.offerSignIn(http.StatusOK, signInPage{Next: next})
}

func (v *visit) offerSignIn(status int, p signInPage) error {
	s := v.in.Sessions
	p.Next, p.Provider, p.Mails = identity.LocalPath(p.Next), s.Provider(), s.Mails()
	// The provider answers at the server's own URL, so the attempt's cookie must be set there.
	p.ProviderURL = s.URL() + identity.BeginPath + "?" + url.Values{"next": {p.Next}}.Encode()
	return v.renderBare(page{Name: "sign-in", Title: "Sign in", Status: status, Data: p})
}

// renderBare leaves out the navigation of whoever is signed in now.
func (v *visit) renderBare(p page) error {
	v.caller = gate.Caller{}
	return v.render(p)
}

// refuseSignIn shows a refusal above the ways in, and passes a fault on.
func (v *visit) refuseSignIn(err error) error {
	for _, r := range signInRefusals {
		if !errors.Is(err, r.err) {
			continue
		}
		if r.status == http.StatusTooManyRequests {
			v.w.Header().Set("Retry-After", strconv.Itoa(int(identity.TryEvery.Seconds())))
		}
		return v.offerSignIn(r.status, signInPage{Problem: r.message, Next: v.form("next"), Address: v.form("address")})
	}
	return err
}

func (in *Inbox) askForLink(v *visit) error {
	if !in.Sessions.Mails() {
		return refuse(gate.NotFound, "This server does not mail links.")
	}
	address, err := identity.Normalise(v.form("address"))
	if err != nil {
		return v.offerSignIn(http.StatusBadRequest, signInPage{Problem: "That is not a mail address.", Next: v.form("next"), Address: v.form("address")})
	}
	next := identity.LocalPath(v.form("next"))
	if err := in.Sessions.Ask(v.r, address, next); err != nil {
		return v.refuseSignIn(err)
	}
	return v.renderBare(page{Name: "sign-in-sent", Title: "Link requested", Data: map[string]any{
		"Address": address, "Next": next, "Minutes": identity.MailedLinkFor.Minutes(),
	}})
}

// showLink asks for a click. No script sends the form, since some mail scanners run scripts.
func (in *Inbox) showLink(v *visit) error {
	token := v.r.URL.Query().Get("token")
	t, err := in.Sessions.Peek(v.r, token)
	if errors.Is(err, identity.ErrNoLink) && v.caller.Name() != "" {
		return v.redirect("/", "That link no longer works. You are still signed in as "+v.caller.Name()+".")
	} else if err != nil {
		return v.refuseSignIn(err)
	}
	return v.renderBare(page{Name: "sign-in-link", Title: "Sign in", Data: map[string]any{
		"Address": t.Address, "Token": token, "Before": v.caller.Name(),
		"Pairs": in.Sessions.Pairs(v.r, t.Address), "Provider": in.Sessions.Provider(),
	}})
}

func (in *Inbox) spendLink(v *visit) error {
	next, err := in.Sessions.Spend(v.w, v.r, v.form("token"))
	if err != nil {
		return v.refuseSignIn(err)
	}
	return v.redirect(next, "")
}

// withProvider serves one half of a sign-in at the provider, each of which ends at another page.
func (in *Inbox) withProvider(half func(*visit) (string, error)) func(*visit) error {
	return func(v *visit) error {
		if in.Sessions.Provider() == "" {
			return refuse(gate.NotFound, "This server has no sign-in service.")
		}
		to, err := half(v)
		if err != nil {
			return v.refuseSignIn(err)
		}
		return v.redirect(to, "")
	}
}

func (in *Inbox) beginAtProvider(v *visit) (string, error) {
	return in.Sessions.Begin(v.w, v.r, v.r.URL.Query().Get("next"))
}

func (in *Inbox) finishAtProvider(v *visit) (string, error) { return in.Sessions.Finish(v.w, v.r) }

// signOut is open to anyone, so that a session that cannot be read is never reported as ended.
func (in *Inbox) signOut(v *visit) error {
	if err := in.Sessions.End(v.w, v.r); err != nil {
		return err
	}
	return v.redirect("/sign-in", "You are signed out.")
}

func (in *Inbox) signOutEverywhere(v *visit) error {
	if err := in.Sessions.EndAll(v.ctx(), v.caller.Name()); err != nil {
		return err
	}
	return v.redirect("/sign-in", "You are signed out on every device.")
}
