package tracing

import (
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/proposal"
)

// A stage is the part of a proposal's life that one span covers.
type stage string

const (
	decide stage = "decide" // the parent of the others
	wait   stage = "wait"
	grant  stage = "grant" // only of a grant that led to no run with a result
	run    stage = "run"
)

// spanID is worked out from the proposal, so that every node names a span alike, also after a restart.
func spanID(p *approval.Proposal, s stage) string {
	sum := sha256.Sum256([]byte(p.ID + " " + string(s)))
	return hex.EncodeToString(sum[:8])
}

// traceOf returns the context that a proposal came with, or else starts a trace for it.
func traceOf(p *approval.Proposal) proposal.Trace {
	if p.Revision.Trace.Parent != "" {
		return p.Revision.Trace
	}
	sum := sha256.Sum256([]byte(p.ID))
	return proposal.Trace{Parent: "00-" + hex.EncodeToString(sum[:16]) + "-" + spanID(p, decide) + "-01"}
}

// span is OTLP's message of that name. Its JSON has ids in hexadecimal, enums as numbers and times as strings.
type span struct {
	TraceID    string      `json:"traceId"`
	SpanID     string      `json:"spanId"`
	TraceState string      `json:"traceState,omitempty"`
	Parent     string      `json:"parentSpanId,omitempty"`
	Name       string      `json:"name"`
	Kind       int         `json:"kind"`
	Start      int64       `json:"startTimeUnixNano,string"`
	End        int64       `json:"endTimeUnixNano,string"`
	Attributes []attribute `json:"attributes"`
	Status     struct {
		Code int `json:"code,omitempty"`
	} `json:"status"`
}

const (
	kindInternal = 1
	kindServer   = 2
	statusError  = 2
)

type attribute struct {
	Key   string `json:"key"`
	Value struct {
		Text string `json:"stringValue"`
	} `json:"value"`
}

func attributes(values map[string]string) []attribute {
	all := make([]attribute, len(values))
	for i, key := range slices.Sorted(maps.Keys(values)) {
		all[i].Key, all[i].Value.Text = key, values[key]
	}
	return all
}

// spanOf returns the span that a move ends, if any. It holds the policy's and the
// product's own words, never a caller's: a collector is beyond the reach of an erasure.
func spanOf(m approval.Move, committed time.Time) (span, bool) {
	p := &m.Proposal
	s := span{Kind: kindInternal, Parent: spanID(p, decide)}
	var ended stage
	start, end := p.CreatedAt, m.At
	switch {
	case m.From == "":
		ended, end, s.Kind, s.Parent = decide, committed, kindServer, ""
		if p.Revision.Trace.Parent != "" {
			s.Parent = p.Revision.Trace.SpanID()
		}
	case m.From == approval.Pending:
		ended = wait
	case m.From == approval.Approved && p.Status != approval.Executing:
		ended, start = grant, p.GrantUntil.Add(-p.GrantFor)
	case m.From == approval.Executing && !p.StartedAt.IsZero():
		ended, start = run, p.StartedAt
	}
	trace := traceOf(p)
	if ended == "" || !trace.Sampled() {
		return span{}, false
	}
	s.TraceID, s.TraceState, s.SpanID, s.Name = trace.ID(), trace.State, spanID(p, ended), string(ended)
	s.Start, s.End = start.UnixNano(), max(start.UnixNano(), end.UnixNano()) // the database's clock may be ahead
	about := map[string]string{"countersign.proposal": p.ID, "countersign.status": string(p.Status)}
	if len(p.Restricted) == 0 {
		about["countersign.agent"], about["countersign.verdict"] = p.Agent, string(p.Verdict)
		if m.Known {
			about["countersign.action"], s.Name = p.Action, s.Name+" "+p.Action
		}
	}
	s.Attributes = attributes(about)
	if p.Status == approval.Failed || p.Status == approval.Unknown {
		s.Status.Code = statusError
	}
	return s, true
}
