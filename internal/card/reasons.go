package card

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/screen"
)

// explain gives the card its reasons. Those that a field says for itself are kept only as causes,
// and of a blocked proposal whatever did not block it is left out.
func (r *reader) explain(c *Card) {
	labels := map[string]string{}
	for _, f := range c.Fields() {
		labels[f.Path] = f.Label
	}
	for _, reason := range r.decision.Reasons {
		if reason.Tier < policy.Never && r.Verdict == policy.Block {
			continue
		}
		text, path := r.plainly(reason), cmp.Or(reason.Path, reason.Field)
		routine := slices.Contains([]string{policy.CodeTier, policy.CodeTopic, policy.CodeChannel}, reason.Code)
		_, shown := r.shown[path]
		said := (routine || aboutValue(reason)) && shown || reason.Code == policy.CodeTier && reason.Field == "" || reason.Code == policy.CodeWritten
		one := cause{text: text, owner: reason.Owner, weight: weightOf(reason)}
		if f := r.spec.Field(reason.Field); one.weight == ownValue && (f != nil || shown) {
			one.value = labels[path]
			if f != nil {
				one.value = Line(f.Noun())
			}
		}
		c.causes = append(c.causes, one)
		if said && reason.Tier < policy.Never || slices.Contains(c.Reasons, text) {
			continue
		}
		if c.Reasons = append(c.Reasons, text); strings.NewReplacer("“", `"`, "”", `"`).Replace(text) != reason.Message {
			c.technical = append(c.technical, Line(reason.Message))
		}
	}
}

// byCode words the reasons whose messages are written for a program, and say nothing that the card lacks.
var byCode = map[string]string{
	policy.CodeRule:         "A rule of the policy applies. Its condition is in the record.",
	policy.CodeRuleFailed:   "A rule of the policy could not be checked.",
	policy.CodeLimit:        "It would exceed a limit of the policy.",
	policy.CodeNotAReply:    "The request was not well formed.",
	policy.CodeLinesHidden:  "The text leaves out the products that are listed below.",
	policy.CodeNotSafe:      "Someone must read this draft before it is sent.",
	policy.CodeNotConfident: "The draft may not answer all that they wrote.",
	"edited_before":         "A person changed this same request last time.",
	"too_many_waiting":      "This agent had too many requests waiting already.",
	"no_executor":           "Countersign is set up to run only some of its steps.",
	"declined":              "The same request was declined before.",
	"expired":               "The same request expired before, with no answer.",
}

var (
	signalName = regexp.MustCompile(`" \((.*)\), [^()]*$`)
	flagName   = regexp.MustCompile(`"(.*)"`)
)

// plainly words a reason for a person. Its Message stays as programs know it.
func (r *reader) plainly(reason policy.Reason) string {
	named := func(pattern *regexp.Regexp) string {
		if match := pattern.FindStringSubmatch(reason.Message); match != nil {
			return match[1]
		}
		return "something unusual"
	}
	text := cmp.Or(Capital(reason.Plain), byCode[reason.Code])
	switch {
	case text != "":
	case reason.Code == policy.CodeSignal && named(signalName) == screen.SuspectedFraud:
		text = "This could be fraud. Some of what they wrote reads like a request to pay a different account, or to release goods before they are paid for. " +
			"If they do ask that, first call them on a number that you already have."
	case reason.Code == policy.CodeSignal, reason.Code == policy.CodeHardStop:
		text = "What was found: " + Words(named(signalName)) + "."
	case reason.Code == policy.CodeRiskFlag:
		text = "Their mail was flagged: " + Words(named(flagName)) + "."
	case reason.Code == policy.CodeRung:
		text = r.rungWords(reason)
	case reason.Code == policy.CodeTier && reason.Field == "" && reason.Tier < policy.Never:
		text = alwaysAsks(reason.Owner)
	case reason.Code == policy.CodeTier && reason.Field == "":
		text = "The policy never allows this action."
	case reason.Code == policy.CodeTopic && r.spec.Fields[reason.Field] != nil:
		text = Label(r.spec.Fields[reason.Field].Noun()) + ": raised, and not yet answered."
	case reason.Code == policy.CodeUnknownAction:
		text = "The policy does not know this action."
	case reason.Code == "model_unavailable":
		text, _, _ = strings.Cut(reason.Message, ": ")
		text += "."
	default:
		text = InWords(r.pol, reason.Message)
	}
	return Line(text)
}

func alwaysAsks(owner string) string {
	return "This always needs the approval of " + OwnerWords(owner) + "."
}

func (r *reader) rungWords(reason policy.Reason) string {
	switch {
	case reason.Tier == policy.Never && r.Desk != "":
		return "This desk is not yet trusted to answer such mail."
	case reason.Tier == policy.Never:
		return "This is only watched for now, and never runs."
	case r.Desk != "":
		return "For now, a person approves every such reply."
	}
	return "For now, a person approves every such request."
}
