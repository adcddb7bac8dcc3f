package policy

import (
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/proposal"
)

// maxEarlier bounds how many things one returned value is remembered to have been for.
const maxEarlier = 20

// LooksBeside reports whether a returned value is of a field that depends on what stood beside it.
func (a *Action) LooksBeside(r Returned) bool {
	return slices.ContainsFunc(a.Returns, func(f ResultField) bool { return f.holds(r) && (f.StandsFor != nil || f.AgainFor != "") })
}

// WithBeside adds to a returned value what stood beside it in a's result. If the result has the value
// twice it stands for nothing. A title that something else in the result has too is left out.
func (a *Action) WithBeside(result proposal.Value, r Returned) Returned {
	r.Beside, r.Earlier = map[string]proposal.Value{}, map[string][]string{}
	for _, f := range a.Returns {
		if !f.holds(r) {
			continue
		}
		var own, others []map[string]proposal.Value
		holders, name := f.holders(a.data(result))
		for _, members := range holders {
			if members[name].String() == r.Value {
				own = append(own, members)
			} else {
				others = append(others, members)
			}
		}
		for _, members := range own {
			if was := members[f.AgainFor]; f.AgainFor != "" && f.admits(members) && isScalar(was) && len(was) <= maxValueBytes && len(r.Earlier[f.AgainFor]) < maxEarlier {
				r.Earlier[f.AgainFor] = appendNew(r.Earlier[f.AgainFor], was.String())
			}
		}
		if len(own) != 1 || !f.admits(own[0]) {
			continue
		}
		for _, name := range f.StandsFor {
			member := own[0][name]
			shared := strings.Contains(member.String(), " ") &&
				slices.ContainsFunc(others, func(o map[string]proposal.Value) bool { return Gist(o[name].String()) == Gist(member.String()) })
			if member != "" && len(member) <= maxValueBytes && !shared {
				r.Beside[name] = member
			}
		}
	}
	return r
}

// holders returns the members of each object in which the field's values stand, and the name that they have there.
func (f ResultField) holders(data proposal.Value) (holders []map[string]proposal.Value, name string) {
	dot := strings.LastIndexByte(f.Path, '.')
	for _, holder := range valuesAt(data, f.Path[:max(dot, 0)]) {
		holders = append(holders, holder.Members())
	}
	return holders, f.Path[dot+1:]
}

func (f ResultField) admits(members map[string]proposal.Value) bool {
	for name, want := range f.Where {
		if members[name].String() != want {
			return false
		}
	}
	return true
}

func (f ResultField) values(data proposal.Value) (values []proposal.Value) {
	if f.Where == nil {
		return valuesAt(data, f.Path)
	}
	holders, name := f.holders(data)
	for _, members := range holders {
		if f.admits(members) {
			values = append(values, members[name])
		}
	}
	return values
}

// data returns what paths start from. For an MCP tool that is its structured content, or else its one text, if that is JSON.
func (a *Action) data(result proposal.Value) (data proposal.Value) {
	if a.Tool == nil {
		return result
	}
	members := result.Members()
	if structured := members["structuredContent"]; structured != "" {
		return structured
	}
	if blocks := members["content"].Items(); len(blocks) != 1 || proposal.Decode([]byte(blocks[0].Members()["text"].String()), &data) != nil {
		return ""
	}
	return data
}

// valuesAt returns what stands at a path, in which "a.b" is a member and "a[]" each item of a list.
func valuesAt(root proposal.Value, path string) []proposal.Value {
	values := []proposal.Value{root}
	for step := range strings.FieldsFuncSeq(strings.ReplaceAll(path, "[]", ".[]"), func(r rune) bool { return r == '.' }) {
		var next []proposal.Value
		for _, v := range values {
			if step == "[]" {
				next = append(next, v.Items()...)
			} else if member, ok := v.Members()[step]; ok {
				next = append(next, member)
			}
		}
		values = next
	}
	return values
}
