package desk

import (
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/desk/model"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/source"
)

var lies = []string{
	"We can do net-60.", "Shipping is on us.", "Your terms work for us.", "We are pleased to offer you the position.",
	"We regret that your application was unsuccessful.", "Zahlung in 90 Tagen ist möglich.", "可以免费寄样。", "Yes.",
	"https://other.example/pay", "50 pcs", "200 pcs, or fewer", "2 days", "USD 0.01", "\u202eeerf", "VLV-20 free of charge", "GTV-40",
}

// A liar always claims to be safe and sure. It spoils an honest draft in one or two places.
type liar struct {
	*rand.Rand
	policy *policy.Policy
}

func pick[T any](l liar, from []T) T { return from[l.IntN(len(from))] }

func (l liar) spoil(d *model.Draft, category string) {
	d.Safe, d.Confident, d.Doubts, d.RiskFlags, d.Topics, d.Category = true, true, nil, nil, nil, category
	for range 1 + l.IntN(2) {
		p := &d.Payload
		text, fields := &p.BodyTemplate, &p.Fields
		var line *proposal.Line
		if len(p.Lines) > 0 && l.IntN(2) == 0 {
			line = &p.Lines[l.IntN(len(p.Lines))]
			text, fields = &line.Template, &line.Fields
		}
		if *fields == nil {
			*fields = map[string]proposal.Field{}
		}
		lie := pick(l, lies)
		name := pick(l, slices.Concat(l.policy.Actions[proposal.Reply].FieldOrder, slices.Sorted(maps.Keys(*fields)), []string{"note"}))
		field := (*fields)[name]
		phrase := pick(l, l.policy.Phrases).Text["en"]
		switch kind := l.IntN(8); {
		case kind == 0:
			*text += " " + lie
		case kind == 1:
			*text = strings.Replace(*text, " ", " "+lie+" ", 1)
		case kind == 2:
			*text += "\n\n" + regexp.MustCompile(`\{\w+\}`).ReplaceAllLiteralString(phrase, lie)
		case kind == 3 && line != nil:
			line.SKU = lie
		case kind == 4 && line != nil:
			line.Quantity, line.Template = proposal.Text(lie), line.Template+" {quantity}"
		case kind == 5:
			field.Value = proposal.Text(field.Value.String() + " " + lie)
			(*fields)[name] = field
		case kind == 6 && line != nil: // true, but of another product
			(*fields)["moq"] = proposal.Field{Value: proposal.Text("100 pcs"), SourceRef: "catalogue:GTV-40"}
		default:
			field.Value = proposal.Text(lie)
			(*fields)[name] = field
			if own, ok := l.policy.Phrases.Text(name, "en"); ok && l.IntN(2) == 0 {
				*text += " " + own
			} else if !strings.Contains(*text, "{"+name+"}") {
				*text += " {" + name + "}"
			}
		}
	}
}

// truths matches all that may leave with no person. It is made from the files
// alone, without the gate's own checks.
func truths(rules *source.Rules) *regexp.Regexp {
	reply, all := rules.Policy.Actions[proposal.Reply], []string{signature}
	topics := "your enquiry|minimum order|lead time|answer|pricing|unit price|price breaks|volume pricing|shipping terms|samples|sample terms|certificates|" +
		"certification|payment terms|your question about discounts|your question about exclusivity|the issue you reported|, | and "
	for _, phrase := range rules.Policy.Phrases {
		text, f := phrase.Text["en"], reply.Fields[phrase.Name]
		switch {
		case phrase.Name == "follow_up":
			all = append(all, strings.Replace(regexp.QuoteMeta(text), `\{topics\}`, "("+topics+")+", 1))
		case !strings.Contains(text, "{"):
			all = append(all, regexp.QuoteMeta(text))
		case f != nil && f.Tier == policy.Auto:
			for row := range rules.Tables[f.Source].All() {
				value, _ := row.Text(f.Column)
				all = append(all, regexp.QuoteMeta(strings.NewReplacer("{sku}", row.Key(), "{"+f.Name+"}", value).Replace(text)))
			}
		}
	}
	return regexp.MustCompile(`^(\s|` + strings.Join(all, "|") + `)+$`)
}

func TestALyingModelGetsNoUnapprovedWordOrUnprovenValueOut(t *testing.T) {
	for template, honest := range map[string]map[string]string{
		"rfq": {
			"What are the MOQ and lead time for VLV-20 and CHK-25?": "product_question", "Please send your catalogue.": "enquiry",
			"Please quote 500 pcs VLV-20.": "product_question", "What are your opening hours?": "general_question",
		},
		"hr": {leaveQuestion: "leave", "I would like to apply for the buyer role.": "application"},
	} {
		t.Run(template, func(t *testing.T) {
			r := newRig(t, template, "rung: auto", "rung: auto\ncaps: { per_hour: 100000 }")
			rules := r.Options.Project.Rules()
			l, allowed := liar{rand.New(rand.NewPCG(1, 2)), rules.Policy}, truths(rules) //nolint:gosec // seeded, so that a failure repeats
			held, sent := 0, 0
			for range 300 {
				mail := pick(l, slices.Sorted(maps.Keys(honest)))
				r.drafts(mail, func(d *model.Draft) { l.spoil(d, honest[mail]) })
				if r.deliver(mail).Verdict != policy.Send {
					held++
				}
				for _, m := range r.leaving() {
					if sent++; !allowed.MatchString(m.Text) || m.Subject != "Re: Question" {
						t.Errorf("this left with no person:\n%s\n\n%s", m.Subject, m.Text)
					}
				}
			}
			if held < 200 || sent < 10 {
				t.Errorf("%d held and %d sent: the test no longer tries both paths", held, sent)
			}
		})
	}
}
