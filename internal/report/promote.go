package report

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/policy/load"
)

// Promotion is a change to the policy file, for people to review. Nothing applies it.
type Promotion struct {
	Changes []Suggestion `json:"changes"`
	// ByHand holds the suggestions that the diff leaves out. Their messages say why.
	ByHand []Suggestion `json:"by_hand"`
	// Diff is empty, and Policy and Replay are nil, if there are no Changes.
	Diff   string         `json:"diff"`
	Policy *policy.Policy `json:"-"`
	Replay *Replay        `json:"replay"`
}

// Promoting writes suggestions into the text of the policy in force, under a
// version number that none has had. file is the name that the diff gives it.
func Promoting(s Setting, file string, suggestions []Suggestion) (*Promotion, error) {
	p, pol := &Promotion{Changes: []Suggestion{}, ByHand: []Suggestion{}}, s.Policy
	for _, suggestion := range suggestions {
		if next, err := apply(pol, suggestion); err != nil {
			suggestion.Message += fmt.Sprintf(" Change %s by hand: %v.", strings.Join(suggestion.Path(), "."), err)
			p.ByHand = append(p.ByHand, suggestion)
		} else {
			pol, p.Changes = next, append(p.Changes, suggestion)
		}
	}
	if len(p.Changes) == 0 {
		return p, nil
	}
	version := pol.Version
	for _, v := range s.Versions {
		version = max(version, v.Version)
	}
	text, err := set(pol.Text, []string{"version"}, strconv.Itoa(version+1))
	if err == nil {
		p.Policy, err = load.Policy(pol.File, []byte(text))
	}
	if err != nil {
		return nil, fmt.Errorf("raising the policy's version: %w", err)
	}
	// Without its first line, git takes the names as relative to where it runs.
	_, p.Diff, _ = strings.Cut(string(diff.Diff("a/"+file, []byte(s.Policy.Text), "b/"+file, []byte(text))), "\n")
	return p, nil
}

// apply changes one setting, and makes sure that the text loads and says so.
func apply(pol *policy.Policy, s Suggestion) (*policy.Policy, error) {
	text, err := set(pol.Text, s.pathIn(pol), s.To)
	if err != nil {
		return nil, err
	}
	next, err := load.Policy(pol.File, []byte(text))
	if f := s.field(pol); err != nil && f != nil { // a review field has to name its owner
		path := slices.Clone(s.pathIn(pol))
		path[len(path)-1] = "approver"
		if text, err = set(text, path, f.Approver); err == nil {
			next, err = load.Policy(pol.File, []byte(text))
		}
	}
	if err != nil {
		return nil, errForm
	}
	if settings(next)[s.Subject] != s.To {
		return nil, errors.New("another part of the file decides it")
	}
	return next, nil
}

// Text is the description of a pull request, in Markdown. It holds nothing
// that a customer or an agent wrote, and no line that git would take for a diff.
func (p *Promotion) Text(period Period) string {
	var b strings.Builder
	if len(p.Changes) == 0 {
		b.WriteString("There is nothing to change in the policy.\n")
	} else {
		var titles []string
		for _, s := range p.Changes {
			titles = append(titles, s.Label()+" to "+s.To)
		}
		fmt.Fprintf(&b, "# Policy version %d: %s\n\n## Evidence\n\nFrom the proposals made %s.\n\n", p.Policy.Version, strings.Join(titles, ", "), period)
		for _, s := range p.Changes {
			fmt.Fprintf(&b, "* %s\n", s.Message)
			if f := s.field(p.Policy); f != nil && f.Tier == policy.Auto && f.Source == "" && len(f.Allowed) == 0 {
				b.WriteString("  No record or menu checks this field's value.\n")
			}
			if s.Kind == OfDesk && s.To == string(policy.RungAuto) {
				b.WriteString("  A desk on a real mailbox also needs a passing `countersign eval` under the new policy.\n")
			}
		}
		b.WriteString("\nA share is the lower end of a 95% Wilson interval. Edits and declines count against it.\n" +
			"Hasty approvals, expiries, standing grants and holding replies do not count at all.\n\n## Replay\n\n" + p.Replay.Text())
	}
	if len(p.ByHand) > 0 {
		b.WriteString("\n## Not in the diff\n\n")
	}
	for _, s := range p.ByHand {
		fmt.Fprintf(&b, "* %s\n", s.Message)
	}
	return b.String()
}
