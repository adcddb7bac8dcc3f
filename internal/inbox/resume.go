package inbox

import (
	"slices"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/policy"
)

// heldBack is what a pause holds back, as far as the reader may see it.
type heldBack struct {
	Rows []row
	// Count is how many will run, or with AtLeast, how many were counted.
	Count   int
	AtLeast bool
	// Mail says that there are desks, whose restricted replies the reader may not see.
	Mail bool
}

// heldBack returns nil unless there is a pause.
func (v *visit) heldBack(pol *policy.Policy, who approval.Person) (*heldBack, error) {
	if pause, err := v.in.Gate.Paused(v.ctx()); pause == nil {
		return nil, err
	}
	now, err := v.in.Gate.Now(v.ctx())
	if err != nil {
		return nil, err
	}
	list, next, err := v.in.Gate.List(v.ctx(), v.caller, gate.Query{Status: approval.Approved, Limit: gate.MaxPage})
	list = slices.DeleteFunc(list, func(p *approval.Proposal) bool { return p.Overdue(now) })
	if err != nil {
		return nil, err
	}
	held := &heldBack{Count: len(list), AtLeast: next != "", Mail: len(pol.Desks) > 0}
	if held.Rows, err = v.rows(list[:min(len(list), pageSize)], pol, who); err != nil {
		return nil, err
	}
	for i := range held.Rows {
		held.Rows[i].Summary, held.Rows[i].Deadline = held.Rows[i].State.Sentence, list[i].GrantUntil
	}
	return held, err
}
