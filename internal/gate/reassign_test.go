package gate_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/proposal"
)

const kim = "kim@shop.example"

// rewrite puts the next version of a policy in force, with those replacements, and returns it.
func rewrite(t *testing.T, r *gatetest.Rig, text string, pairs ...string) string {
	t.Helper()
	pol, err := r.Policy(t.Context())
	refused(t, "")(nil, err)
	text = strings.NewReplacer(append(pairs, fmt.Sprint("version: ", pol.Version), fmt.Sprint("version: ", pol.Version+1))...).Replace(text)
	r.Write("policy.yaml", text)
	return text
}

func listedFor(t *testing.T, r *gatetest.Rig, who string, q gate.Query, p *approval.Proposal) bool {
	t.Helper()
	page, _, err := r.List(t.Context(), identity.Person(who), q)
	refused(t, "")(nil, err)
	return slices.ContainsFunc(page, func(listed *approval.Proposal) bool { return listed.ID == p.ID })
}

func (s shop) waitsFor(p *approval.Proposal, who string) {
	s.t.Helper()
	if !listedFor(s.t, s.Rig, who, gate.Query{Place: approval.Queue, Mine: true}, p) {
		s.t.Fatalf("it is not in the queue of %s", who)
	}
}

func TestARenamedOwnerKeepsItsProposalsYesesAndStops(t *testing.T) {
	inShop(t, func(s shop) {
		waiting := s.Yes(s.ask(refund("ch_7", 25000)), ana)
		granted := s.Yes(s.ask(email("a@buyer.example", "Hello")), sam)
		dead := s.Must(s.Decline(s.t.Context(), identity.Person(ana), s.ask(credit("ch_8", 5000)).ID, gate.No{Final: true}))
		renamed := rewrite(s.t, s.Rig, gatetest.ShopPolicy, "finance", "accounts", "support_lead", "care")
		s.waitsFor(waiting, raj)
		rewrite(s.t, s.Rig, renamed, "accounts", "treasury")

		s.waitsFor(waiting, raj)
		refused(s.t, "already_answered")(s.approve(waiting, ana))
		s.Yes(waiting, sam)
		s.is(s.run(s.Yes(waiting, raj), ""), approval.Executed, "care", "treasury")
		s.is(s.run(granted, ""), approval.Executed)
		refused(s.t, "not_asked")(s.LiftStop(s.t.Context(), identity.Person(sam), dead.ID))
		refused(s.t, "")(s.LiftStop(s.t.Context(), identity.Person(raj), dead.ID))
		s.says(waiting, "accounts took the place of finance", "treasury took the place of accounts")
	})
}

func TestARenamedOwnerStillWritesItsPartOfAReply(t *testing.T) {
	atDesk(t, func(d desk) {
		p := d.Handle(gatetest.Letter{From: "tom@buyer.example", ID: "a1", Category: "enquiry", Topic: "payment_terms"})
		rewrite(d.t, d.Rig, gatetest.DeskPolicy, "finance", "accounts")
		change := proposal.Change{Fields: map[string]*proposal.Field{"payment_terms": {Value: `"Net 30"`}}, BodyTemplate: new("Terms: {payment_terms}.")}
		is(d.t, d.Must(d.Edit(d.t.Context(), identity.Person(ana), p.ID, gate.Edit{Digest: p.Digest, Change: change})), approval.Pending)
	})
}

func TestARemovedOrSplitOwnerHandsOverToWhomThePolicyNowAsks(t *testing.T) {
	const finance = "finance: [ana@shop.example, raj@shop.example]"
	for name, c := range map[string]struct {
		edits     []string
		refused   string
		approvers []string
	}{
		"removed": {[]string{finance + ", ", "", "finance, quorum: 2", "ops", "finance", "ops"}, raj, []string{olu}},
		"split": {[]string{finance, "credits: " + ana + ", refunds: " + raj, "finance, quorum: 2", "refunds", "finance", "credits"},
			ana, []string{raj}},
		"split off":  {[]string{finance, finance + ", refunds: " + kim, "finance, quorum: 2", "refunds"}, olu, []string{raj, kim}},
		"new people": {[]string{ana, kim}, ana, []string{raj, kim}},
	} {
		t.Run(name, func(t *testing.T) {
			inShop(t, func(s shop) {
				p := s.Yes(s.Yes(s.ask(refund("ch_7", 25000)), ana), sam)
				rewrite(s.t, s.Rig, gatetest.ShopPolicy, c.edits...)
				refused(s.t, "not_asked")(s.approve(p, c.refused))
				for _, who := range c.approvers {
					s.waitsFor(p, who)
					s.Yes(p, who)
				}
				if by := s.run(p, "").Grant().ApprovedBy; slices.Contains(by, c.refused) {
					s.t.Fatalf("the grant names %v", by)
				}
			})
		})
	}
}

func TestAnOwnerWhoseYesHasGoneFindsItInTheQueueAgain(t *testing.T) {
	inShop(t, func(s shop) {
		p := s.Yes(s.ask(refund("ch_7", 25000)), sam)
		rewrite(s.t, s.Rig, gatetest.ShopPolicy, sam, kim)
		s.waitsFor(p, kim)
	})
}

func TestMergingOwnersNeverCountsOnePersonTwice(t *testing.T) {
	inShop(t, func(s shop) {
		both := rewrite(s.t, s.Rig, gatetest.ShopPolicy, "support_lead: "+sam, "support_lead: ["+sam+", "+ana+"]")
		p := s.Yes(s.ask(refund("ch_7", 25000)), ana)
		rewrite(s.t, s.Rig, both, "finance: [ana@shop.example, raj@shop.example], ", "", "finance", "support_lead")
		refused(s.t, "already_answered")(s.approve(p, ana))
		s.is(s.Yes(p, sam), approval.Approved)
	})
}

func TestAQuorumThatCanNoLongerBeMetLeavesNobodyWaiting(t *testing.T) {
	start := func(s shop, edits ...string) *approval.Proposal {
		p := s.Yes(s.Yes(s.ask(refund("ch_7", 25000)), ana), sam)
		rewrite(s.t, s.Rig, gatetest.ShopPolicy, append(edits, ", "+raj, "")...)
		refused(s.t, "")(nil, s.Sweep(s.t.Context(), identity.System))
		return p
	}
	t.Run("the policy lowers it, which approves nothing by itself", func(t *testing.T) {
		inShop(t, func(s shop) {
			p := s.is(start(s, "quorum: 2", "quorum: 1"), approval.Pending)
			s.waitsFor(p, sam)
			s.is(s.run(s.Yes(p, sam), ""), approval.Executed)
		})
	})
	t.Run("the backup is asked at once", func(t *testing.T) {
		inShop(t, func(s shop) {
			p := start(s, "backups: { ", "backups: { finance: ops, ")
			s.waitsFor(p, olu)
			s.is(s.run(s.Yes(p, olu), ""), approval.Executed)
			s.says(p, olu+" (as backup) approved")
		})
	})
	t.Run("it expires at once, and its stop holds", func(t *testing.T) {
		inShop(t, func(s shop) {
			p := s.is(start(s), approval.Expired)
			if stop := p.Stop(); !strings.Contains(stop.Message, "enough people in finance") {
				s.t.Fatal(stop.Message)
			}
			s.is(s.ask(credit("ch_7", 1)), approval.Blocked)
			s.is(s.Must(s.Repropose(s.t.Context(), identity.Person(ana), p.ID, "")), approval.Pending)
		})
	})
}

func TestARestrictedProposalFollowsItsOwnerAndGainsNoReader(t *testing.T) {
	const relations = "relations: " + raj
	for name, c := range map[string]struct {
		edits   []string
		readers []string
	}{
		"renamed":                      {[]string{"relations", "people"}, []string{raj}},
		"renamed, and its name reused": {[]string{relations, "people: " + raj + ", hr: " + olu, "relations", "hr"}, []string{raj}},
		"removed, its reader stays":    {[]string{relations, "payroll: " + raj, "relations", "sales"}, []string{raj}},
		"merged into a larger owner":   {[]string{", " + relations, "", "sales: " + sam, "sales: [" + sam + ", " + raj + "]", "relations", "sales"}, []string{raj}},
		"replaced":                     {[]string{relations, "people: " + olu, "relations", "people"}, []string{olu}},
		"no longer restricted":         {[]string{", " + relations, "", "approver: relations, restricted: true", "approver: sales"}, nil},
	} {
		t.Run(name, func(t *testing.T) {
			atDesk(t, func(d desk) {
				closed := d.No(d.Handle(gatetest.Letter{From: "eve@staff.example", ID: "a1", Category: "grievance"}), raj, "no")
				waiting := d.Handle(gatetest.Letter{From: "joe@staff.example", ID: "b1", Category: "grievance"})
				rewrite(d.t, d.Rig, gatetest.DeskPolicy, c.edits...)
				for _, p := range []*approval.Proposal{closed, waiting} {
					for _, who := range []string{sam, ana, ida, raj, olu} {
						_, err := d.Get(d.t.Context(), identity.Person(who), p.ID)
						if reads := slices.Contains(c.readers, who); reads != (err == nil) || reads && !listedFor(d.t, d.Rig, who, gate.Query{}, p) {
							d.t.Fatalf("%s reads the %s one: %v", who, p.Status, err)
						}
					}
				}
				for _, who := range c.readers {
					is(d.t, d.Yes(waiting, who), approval.Approved)
				}
			})
		})
	}
}

func TestReassigningNeverVouchesForAChangedRow(t *testing.T) {
	inShop(t, func(s shop) {
		p := s.ask(refund("ch_7", 25000))
		s.Tamper(`UPDATE proposals SET state = replace(state, '"quorum":2', '"quorum":1')`)
		rewrite(s.t, s.Rig, gatetest.ShopPolicy, "finance", "accounts")
		refused(s.t, "")(nil, s.Sweep(s.t.Context(), identity.System))
		s.logged(p, audit.Proposed)
	})
}

func (s shop) deputize(absent, deputy string) {
	s.t.Helper()
	refused(s.t, "")(s.NameDeputy(s.t.Context(), identity.Person(absent), approval.Deputy{For: absent, Deputy: deputy, From: s.Clock(), Until: s.Clock().Add(time.Hour)}))
}

func TestTheYesOfADeputyWhoHasLeftThePolicyCountsNoMore(t *testing.T) {
	inShop(t, func(s shop) {
		s.deputize(sam, olu)
		granted, waiting := s.Yes(s.ask(refund("ch_7", 100)), olu), s.Yes(s.ask(refund("ch_8", 25000)), olu)
		rewrite(s.t, s.Rig, gatetest.ShopPolicy, olu, kim)
		refused(s.t, "stale")(s.redeem(granted))
		s.Yes(waiting, ana)
		s.is(s.Yes(waiting, raj), approval.Pending)
		s.is(s.Yes(waiting, sam), approval.Approved)
	})
}

func TestNotRequesterIsAppliedAtTheLastLook(t *testing.T) {
	inShop(t, func(s shop) {
		lax := rewrite(s.t, s.Rig, gatetest.ShopPolicy, "not_requester: true", "not_requester: false")
		s.deputize(sam, olu)
		own, byDeputy := s.Yes(s.ask(askedBy(refund("ch_7", 100), sam)), sam), s.Yes(s.ask(askedBy(refund("ch_8", 100), sam)), olu)
		rewrite(s.t, s.Rig, lax, "not_requester: false", "not_requester: true")
		refused(s.t, "stale")(s.redeem(own))
		refused(s.t, "stale")(s.redeem(byDeputy))
		s.says(own, "The person who asked for it approved it")
	})
}

func askedBy(request, user string) string {
	return request[:len(request)-1] + fmt.Sprintf(`,"intent":{"user":%q,"text":"please"}}`, user)
}
