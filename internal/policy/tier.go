package policy

import (
	"fmt"
	"slices"
)

// Tier is how much of a person's attention something needs. Higher is stricter.
type Tier uint8

// The tiers.
const (
	Auto Tier = iota
	Review
	HumanOnly
	Never
)

var tierNames = []string{"auto", "review", "human_only", "never"}

func (t Tier) String() string { return tierNames[min(t, Never)] }

// MarshalText returns the tier's name.
func (t Tier) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads a tier's name.
func (t *Tier) UnmarshalText(text []byte) error {
	i := slices.Index(tierNames, string(text))
	if i < 0 {
		return fmt.Errorf("unknown tier %q", text)
	}
	*t = Tier(i)
	return nil
}

// Verdict is the highest tier that a proposal reached.
type Verdict string

// The verdicts, in the order of their tiers.
const (
	Send        Verdict = "send"
	QueueReview Verdict = "queue_review"
	Escalate    Verdict = "escalate"
	Block       Verdict = "block"
)

var verdicts = []Verdict{Send, QueueReview, Escalate, Block}

// Verdict returns the verdict of a proposal whose highest tier is t.
func (t Tier) Verdict() Verdict { return verdicts[min(t, Never)] }

// Tier returns the tier behind v. An unknown verdict is Never.
func (v Verdict) Tier() Tier {
	if i := slices.Index(verdicts, v); i >= 0 {
		return Tier(i)
	}
	return Never
}

// Rung is how far a desk, a category or an action is trusted.
type Rung string

// The rungs, from the least trusted.
const (
	RungObserve Rung = "observe"
	RungSuggest Rung = "suggest"
	RungDraft   Rung = "draft"
	RungApprove Rung = "approve"
	RungAuto    Rung = "auto"
)

// Rungs lists the rungs, from the least trusted.
func Rungs() []Rung { return []Rung{RungObserve, RungSuggest, RungDraft, RungApprove, RungAuto} }

// Below reports whether r is trusted less than other. An unknown rung is below all.
func (r Rung) Below(other Rung) bool {
	return slices.Index(Rungs(), r) < slices.Index(Rungs(), other)
}
