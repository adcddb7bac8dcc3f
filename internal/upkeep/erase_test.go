package upkeep_test

import (
	"bytes"
	"database/sql"
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/ledger"
	"github.com/countersign-project/countersign/internal/store"
	"github.com/countersign-project/countersign/internal/upkeep"
)

func erase(t *testing.T, r *gatetest.Rig, address string) upkeep.Erasure {
	t.Helper()
	s, err := r.Concerning(t.Context(), identity.Operator, address, nil)
	refused(t, "")(nil, err)
	done, err := r.Erase(t.Context(), identity.Operator, s)
	refused(t, "")(nil, err)
	refused(t, "")(nil, r.Scrub(t.Context(), identity.Operator, false))
	return done
}

// onDisk returns, in lower case, the bytes of SQLite's file and its write-ahead
// log, or of the files of PostgreSQL's tables and its statistics.
func onDisk(t *testing.T, r *gatetest.Rig) (all []byte) {
	t.Helper()
	if !store.IsPostgres(r.Options.Database) {
		files, _ := filepath.Glob(r.Options.Database + "*")
		for _, file := range slices.DeleteFunc(files, func(f string) bool { return strings.HasSuffix(f, "-shm") }) {
			data, err := os.ReadFile(file)
			refused(t, "")(nil, err)
			all = append(all, data...)
		}
		return bytes.ToLower(all)
	}
	db, err := sql.Open("pgx", r.Options.Database)
	refused(t, "")(nil, err)
	defer db.Close()
	refused(t, "")(db.ExecContext(t.Context(), `ANALYZE events, mails, mail_words, proposals; CHECKPOINT`))
	refused(t, "")(nil, db.QueryRowContext(t.Context(), `SELECT string_agg(pg_read_binary_file(pg_relation_filepath(oid)), '') FROM pg_class
		WHERE relkind IN ('r', 't', 'i') AND (oid >= 16384 OR relname = 'pg_statistic')`).Scan(&all))
	return bytes.ToLower(all)
}

// erasing fails unless the texts are on disk before do, and nowhere after it.
func erasing(t *testing.T, r *gatetest.Rig, texts []string, do func()) {
	t.Helper()
	before := onDisk(t, r)
	seal(t, r)
	do()
	after := onDisk(t, r)
	for _, text := range texts {
		if was, is := bytes.Contains(before, []byte(text)), bytes.Contains(after, []byte(text)); !was || is {
			t.Errorf("%q on disk: before %v, after %v", text, was, is)
		}
	}
	seal(t, r)
	whole(t, r)
}

func TestAnErasedPersonsRequestsAreNowhereAndTheirStopsHold(t *testing.T) {
	inShop(t, func(s shop) {
		ran := s.run(s.Yes(s.Must(s.edit(s.ask(email("Pat <PAT+shop@buyer.example>", "first wording")), sam, "body", `"second wording"`)), sam), `"queued as xq17"`)
		open := s.ask(`{"action":"restart_service","args":{"name":"web"},"rationale":"asked by\npat@buyer.example, twice"}`)
		no := s.No(s.ask(`{"action":"refund_charge","args":{"charge":"ch_7","amount_cents":5},"inbound":"I am pat\u0040buyer.example"}`), sam, "she has had a voucher")
		quoting := s.is(s.ask(refund("ch_7", 6)), approval.Blocked)
		s.No(s.ask(email(pat, "third wording")), sam, "")
		other := s.ask(email("spat@buyer.example", "somebody else"))
		refused(s.t, "")(s.GrantStanding(s.t.Context(), identity.Person(sam), approval.Standing{
			Agent: "bot", Action: "tag_order", Scope: map[string][]string{"tag": {pat}}, Until: s.Clock().Add(time.Hour)}))
		refused(s.t, "")(nil, s.Pause(s.t.Context(), identity.Operator, "until "+pat+" calls"))

		erasing(s.t, s.Rig, []string{`"pat@buyer`, " pat@buyer", "pat+shop", "first wording", "second wording", "third wording", "xq17", "twice", "voucher"}, func() {
			if done := erase(s.t, s.Rig, "Pat@Buyer.example"); done.Proposals != 5 || done.Cancelled != 1 {
				s.t.Errorf("%+v", done)
			}
		})
		s.logged(open, audit.Proposed, audit.Cancelled, audit.Erased)
		if !s.is(ran, approval.Executed).Erased || !s.Latest(quoting).Erased || s.is(other, approval.Pending).Erased {
			s.t.Fatal("the wrong proposals were erased")
		}
		s.is(s.ask(email(pat, "again")), approval.Blocked)
		if stop := s.is(s.ask(credit("ch_7", 5)), approval.Blocked).Stop(); stop.Proposal != no.ID {
			s.t.Fatalf("%+v", stop)
		}
		if paused, _ := s.Paused(s.t.Context()); paused == nil {
			s.t.Fatal("the erasure ended the pause")
		}
	})
}

func TestAnErasedPersonsMailIsNowhere(t *testing.T) {
	atDesk(t, func(d desk) {
		raw := func(from, id, more string) []byte {
			return fmt.Appendf(nil, "From: %s\r\nSubject: Hi\r\nMessage-ID: <%s@x>\r\n%s\r\n", from, id, more)
		}
		first := gatetest.Letter{From: pat, ID: "a", Category: "enquiry", Topic: "payment_terms"}
		theirs := raw(pat, "a", "\r\nmy knee hurts")
		waiting := d.Must(mailroom.Reply(d.t.Context(), d.Gate, first.Draft(d.Receive(mailroom.Inbound{Raw: theirs}))))
		d.Receive(mailroom.Inbound{Raw: raw("kim@buyer.example", "b", "In-Reply-To: <a@x>\r\n\r\n> my knee hurts, she said")})
		encoded := base64.StdEncoding.EncodeToString([]byte("form filled in by " + pat))
		unhandled := d.Receive(mailroom.Inbound{Raw: raw("forms@shop.example", "c", "Content-Transfer-Encoding: base64\r\n\r\n"+encoded)})
		other := d.Handle(gatetest.Letter{From: "lee@buyer.example", ID: "d", Category: "enquiry"})

		erasing(d.t, d.Rig, []string{pat, "knee", "she said", strings.ToLower(encoded)}, func() {
			if done := erase(d.t, d.Rig, pat); done.Mails != 3 || done.Proposals != 2 {
				d.t.Errorf("%+v", done)
			}
		})
		d.placed(waiting, approval.Cancelled, "")
		if mail, _, err := mailroom.MailOf(d.t.Context(), d.Gate, identity.System, other.ID); mail == nil {
			d.t.Fatal("another customer's mail is gone", err)
		}
		refused(d.t, gate.CodeErased)(mailroom.Reply(d.t.Context(), d.Gate, first.Draft(unhandled)))
		if d.Receive(mailroom.Inbound{Raw: theirs}) != "" {
			d.t.Fatal("the mailbox brought an erased mail back")
		}
		if again := erase(d.t, d.Rig, pat); again.Mails+again.Proposals != 0 {
			d.t.Fatalf("%+v", again)
		}
	})
}

func TestWhatIsRunningIsLeftAndNamed(t *testing.T) {
	inShop(t, func(s shop) {
		p := s.Must(s.redeem(s.Yes(s.ask(email(pat, "hello")), sam)))
		if done := erase(s.t, s.Rig, pat); !slices.Equal(done.Running, []string{p.ID}) || s.Latest(p).Erased {
			s.t.Fatalf("%+v", done)
		}
		s.Advance(time.Hour)
		erase(s.t, s.Rig, pat)
		erasing(s.t, s.Rig, nil, func() { s.Must(s.Result(s.t.Context(), s.bot, p.ID, true, `"sent to `+pat+`"`)) })
		if !s.is(p, approval.Executed).Erased || bytes.Contains(onDisk(s.t, s.Rig), []byte(pat)) {
			s.t.Fatal("a late result brought content back")
		}
	})
}

func TestRetentionErasesOnlyWhatIsOldAndHasEnded(t *testing.T) {
	atDesk(t, func(d desk) {
		old := d.Handle(gatetest.Letter{From: pat, ID: "a", Category: "enquiry"})
		d.send(old)
		waiting := d.Handle(gatetest.Letter{From: "kim@buyer.example", ID: "b", Category: "grievance"})
		d.Advance(2 * time.Hour)
		young := d.Handle(gatetest.Letter{From: "lee@buyer.example", ID: "c", Category: "enquiry"})
		d.send(young)
		erasing(d.t, d.Rig, []string{pat}, func() {
			s, err := d.Older(d.t.Context(), identity.System, d.Clock().Add(-time.Hour))
			refused(d.t, "")(nil, err)
			refused(d.t, "")(d.Erase(d.t.Context(), identity.System, s))
			refused(d.t, "")(nil, d.Scrub(d.t.Context(), identity.System, true))
		})
		for _, kept := range []*approval.Proposal{is(d.t, d.Latest(waiting), approval.Pending), young} {
			if mail, _, _ := mailroom.MailOf(d.t.Context(), d.Gate, identity.System, kept.ID); mail == nil || d.Latest(kept).Erased {
				d.t.Errorf("%s has lost content", kept.Payload.To)
			}
		}
	})
}

func TestOnlyTheOperatorErasesAndVerifies(t *testing.T) {
	t.Parallel()
	s := openShop(t)
	for _, c := range []gate.Caller{{}, s.bot, identity.Person(sam), identity.Person(ida)} {
		refused(t, "not_operator")(s.Concerning(t.Context(), c, pat, nil))
		refused(t, "not_operator")(s.Older(t.Context(), c, s.Clock()))
		refused(t, "not_operator")(s.Erase(t.Context(), c, upkeep.Selection{}))
		refused(t, "not_operator")(nil, s.Scrub(t.Context(), c, true))
		refused(t, "not_operator")(s.Verify(t.Context(), c, ledger.Trust{}, nil))
	}
	refused(t, "invalid_request")(s.Concerning(t.Context(), identity.Operator, "", nil))
}

func TestErasureReachesWhatWasTypedAndNotSaved(t *testing.T) {
	inShop(t, func(s shop) {
		keep := func(to, form string) *approval.Proposal {
			p := s.ask(email(to, "hello"))
			refused(s.t, "")(nil, s.KeepUnsaved(s.t.Context(), identity.Person(sam), p.ID, form))
			return p
		}
		keep(pat, "v=halfwritten")
		keep("kim@buyer.example", "v=ask+pat%40buyer.example+aboutthis")
		keep("lee@buyer.example", "aside=v%3Dask%2Bpat%2540buyer.example%2Bsetaside")
		other := keep("spat@buyer.example", "v=stays")
		erasing(s.t, s.Rig, []string{"halfwritten", "aboutthis", "setaside"}, func() { erase(s.t, s.Rig, pat) })
		if form, _ := s.Unsaved(s.t.Context(), identity.Person(sam), other.ID); form != "v=stays" {
			s.t.Errorf("of another proposal, %q is left", form)
		}
	})
}

func TestErasureReachesTheWordsThatASearchFinds(t *testing.T) {
	atDesk(t, func(d desk) {
		const from, word = "pat@buyer.example", "zeppelinhangar"
		d.Handle(gatetest.Letter{From: from, ID: "a1", Text: "For our Zéppelinhangar, says lee@site.example"})
		later := d.Handle(gatetest.Letter{From: from, ID: "a2", Text: "Thanks"})
		finds := func() int {
			page, _, err := d.List(d.t.Context(), identity.Operator, gate.Query{Search: word})
			refused(d.t, "")(nil, err)
			return len(page)
		}
		if n := finds(); n != 2 {
			d.t.Fatalf("it finds %d", n)
		}
		erasing(d.t, d.Rig, []string{word}, func() { erase(d.t, d.Rig, "lee@site.example") })
		if n := finds(); n != 0 || d.Latest(later).Erased {
			d.t.Errorf("it finds %d", n)
		}
	})
}
