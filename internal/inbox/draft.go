package inbox

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/text"
)

// A draft gathers what a person changes in a proposal.
type draft struct {
	opened
	change proposal.Change
	// written holds the values that they wrote, and rewritten the paths of the texts.
	written   []formField
	rewritten []string
	dropped   map[int]bool // lines
}

func newDraft(o opened) *draft {
	return &draft{opened: o, change: proposal.Change{Fields: map[string]*proposal.Field{}}, dropped: map[int]bool{}}
}

// set writes a value or, given nil, removes it.
func (d *draft) set(field formField, f *proposal.Field) {
	d.written = append(d.written, field)
	switch {
	case field.line >= 0:
		if line := d.line(field.line); f == nil {
			delete(line.Fields, field.name)
		} else {
			line.Fields[field.name] = *f
		}
	case field.step != "":
		if d.change.Fields[field.step] == nil {
			d.change.Fields[field.step] = new(d.P.Payload.Fields[field.step])
		}
		members := d.change.Fields[field.step].Value.Members()
		if delete(members, field.name); f != nil {
			members[field.name] = f.Value
		}
		d.change.Fields[field.step].Value = proposal.Value(proposal.Encode(members))
	default:
		d.change.Fields[field.name] = f
	}
}

// remove takes out a value, and the sentences that have a place for it.
func (d *draft) remove(field formField) {
	d.set(field, nil)
	if field.line >= 0 {
		d.line(field.line).Template = withoutSentences(d.line(field.line).Template, field.name)
	} else if body := d.change.Apply(d.P.Payload).BodyTemplate; withoutSentences(body, field.name) != body {
		d.change.BodyTemplate = new(withoutSentences(body, field.name))
	}
}

// line returns a line that may be changed.
func (d *draft) line(i int) *proposal.Line {
	if d.change.Lines == nil {
		lines := slices.Clone(d.P.Payload.Lines)
		for i, line := range lines {
			lines[i].Fields = map[string]proposal.Field{}
			maps.Copy(lines[i].Fields, line.Fields)
		}
		d.change.Lines = &lines
	}
	return &(*d.change.Lines)[i]
}

func (d *draft) dropLine(i int) {
	d.line(i)
	d.dropped[i] = true
}

func (d *draft) empty() bool { return string(proposal.Encode(d.change)) == "{}" }

// edit names just what was written. The gate would otherwise take a change to
// one line as the person's word for every value that the agent gave in the others.
func (d *draft) edit(v *visit) gate.Edit {
	e := gate.Edit{Change: d.change, Digest: v.form("digest"), Open: v.openFor(), Written: append([]string{}, d.rewritten...)}
	place := map[int]int{}
	if d.change.Lines != nil {
		kept := []proposal.Line{}
		for i, line := range *d.change.Lines {
			if !d.dropped[i] {
				place[i], kept = len(kept), append(kept, line)
			}
		}
		e.Lines = &kept
	}
	for _, s := range d.written {
		if s.line < 0 {
			e.Written = append(e.Written, s.path)
		} else if !d.dropped[s.line] {
			e.Written = append(e.Written, proposal.LinePath(place[s.line], s.name))
		}
	}
	return e
}

var extraBlankLines = regexp.MustCompile(`\n{3,}`)

func withoutSentences(template, field string) string {
	var kept strings.Builder
	for start, end := range text.Sentences(template, text.AtSpace) {
		if sentence := template[start:end]; !strings.Contains(sentence, "{"+field+"}") {
			kept.WriteString(sentence)
		} else if strings.HasSuffix(sentence, "\n") {
			kept.WriteByte('\n')
		}
	}
	if kept.Len() == len(template) {
		return template
	}
	return tidy(kept.String())
}

var leadingSpace = regexp.MustCompile(`(?m)^ (\S)`)

// tidy closes the gap that a sentence left.
func tidy(text string) string {
	return extraBlankLines.ReplaceAllLiteralString(leadingSpace.ReplaceAllString(text, "$1"), "\n\n")
}
