package inbox

import (
	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
)

func (in *Inbox) showQueue(v *visit) error {
	list, _, err := in.Gate.List(v.ctx(), v.caller, gate.Query{Place: approval.Queue})
	if err != nil {
		return err
	}
	return v.render(page{Name: "queue", Title: "Queue", Section: "/", Data: list})
}
