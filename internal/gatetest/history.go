package gatetest

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/prose"
)

// historyFormat names the cached histories, with the vocabulary. Raise it when what the gate stores changes.
const historyFormat = 2

const historyPolicy = `version: 1
owners: { support_lead: sam@shop.example, finance: ana@shop.example }
sources:
  catalogue: { file: data/catalogue.csv, key: sku }
fields:
  moq:        { tier: auto, source: catalogue }
  unit_price: { tier: review, source: catalogue, approver: support_lead }
categories:
  enquiry: { auto_reply: true }
actions:
  refund_charge:
    tier: review
    approver: support_lead
    target: charge
    amount: amount_cents
    fields:
      charge:       { from: any }
      amount_cents: { type: integer, currency: USD, minor_units: true, from: any }
      reason:       { allowed: [shipping_delay, damaged] }
    rules:
      - { when: "args.amount_cents > 1000", tier: review, approver: finance }
`

// HistoryFiles returns the project that Fill needs.
func HistoryFiles() map[string]string {
	return map[string]string{"policy.yaml": historyPolicy, "data/catalogue.csv": "sku,moq,unit_price\nVLV-20,200 pcs,USD 4.20\n"}
}

// History returns the folder of a project on SQLite that Fill has given that many
// proposals. It is made once and kept in the user's cache folder, where others
// share it: to write to it, copy it first with os.CopyFS.
func History(t testing.TB, proposals int) string {
	t.Helper()
	cache, err := os.UserCacheDir()
	if err != nil {
		t.Fatal(err)
	}
	dir := filepath.Join(cache, "countersign-test", fmt.Sprintf("history-%d-%.8s-%d", historyFormat, prose.Digest(), proposals))
	if _, err := os.Stat(dir); err == nil {
		return dir
	}
	r := New(t, HistoryFiles())
	r.Fill(proposals)
	r.Tamper(`DELETE FROM river_job`) // each mail has had its reply
	if err := r.Seal(t.Context()); err != nil {
		t.Fatal(err)
	}
	r.close()
	partial := fmt.Sprint(dir, ".", os.Getpid())
	defer os.RemoveAll(partial)
	if err := os.CopyFS(partial, os.DirFS(r.Dir)); err != nil {
		t.Fatal(err)
	}
	if err := os.Rename(partial, dir); err != nil && !os.IsExist(err) {
		t.Fatal(err)
	}
	return dir
}

// Fill takes proposals through the gate of a project of HistoryFiles, at about
// five events each and 400 an hour. Every fifth answers a mail from
// buyerN@customer.example, and the rest are refunds. Of either sort a tenth is
// declined, three tenths are edited, and all but the declined run.
func (r *Rig) Fill(proposals int) {
	r.t.Helper()
	const wave = 100 // side by side, so that they share commits
	bot := r.Agent("bot")
	for first := 0; first < proposals; first += wave {
		group, ctx := errgroup.WithContext(r.t.Context())
		for n := first; n < min(first+wave, proposals); n++ {
			group.Go(func() error { return r.live(ctx, bot, n) })
		}
		if err := group.Wait(); err != nil {
			r.t.Fatal(err)
		}
		r.Advance(15 * time.Minute)
	}
}

// live takes the nth proposal from its start to its end.
func (r *Rig) live(ctx context.Context, bot gate.Caller, n int) error {
	sam, ana := identity.Person("sam@shop.example").Via("inbox"), identity.Person("ana@shop.example").Via("inbox")
	open, fate := time.Duration(3+n%40)*time.Second, n/5%10
	p, change, err := r.nth(ctx, bot, n)
	if err == nil && fate == 0 {
		_, err = r.Decline(ctx, sam, p.ID, gate.No{Reason: "This was settled by telephone.", Open: open})
		return err
	}
	if err == nil && fate <= 3 {
		p, err = r.Edit(ctx, sam, p.ID, gate.Edit{Digest: p.Digest, Change: change, Open: open})
	}
	for _, who := range []gate.Caller{sam, ana} {
		if err == nil && p.Status == approval.Pending {
			p, err = r.Approve(ctx, who, p.ID, gate.Yes{Digest: p.Digest, Open: open})
		}
	}
	switch {
	case err != nil:
	case p.Executor:
		if _, err = r.Claim(ctx, identity.System, p.ID); err == nil {
			_, err = r.Finish(ctx, identity.System, p.ID, gate.Report{Status: approval.Executed})
		}
	default:
		if _, err = r.Redeem(ctx, bot, p.Grant().ID, gate.Redemption{Action: p.Action, Args: p.Payload.Args()}); err == nil {
			_, err = r.Result(ctx, bot, p.ID, true, proposal.Value(fmt.Sprintf(`{"refund":"re_%d"}`, n)))
		}
	}
	return err
}

// nth makes the nth proposal, and returns it with an edit that fits it.
func (r *Rig) nth(ctx context.Context, bot gate.Caller, n int) (*approval.Proposal, proposal.Change, error) {
	if n%5 != 0 {
		filed, err := r.Propose(ctx, bot, gate.Submission{Request: proposal.Request{
			Action: "refund_charge", Rationale: "The customer sent a photograph of the broken part.",
			Args: map[string]proposal.Value{"charge": proposal.Text(fmt.Sprint("ch_", n)), "amount_cents": proposal.Value(fmt.Sprint(2000 + n%9000)), "reason": `"damaged"`},
		}})
		return filed.Proposal, proposal.Change{Args: map[string]proposal.Value{"amount_cents": "1500"}}, err
	}
	buyer, id := fmt.Sprintf("buyer%d@customer.example", n), fmt.Sprintf("%d@customer.example", n)
	mail, err := mailroom.Receive(ctx, r.Gate, mailroom.Inbound{Desk: "desk", Raw: fmt.Appendf(nil,
		"From: %s\r\nTo: desk@shop.example\r\nSubject: Enquiry %d\r\nMessage-ID: <%s>\r\n\r\nPlease quote 500 pcs of VLV-20.\r\n%s",
		buyer, n, id, strings.Repeat("We build pumps for water works, and are looking for a second supplier.\r\n", 25))})
	if err != nil {
		return nil, proposal.Change{}, err
	}
	p, err := mailroom.Reply(ctx, r.Gate, mailroom.Draft{
		Mail: mail,
		Payload: proposal.Payload{
			To: buyer, Subject: fmt.Sprint("Re: Enquiry ", n),
			BodyTemplate: "Thank you for your enquiry.\n\nThe MOQ for VLV-20 is {moq}. The unit price is {unit_price}.",
			Fields: map[string]proposal.Field{
				"moq":        {Value: `"200 pcs"`, SourceRef: "catalogue:VLV-20"},
				"unit_price": {Value: `"USD 4.20"`, SourceRef: "catalogue:VLV-20"},
			},
		},
		Envelope: approval.Envelope{From: message.Address{Address: "desk@shop.example"}, InReplyTo: id, Signature: "The desk"},
		Facts:    policy.MailFacts{Category: "enquiry", Safe: true, Confident: true, Authenticated: true, Qualified: true, Language: "en"},
	})
	return p, proposal.Change{Args: map[string]proposal.Value{"unit_price": `"USD 4.35"`}}, err
}
