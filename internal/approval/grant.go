package approval

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/proposal"
)

// Grant is the right to run one approved payload, once, before a deadline.
type Grant struct {
	ID         string
	Action     string
	Resource   proposal.Value // the target
	MaxAmount  proposal.Value
	Reason     proposal.Value
	ApprovedBy []string // empty for the verdict send
	ExpiresAt  time.Time
}

// Grant returns the proposal's grant, or nil if it has none. A spent grant is
// still returned, as the record of what was allowed.
func (p *Proposal) Grant() *Grant {
	if p.GrantUntil.IsZero() || p.Status.Stopped() {
		return nil
	}
	g := &Grant{
		ID: "g_" + strings.TrimPrefix(p.ID, "p_"), Action: p.Action,
		Reason: p.Payload.Fields["reason"].Value, ApprovedBy: p.ApprovedBy(), ExpiresAt: p.GrantUntil,
	}
	if p.Revision.Target != "" {
		g.Resource = p.Resource()
	} else if p.Payload.To != "" {
		g.Resource = proposal.Text(p.Payload.To)
	}
	g.MaxAmount = p.Amount()
	return g
}

// ProposalOf returns the id of a grant's proposal, or "" for what is no grant's id.
func ProposalOf(grant string) string {
	if rest, ok := strings.CutPrefix(grant, "g_"); ok {
		return "p_" + rest
	}
	return ""
}

// Allows checks what a caller is about to run against the approved payload.
// The amount, or each in a list, may be lower, and the total is then returned; all else must be equal.
func (p *Proposal) Allows(action string, args map[string]proposal.Value) (lower proposal.Value, err error) {
	if action != p.Action {
		return "", fmt.Errorf("the grant is for the action %q", p.Action)
	}
	for _, name := range slices.Sorted(maps.Keys(args)) {
		if _, approved := p.Payload.Fields[name]; !approved {
			return "", fmt.Errorf("%.80q is not in the approved payload", name)
		}
	}
	amount := p.Revision.amountPath()
	for _, name := range slices.Sorted(maps.Keys(p.Payload.Fields)) {
		approved := p.Payload.Fields[name].Value
		given, present := args[name]
		switch {
		case !present:
			return "", fmt.Errorf("%q is missing", name)
		case proposal.Same(given, approved):
		case len(amount) == 0 || name != amount[0] || approved.Kind() == proposal.Null:
			return "", fmt.Errorf("%q differs from the approved value", name)
		case amount[1:].Lowers(approved, given, isPartOf) && p.Amount() != "":
			lower = amount.Total(proposal.FieldsOf(args))
		case len(amount) > 1:
			return "", fmt.Errorf("%q differs from the approved value by more than a lower %s", name, p.Revision.Amount)
		default:
			return "", fmt.Errorf("%q must be a number above zero and at most %s, with no more decimals than that", name, approved)
		}
	}
	return lower, nil
}

// isPartOf reports whether an amount is above zero, below the ceiling, and
// written no more finely than the ceiling is.
func isPartOf(ceiling, amount proposal.Value) bool {
	a, isNumber := amount.Decimal()
	c, hasCeiling := ceiling.Decimal()
	if !isNumber || !hasCeiling || !a.IsPositive() || !a.LessThan(c) {
		return false
	}
	return a.Equal(a.Truncate(max(-c.Exponent(), 0)))
}
