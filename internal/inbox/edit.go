package inbox

import (
	"errors"
	"net/http"
	"net/url"
	"strings"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/policy/quotation"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/rights"
)

type editPage struct {
	*editor
	Title, Digest, OpenedAt string
	Pass                    rights.EditorPass
	// Mail is the reply as it now stands, and Quotation its table as it would become.
	Mail      *card.Mail
	Quotation *quotation.Quotation
	Signature string
	Thread    thread
	Preview   preview
	// Unsaved says that something was typed, and Notice why a click did not save it.
	Unsaved bool
	Notice  string

	status int
}

func (in *Inbox) showEditor(v *visit) error {
	o, refusal, err := v.openEditable()
	if err != nil {
		return err
	}
	kept, err := in.Gate.Unsaved(v.ctx(), v.caller, o.P.ID)
	if err != nil {
		return err
	}
	if kept == "" && !o.MayEdit() {
		switch to, err := v.onward(o); {
		case err != nil:
			return err
		case to != "":
			return v.goOnward(to)
		case refusal != "":
			return v.renderCard(http.StatusConflict, refusal)
		}
		return v.redirect(o.Path(), "")
	}
	form, _ := url.ParseQuery(kept) // it was encoded here
	e, err := v.previewEdit(o, form)
	if err != nil {
		return err
	}
	if e.status = http.StatusOK; len(e.Values) > 0 && o.Reply() && o.MustWrite() {
		e.Values[0].Focus = true
	}
	return v.renderEditor(e)
}

// edit keeps what was typed and shows what would follow. It saves only a change that has been shown so.
func (in *Inbox) edit(v *visit) error {
	if pass := rights.EditorPass(v.form("pass")); v.caller.IsNobody() || pass != "" && pass.Holder() != v.caller.Name() {
		return v.keepForAbsent(pass)
	}
	o, _, err := v.openEditable()
	if err != nil {
		return err
	}
	if !o.who.Known() { // the editor reads records
		return refuse(gate.Forbidden, "Only someone whom the policy names can edit here.")
	}
	verb, seen, _ := strings.Cut(v.form("save"), " ")
	opened := v.openFor()
	form, focus := rearrange(v.r.PostForm)
	if err := in.Gate.KeepUnsaved(v.ctx(), v.caller, o.P.ID, unsaved(form)); err != nil {
		return err
	}
	if to, err := v.onward(o); err != nil {
		return err
	} else if to != "" {
		return v.goOnward(to)
	}
	e, err := v.previewEdit(o, form)
	if err != nil {
		return err
	}
	if box := e.boxes[focus]; box != nil {
		box.Focus = true
	}
	approve := verb == "approve"
	switch {
	case seen == "" || e.Preview.Seen == "" || e.Stale:
	case seen != e.Preview.Seen || approve && e.Preview.Approve == "":
		e.Notice = "Nothing is saved yet. Look at what will now change, and click again."
	default:
		edit := e.edit(o.P.Digest, opened)
		p, err := v.saveEdit(e, edit)
		if err != nil {
			if err = e.refused(err); err != nil {
				return err
			}
			break
		}
		if err := in.Gate.KeepUnsaved(v.ctx(), v.caller, p.ID, ""); err != nil {
			return err
		}
		if !approve || o.seen(p, edit) != seen {
			return v.redirect(cardPath(p.ID), "Saved. Nothing happens until it is approved as it now stands.")
		}
		p, err = in.Gate.Approve(v.ctx(), v.caller, o.P.ID, gate.Yes{Digest: p.Digest, Open: opened})
		if refusal, ok := errors.AsType[*gate.Error](err); ok {
			return v.redirect(o.Path(), "Saved, and not approved. "+sentence(refusal.Message))
		}
		return v.answered(p, err, "")
	}
	if form.Get("digest") == o.version() { // the time that it has been open runs on
		e.OpenedAt = v.form("stamp")
	}
	return v.renderEditor(e)
}

func (v *visit) saveEdit(e *editPage, edit gate.Edit) (*approval.Proposal, error) {
	if e.Again && e.empty() {
		return v.in.Gate.Repropose(v.ctx(), v.caller, e.P.ID, "")
	}
	return v.in.Gate.Edit(v.ctx(), v.caller, e.P.ID, edit)
}

// previewEdit makes the editor for a form, and asks the gate what saving it would do.
func (v *visit) previewEdit(o opened, form url.Values) (*editPage, error) {
	records, err := v.in.Gate.LookUp(v.ctx(), v.caller, func(records record.Finder) { newEditor(o, form, records) })
	if err != nil {
		return nil, err
	}
	e := &editPage{editor: newEditor(o, form, records), Digest: o.version(), Unsaved: unsaved(form) != "", status: http.StatusOK}
	if e.searches() {
		listed, err := v.in.Gate.Records(v.ctx(), v.caller)
		if err != nil {
			return nil, err
		}
		e.offerProducts(listed)
	}
	edit := e.edit(o.P.Digest, 0)
	after, err := v.in.Gate.Preview(v.ctx(), v.caller, o.P.ID, edit)
	if problem := e.problem(); problem != "" && o.MayEdit() {
		e.status, e.Preview.Problem = http.StatusBadRequest, problem
	} else if err != nil {
		return e, e.refused(err)
	}
	if err != nil {
		return e, nil //nolint:nilerr // the marked box is the cause, or the next preview gives it
	}
	e.Quotation = after.Revision.Decision.Quotation
	if e.showAmounts(after.Revision.Decision); e.Preview.Problem == "" && (!e.empty() || o.Again && !e.Aside && !o.NoText()) {
		e.Preview = o.preview(after, edit)
	}
	if e.Preview.Approve == "" {
		return e, nil
	}
	// What else happened to the target must stand above an approve button, and only the card shows that.
	then := &cardPage{opened: o}
	then.P = after
	if err = v.addTarget(then); then.Target.Caution != "" || !o.Reply() && len(then.Target.First) > 0 {
		e.Preview.Approve = ""
	}
	return e, err
}

// refused shows a refusal beside the form, so that nothing typed is lost, and passes a fault on.
func (e *editPage) refused(err error) error {
	refusal, ok := errors.AsType[*gate.Error](err)
	if !ok {
		return err
	}
	e.status, _ = statusOf(refusal.Kind)
	e.Preview = preview{Problem: sentence(refusal.Message)}
	return nil
}

func (v *visit) renderEditor(e *editPage) (err error) {
	if e.Thread, err = v.thread(e.opened); err != nil {
		return err
	}
	if e.Pass, err = rights.Of(v.in.Gate).EditorPass(v.ctx(), v.caller, e.P.ID, e.now); err != nil {
		return err
	}
	if e.OpenedAt == "" {
		if e.OpenedAt, err = v.signOpenTime(e.Digest, e.now); err != nil {
			return err
		}
	}
	c := card.Of(e.P, e.pol)
	e.Title, e.Mail = c.Title, c.Mail
	if m := e.P.Payload.Mail; m != nil {
		e.Signature = strings.TrimSpace(strings.TrimPrefix(m.Body, e.P.Revision.Decision.Text))
	}
	return v.render(page{Name: "edit", Title: "Edit: " + e.Title, Section: placeOf(e.P).Href, Status: e.status, Data: e})
}
