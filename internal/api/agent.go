package api

import (
	"cmp"
	"net/http"
	"strconv"
	"strings"

	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/view"
)

const maxIdempotencyKey = 255

var keyParam = param{name: "Idempotency-Key", in: "header", kind: "string",
	about: "Names one call, among those of one user and scope. Only a request with the same key is a retry of it."}

func (c *call) idempotencyKey() string { return strings.Trim(c.Header.Get(keyParam.name), `"`) }

var proposeParams = []param{
	keyParam,
	{name: "traceparent", in: "header", kind: "string", about: "The W3C trace context of the call. A malformed one is ignored."},
	{name: "tracestate", in: "header", kind: "string", about: "The state that goes with traceparent."},
	{name: "redeem", in: "query", kind: "boolean", about: "Spend the grant in the same call if the proposal is new and needs no person. Act only if the answer says \"redeemed\": true."},
	{name: "reports", in: "query", kind: "boolean", about: "With redeem, false says that no result will follow."},
}

func (c *call) propose() (any, error) {
	s := gate.Submission{IdempotencyKey: c.idempotencyKey(), Trace: proposal.ReadTrace(c.Header.Values("Traceparent"), c.Header.Values("Tracestate"))}
	if len(s.IdempotencyKey) > maxIdempotencyKey {
		return nil, invalid("An Idempotency-Key is at most " + strconv.Itoa(maxIdempotencyKey) + " bytes long.")
	}
	query := c.Request.URL.Query()
	redeem, badRedeem := strconv.ParseBool(cmp.Or(query.Get("redeem"), "false"))
	reports, badReports := strconv.ParseBool(cmp.Or(query.Get("reports"), "true"))
	if badRedeem != nil || badReports != nil {
		return nil, invalid("redeem and reports are true or false.")
	}
	if err := c.body(&s.Request); err != nil {
		return nil, err
	}
	s.Redeem, s.NoResult = redeem, !reports
	filed, err := c.Gate.Propose(c.Context(), c.caller, s)
	p, err := c.show(filed.Proposal, err)
	if err != nil {
		return nil, err
	}
	if p.Redeemed = filed.Redeemed; !filed.Repeat {
		c.status = http.StatusCreated
		c.w.Header().Set("Location", "/v1/proposals/"+p.ID)
	}
	return p, nil
}

func (c *call) check() (any, error) {
	var r proposal.Request
	if err := c.body(&r); err != nil {
		return nil, err
	}
	checked, err := c.Gate.Check(c.Context(), c.caller, r)
	d := view.Decision(checked.Decision)
	d.HoldingReply = checked.InterimReply
	return d, err
}

func (c *call) cancel() (any, error) {
	return c.show(c.Gate.Cancel(c.Context(), c.caller, c.PathValue("id")))
}

type redemption struct {
	Action  string                    `json:"action,omitempty" doc:"Without one it is a reply."`
	Args    map[string]proposal.Value `json:"args,omitempty" doc:"What is about to run: the approved values, though the amount may be lower."`
	Reports *bool                     `json:"reports,omitempty" doc:"false says that no result will follow."`
}

func (c *call) redeem() (any, error) {
	var r redemption
	if err := c.body(&r); err != nil {
		return nil, err
	}
	noResult := r.Reports != nil && !*r.Reports
	p, err := c.show(c.Gate.Redeem(c.Context(), c.caller, c.PathValue("id"), gate.Redemption{
		Action: r.Action, Args: r.Args, NoResult: noResult, IdempotencyKey: c.idempotencyKey(),
	}))
	if err == nil {
		p.Redeemed = true
	}
	return p, err
}
