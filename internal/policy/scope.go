package policy

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/shopspring/decimal"
	"golang.org/x/text/unicode/norm"

	"github.com/countersign-project/countersign/internal/proposal"
)

// Scopes returns what each step of an agent's payload touches, in the order of
// Steps. It is never empty. A tally's name holds its target or agent in clear.
func (p *Policy) Scopes(payload proposal.Payload, agent string) []Scope {
	whole := p.actionOf(payload)
	var scopes []Scope
	for i, step := range p.Steps(payload) {
		scope := p.scope(step, agent)
		if whole != nil && len(whole.Steps) > 0 {
			scope.Step = whole.Steps[i].Name
			if i == 0 { // the composite's own limits count it once
				p.addTallies(&scope, whole, agent)
			}
		}
		scopes = append(scopes, scope)
	}
	return scopes
}

func (p *Policy) scope(step proposal.Payload, agent string) Scope {
	name := cmp.Or(step.Action, proposal.Reply)
	scope := Scope{Action: name, Effect: name}
	a := p.Actions[name]
	if name == proposal.Reply {
		scope.Targets = targetsIn(proposal.Text(step.To))
	}
	if a == nil {
		return scope
	}
	scope.Effect = a.Effect
	if a.Target != "" {
		scope.Targets = a.Fields[a.Target].targetsOf(step.Fields[a.Target].Value)
	}
	if amount, ok := amountIn(step.Fields[a.Amount].Value); ok && a.Amount != "" && amount.IsPositive() {
		scope.Amount = inWholeUnits(a.Fields[a.Amount], amount)
	}
	p.addTallies(&scope, a, agent)
	return scope
}

// addTallies makes a step count toward the limits of every action with its
// effect, and read those of its own.
func (p *Policy) addTallies(scope *Scope, a *Action, agent string) {
	for _, limit := range p.tallied[a.Effect] {
		own := slices.Contains(a.Limits, limit)
		if !own && (limit.Per == "action" || limit.Total != nil && a.Amount == "") {
			continue
		}
		for _, tally := range limit.tallies(a, scope.Targets, agent) {
			scope.Tallies = append(scope.Tallies, tally)
			if own {
				scope.Windows = append(scope.Windows, Window{tally, limit.Within})
			}
		}
	}
	slices.Sort(scope.Tallies)
	slices.SortFunc(scope.Windows, func(a, b Window) int { return cmp.Or(cmp.Compare(a.Tally, b.Tally), cmp.Compare(a.Within, b.Within)) })
	scope.Tallies, scope.Windows = slices.Compact(scope.Tallies), slices.Compact(scope.Windows)
}

// tallies names the running totals that a step of the action has under a limit.
// Sums are kept apart by currency; counts are not. Stored tallies depend on these names.
func (l *Limit) tallies(a *Action, targets []string, agent string) []string {
	measure := "count"
	if l.Total != nil {
		measure = "total " + cmp.Or(a.Fields[a.Amount].Currency, "-")
	}
	if l.Per == "action" {
		return []string{measure + " action " + strconv.Quote(a.Name)}
	}
	prefix := measure + " effect " + strconv.Quote(a.Effect) + " " + l.Per + " "
	if l.Per == "agent" {
		return []string{prefix + agent}
	}
	if len(targets) == 0 {
		return []string{prefix}
	}
	names := make([]string, len(targets))
	for i, target := range targets {
		names[i] = prefix + target
	}
	return names
}

// targetsIn returns each target that a value names, once, in the form in which
// two spellings of it are equal.
func targetsIn(v proposal.Value) []string {
	var targets []string
	items := v.Items()
	if items == nil {
		items = []proposal.Value{v}
	}
	for _, item := range items {
		if d, ok := item.Decimal(); ok {
			targets = append(targets, d.String())
		} else {
			targets = appendTargets(targets, asText(item), item.Kind() == proposal.Object)
		}
	}
	slices.Sort(targets)
	return slices.Compact(targets)
}

func appendTargets(targets []string, text string, whole bool) []string {
	text = strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKC.String(text))

	before := len(targets)
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;<>()", r) }) {
		at := strings.LastIndexByte(word, '@')
		if at <= 0 || at == len(word)-1 {
			continue
		}
		local, _, _ := strings.Cut(strings.TrimPrefix(strings.Trim(word[:at], `"'`), "mailto:"), "+")
		targets = append(targets, local+"@"+strings.TrimRight(word[at+1:], `."'`))
	}
	if len(targets) > before {
		return targets // the other words are display names
	}
	for target := range strings.FieldsFuncSeq(text, func(r rune) bool { return !whole && (r == ',' || r == ';' || r == '\n') }) {
		if target = strings.Join(strings.Fields(target), " "); target != "" {
			targets = append(targets, target)
		}
	}
	return targets
}

// limitedScopes returns the payload's scopes, or nil if no limit reads them.
func (t *trial) limitedScopes(payload proposal.Payload) []Scope {
	if len(t.action.Limits) == 0 && !slices.ContainsFunc(t.action.Steps, func(s *Step) bool { return len(s.Action.Limits) > 0 }) {
		return nil
	}
	return t.p.Scopes(payload, t.facts.Agent)
}

// checkLimits applies an action's limits to one of the scopes, and counts that
// step toward the steps that follow it.
func (t *trial) checkLimits(a *Action, scopes []Scope, step int) {
	if scopes == nil {
		return
	}
	scope := scopes[step]
	t.applyLimits(a, scope, t.tallied)
	if step == len(scopes)-1 {
		return
	}
	if t.tallied == nil {
		t.tallied = map[string]Total{}
	}
	for _, tally := range scope.Tallies {
		so := t.tallied[tally]
		t.tallied[tally] = Total{so.Count + 1, so.Sum.Add(scope.Amount)}
	}
}

func (t *trial) applyLimits(a *Action, scope Scope, earlier map[string]Total) {
	for _, limit := range a.Limits {
		passed := slices.ContainsFunc(limit.tallies(a, scope.Targets, t.facts.Agent), func(tally string) bool {
			before := t.facts.Totals[Window{tally, limit.Within}.Name()]
			if limit.Total == nil {
				return before.Count+earlier[tally].Count+1 > limit.Count
			}
			return decimal.Sum(before.Sum, earlier[tally].Sum, scope.Amount).GreaterThan(inWholeUnits(a.Fields[a.Amount], *limit.Total))
		})
		if passed {
			t.addQuorum(Reason{Code: CodeLimit, Path: scope.Step, Tier: limit.Tier, Owner: limit.Approver, Line: limit.Line, Message: limit.describe(a)}, limit.Quorum)
		}
	}
}

func (l *Limit) describe(a *Action) string {
	most := "a count of " + strconv.Itoa(l.Count)
	if l.Total != nil {
		f := a.Fields[a.Amount]
		most = "a total of " + l.Total.String()
		if f.Currency != "" {
			most = "a total of " + inWholeUnits(f, *l.Total).String() + " " + f.Currency
		}
	}
	within := strings.Replace(strings.Replace(l.Within.String(), "m0s", "m", 1), "h0m", "h", 1)
	return "This would pass the limit for " + a.Name + ": " + most + " for each " + l.Per + " within " + within + "."
}
