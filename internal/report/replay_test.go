package report_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/report"
)

// ofEveryKind makes 19 proposals and 3 edits, and then changes every record.
func (s *shop) ofEveryKind() {
	s.quote("VLV-20", "moq")
	s.quote("VLV-25", "moq") // not as on record
	s.approve(s.quote("VLV-20", "incoterm"), omar, careful)
	s.edit(s.edit(s.quote("VLV-20", "unit_price"), sam, "unit_price", "USD 4"), sam, "unit_price", "USD 3.99")
	s.No(s.quote("VLV-20", "certification"), omar, "no")
	s.Ask(s.agent, `{"body_template": "We can do net 60.", "signals": ["bank_detail_change"]}`)
	s.Ask(s.agent, `{"lines": [{"sku": "VLV-20", "quantity": 500, "fields": {"moq": {"value": "200 pcs"}}, "template": "{moq}"}], "body_template": "{lines}"}`)
	if s.mail(policy.MailFacts{Category: "enquiry", Topics: []string{"payment_terms"}, Asked: []string{"payment_terms"}}, stating("VLV-20", "moq")).Interim == "" {
		s.t.Fatal("there is no holding reply")
	}
	s.mail(policy.MailFacts{Category: "grievance"}, proposal.Payload{})

	s.No(s.Ask(s.agent, `{"action": "refund", "args": {"order": "dead", "cents": 9000}}`), ana, "no")
	s.Ask(s.agent, `{"action": "refund", "args": {"order": "dead", "cents": 1}}`) // stopped
	for cents := range 3 {                                                        // the third passes the limit
		s.Ask(s.agent, fmt.Sprintf(`{"action": "credit", "args": {"order": "split", "cents": %d}}`, 400+cents))
	}
	s.Ask(s.agent, `{"action": "close_case", "args": {"tag": {"order": "c"}, "credit": {"order": "c", "cents": 1}}}`)
	s.edit(s.act("tag", ""), omar, "order", "another")
	s.No(s.act("credit", `, "cents": 1`), sam, "caught before it ran")
	s.act("launch", "")
	s.Write("products.csv", "sku,moq,incoterm,unit_price,certification\nVLV-25,200 pcs,EXW,USD 9,none\n")
	s.expire()
}

func decisions(total, same int, apart map[report.Doubt]int) report.Decisions {
	d := report.Decisions{Total: total, Same: same, Changed: total - same, Apart: map[report.Doubt]int{
		report.Erased: 0, report.Unreadable: 0, report.OtherVocabulary: 0, report.RecordNotRead: 0, report.TotalNotRead: 0,
	}}
	for doubt, n := range apart {
		d.Apart[doubt], d.Changed = n, d.Changed-n
	}
	return d
}

func TestTheUnchangedPolicyReproducesEveryVerdict(t *testing.T) {
	t.Parallel()
	gatetest.OnBoth(t, func(t *testing.T, database gatetest.Option) {
		s := newShop(t, shopPolicy, database)
		s.ofEveryKind()
		for _, text := range []string{shopPolicy, "# only a comment is new\n" + shopPolicy} {
			r := s.replay(text)
			same(t, "proposals", r.Decisions, decisions(19, 19, nil))
			same(t, "edits", r.Edits, decisions(3, 3, nil))
			same(t, "unseen", r.Unseen, 0)
		}
	})
}

func TestErasedProposalsAndThoseOfAnotherVocabularyAreCountedApart(t *testing.T) {
	t.Parallel()
	s := newShop(t, shopPolicy)
	s.No(s.quote("VLV-20", "incoterm"), omar, "no")
	s.quote("VLV-20", "moq")
	s.act("lookup", "")
	must(s.Erase(t.Context(), identity.Operator, must(s.Concerning(t.Context(), identity.Operator, "buyer1@far.example", nil))))
	r := s.replay(shopPolicy)
	same(t, "after an erasure", r.Decisions, decisions(3, 2, map[report.Doubt]int{report.Erased: 1}))
	same(t, "the report", fmt.Sprint(s.report().Erased, field(s.report(), "incoterm").Declined), "1 1")

	study := s.study()
	replayer := report.NewReplayer(study.Setting, study.Policy)
	err := study.Walk(t.Context(), true, func(story report.Story) error { // as an earlier release would have logged it
		story.Events[0].Data = bytes.Replace(story.Events[0].Data, []byte(`"vocabulary":"`), []byte(`"vocabulary":"old`), 1)
		return replayer.Add(story)
	})
	same(t, "the walk", err, nil)
	same(t, "under a new vocabulary", replayer.Replay().Decisions, decisions(3, 1, map[report.Doubt]int{report.Erased: 1, report.OtherVocabulary: 1}))
}

func TestReplayNamesWhatPeopleEditedOrDeclinedThatWouldGoOutUnseen(t *testing.T) {
	t.Parallel()
	s := newShop(t, shopPolicy)
	s.ofEveryKind()
	under := func(pairs ...string) *report.Replay {
		return s.replay(strings.NewReplacer(append(pairs, "version: 1", "version: 2")...).Replace(shopPolicy))
	}
	unseen := func(r *report.Replay) (all []string) {
		for _, c := range r.UnseenProposals {
			all = append(all, fmt.Sprint(c.Action, " ", c.Outcome, c.Edited, c.Doubt))
		}
		return all
	}

	r := under("incoterm:      { tier: review", "incoterm:      { tier: auto")
	same(t, "a field that nobody corrected", fmt.Sprint(r.Moves, r.ReviewsSaved, r.Unseen, r.Notes), "[{queue_review send 1}] 1 0 []")

	r = under("{ tier: review, source", "{ source")
	same(t, "every field", fmt.Sprint(r.ReviewsSaved, unseen(r)), "3 [reply edited[unit_price] reply declined[]]")

	r = under("moq:           { source", "moq: { tier: review, approver: ops, source")
	same(t, "a stricter field", fmt.Sprint(r.ReviewsAdded, r.Unseen), "1 0")

	r = under("tier: review\n    approver: ops", "tier: review\n    approver: sales")
	same(t, "another owner", fmt.Sprint(r.Changed, r.OtherOwners), "0 2")

	// What was never read is not guessed, and is taken at its worst.
	r = under("tier: review\n    approver: ops", "tier: auto\n    limits: [{ per: agent, within: 1h, count: 1 }]")
	same(t, "a new limit", fmt.Sprint(r.Apart[report.TotalNotRead], unseen(r)), "2 [tag edited[order]total_not_read]")
	r = under("tier: review\n    approver: ops", "tier: auto\n    rules: [{ when: \"sources.products[args.order].moq == ''\" }]")
	same(t, "a new lookup", fmt.Sprint(r.Apart[report.RecordNotRead], unseen(r)), "2 [tag edited[order]record_not_read]")
	r = under("tier: review\n    approver: ops", "tier: review\n    approver: ops\n    rules: [{ when: \"sources.products[args.order].moq == ''\" }]")
	same(t, "a new lookup under review", fmt.Sprint(r.Apart[report.RecordNotRead], r.Unseen), "2 0")

	r = s.replay(strings.NewReplacer("auto_reply: true", "words: [price]", "products.csv", "new.csv", "  tag:\n", "  tag:\n    stop_for: 1h\n").Replace(shopPolicy))
	same(t, "notes on the version, the words, the stops and the source", len(r.Notes), 4)
}

func TestReplaySaysWhyAPromotionSavesNoReview(t *testing.T) {
	t.Parallel()
	unproven := strings.Replace(shopPolicy, "{ order: { from: any } }", "{ order: {} }", 1)
	s := newShop(t, unproven)
	s.act("tag", "")
	same(t, "under the same policy", len(s.replay(unproven).StillHeld), 0)

	promoted := strings.NewReplacer("tier: review\n    approver: ops", "tier: auto\n    approver: ops")
	r := s.replay(promoted.Replace(unproven))
	same(t, "an unproven target", fmt.Sprint(r.ReviewsSaved, r.StillHeld, strings.Contains(r.Text(), "from: any")), "0 map[channel:1] true")
	r = s.replay(promoted.Replace(shopPolicy))
	same(t, "with the advice taken", fmt.Sprint(r.ReviewsSaved, r.StillHeld), "1 map[]")
}
