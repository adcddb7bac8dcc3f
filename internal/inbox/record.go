package inbox

import "github.com/countersign-project/countersign/internal/ledger"

// showRecord shows all that the log says of one proposal.
func (in *Inbox) showRecord(v *visit) error {
	r, err := ledger.Of(in.Gate).Record(v.ctx(), v.caller, v.r.PathValue("id"))
	if err != nil {
		return err
	}
	return v.render(page{Name: "record", Title: "Record", Section: "/history", Data: r})
}
