package desk

import (
	"cmp"
	"context"
	"crypto/sha256"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/policy/reply"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
)

// The phrases that a quotation has in place of greeting and thanks, if the policy has them.
const (
	greetingByName = "greeting_by_name"
	leadIn         = "quotation"
	revisedLeadIn  = "quotation_revised"
)

// quote turns any drafter's prices into a quotation, where the policy asks for one.
func (p *pass) quote(ctx context.Context, raw []byte, now time.Time) {
	pol, payload := p.rules.Policy, &p.draft.Payload
	if pol.Quotation == nil || !hasPrices(*payload) {
		return
	}
	now = now.In(pol.Calendar.Zone)
	if payload.Quotation == nil {
		payload.Quotation = &proposal.Quotation{}
	}
	q := payload.Quotation
	q.Number, q.Date, q.Language = cmp.Or(q.Number, quotationNumber(pol.Quotation.Prefix, now, raw)), now.Format(time.DateOnly), "en"
	if _, ok := pol.Phrases.Text("greeting", p.draft.Facts.Language); ok {
		q.Language = p.draft.Facts.Language
	}
	payload.Fields = ownFields(payload.Fields)
	payload.Lines = slices.Clone(payload.Lines)
	records := p.rules.Prefetch(ctx, func(records record.Finder) {
		for _, line := range payload.Lines {
			pol.Completed(pol.Book(records, now), line)
		}
	})
	priceIsOpen := p.closeGap(policy.PriceField)
	for i, line := range payload.Lines {
		line = pol.Completed(pol.Book(records, now), line)
		if _, priced := line.Fields[policy.PriceField]; !priced && priceIsOpen {
			line.Fields[policy.PriceField] = proposal.Field{}
		}
		payload.Lines[i] = line
	}
	p.address(q)
	p.setValidity(ctx, now)
}

// hasPrices reports whether a reply gives a product's price, or leaves it to its owner.
func hasPrices(p proposal.Payload) bool {
	open, raised := p.Fields[policy.PriceField]
	return len(p.Lines) > 0 && raised && open.Value == "" ||
		slices.ContainsFunc(p.Lines, func(line proposal.Line) bool { _, priced := line.Fields[policy.PriceField]; return priced })
}

// quotationNumber needs no counter, so a declined draft leaves no gap, and try shows the number that serve would give.
func quotationNumber(prefix string, day time.Time, mail []byte) string {
	const unmistakable = "23456789BCDFGHJKMNPQRSTVWXZ" // no vowels, so it spells nothing
	sum := sha256.Sum256(mail)
	for i, b := range sum {
		sum[i] = unmistakable[int(b)%len(unmistakable)]
	}
	return prefix + "-" + day.Format("060102") + "-" + string(sum[:5])
}

func ownFields(fields map[string]proposal.Field) map[string]proposal.Field {
	own := map[string]proposal.Field{}
	maps.Copy(own, fields)
	return own
}

// closeGap takes out a field that the reply leaves to its owner as a whole, since the table has its own place for it.
func (p *pass) closeGap(name string) bool {
	payload := &p.draft.Payload
	if f, raised := payload.Fields[name]; !raised || f.Value != "" {
		return false
	}
	delete(payload.Fields, name)
	paragraphs := strings.Split(reply.WithoutSentences(payload.BodyTemplate, name), "\n\n")
	payload.BodyTemplate = strings.Join(slices.DeleteFunc(paragraphs, func(s string) bool { return strings.TrimSpace(s) == "" }), "\n\n")
	return true
}

// address greets the buyer by name, and says that a quotation follows.
func (p *pass) address(q *proposal.Quotation) {
	payload, phrases := &p.draft.Payload, p.rules.Policy.Phrases
	replace := func(plain, better string) bool {
		old, had := phrases.Text(plain, q.Language)
		with, has := phrases.Text(better, q.Language)
		if had = had && has && strings.Contains(payload.BodyTemplate, old); had {
			payload.BodyTemplate = strings.Replace(payload.BodyTemplate, old, with, 1)
		}
		return had
	}
	if name := p.buyerName(); name != "" && replace("greeting", greetingByName) {
		q.Name = name
	}
	if q.Replaces == "" || !replace("thanks", revisedLeadIn) {
		replace("thanks", leadIn)
	}
}

// setValidity gives the last day that the gate allows, which it knows from the prices' own records.
func (p *pass) setValidity(ctx context.Context, now time.Time) {
	payload := &p.draft.Payload
	if slices.Contains(p.draft.Typed.Paths, policy.ValidityField) { // an owner's day, kept from the last reply
		return
	}
	p.closeGap(policy.ValidityField)
	payload.Fields[policy.ValidityField] = proposal.Field{Value: proposal.Text(now.Format(time.DateOnly))}
	request, facts := p.draft.Request(p.request.Desk)
	for _, checked := range gate.CheckPayload(ctx, p.rules, request, facts, now).Fields {
		if checked.Path == policy.ValidityField {
			payload.Fields[policy.ValidityField] = proposal.Field{Value: proposal.Text(checked.Expected)}
		}
	}
}
