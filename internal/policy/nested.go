package policy

import (
	"slices"
	"strconv"
	"strings"

	"github.com/countersign-project/countersign/internal/proposal"
)

// MaxPlaces is how many values the fields of one action may reach, inside objects and lists.
const MaxPlaces = 5000

// readPlaces is readFields for an action whose fields reach into objects or lists.
func (d *decider) readPlaces(s *part) {
	whole := s.action.Places(s.fields)
	places := slices.Collect(whole.Inside())
	if len(places) > MaxPlaces {
		d.add(Reason{Code: CodeTooLong, Tier: Never, Line: s.action.Line,
			Message: "It holds more than " + strconv.Itoa(MaxPlaces) + " values to check. Propose it in smaller parts."})
		places = whole.Parts[:min(len(whole.Parts), MaxPlaces)]
	}
	s.whole, s.values, s.checked = whole, make([]value, 0, len(places)), make([]Checked, len(places))
	for _, at := range places {
		if f := at.Field; f != nil && f.Parent != nil && f.Required && isBlank(at.Value) {
			r := missing(f, s.prefix+at.Path)
			r.Message = at.locate(r.Message)
			d.add(r)
		}
		if !at.Given {
			continue
		}
		given := proposal.Field{Value: at.Value}
		if at.Parent == whole {
			given = s.fields[at.Key]
		}
		s.moveTo(at)
		d.readField(s, d.p.specAt(s.action, at), given)
	}
	s.checked = s.checked[:len(s.values)]
	s.moveTo(whole)
}

// moveTo says from where the part's other fields, and so its records, are seen.
func (s *part) moveTo(at *Place) {
	if s.at != at {
		s.at, s.found = at, nil
	}
}

// specAt gives a value that is not declared the nearest other_fields, and the from of what holds it.
func (p *Policy) specAt(a *Action, at *Place) *spec {
	if at.Field != nil {
		return p.specOf[at.Field]
	}
	holder := at.Parent.Field
	if holder == nil {
		other := p.otherSpec(a, a.OtherFields, at.Key)
		other.Name = at.Name
		return other
	}
	other := p.otherSpec(a, holder.OtherMembers, at.Name)
	if other.From == nil {
		other.From = holder.PartsFrom
		other.Trusts = slices.Concat(other.Trusts, holder.Trusts)
	}
	return other
}

// keyFor returns the value that a field's by names, and whether the action has such a field or argument.
func (s *part) keyFor(f *Field) (key proposal.Value, named bool) {
	by := s.action.Nested[f.By]
	if by == nil {
		given, ok := s.fields[f.By]
		return given.Value, ok || s.action.Fields[f.By] != nil
	}
	places := s.at.Find(by)
	if item := by.ListItem(); item == nil || s.at.Field.Within(item) {
		return places[0].Value, true
	}
	keys := make([]proposal.Value, len(places))
	for i, at := range places {
		keys[i] = at.Value
	}
	return proposal.Value(proposal.Encode(keys)), true
}

// lookUpOutside finds, once for all items of a list, a record whose key stands outside the list.
func (d *decider) lookUpOutside(s *part, f *Field) lookup {
	l, known := s.outside[f.Name]
	if known {
		return l
	}
	l = lookup{why: "a list of keys names no one record for an item"}
	if key, _ := s.keyFor(f); key.Kind() != proposal.Array {
		l = d.find(s, f.Source, key.String())
	}
	if s.outside == nil {
		s.outside = map[string]lookup{}
	}
	s.outside[f.Name] = l
	return l
}

// checkShape blocks a value in which the fields that the policy declares cannot be found.
func (d *decider) checkShape(v *value) {
	kind := v.Holds()
	if kind != "" && v.Type == "" && kind != v.given.Kind() && (!v.absent() || v.at.IsItem()) {
		d.raise(v, CodeWrongType, Never, wrongType(v, string(kind)))
	}
}

// settleHolders gives each object and list the channel of its parts: context if
// any has it, and otherwise that of the first.
func settleHolders(s *part) {
	channels := map[*Place]proposal.Channel{}
	for _, v := range slices.Backward(s.values) {
		if ofParts, ok := channels[v.at]; ok {
			v.is.Channel = ofParts
		}
		if channels[v.at.Parent] != proposal.Context {
			channels[v.at.Parent] = v.is.Channel
		}
	}
}

// checkAmounts looks at the amounts in a list together. They must share a currency to
// have a sum, and what vouches for one does not vouch for the same again on the same target.
func (d *decider) checkAmounts(s *part) {
	if s.action.Nested[s.action.Amount].ListItem() == nil {
		return
	}
	type payment struct{ target, record, amount string }
	var first *value
	seen, rows := map[payment]bool{}, s.action.targetRows(s.whole, d.folder)
	if uneven := s.action.pairItems(s.whole, rows); uneven != nil {
		d.holdUneven(s, uneven)
	}
	for i := range s.values {
		v := &s.values[i]
		amount, ok := v.given.Amount()
		if v.Name != s.action.Amount || !ok {
			continue
		}
		if first == nil {
			first = v
		} else if v.Currency != first.Currency {
			d.raise(v, CodeBadAmount, Never, "The amounts are in different currencies, and cannot be added up. Propose each currency by itself.")
			return
		}
		again, targets := false, rows[rows.around(v.at)]
		if len(targets) == 0 || len(targets) > MaxTargets {
			targets = targetSet{"": nil}
		}
		for target := range targets {
			this := payment{target, v.is.Key, amount.String()}
			again, seen[this] = again || seen[this], true
		}
		if again && v.From != nil && slices.Contains(v.From, v.is.Channel) && !slices.Contains(v.From, proposal.Context) && !v.typed {
			d.raise(v, CodeRepeated, Review, "The same "+v.Noun()+" stands in the list more than once, so a person must check it.")
		}
	}
}

// locate makes a sentence about a value in a list name its item. p may be nil.
func (p *Place) locate(sentence string) string {
	for p != nil && !p.IsItem() {
		p = p.Parent
	}
	if p == nil {
		return sentence
	}
	if rest, ok := strings.CutPrefix(sentence, "The "); ok {
		sentence = "the " + rest
	}
	return "Item " + strconv.Itoa(p.Index+1) + " of " + p.Parent.Label() + ": " + sentence
}
