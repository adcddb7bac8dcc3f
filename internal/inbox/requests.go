package inbox

import (
	"net/url"

	"github.com/countersign-project/countersign/internal/rights"
)

// showRequests lists what agents have proposed on this person's behalf: first what waits, then the rest.
func (in *Inbox) showRequests(v *visit) error {
	pol, who, err := v.standing()
	if err != nil {
		return err
	}
	params := v.r.URL.Query()
	var groups []group
	for _, half := range []struct{ name, title string }{{"waiting", "Waiting for an answer"}, {"rest", "No longer waiting"}} {
		if only := params.Get("show"); only != "" && only != half.name {
			continue
		}
		list, next, err := rights.Of(in.Gate).Requests(v.ctx(), v.caller, rights.RequestPage{Waiting: half.name == "waiting", After: params.Get("after"), Limit: pageSize})
		if err != nil {
			return err
		}
		g := group{Title: half.title}
		if g.Rows, err = v.rows(list, pol, who); err != nil {
			return err
		}
		if next != "" {
			g.More = "/requests?" + url.Values{"show": {half.name}, "after": {next}}.Encode()
		}
		if len(list) > 0 {
			groups = append(groups, g)
		}
	}
	return v.render(page{Name: "requests", Title: "Your requests", Section: "/requests", Data: struct {
		Groups []group
		Later  bool
	}{groups, params.Has("after")}})
}
