package api

import (
	"strings"

	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/targets"
	"github.com/countersign-project/countersign/internal/view"
)

func (c *call) card() (any, error) {
	p, err := c.Gate.Get(c.Context(), c.caller, c.PathValue("id"))
	if err != nil {
		return nil, err
	}
	pol, err := c.Gate.Policy(c.Context())
	if err != nil {
		return nil, err
	}
	var earlier *card.Card
	if p.Supersedes != "" {
		if dead, err := c.Gate.Get(c.Context(), c.caller, p.Supersedes); err == nil {
			earlier = new(card.Of(dead, pol))
		} else if gate.CodeOf(err) == "" { // a refusal means that it is not this person's to see
			return nil, err
		}
	}
	shown := card.Of(p, pol)
	history, err := targets.HistoryOf(c.Context(), c.Gate, c.caller, p)
	if gate.CodeOf(err) != "" { // a requester reads neither other proposals nor records
		shown.Customer = ""
	} else if err != nil {
		return nil, err
	}
	who, err := c.Gate.Who(c.Context(), c.caller)
	v, caution := view.Card(shown, p, pol, who), card.CautionText(p, history.Others, pol)
	if v.Text = caution + shown.TextAfter(earlier); caution != "" {
		v.Warnings = append(v.Warnings, strings.TrimSpace(caution))
	}
	return v, err
}

const needsDigest = `Name the payload that you read: "digest" is missing.`

type yes struct {
	Digest string `json:"digest" minLength:"1"`
}

func (c *call) approve() (any, error) {
	var y yes
	if err := c.body(&y); err != nil {
		return nil, err
	}
	if y.Digest == "" {
		return nil, invalid(needsDigest)
	}
	return c.show(c.Gate.Approve(c.Context(), c.caller, c.PathValue("id"), gate.Yes{Digest: y.Digest}))
}

type no struct {
	Reason string `json:"reason" minLength:"1" doc:"It reaches the agent."`
	Final  bool   `json:"final,omitempty" doc:"The stop lasts until its owner lifts it."`
	Digest string `json:"digest,omitempty" doc:"If given, it must be the proposal's."`
}

func (c *call) decline() (any, error) {
	var n no
	if err := c.body(&n); err != nil {
		return nil, err
	}
	if strings.TrimSpace(n.Reason) == "" {
		return nil, invalid(`Tell the agent why: "reason" is missing.`)
	}
	return c.show(c.Gate.Decline(c.Context(), c.caller, c.PathValue("id"), gate.No{Reason: n.Reason, Final: n.Final, Digest: n.Digest}))
}

func (c *call) edit() (any, error) {
	var e struct {
		proposal.Change
		Cc     *[]string `json:"cc"`
		Digest string    `json:"digest"`
	}
	switch err := c.body(&e); {
	case err != nil:
		return nil, err
	case e.Digest == "":
		return nil, invalid(needsDigest)
	case e.Attachments != nil:
		return nil, invalid("Files are attached on the card.")
	}
	return c.show(c.Gate.Edit(c.Context(), c.caller, c.PathValue("id"), gate.Edit{Change: e.Change, Cc: e.Cc, Digest: e.Digest}))
}

type resolution struct {
	Happened *bool  `json:"happened" nullable:"false"`
	Note     string `json:"note,omitempty" doc:"How you found out."`
}

func (c *call) resolve() (any, error) {
	var r resolution
	if err := c.body(&r); err != nil {
		return nil, err
	}
	if r.Happened == nil {
		return nil, invalid(`Say what you found: "happened" is true or false.`)
	}
	return c.show(c.Gate.Resolve(c.Context(), c.caller, c.PathValue("id"), *r.Happened, r.Note))
}

type revival struct {
	Reason string `json:"reason,omitempty" doc:"Needed to dismiss a hard stop."`
}

func (c *call) repropose() (any, error) {
	var r revival
	if err := c.body(&r); err != nil {
		return nil, err
	}
	return c.show(c.Gate.Repropose(c.Context(), c.caller, c.PathValue("id"), r.Reason))
}
