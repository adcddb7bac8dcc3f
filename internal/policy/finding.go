package policy

import (
	"cmp"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/policy/reply"
	"github.com/countersign-project/countersign/internal/prose"
)

// The scanner's kinds that are not fields.
const (
	kindDecision  = "decision"
	kindPromise   = "promise"
	kindNumber    = "number"
	kindStatement = "statement"
)

var kindWords = map[string]string{
	kindDecision:   "reads as an offer, a rejection or an invitation",
	kindPromise:    "promises something that no field declares",
	kindNumber:     "has a number that no record explains",
	kindStatement:  "is no greeting, question or other sentence that is known to be harmless",
	LinkField:      "has a link or an address outside the allowed hosts",
	"bank_details": "gives bank details",
}

// GuessesTopic reports whether a mark names what its sentence seems to be about, and not what kind of sentence it is.
func (m Mark) GuessesTopic() bool { return kindWords[m.Field] == "" }

func isDecision(f prose.Finding) bool { return f.Kind == kindDecision }

// A spot is where a finding was written, and who is near it.
type spot struct {
	in       string
	from, to int
	sentence string

	nearest string // who is asked if nothing names an owner
	reader  string // the owner of a reviewed field in the same sentence
	authorship
}

// authorship says whether reviewers wrote some words. It is empty for an agent's.
type authorship struct {
	typed   bool
	writers []string // the owners for whom all of them were written
	author  string   // the address of whoever wrote the first
}

// report turns a finding into a reason, and returns its mark. A reviewer's small talk commits to nothing.
func (d *decider) report(f prose.Finding, at spot) (_ Mark, commits bool) {
	r := Reason{Code: CodeCommitment, Field: f.Kind, Path: at.in, Tier: Review, Owner: at.nearest, Line: d.p.Lines["prose"]}
	m := Mark{In: at.in, From: at.from, To: at.to, Author: at.author}
	what, field := kindWords[f.Kind], d.p.wording.kinds[f.Kind]
	switch {
	case field != nil:
		r.Field, r.Owner, r.Line, r.Tier = field.Name, field.Approver, field.Line, max(field.Tier, Review)
		what = "is about the " + field.Label + ", outside that field"
		if !at.typed && field.Source != "" {
			r.Tier = oneUp(field.Tier)
		}
		m.MustWrite = !at.typed && r.Tier == HumanOnly
	case len(at.writers) > 0 && !slices.Contains(at.writers, d.owner(r.Owner)) && d.p.Owners[at.writers[0]] != nil:
		r.Owner = at.writers[0]
	case f.Kind == kindPromise || f.Kind == kindNumber || f.Kind == kindStatement:
		r.Owner = cmp.Or(at.reader, r.Owner)
	}
	if what == "" {
		what = "is about " + strings.ReplaceAll(f.Kind, "_", " ") + ", for which the policy has no field"
	}
	m.Field, m.Tier, m.Owner = r.Field, r.Tier, d.owner(r.Owner)
	switch f.Kind {
	case kindDecision:
		r.Code = CodeDecision
	case kindStatement: // whoever is asked reads it, and may change it
		r.Code, r.Field, m.Owner = CodeStatement, "", ""
	}
	if at.typed && r.Tier < Never {
		d.askAboutWritten(r, field)
		return m, f.Kind != kindStatement && f.Kind != kindNumber
	}
	if d.isNew(r) {
		r.Message = quoteClipped(at.sentence) + " " + what + "."
		if r.Code == CodeStatement {
			d.ifUnasked = append(d.ifUnasked, r)
		} else {
			d.add(r)
		}
	}
	return m, true
}

// askAboutWritten brings a reviewer's words to the owner of their topic, who approves
// them as they are. They are no fault, so one plain reason stands for all of a kind.
func (d *decider) askAboutWritten(r Reason, topic *Field) {
	onlyRead := r.Code == CodeStatement || r.Code == CodeUnapproved
	r.Code, r.Path, r.Message = CodeWritten, "", "A reviewer wrote part of the text."
	if r.Field, r.Line = "", d.p.Lines["prose"]; topic != nil {
		r.Field, r.Line, r.Message = topic.Name, topic.Line, "A reviewer wrote about the "+topic.Label+"."
	}
	switch {
	case slices.Contains(d.out.Reasons, r):
	case !onlyRead:
		d.add(r)
	case !slices.Contains(d.ifUnasked, r):
		d.ifUnasked = append(d.ifUnasked, r)
	}
}

// isNew keeps a long text from giving thousands of reasons that differ only in
// the sentence they quote. Each sentence still has its mark.
func (d *decider) isNew(r Reason) bool {
	const most = 10
	if d.repeats == nil {
		d.repeats = map[Reason]int{}
	}
	r.Message, r.Path = "", ""
	d.repeats[r]++
	return d.repeats[r] <= most
}

// authorshipOf is empty unless reviewers typed every sentence in a range.
func (d *decider) authorshipOf(tp *reply.Template, from, to int) (a authorship) {
	if len(d.facts.Typed.Sentences) == 0 {
		return a
	}
	for i, sentence := range tp.Sentences(from, to) {
		writers := d.facts.Typed.Sentences[sentence]
		if writers == nil {
			return authorship{}
		}
		if i == 0 {
			a = authorship{true, slices.Clone(writers), d.facts.Typed.Authors[sentence]}
		}
		a.writers = slices.DeleteFunc(a.writers, func(owner string) bool { return !slices.Contains(writers, owner) })
	}
	return a
}

func (d *decider) anyTyped(tp *reply.Template) bool {
	return len(d.facts.Typed.Sentences) > 0 && slices.ContainsFunc(tp.Sentences(0, len(tp.Text)), func(sentence string) bool {
		return d.facts.Typed.Sentences[sentence] != nil
	})
}
