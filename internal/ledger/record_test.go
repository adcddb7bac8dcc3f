package ledger_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/ledger"
	"github.com/countersign-project/countersign/internal/proposal"
)

// reads fails unless a proposal's record holds the parts, in order, and returns its text.
func (s shop) reads(p *approval.Proposal, parts ...string) string {
	s.t.Helper()
	r, err := s.Record(s.t.Context(), identity.Person(ida), p.ID)
	refused(s.t, "")(nil, err)
	text := r.Text(time.UTC)
	rest, found := text, false
	for _, part := range parts {
		if _, rest, found = strings.Cut(rest, part); !found {
			s.t.Fatalf("%q is missing from:\n%s", part, text)
		}
	}
	return text
}

func TestTheRecordShowsWhatWasAskedSeenDecidedAndRun(t *testing.T) {
	inShop(t, func(s shop) {
		p := s.Yes(s.ask(refund("ch_7", 25000)), ana)
		p = s.Must(s.edit(p, sam, "amount_cents", "1800"))
		s.Must(s.Approve(s.t.Context(), identity.Person(sam).Via("inbox"), p.ID, gate.Yes{Digest: p.Digest, Open: 12 * time.Second}))
		seal(s.t, s.Rig)
		s.Write("policy.yaml", strings.NewReplacer("version: 1", "version: 2", raj, olu).Replace(gatetest.ShopPolicy))
		redeem := func(cents proposal.Value) (*approval.Proposal, error) {
			args := p.Payload.Args()
			args["amount_cents"] = cents
			return s.Redeem(s.t.Context(), s.bot, "g_"+p.ID[2:], gate.Redemption{Action: p.Action, Args: args})
		}
		refused(s.t, "payload_mismatch")(redeem("25000"))
		s.Must(redeem("1700"))
		s.Must(s.Result(s.t.Context(), s.bot, p.ID, true, "{\"id\":\"re_\u202e1\"}"))
		s.reads(p,
			"revision 2, the very payload that "+sam+" approved", "lower amount 1700", "something else, and was refused",
			", sealed", "agent:bot proposed revision 1", "Asked finance, 2 people: "+ana+", "+raj, "250.00",
			ana+" approved revision 1", "Changed amount_cents from 25000 to 1800", "18.00",
			sam+" approved revision 2", "through inbox, with the card open for 12s", "not sealed yet", "re_⟨U+202E⟩1")
	})
}

func TestTheRecordSaysWhenItCannotBeTrustedOrWasErased(t *testing.T) {
	inShop(t, func(s shop) {
		paid, forged := s.run(s.Yes(s.ask(refund("ch_7", 25)), sam), `{}`), s.No(s.ask(refund("ch_8", 30)), sam, "no")
		gone := s.No(s.ask(email(pat, "hello")), sam, "not to her")
		erase(s.t, s.Rig, pat)
		if text := s.reads(gone, "Nothing ran.", "erased", sam+" declined revision 1"); strings.Contains(text, "not to her") {
			s.t.Fatal(text)
		}
		seal(s.t, s.Rig)
		s.Tamper(`UPDATE events SET payload = replace(payload, ':25}', ':2500}')`)
		s.Tamper(`UPDATE events SET actor = $1 WHERE kind = 'declined'`, raj)
		if text := s.reads(paid, "cannot be trusted", "payload differs from its digest"); strings.Contains(text, "very payload") {
			s.t.Fatal(text)
		}
		s.reads(forged, "cannot be trusted", "not the event that was sealed")
	})
}

func TestARestrictedProposalIsInNobodyElsesReadingOfTheLog(t *testing.T) {
	atDesk(t, func(d desk) {
		open, secret := d.Handle(gatetest.Letter{From: pat, ID: "a", Category: "enquiry"}), d.Handle(gatetest.Letter{From: "kim@buyer.example", ID: "b", Category: "grievance"})
		for _, c := range []gate.Caller{identity.Operator, identity.Person(raj), identity.Person(sam), identity.Person(ida)} {
			var seen []string
			refused(d.t, "")(nil, d.ReadLog(d.t.Context(), c, ledger.Reading{}, func(e audit.Event) error {
				seen = append(seen, e.Proposal)
				return nil
			}))
			_, err := d.Record(d.t.Context(), c, secret.ID)
			may := c.Name() == raj || c.Name() == identity.Operator.Name()
			if !slices.Contains(seen, open.ID) || slices.Contains(seen, secret.ID) != may || (err == nil) != may {
				d.t.Errorf("%s reads %v, and the record gives %v", c.Name(), seen, err)
			}
		}
		refused(d.t, "wrong_key")(nil, d.ReadLog(d.t.Context(), d.Agent("bot"), ledger.Reading{}, nil))
		refused(d.t, "not_asked")(nil, d.ReadLog(d.t.Context(), identity.Person(pat), ledger.Reading{}, nil))
	})
}

func TestTheLogIsReadOverAPeriodAcrossPages(t *testing.T) {
	inShop(t, func(s shop) {
		var ids []string
		for range 8 { // each is most of a megabyte
			ids = append(ids, s.ask(`{"action":"lookup_order","args":{"order_id":"`+strings.Repeat("7", 900_000)+`"}}`).ID)
			s.Advance(time.Minute)
		}
		var read []string
		finished := false
		refused(s.t, "")(nil, s.ReadLog(s.t.Context(), identity.System, ledger.Reading{
			From: gatetest.Start.Add(time.Minute), Until: gatetest.Start.Add(7 * time.Minute), Kinds: []audit.Kind{audit.Proposed}, Content: true,
			Progress: func(done, total int) { finished = done == total },
		}, func(e audit.Event) error {
			if len(e.Check()) == 0 {
				read = append(read, e.Proposal)
			}
			return nil
		}))
		if !slices.Equal(read, ids[1:7]) || !finished {
			s.t.Fatalf("read %v of %v; finished: %v", read, ids, finished)
		}
	})
}

func TestAnEventThatCannotBeReadIsNamed(t *testing.T) {
	s := openShop(t) // only SQLite lets a column hold another type
	s.ask(refund("ch_7", 100))
	s.Tamper(`UPDATE events SET at = 'noon' WHERE seq = 1`)
	if _, err := s.Verify(t.Context(), identity.Operator, ledger.Trust{}, nil); err == nil || !strings.Contains(err.Error(), "event 1: ") {
		t.Fatalf("verifying: %v", err)
	}
}
