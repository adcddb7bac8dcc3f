package load

import (
	"cmp"
	"regexp"

	"github.com/countersign-project/countersign/internal/policy"
)

var pinForm = regexp.MustCompile(`^sha256:[0-9a-f]{64}$`)

// toolIn reads the tool of an action or a preview, if it has one.
func (l *loader) toolIn(parent section, defaultName string) *policy.Tool {
	if parent.values["tool"] == nil {
		return nil
	}
	s := parent.child("tool")
	s.require("upstream", "name one of the upstreams in countersign.yaml")
	if defaultName == "" {
		s.require("name", "name a tool that only reads")
	}
	t := &policy.Tool{Upstream: s.text("upstream"), Name: cmp.Or(s.text("name"), defaultName), Pin: s.text("pin")}
	if t.Pin != "" && !pinForm.MatchString(t.Pin) {
		l.fail(s.values["pin"], "copy it whole from what countersign mcp policy prints", "a pin is sha256: and 64 hexadecimal digits")
	}
	return t
}
