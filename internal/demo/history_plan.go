package demo

import (
	"context"
	"fmt"
	"time"

	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/proposal"
)

const (
	carefulOps = "omar@export.example"
	hurriedOps = "ines@export.example"
	finance    = "farid@export.example"
)

// plan plants one of each thing that Insights can find.
func (s *simulation) plan(days []time.Time) {
	// A reply expires after a working day, and a no lasts a day: both must be over by now.
	early := days[:len(days)-3]
	products := []string{"VLV-20", "VLV-50", "GTV-40", "CHK-25", "BFV-100", "SOL-24", "PRV-15"}
	product := func(i int) string { return products[i%len(products)] }
	lead := turn{who: Visitor, after: 25 * time.Minute}

	for i := range 78 { // a reliable field
		ops := turn{who: carefulOps, after: 35 * time.Minute}
		if i%3 == 0 {
			s.mail(days, "Please quote for 500 pcs of "+product(i)+". What are your shipping terms?", lead, ops)
		} else {
			s.mail(days, "What are your shipping terms for "+product(i)+"?", ops)
		}
	}
	for i := range 11 { // a stale record
		corrects := lead
		if i >= 2 {
			corrects.write, corrects.value = "unit_price", "USD 18.20"
		}
		s.mail(days, "What is the price for 300 pcs of WMT-15?", corrects)
	}
	for i := range 3 {
		s.mail(early, "Please send your price breaks for "+product(i)+".", turn{who: Visitor, after: time.Hour, decline: "Our distributor serves this buyer."})
	}
	for i := range 18 { // a rubber stamp, which leaves a field with too few cases
		ops := turn{who: hurriedOps, after: 10 * time.Minute, hasty: i > 1}
		if i >= 14 {
			ops = turn{who: carefulOps, after: 35 * time.Minute}
		}
		s.mail(days, "Which certificates do you have for "+product(i)+"?", ops)
	}
	for i := range 18 { // a slow owner, and the interim replies that cover for them
		turns := []turn{{who: finance, after: 4 * time.Hour, write: "payment_terms", value: "30% in advance, 70% before shipment"}, lead}
		if i < 3 {
			turns = nil
		}
		s.mail(early, "We need 500 pcs of "+product(i)+". What are your payment terms?", turns...)
	}
	for i := range 36 {
		s.mail(days, "What is the minimum order and the lead time for "+product(i)+"?")
	}
	for i := range 12 { // a tool that people keep refusing, two days apart so that no stop meets the next
		ops := turn{who: carefulOps, after: 20 * time.Minute}
		if i%3 != 0 {
			ops.decline = "Shipping rates have not changed."
		}
		s.at(early[2*i].Add(time.Hour), func(ctx context.Context) error {
			filed, err := s.gate.Propose(ctx, s.agent, gate.Submission{Request: proposal.Request{
				Action: "change_setting", Rationale: "This is simulated history.",
				Args: map[string]proposal.Value{"setting": `"free_shipping_from_cents"`, "value": proposal.Value(fmt.Sprint(400000 + 5000*i))},
			}})
			if err != nil {
				return err
			}
			return s.play(ctx, filed.Proposal, []turn{ops})
		})
	}
}

// mail has a new customer write on one of the days.
func (s *simulation) mail(days []time.Time, text string, turns ...turn) {
	s.mails++
	n, at := s.mails, days[s.chance.IntN(len(days))].Add(time.Duration(s.chance.Int64N(int64(8*time.Hour))))
	raw := fmt.Appendf(nil, "Authentication-Results: mx.export.example; dmarc=pass header.from=simulated.example\r\n"+
		"From: Simulated buyer %[1]d <buyer%[1]d@simulated.example>\r\nTo: %[2]s\r\nSubject: Simulated enquiry\r\nDate: %[3]s\r\n"+
		"Message-ID: <%[1]d@simulated.example>\r\n\r\nHello,\r\n\r\n%[4]s\r\n", n, deskAddress, at.Format(time.RFC1123Z), text)
	s.at(at, func(ctx context.Context) error {
		id, err := mailroom.Receive(ctx, s.gate, mailroom.Inbound{Desk: deskName, Raw: raw})
		if err != nil {
			return err
		}
		answer, err := s.desk.Answer(ctx, id)
		if err != nil {
			return err
		}
		if id := answer.Proposal.Interim; id != "" {
			interim, err := s.gate.Get(ctx, identity.System, id)
			if err == nil {
				err = s.play(ctx, interim, nil)
			}
			if err != nil {
				return err
			}
		}
		return s.play(ctx, answer.Proposal, turns)
	})
}
