package approval

import (
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// SessionSpan is how long a yes for a session lasts at most. An agent does not say when its session is over.
const SessionSpan = 8 * time.Hour

// Session narrows a standing grant to one command in one session of a coding agent.
type Session struct {
	ID     string `json:"id"`
	Folder string `json:"folder"`
	// Proposal is the one on whose card it was given.
	Proposal string `json:"proposal"`
	// Reasons are those that the card gave. A call with any other goes to a person.
	Reasons []string `json:"reasons"`
}

// ForSession returns the standing grant by which a person's yes to p would cover the
// same command for the rest of its session. It reports false if there can be none.
func (p *Proposal) ForSession(pol *policy.Policy, by string, now time.Time) (Standing, bool) {
	s, ok := p.sessionTerms(pol)
	if !ok || p.Edits > 0 {
		return Standing{}, false
	}
	s.By, s.Until = by, now.Add(SessionSpan)
	_, covers := s.Answer(pol, p, now)
	return s, covers && Who(pol, by, nil, now).Known()
}

// sessionTerms returns what makes a call the same command: its folder, and each value that is a
// command or a path, holds others, or is asked about. Its description and its timeout may differ.
func (p *Proposal) sessionTerms(pol *policy.Policy) (Standing, bool) {
	a, seen := pol.Actions[p.Action], p.Revision.Facts.Seen
	if seen.Session == "" || p.Requester() != "" || !a.RunsCommands() || !a.RunsInKnownFolder(p.Payload, seen) {
		return Standing{}, false
	}
	s := Standing{Agent: p.Agent, Action: p.Action, Tenant: p.Scope(), Scope: map[string][]string{},
		Session: &Session{ID: seen.Session, Folder: p.Payload.Folder, Proposal: p.ID}}
	asked := map[string]bool{}
	for _, r := range p.Revision.Decision.Reasons {
		if r.Tier == policy.Auto || r.Code == CodeSibling {
			continue
		}
		if r.Code != policy.CodeTier && r.Code != policy.CodeCommand && r.Code != policy.CodePath {
			return Standing{}, false
		}
		asked[r.Field], s.Session.Reasons = true, append(s.Session.Reasons, r.Message)
	}
	for name, given := range p.Payload.Fields {
		nested := given.Value.Kind() == proposal.Object || given.Value.Kind() == proposal.Array
		if f := a.Fields[name]; f == nil || f.Allowance != nil || asked[name] || nested {
			s.Scope[name] = []string{given.Value.String()}
		}
	}
	return s, true
}

func (s Standing) coversInSession(pol *policy.Policy, p *Proposal) bool {
	call, ok := p.sessionTerms(pol)
	return ok && call.Session.ID == s.Session.ID && call.Session.Folder == s.Session.Folder && maps.EqualFunc(call.Scope, s.Scope, slices.Equal) &&
		!slices.ContainsFunc(call.Session.Reasons, func(reason string) bool { return !slices.Contains(s.Session.Reasons, reason) })
}

func (s Standing) checkSession(pol *policy.Policy, now time.Time) error {
	if !pol.Actions[s.Action].RunsCommands() || !s.Until.After(now) {
		return errors.New("a grant for a session covers a shell command, and only until it ends")
	}
	return nil
}

// MayHaveStandings reports whether any standing grant can exist under the policy.
func MayHaveStandings(pol *policy.Policy) bool {
	return len(Standable(pol)) > 0 || slices.ContainsFunc(slices.Collect(maps.Values(pol.Actions)), (*policy.Action).RunsCommands)
}
