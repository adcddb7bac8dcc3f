package inbox

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"net/http"

	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

type editPage struct {
	*editor
	Title, Digest, OpenedAt string
	Thread                  thread
	Preview                 preview
}

// preview is what saving would do.
type preview struct {
	// Problem says why it cannot be saved.
	Problem     string
	After       *card.Card
	Differences []card.Difference
	Blocked     bool
	// Unwritten lists what would still keep everyone from approving.
	Unwritten string
	// Seen names the change. Only a form that sends it back is saved.
	Seen string
}

func (in *Inbox) showEditor(v *visit) error {
	o, err := v.open()
	if err != nil {
		return err
	}
	if !o.MayEdit() {
		return v.redirect(o.Path(), "")
	}
	openedAt, err := v.signOpenTime(o.P.Digest, o.now)
	if err != nil {
		return err
	}
	return v.renderEditor(&editPage{editor: newEditor(o), Digest: o.P.Digest, OpenedAt: openedAt}, http.StatusOK)
}

// edit shows a change's diff and verdict, and saves it only once those have been shown.
func (in *Inbox) edit(v *visit) error {
	o, err := v.open()
	if err != nil {
		return err
	}
	e := &editPage{editor: newEditor(o), Digest: v.form("digest"), OpenedAt: v.form("stamp")}
	readable := e.read(v.r.PostForm)
	change := e.edit(v)
	after, err := in.Gate.Preview(v.ctx(), v.caller, o.P.ID, change)
	if err == nil && readable && !e.empty() {
		e.Preview = preview{After: new(card.Of(after, o.pol)), Blocked: after.Verdict == policy.Block}
		e.Preview.Differences = card.Compare(card.Of(o.P, o.pol), *e.Preview.After)
		e.Preview.Unwritten = card.Words(card.List(after.Unwritten(), "and"))
		sum := sha256.Sum256(proposal.Encode([]any{change.Change, change.Written}))
		e.Preview.Seen = hex.EncodeToString(sum[:16])
		if v.form("save") == e.Preview.Seen {
			if _, err = in.Gate.Edit(v.ctx(), v.caller, o.P.ID, change); err == nil {
				return v.redirect(o.Path(), "Saved. Nothing happens until it is approved as it now stands.")
			}
		}
	}
	status := http.StatusOK
	if refusal, ok := errors.AsType[*gate.Error](err); ok { // the form stays, so that nothing typed is lost
		status, _ = statusOf(refusal.Kind)
		e.Preview = preview{Problem: sentence(refusal.Message)}
	} else if err != nil {
		return err
	} else if !readable {
		status, e.Preview.Problem = http.StatusBadRequest, "Correct the marked value first."
	}
	return v.renderEditor(e, status)
}

func (v *visit) renderEditor(e *editPage, status int) (err error) {
	if e.Thread, err = v.thread(e.opened); err != nil {
		return err
	}
	e.Title = card.Of(e.P, e.pol).Title
	return v.render(page{Name: "edit", Title: "Edit: " + e.Title, Section: placeOf(e.P).Href, Status: status, Data: e})
}
