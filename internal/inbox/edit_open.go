package inbox

import (
	"errors"
	"net/http"

	"github.com/countersign-project/countersign/internal/gate"
)

// openEditable opens a proposal for its editor. In place of a dead reply that may be
// written anew, it gives the one that would be proposed. refusal says why there is none.
func (v *visit) openEditable() (o opened, refusal string, err error) {
	if o, err = v.open(); err != nil || !o.MayRewrite() {
		return o, "", err
	}
	next, err := v.in.Gate.PreviewRepropose(v.ctx(), v.caller, o.P.ID)
	if refused, ok := errors.AsType[*gate.Error](err); ok {
		return o, refused.Message, nil
	} else if err != nil {
		return o, "", err
	}
	next.ID, next.Digest = o.P.ID, o.P.Digest
	o.P, o.Again = next, true
	return o, "", nil
}

// version names what a form was filled in for. One from before a colleague's no must not undo that unseen.
func (o opened) version() string {
	if o.Again {
		return o.P.Digest + "-again"
	}
	return o.P.Digest
}

// onward returns the address of the editor of the reply that now stands for a desk's, if this person may edit that.
// If they may not, it is still where they read what was kept, but a form that they send is shown to them as it is.
func (v *visit) onward(o opened) (string, error) {
	if o.P.Desk == "" || o.P.Next == "" {
		return "", nil
	}
	for o.P.Next != "" {
		var err error
		if o.P, err = v.visible(o.P.Next); o.P == nil {
			return "", err
		}
	}
	if kept, err := v.in.Gate.Unsaved(v.ctx(), v.caller, o.P.ID); err != nil || !o.MayEdit() && (kept == "" || v.r.Method == http.MethodPost) {
		return "", err
	}
	return o.Path() + "/edit", nil
}

func (v *visit) goOnward(to string) error {
	if v.refreshing() {
		return v.redirect(to, "")
	}
	return v.redirect(to, "A newer reply has taken the place of the one that you had open. Nothing is saved yet.")
}
