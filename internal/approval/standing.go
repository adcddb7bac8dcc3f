package approval

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// MaxStanding is the longest that a standing grant lasts.
const MaxStanding = 7 * 24 * time.Hour

// Standing is one person's yes, given ahead, to one agent for one boring action.
type Standing struct {
	ID     string `json:"id"`
	Agent  string `json:"agent"`
	Action string `json:"action"`
	// Tenant is the one scope of proposals that is covered. Empty, it covers those with none.
	Tenant string `json:"tenant,omitempty"`
	// Scope lists, by field, the values that are covered. It names one field at least.
	Scope map[string][]string `json:"scope,omitempty"`
	// MaxAmount is needed for an action that has an amount.
	MaxAmount proposal.Value `json:"max_amount,omitempty"`
	By        string         `json:"by"`
	Until     time.Time      `json:"until"`
	// Session is set on a grant that was given on a card, for one command.
	Session *Session `json:"session,omitempty"`
}

// Standable returns the actions that a standing grant can cover, by name.
func Standable(pol *policy.Policy) (actions []*policy.Action) {
	for _, name := range slices.Sorted(maps.Keys(pol.Actions)) {
		if action := pol.Actions[name]; standable(name, action) == nil && checkRoutine(action) == nil {
			actions = append(actions, action)
		}
	}
	return actions
}

func standable(name string, action *policy.Action) error {
	switch {
	case action == nil:
		return fmt.Errorf("the policy has no action %q", name)
	case action.Risk == nil || len(action.Steps) > 0:
		return fmt.Errorf("the policy does not say that %s is reversible, so each one needs its own approval", name)
	case !action.Risk.Reversible, action.Risk.External, action.Risk.BlastRadius == "unbounded":
		return fmt.Errorf("%s is external, irreversible or unbounded, so each one needs its own approval", name)
	}
	return nil
}

// Check says why the standing grant may not exist under a policy.
func (s Standing) Check(pol *policy.Policy, now time.Time) error {
	if s.Session != nil {
		return s.checkSession(pol, now)
	}
	action := pol.Actions[s.Action]
	if err := standable(s.Action, action); err != nil {
		return err
	}
	switch {
	case s.Agent == "":
		return errors.New("name the one agent that the grant is for")
	case !s.Until.After(now) || s.Until.Sub(now) > MaxStanding:
		return errors.New("a standing grant ends within seven days from now")
	case len(s.Scope) == 0 && s.MaxAmount == "":
		return errors.New("state a scope: the values of at least one field, or a largest amount")
	}
	if ceiling, ok := s.MaxAmount.Decimal(); action.Amount != "" && (!ok || !ceiling.IsPositive()) {
		return fmt.Errorf("state the largest %s that the grant covers", action.Amount)
	}
	if action.Amount == "" && s.MaxAmount != "" {
		return fmt.Errorf("%s has no amount", s.Action)
	}
	for name, values := range s.Scope {
		if action.Field(name) == nil || len(values) == 0 {
			return fmt.Errorf("the scope must list values for fields of %s, and %q does not", s.Action, name)
		}
	}
	return nil
}

// Answer returns the yes that the standing grant gives to a pending proposal,
// if it gives one. It stands in for the routine review of an action only: a
// rule, limit, signal, sibling or unproven value still reaches a person.
func (s Standing) Answer(pol *policy.Policy, p *Proposal, now time.Time) (Answer, bool) {
	if s.Agent != p.Agent || s.Tenant != p.Scope() || s.Action != p.Action || p.Verdict != policy.QueueReview || s.Check(pol, now) != nil {
		return Answer{}, false
	}
	covers := s.coversRoutine
	if s.Session != nil {
		covers = s.coversInSession
	}
	// A command that was allowed word for word is no way round a variant of it that waits.
	needsPerson := func(a policy.Ask) bool { return s.Session == nil || a.Code != CodeSibling }
	if slices.ContainsFunc(p.Revision.Facts.Asks, needsPerson) || p.AsksFromData(pol) || !covers(pol, p) {
		return Answer{}, false
	}
	supposed := *p
	supposed.Answers = nil
	answer, err := supposed.Answer(pol, Who(pol, s.By, nil, now), now)
	supposed.Answers = []Answer{answer}
	return answer, err == nil && len(supposed.Missing(pol)) == 0
}

func (s Standing) coversRoutine(pol *policy.Policy, p *Proposal) bool {
	return s.inScope(pol.Actions[s.Action], p) && !slices.ContainsFunc(p.Revision.Decision.Reasons, func(r policy.Reason) bool {
		bounded := len(s.Scope[r.Field]) > 0 || r.Field == p.Revision.Amount && s.MaxAmount != ""
		return r.Tier > policy.Auto && r.Code != policy.CodeTier && (r.Code != policy.CodeChannel || !bounded)
	})
}

func (s Standing) inScope(a *policy.Action, p *Proposal) bool {
	for name, values := range s.Scope {
		given := a.Field(name).Path.Each(p.Payload.Fields)
		if len(given) == 0 || slices.ContainsFunc(given, func(v proposal.Value) bool { return v == "" || !slices.Contains(values, v.String()) }) {
			return false
		}
	}
	if p.Revision.Amount == "" {
		return true
	}
	amount, isNumber := p.Amount().Decimal()
	ceiling, hasCeiling := s.MaxAmount.Decimal()
	return isNumber && hasCeiling && amount.LessThanOrEqual(ceiling)
}
