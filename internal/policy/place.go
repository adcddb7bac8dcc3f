package policy

import (
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/countersign-project/countersign/internal/proposal"
)

// Field returns the field of that name, be it an argument or a part of one, or nil.
// An argument's own name is looked up in Fields, so that it never passes for a path.
func (a *Action) Field(name string) *Field {
	if f := a.Fields[name]; f != nil {
		return f
	}
	return a.Nested[name]
}

// AllFields yields the action's fields in the policy's order, each before those inside it.
func (a *Action) AllFields() iter.Seq[*Field] {
	return func(yield func(*Field) bool) {
		for _, name := range a.FieldOrder {
			if !a.Fields[name].walk(yield) {
				return
			}
		}
	}
}

func (f *Field) walk(yield func(*Field) bool) bool {
	return yield(f) && (f.Item == nil || f.Item.walk(yield)) && !slices.ContainsFunc(f.Members, func(m *Field) bool { return !m.walk(yield) })
}

// ValueNames returns the names of the fields that have none inside them, in the policy's order.
func (a *Action) ValueNames() (names []string) {
	for f := range a.AllFields() {
		if f.Holds() == "" {
			names = append(names, f.Name)
		}
	}
	return names
}

// IsTarget reports whether the field of that name is the target, or one of its parts.
func (a *Action) IsTarget(name string) bool {
	return slices.ContainsFunc(a.Targets, func(f *Field) bool { return f.Name == name })
}

// Holds returns the kind of value that the field must have for the sake of the fields inside it, if it has any.
func (f *Field) Holds() proposal.Kind {
	switch {
	case f.Item != nil:
		return proposal.Array
	case f.Members != nil:
		return proposal.Object
	}
	return ""
}

// Key returns the field's own name, without those around it. An item has its list's.
func (f *Field) Key() string {
	for _, step := range slices.Backward(f.Path) {
		if step != proposal.EachItem {
			return step
		}
	}
	return f.Name
}

// Within reports whether f is outer, or lies inside it.
func (f *Field) Within(outer *Field) bool {
	for ; f != nil; f = f.Parent {
		if f == outer {
			return true
		}
	}
	return false
}

// ListItem returns the innermost item of a list that f is or lies in, or nil.
func (f *Field) ListItem() *Field {
	for ; f != nil && f.Parent != nil; f = f.Parent {
		if len(f.Path) > 0 && f.Path[len(f.Path)-1] == proposal.EachItem {
			return f
		}
	}
	return nil
}

// Beyond reports whether other has the same values for every item of the lists that f lies in.
func (f *Field) Beyond(other *Field) bool {
	for item := f.ListItem(); item != nil; item = item.Parent.ListItem() {
		if other.Within(item) {
			return false
		}
	}
	return true
}

// Place is where one value stands among an action's arguments, or where a declared one is missing.
type Place struct {
	// Field is nil for a value that the policy does not declare, and for the whole.
	Field *Field
	// Name is that of its field, as in items[].sku, and Path its own, as in items[2].sku.
	Name, Path string
	// Key is its name in its object, and Index its position in its list.
	Key   string
	Index int
	Value proposal.Value
	Given bool

	Parent *Place
	// Parts are its items, or its declared members and then the others by name.
	Parts []*Place
}

// Places opens arguments as far as the action's fields reach. It returns the whole, whose parts they are.
func (a *Action) Places(fields map[string]proposal.Field) *Place {
	declared := make([]*Field, len(a.FieldOrder))
	for i, name := range a.FieldOrder {
		declared[i] = a.Fields[name]
	}
	whole := &Place{Given: true}
	whole.addMembers(declared, proposal.Payload{Fields: fields}.Args())
	return whole
}

func (p *Place) addMembers(declared []*Field, members map[string]proposal.Value) {
	add := func(f *Field, key string) {
		m := &Place{Field: f, Key: key, Name: proposal.StepName(key), Parent: p}
		if m.Path = m.Name; p.Parent != nil {
			m.Name, m.Path = p.Name+"."+m.Name, p.Path+"."+m.Path
		} else if f != nil {
			m.Name, m.Path = key, key
		}
		m.Value, m.Given = members[key]
		delete(members, key)
		p.Parts = append(p.Parts, m.opened())
	}
	for _, f := range declared {
		add(f, f.Key())
	}
	for _, key := range slices.Sorted(maps.Keys(members)) {
		add(nil, key)
	}
}

func (p *Place) opened() *Place {
	switch {
	case p.Field == nil || p.Field.Holds() != p.Value.Kind():
	case p.Field.Item == nil:
		p.addMembers(p.Field.Members, p.Value.Members())
	default:
		for i, item := range p.Value.Items() {
			one := &Place{Field: p.Field.Item, Name: p.Field.Item.Name, Path: p.Path + "[" + strconv.Itoa(i) + "]", Index: i, Value: item, Given: true, Parent: p}
			p.Parts = append(p.Parts, one.opened())
		}
	}
	return p
}

// Inside yields every place within p, each before its own parts.
func (p *Place) Inside() iter.Seq[*Place] { return func(yield func(*Place) bool) { p.walk(yield) } }

func (p *Place) walk(yield func(*Place) bool) bool {
	return !slices.ContainsFunc(p.Parts, func(part *Place) bool { return !yield(part) || !part.walk(yield) })
}

// IsItem reports whether p is an item of a list.
func (p *Place) IsItem() bool { return p.Field != nil && p.Field.ListItem() == p.Field }

// Find returns the places of a field as seen from p: in a list that holds p, only
// those in the same item. Where something around the field is missing, so is the field.
func (p *Place) Find(f *Field) []*Place {
	for p.Parent != nil && (p.Field == nil || !f.Within(p.Field)) {
		p = p.Parent
	}
	return p.collect(f, nil)
}

// undeclared returns the member of that name, if p has it and the policy does not.
func (p *Place) undeclared(key string) *Place {
	i, found := slices.BinarySearchFunc(p.Parts, key, func(part *Place, key string) int {
		if part.Field != nil {
			return -1
		}
		return strings.Compare(part.Key, key)
	})
	if !found {
		return nil
	}
	return p.Parts[i]
}

func (p *Place) collect(f *Field, found []*Place) []*Place {
	if p.Field == f {
		return append(found, p)
	}
	if len(p.Parts) == 0 {
		return append(found, &Place{Field: f, Name: f.Name, Path: f.Name, Parent: p})
	}
	for _, part := range p.Parts {
		if part.Field == nil {
			break
		}
		if f.Within(part.Field) {
			found = part.collect(f, found)
		}
	}
	return found
}

// Label is what a person calls the place, as in "payouts 2, amount".
func (p *Place) Label() string {
	label := p.Key
	switch {
	case p.IsItem():
		label = p.Parent.Label() + " " + strconv.Itoa(p.Index+1)
	case p.Parent.Field != nil && (p.Field == nil || p.Parent.IsItem()):
		if p.Field != nil {
			label = p.Field.Noun()
		}
		label = p.Parent.Label() + ", " + label
	case p.Field != nil:
		label = p.Field.Noun()
		for item := p.Parent; item.Parent != nil; item = item.Parent {
			if item.IsItem() {
				return item.Label() + ", " + label
			}
		}
	}
	return label
}

// Rebuilt returns the value as its parts now make it, after some were changed or left out.
func (p *Place) Rebuilt() proposal.Value {
	if len(p.Parts) == 0 {
		return p.Value
	}
	items, members := []proposal.Value{}, map[string]proposal.Value{}
	for _, part := range p.Parts {
		if part.Given && part.IsItem() {
			items = append(items, part.Rebuilt())
		} else if part.Given {
			members[part.Key] = part.Rebuilt()
		}
	}
	if p.Field.Holds() == proposal.Array {
		return proposal.Value(proposal.Encode(items))
	}
	return proposal.Value(proposal.Encode(members))
}
