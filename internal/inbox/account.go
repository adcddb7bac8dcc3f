package inbox

import (
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/rights"
)

// keyTable is what parts/keys.html shows.
type keyTable struct {
	Keys []identity.Key
	// Under is the page below which a key is revoked, or "" if the reader may not.
	Under string
}

func (in *Inbox) accountPage(v *visit, form refused) (page, error) {
	data := struct {
		refused
		keyTable
		Requests bool
	}{refused: form, keyTable: keyTable{Under: "/account"}}
	who, err := in.Gate.Who(v.ctx(), v.caller)
	if err != nil {
		return page{}, err
	}
	if who.Known() {
		if data.Keys, err = v.keysInUse(); err != nil {
			return page{}, err
		}
		data.Keys = slices.DeleteFunc(data.Keys, func(k identity.Key) bool { return k.Reviewer != who.Address })
	}
	data.Requests, err = rights.Of(in.Gate).HasRequests(v.ctx(), v.caller)
	return page{Name: "account", Title: "Your account", Data: data}, err
}

func (v *visit) keysInUse() ([]identity.Key, error) {
	keys, err := rights.Of(v.in.Gate).Keys(v.ctx(), v.caller)
	return slices.DeleteFunc(keys, func(k identity.Key) bool { return !k.RevokedAt.IsZero() }), err
}

func (in *Inbox) createOwnKey(v *visit) error {
	return v.createKey(identity.Key{Reviewer: v.caller.Name()}, "/account")
}

// createKey answers with the secret itself. A redirect would have to carry it
// in an address or a cookie.
func (v *visit) createKey(k identity.Key, back string) error {
	k.Name, k.Form = strings.TrimSpace(v.form("name")), card.Clip(v.form("once"), 64)
	secret, k, err := rights.Of(v.in.Gate).CreateKey(v.ctx(), v.caller, k)
	if gate.CodeOf(err) == rights.CodeKeyMade {
		return v.redirect(back, err.Error())
	} else if err != nil {
		return err
	}
	return v.render(page{Name: "key", Title: "New key", Section: back, Data: map[string]any{
		"Key": k, "Secret": secret, "URL": v.in.Sessions.URL(), "Back": back,
	}})
}

func revokeKey(back string) func(*visit) error {
	return func(v *visit) error {
		if _, err := rights.Of(v.in.Gate).RevokeKey(v.ctx(), v.caller, v.r.PathValue("id")); err != nil {
			return err
		}
		return v.redirect(back, "The key is revoked.")
	}
}
