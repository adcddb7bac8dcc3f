package inbox

import "github.com/countersign-project/countersign/internal/rights"

// showRequests lists what agents have proposed on this person's behalf.
func (in *Inbox) showRequests(v *visit) error {
	pol, who, err := v.standing()
	if err != nil {
		return err
	}
	list, err := rights.Of(in.Gate).Requests(v.ctx(), v.caller)
	if err != nil {
		return err
	}
	return v.render(page{Name: "requests", Title: "Your requests", Section: "/requests", Data: rows(list[:min(len(list), 2*pageSize)], pol, who)})
}
