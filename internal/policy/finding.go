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
	"link":         "has a link or an address outside the allowed hosts",
	"bank_details": "gives bank details",
}

func isDecision(f prose.Finding) bool { return f.Kind == kindDecision }

// A spot is where a finding was written, and who is near it.
type spot struct {
	in       string
	from, to int
	sentence string

	nearest string   // who is asked if nothing names an owner
	reader  string   // the owner of a reviewed field in the same sentence
	writers []string // the owners for whom a reviewer typed it
}

// report turns a finding into a reason, and returns its mark.
func (d *decider) report(f prose.Finding, at spot) Mark {
	r := Reason{Code: CodeCommitment, Field: f.Kind, Path: at.in, Tier: Review, Owner: at.nearest, Line: d.p.Lines["prose"]}
	m := Mark{In: at.in, From: at.from, To: at.to}
	what := kindWords[f.Kind]
	if field := d.p.wording.kinds[f.Kind]; field != nil {
		r.Field, r.Owner, r.Line, r.Tier = field.Name, field.Approver, field.Line, max(field.Tier, Review)
		what = "is about the " + field.Label + ", outside that field"
		if !slices.Contains(at.writers, d.owner(field.Approver)) {
			if field.Source != "" {
				r.Tier = oneUp(field.Tier)
			}
			m.MustWrite = r.Tier == HumanOnly
		}
	} else if len(at.writers) > 0 && !slices.Contains(at.writers, d.owner(r.Owner)) && d.p.Owners[at.writers[0]] != nil {
		r.Owner = at.writers[0]
	} else if f.Kind == kindPromise || f.Kind == kindNumber || f.Kind == kindStatement {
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
	if d.isNew(r) {
		r.Message = quoteClipped(at.sentence) + " " + what + "."
		if r.Code == CodeStatement {
			d.ifUnasked = append(d.ifUnasked, r)
		} else {
			d.add(r)
		}
	}
	return m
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

// writersOf returns the owners for whom every sentence in a range was typed.
func (d *decider) writersOf(tp *reply.Template, from, to int) []string {
	if len(d.facts.Typed.Sentences) == 0 {
		return nil
	}
	var common []string
	for i, sentence := range tp.Sentences(from, to) {
		writers := d.facts.Typed.Sentences[sentence]
		if i == 0 {
			common = slices.Clone(writers)
		}
		common = slices.DeleteFunc(common, func(owner string) bool { return !slices.Contains(writers, owner) })
	}
	return common
}

func (d *decider) anyTyped(tp *reply.Template) bool {
	return len(d.facts.Typed.Sentences) > 0 && slices.ContainsFunc(tp.Sentences(0, len(tp.Text)), func(sentence string) bool {
		return d.facts.Typed.Sentences[sentence] != nil
	})
}
