package inbox

import (
	"context"
	"net/http"
	"net/url"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
)

// maxForm is the most bytes that a form without files may have.
const maxForm = 1 << 20

const flashCookie = "countersign_flash"

// visit is one request, and who made it.
type visit struct {
	in *Inbox
	w  http.ResponseWriter
	r  *http.Request
	// caller is the zero Caller if nobody is signed in.
	caller  gate.Caller
	counted map[approval.Place]gate.Count
}

func (in *Inbox) serve(rt route) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		v := &visit{in: in, w: w, r: r, caller: in.Sessions.Caller(r).Via("inbox")}
		if rt.access == signedIn && v.caller.IsNobody() {
			v.toSignIn()
			return
		}
		err := v.readForm()
		if err == nil {
			err = rt.handle(v)
		}
		if err != nil {
			v.fail(err)
		}
	})
}

func (v *visit) ctx() context.Context { return v.r.Context() }

// form returns a value of the posted form, never one from the address.
func (v *visit) form(name string) string { return v.r.PostForm.Get(name) }

// readForm reads a plain form. A handler that takes files reads its own.
func (v *visit) readForm() error {
	if v.r.Header.Get("Content-Type") == "application/x-www-form-urlencoded" {
		v.r.Body = http.MaxBytesReader(v.w, v.r.Body, maxForm)
	}
	if err := v.r.ParseForm(); err != nil {
		return refuse(gate.Invalid, "The form could not be read: %v.", err)
	}
	return nil
}

func (v *visit) toSignIn() {
	to := "/sign-in"
	if v.r.Method != http.MethodPost && v.r.URL.RequestURI() != "/" {
		to += "?" + url.Values{"next": {v.r.URL.RequestURI()}}.Encode()
	}
	http.Redirect(v.w, v.r, to, http.StatusSeeOther)
}

// redirect ends a form. The next page shows flash once, unless it is empty.
func (v *visit) redirect(path, flash string) error {
	if flash != "" {
		v.setFlash(flash, 60)
	}
	http.Redirect(v.w, v.r, path, http.StatusSeeOther)
	return nil
}

func (v *visit) takeFlash() string {
	cookie, err := v.r.Cookie(flashCookie)
	if err != nil || v.refreshing() {
		return ""
	}
	v.setFlash("", -1)
	flash, _ := url.QueryUnescape(cookie.Value) // a damaged one says nothing
	return flash
}

func (v *visit) setFlash(flash string, seconds int) {
	http.SetCookie(v.w, &http.Cookie{
		Name: flashCookie, Value: url.QueryEscape(flash), Path: "/", MaxAge: seconds,
		HttpOnly: true, Secure: v.r.TLS != nil, SameSite: http.SameSiteLaxMode,
	})
}
