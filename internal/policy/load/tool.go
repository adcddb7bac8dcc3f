package load

import (
	"cmp"
	"regexp"

	"github.com/countersign-project/countersign/internal/policy"
)

var pinForm = regexp.MustCompile(`^sha256:[0-9a-f]{64}$`)

func (l *loader) tool(a *policy.Action, action section) {
	if action.values["tool"] == nil {
		return
	}
	s := action.child("tool")
	s.require("upstream", "name one of the upstreams in countersign.yaml")
	a.Tool = &policy.Tool{Upstream: s.text("upstream"), Name: cmp.Or(s.text("name"), a.Name), Pin: s.text("pin")}
	if a.Tool.Pin != "" && !pinForm.MatchString(a.Tool.Pin) {
		l.fail(s.values["pin"], "copy it whole from what countersign mcp policy prints", "a pin is sha256: and 64 hexadecimal digits")
	}
}
