package proposal

import (
	"regexp"
	"strings"
)

// Trace is a W3C trace context: the two headers' values. The zero Trace is none.
type Trace struct {
	Parent string `json:"parent"` // always of version 00
	State  string `json:"state,omitempty"`
}

var (
	traceparent = regexp.MustCompile(`^([0-9a-f]{2})(-[0-9a-f]{32}-[0-9a-f]{16}-[0-9a-f]{2})(-.*)?$`)
	stateMember = regexp.MustCompile(`^[a-z0-9][a-z0-9_*/@-]{0,255}=[\x20-\x2b\x2d-\x3c\x3e-\x7e]{1,256}$`)
)

// The specification's limit on a tracestate's members, and the length that it asks everyone to pass on.
const (
	maxStateMembers = 32
	maxStateBytes   = 512
)

// ReadTrace reads every traceparent and tracestate header of a request. As the
// specification says, a malformed parent is no context, and a malformed state is dropped alone.
func ReadTrace(parents, states []string) Trace {
	if len(parents) != 1 {
		return Trace{}
	}
	m := traceparent.FindStringSubmatch(strings.Trim(parents[0], " \t"))
	if m == nil || m[1] == "ff" || m[1] == "00" && m[3] != "" { // a later version may have more parts
		return Trace{}
	}
	t := Trace{Parent: "00" + m[2], State: readState(strings.Join(states, ","))}
	if strings.Trim(t.ID(), "0") == "" || strings.Trim(t.SpanID(), "0") == "" {
		return Trace{}
	}
	return t
}

// readState keeps as many whole members as fit, from the front.
func readState(header string) string {
	var kept []string
	count, size := 0, -1
	for member := range strings.SplitSeq(header, ",") {
		if member = strings.Trim(member, " \t"); member == "" {
			continue
		}
		if count++; count > maxStateMembers || !stateMember.MatchString(member) {
			return ""
		}
		if size += 1 + len(member); size <= maxStateBytes {
			kept = append(kept, member)
		}
	}
	return strings.Join(kept, ",")
}

// ID returns the id of the trace, in hexadecimal. Like the methods below, it needs a Trace that is not zero.
func (t Trace) ID() string { return t.Parent[3:35] }

// SpanID returns the id of the caller's span.
func (t Trace) SpanID() string { return t.Parent[36:52] }

// Sampled reports whether the caller records this trace.
func (t Trace) Sampled() bool { return strings.Contains("13579bdf", t.Parent[54:]) }

// Under returns the context of what happens inside another span of the same trace.
func (t Trace) Under(spanID string) Trace {
	t.Parent = t.Parent[:36] + spanID + t.Parent[52:]
	return t
}
