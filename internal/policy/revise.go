package policy

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/policy/reply"
	"github.com/countersign-project/countersign/internal/proposal"
)

// Revise checks a reviewer's edit from before, which was decided as d with
// typed so far, to after. owners are those for whom the editor answers. The
// error says which field or sentence is another owner's. It returns the new
// Facts.Typed, and leaves typed alone.
//
// written is Written of the edit. With it, an owner who writes what the agent
// had proposed has written it, though nothing differs.
func (p *Policy) Revise(before proposal.Payload, d Decision, typed Typed, after proposal.Payload, owners []string, written ...string) (Typed, error) {
	a := p.actionOf(before)
	switch {
	case a == nil || a != p.actionOf(after):
		return Typed{}, errors.New("the action cannot be edited")
	case before.To != after.To:
		return Typed{}, errors.New("the recipient cannot be edited")
	case len(owners) == 0:
		return Typed{}, errors.New("only an owner can edit")
	}
	r := &revision{
		p: p, d: d, owners: owners, old: typed, written: setOf(written), typedPaths: setOf(typed.Paths),
		typed:   Typed{Writers: map[string][]string{}, Sentences: map[string][]string{}},
		checked: make(map[string]Checked, len(d.Fields)), marks: map[string][]Mark{},
	}
	for _, c := range d.Fields {
		r.checked[c.Path] = c
	}
	for _, m := range d.Marks {
		r.marks[m.In] = append(r.marks[m.In], m)
	}
	if len(a.Steps) == 0 {
		r.fields(&part{action: a, fields: before.Fields}, &part{action: a, fields: after.Fields})
	} else {
		r.steps(a, before, after)
	}
	if a.isReply() {
		r.lines(a, before.Lines, after.Lines)
		r.words(before, after)
	}
	if r.refusal != nil {
		return Typed{}, r.refusal
	}
	slices.Sort(r.typed.Paths)
	return r.typed, nil
}

// Written returns the parts of a payload that an edit gives, changed or not.
func Written(c proposal.Change) []string {
	written := slices.AppendSeq(slices.Collect(maps.Keys(c.Args)), maps.Keys(c.Fields))
	for name, given := range map[string]bool{"lines": c.Lines != nil, reply.InSubject: c.Subject != nil, reply.InBody: c.BodyTemplate != nil} {
		if given {
			written = append(written, name)
		}
	}
	slices.Sort(written)
	return written
}

// A revision is one edit being checked.
type revision struct {
	p       *Policy
	d       Decision
	owners  []string
	written map[string]bool

	old        Typed
	typedPaths map[string]bool
	checked    map[string]Checked // by path
	marks      map[string][]Mark  // by where they were written

	typed   Typed
	refusal error // the first
}

func (r *revision) refuse(format string, args ...any) {
	if r.refusal == nil {
		r.refusal = fmt.Errorf(format, args...)
	}
}

// owns lets the owners of a restricted mail stand in for the default approver.
func (r *revision) owns(owner string) bool {
	standsIn := owner == r.p.DefaultApprover && !slices.Contains(r.d.Restricted, owner)
	return slices.ContainsFunc(r.owners, func(own string) bool { return own == owner || standsIn && slices.Contains(r.d.Restricted, own) })
}

// gave reports whether the edit gave the part that holds a path.
func (r *revision) gave(path string) bool {
	outer := path
	if i := strings.IndexAny(path, ".["); i >= 0 {
		outer = path[:i]
	}
	return r.written[path] || r.written[outer]
}

func (r *revision) steps(a *Action, before, after proposal.Payload) {
	was, is := maps.Clone(before.Fields), maps.Clone(after.Fields)
	for _, step := range a.Steps {
		of := func(fields map[string]proposal.Field) *part {
			defer delete(fields, step.Name)
			return &part{action: step.Action, prefix: step.Name + ".", fields: proposal.FieldsOf(fields[step.Name].Value.Members())}
		}
		r.fields(of(was), of(is))
	}
	r.fields(&part{action: a, fields: was}, &part{action: a, fields: is})
}

// lines pairs each line with the one that it was: the next of the same product
// and quantity. Any other line is new, and so are its values.
func (r *revision) lines(a *Action, before, after []proposal.Line) {
	of := func(lines []proposal.Line, i int) *part {
		return &part{action: a, prefix: proposal.LinePath(i, ""), fields: lines[i].Fields}
	}
	identity := func(l proposal.Line) [2]string { return [2]string{l.SKU, l.Quantity.String()} }
	unpaired := map[[2]string][]int{}
	for i, line := range before {
		unpaired[identity(line)] = append(unpaired[identity(line)], i)
	}
	none := &part{action: a, prefix: "lines[]."}
	for i, line := range after {
		was := none
		if same := unpaired[identity(line)]; len(same) > 0 {
			was, unpaired[identity(line)] = of(before, same[0]), same[1:]
		}
		r.fields(was, of(after, i))
	}
	for i, line := range before {
		if left := unpaired[identity(line)]; len(left) > 0 && i >= left[0] {
			r.fields(of(before, i), none)
		}
	}
}

func (r *revision) fields(before, after *part) {
	names := slices.AppendSeq(slices.Collect(maps.Keys(before.fields)), maps.Keys(after.fields))
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		was, had := before.fields[name]
		is, has := after.fields[name]
		f := before.action.Fields[name]
		if f == nil {
			f = r.p.otherSpec(before.action, name).Field
		}
		old, path := before.path(name), after.path(name)
		owner := cmp.Or(r.checked[old].Owner, f.Approver)
		if had && r.checked[old].Tier == Auto && !slices.Contains(r.d.Owners(), owner) && before.prefix == "" && !before.action.isReply() {
			owner = r.owners[0] // its owner was not asked, so whoever was may correct it
		}
		writers := r.old.Writers[old]
		switch changed := had != has || !proposal.Same(was.Value, is.Value) || is.SourceRef != "" && is.SourceRef != was.SourceRef; {
		case changed && !r.owns(owner) && !r.ownsWordsIn(f, old):
			r.refuse("only %s may change or remove the %s", owner, f.Label)
		case changed:
			writers = r.owners
		case r.gave(path) && (r.checked[old].MustWrite && r.owns(owner) || r.ownsWordsIn(f, old)):
			writers = union(writers, r.owners)
		case !r.typedPaths[old]:
			continue
		}
		if has && is.Value.Kind() != proposal.Null {
			r.typed.Paths, r.typed.Writers[path] = append(r.typed.Paths, path), writers
		}
	}
}

// ownsWordsIn reports whether a field is only free text, in which the editor has a marked sentence.
func (r *revision) ownsWordsIn(f *Field, path string) bool {
	free := f.Tier == Auto && f.Source == "" && len(f.Allowed) == 0
	return free && slices.ContainsFunc(r.marks[path], func(m Mark) bool { return m.Owner != "" && r.owns(m.Owner) })
}

func union(a, b []string) []string {
	all := slices.Clone(a)
	for _, item := range b {
		all = appendNew(all, item)
	}
	return all
}
