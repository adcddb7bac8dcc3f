package api

import "github.com/countersign-project/countersign/internal/proposal"

type report struct {
	OK      *bool          `json:"ok,omitempty" nullable:"false" doc:"false says that the action surely did not happen. Give either ok or unknown."`
	Output  proposal.Value `json:"output,omitempty" doc:"Goes with ok."`
	Unknown string         `json:"unknown,omitempty" doc:"The text of an error that leaves open whether the action happened. A person is asked to find out."`
}

func (c *call) result() (any, error) {
	var r report
	if err := c.body(&r); err != nil {
		return nil, err
	}
	switch id := c.PathValue("id"); {
	case r.OK != nil && r.Unknown == "":
		return c.show(c.Gate.Result(c.Context(), c.caller, id, *r.OK, r.Output))
	case r.OK == nil && r.Unknown != "" && r.Output == "":
		return c.show(c.Gate.ResultUnknown(c.Context(), c.caller, id, r.Unknown))
	}
	return nil, invalid(`Say what came of it: either "ok" is true or false, with any "output", or "unknown" has the text of the error.`)
}
