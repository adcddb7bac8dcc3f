package inbox

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/countersign-project/countersign/internal/rights"
)

// keepForAbsent takes a form whose writer is no longer signed in here. Whoever sent it is shown nothing of it.
func (v *visit) keepForAbsent(pass rights.EditorPass) error {
	id := v.r.PathValue("id")
	form, _ := rearrange(v.r.PostForm)
	kept := rights.Of(v.in.Gate).KeepByPass(v.ctx(), pass, id, unsaved(form))
	if v.refreshing() {
		v.w.WriteHeader(map[bool]int{true: http.StatusAccepted, false: http.StatusUnauthorized}[kept])
		return nil
	}
	flash := ""
	if kept && v.caller.IsNobody() {
		flash = "You were signed out. Your changes are kept, and you will find them when you have signed in."
	}
	return v.redirect("/sign-in?"+url.Values{"next": {cardPath(url.PathEscape(id)) + "/edit"}}.Encode(), flash)
}

// unsaved returns what must be kept of a form: the boxes that were typed in. It is empty if there are none.
func unsaved(form url.Values) string {
	kept := url.Values{}
	for name, values := range form {
		was := wasPrefix + name
		switch {
		case name == "added", name == "aside", strings.HasPrefix(name, "no"):
			kept[name] = values
		case form.Has(was) && unixLines(form.Get(was)) != unixLines(form.Get(name)):
			kept[name], kept[was] = values, form[was]
		}
	}
	if len(kept) == 0 {
		return ""
	}
	kept["digest"] = form["digest"]
	return kept.Encode()
}

// addUnsaved tells the card whether this person has changes that it does not show.
func (v *visit) addUnsaved(c *cardPage) error {
	if !c.MayEdit() {
		return nil
	}
	form, err := v.in.Gate.Unsaved(v.ctx(), v.caller, c.P.ID)
	c.Unsaved = form != ""
	return err
}
