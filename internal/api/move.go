package api

import "github.com/countersign-project/countersign/internal/desk/mailroom"

// A move holds nothing of the mail, which the caller may no longer be allowed to see.
type move struct {
	ID         string `json:"id,omitempty" doc:"The proposal that now stands for the mail, if you may still see it."`
	Owner      string `json:"owner" doc:"Who has the mail now."`
	Restricted bool   `json:"restricted"`
}

func moved(m mailroom.Moved, err error) (any, error) { return move(m), err }

func (c *call) restrict() (any, error) {
	return moved(mailroom.Restrict(c.Context(), c.Gate, c.caller, c.PathValue("id")))
}

type handover struct {
	Owner string `json:"owner" minLength:"1" doc:"An owner's name in the policy."`
}

func (c *call) handOver() (any, error) {
	var h handover
	if err := c.body(&h); err != nil {
		return nil, err
	}
	if h.Owner == "" {
		return nil, invalid(`Say who takes it: "owner" is missing.`)
	}
	return moved(mailroom.HandOver(c.Context(), c.Gate, c.caller, c.PathValue("id"), h.Owner))
}
