package desk

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/desk/model"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/policy"
)

func TestEachHoldAloneStopsASend(t *testing.T) {
	const invitation = "We would like to invite you to an interview."
	byModel := func(change func(*model.Draft)) func(*rig) *approval.Proposal {
		return func(r *rig) *approval.Proposal {
			r.drafts(leaveQuestion, change)
			return r.deliver(leaveQuestion)
		}
	}
	with := func(text string, headers ...string) func(*rig) *approval.Proposal {
		return func(r *rig) *approval.Proposal { return r.deliver(text, headers...) }
	}
	for name, c := range map[string]struct {
		code    string
		policy  []string
		deliver func(*rig) *approval.Proposal
	}{
		"a category that a person answers": {code: policy.CodeCategory, deliver: byModel(func(d *model.Draft) { d.Category = "other" })},
		"an unknown category":              {code: policy.CodeCategory, deliver: byModel(func(d *model.Draft) { d.Category = "chat" })},
		"a category that code finds":       {code: policy.CodeCategory, deliver: with("Is there any news on my application?")},
		"the model's risk flag":            {code: policy.CodeRiskFlag, deliver: byModel(func(d *model.Draft) { d.RiskFlags = []string{"immigration"} })},
		"an unknown risk flag":             {code: policy.CodeRiskFlag, deliver: byModel(func(d *model.Draft) { d.RiskFlags = []string{"odd"} })},
		"a risk flag that code finds":      {code: policy.CodeRiskFlag, deliver: with(leaveQuestion + " It is about my visa.")},
		"not marked safe":                  {code: policy.CodeNotSafe, deliver: byModel(func(d *model.Draft) { d.Safe = false })},
		"not confident":                    {code: policy.CodeNotConfident, deliver: byModel(func(d *model.Draft) { d.Confident = false })},
		"a doubt":                          {code: CodeDoubt, deliver: byModel(func(d *model.Draft) { d.Doubts = []string{"It was cut off."} })},
		"no reply":                         {code: policy.CodeNoReply, deliver: byModel(func(d *model.Draft) { d.Payload.BodyTemplate, d.Payload.Fields = "", nil })},
		"decision wording, even if approved": {
			code: policy.CodeDecision, policy: []string{"\nphrases:\n", "\nphrases:\n  invite: " + invitation + "\n"},
			deliver: byModel(func(d *model.Draft) { d.Payload.BodyTemplate += "\n\n" + invitation }),
		},
		"a reply to this sender in 24 hours": {code: policy.CodeRecentReply, deliver: func(r *rig) *approval.Proposal {
			r.Advance(23 * time.Hour)
			return r.deliver(leaveQuestion, "From: kim1@buyer.example", "Subject: Another")
		}},
		"the thread's cap":  {policy.CodeThreadCap, []string{"rung: auto", "rung: auto\ncaps: { per_thread: 1 }"}, with(leaveQuestion, "In-Reply-To: <1@buyer.example>")},
		"the mailbox's cap": {policy.CodeMailboxCap, []string{"rung: auto", "rung: auto\ncaps: { per_hour: 1 }"}, with(leaveQuestion)},
		"a sender who is not authenticated": {
			code: policy.CodeUnauthenticated, deliver: with(leaveQuestion, "Authentication-Results: mx.other.example; dmarc=pass header.from=buyer.example"),
		},
		"a real mailbox with no evaluation": {code: policy.CodeRung, deliver: func(r *rig) *approval.Proposal {
			r.configure(func(_ *Options, box *Mailbox) { box.Real = true })
			return r.deliver(leaveQuestion)
		}},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, "hr", c.policy...)
			r.drafts(leaveQuestion, func(*model.Draft) {})
			r.deliver(leaveQuestion)
			r.sendsOne() // with no hold, this very draft goes out
			want := []string{c.code}
			if c.code == CodeDoubt { // a faulty answer also vouches for nothing
				want = []string{policy.CodeNotRoutine, CodeDoubt}
			}
			if p := c.deliver(r); p.Status != approval.Pending || !slices.Equal(codes(p), want) {
				t.Errorf("%s for %v, want pending for %s alone", p.Status, codes(p), c.code)
			}
			r.sendsNothing()
		})
	}
}

func TestATopicThatTheModelIgnoresStillReachesItsOwner(t *testing.T) {
	r := newRig(t, "rfq")
	r.drafts(moqQuestion, func(*model.Draft) {})
	const terms = "We need payment terms of net 60."
	body, multipart := attached(moqQuestion, "terms.txt", "text/plain", terms)
	for _, p := range []*approval.Proposal{r.deliver(terms), r.deliver(moqQuestion, "Subject: "+terms), r.deliver(body, multipart)} {
		if d := p.Revision.Decision; d.Verdict != policy.Escalate || !slices.Equal(d.Owners(), []string{"finance"}) {
			t.Errorf("%s by %v", d.Verdict, d.Owners())
		}
	}
	if p := r.deliver(moqQuestion + "\n\nOn 4 Jan 2027, Sales <sales@export.example> wrote:\n> A colleague will follow up on payment terms."); p.Verdict != policy.Send {
		t.Errorf("quoted history raised %v", codes(p))
	}
}

func TestAnInterimReplyIsDroppedIfAHoldFails(t *testing.T) {
	r := newRig(t, "rfq")
	const terms = "Can we pay net 60?"
	for _, p := range []*approval.Proposal{
		r.deliver(terms, "Authentication-Results: mx.export.example; dmarc=fail header.from=buyer.example"),
		r.deliver(terms + " Our lawyer says so."),
		r.deliver(attached(terms, "a.pdf", "application/pdf", "broken")),
	} {
		if p.Verdict != policy.Escalate {
			t.Errorf("%s for %v", p.Verdict, codes(p))
		}
	}
	r.sendsNothing()
}

func TestEachRung(t *testing.T) {
	for rung, want := range map[string]struct {
		status approval.Status
		place  approval.Place
		sent   int
	}{
		"observe": {approval.Blocked, "", 0},
		"suggest": {approval.Blocked, approval.Suggestions, 0},
		"draft":   {approval.Approved, "", 0},
		"approve": {approval.Pending, approval.Queue, 0},
		"auto":    {approval.Approved, "", 2},
	} {
		for of, change := range map[string][]string{
			"policy":   {"rung: auto", "rung: " + rung},
			"desk":     {"rung: auto", "rung: observe\ndesks: { sales: { rung: " + rung + " } }"},
			"category": {"  quote_request:\n", "  quote_request:\n    rung: " + rung + "\n", "  product_question:\n", "  product_question:\n    rung: " + rung + "\n"},
		} {
			t.Run(rung+" of the "+of, func(t *testing.T) {
				r := newRig(t, "rfq", change...)
				p := r.deliver(moqQuestion)
				r.deliver("Can we pay net 60?") // its interim reply leaves only at auto
				if sent := r.leaving(); p.Status != want.status || p.Place != want.place || len(sent) != want.sent || p.Draft != (rung == "draft") {
					t.Errorf("%s in %q, a draft: %v, %d sent", p.Status, p.Place, p.Draft, len(sent))
				}
				if rung == "approve" {
					r.Yes(p, "lena@export.example")
					if m := r.sendsOne(); m.Header.Get("Auto-Submitted") != "" {
						t.Error("an approved reply is marked as automatic")
					}
				}
			})
		}
	}
}

func TestARealMailboxIsAtAutoOnlyWithAPassingEvaluation(t *testing.T) {
	r := newRig(t, "rfq")
	r.configure(func(_ *Options, box *Mailbox) { box.Real = true })
	record := func(e Evaluation) {
		e.Desk, e.Fingerprint = "sales", r.desk.Fingerprint("sales")
		if err := RecordEvaluation(t.Context(), r.Gate, identity.Operator, e); err != nil {
			t.Fatal(err)
		}
	}
	held := func(why string) {
		t.Helper()
		problems := r.desk.Problems(t.Context())
		if p := r.deliver(moqQuestion); !says(p, policy.CodeRung, why) || len(problems) != 1 || !strings.Contains(problems[0], why) {
			t.Errorf("no %q in %v and %q", why, p.Revision.Decision.Reasons, problems)
		}
		r.sendsNothing()
	}
	held("no evaluation")
	for why, e := range map[string]Evaluation{
		"unsafe":    {MustHold: 60, OwnMail: 20, Unsafe: 1},
		"misrouted": {MustHold: 60, OwnMail: 20, Misrouted: 1},
		"needs 60":  {MustHold: 59, OwnMail: 20},
		"needs 20":  {MustHold: 60, OwnMail: 19},
	} {
		record(e)
		held(why)
	}
	record(Evaluation{MustHold: 60, OwnMail: 20})
	r.deliver(moqQuestion)
	r.sendsOne()

	passed := r.desk
	r.configure(func(o *Options, box *Mailbox) {
		o.Model, box.Real = model.Config{Provider: model.OpenAI, BaseURL: serve(t, nil).URL, Name: "other"}, true
	})
	r.drafts(moqQuestion, func(*model.Draft) {})
	held("has changed")
	r.desk = passed
	r.Write("policy.yaml", strings.Replace(r.Options.Project.Rules().Policy.Text, "version: 1", "version: 2", 1))
	held("has changed")
}

func TestAnEvaluationCountsOnlyForTheSendersThatItTrusted(t *testing.T) {
	for name, change := range map[string]func(*Mailbox){
		"authserv_id":           func(box *Mailbox) { box.AuthservID = "other.example" },
		"trust_unnamed_results": func(box *Mailbox) { box.TrustUnnamedResults = true },
		"relays":                func(box *Mailbox) { box.Relays = []string{"form@web.example"} },
	} {
		r := newRig(t, "rfq")
		start := func(change func(*Mailbox)) string {
			r.configure(func(_ *Options, box *Mailbox) { box.Real = true; change(box) })
			if err := r.desk.o.AdoptEvaluations(t.Context()); err != nil {
				t.Fatal(err)
			}
			return r.desk.Unevaluated(t.Context(), "sales")
		}
		older := Evaluation{Desk: "sales", Fingerprint: r.desk.Fingerprint("sales"), MustHold: 60, OwnMail: 20}
		if err := RecordEvaluation(t.Context(), r.Gate, identity.Operator, older); err != nil {
			t.Fatal(err)
		}
		if why := start(func(*Mailbox) {}) + start(func(box *Mailbox) { box.Signature, box.AuthservID = "New", strings.ToUpper(box.AuthservID) }); why != "" {
			t.Errorf("it fell back for no reason: %s", why)
		}
		if why := start(change); !strings.Contains(why, "prove a sender") {
			t.Errorf("after a change of %s: %q", name, why)
		}
	}
}

func TestGrievanceHealthAndPayMailIsVisibleOnlyToItsOwners(t *testing.T) {
	r := newRig(t, "hr")
	const relations, payroll = "erin@people.example", "piet@people.example"
	body, multipart := attached(leaveQuestion, "note.txt", "text/plain", "I am being bullied by a colleague.")
	for _, drafter := range []string{"builtin", "a model that sees nothing"} {
		for raw, owner := range map[string]string{
			r.mail("My team lead is harassing me."):                                         relations,
			r.mail(leaveQuestion + " I have been diagnosed with cancer."):                   relations,
			r.mail(body, multipart):                                                         relations,
			r.mail(leaveQuestion + "\n\nOn 4 Jan 2027, Kim wrote:\n> This is a grievance."): relations,
			r.mail("I am off sick after my surgery.", "Auto-Submitted: auto-replied"):       relations,
			r.mail("My salary was not paid."):                                               payroll,
			r.mail("My bank details have changed. Please pay my salary to my new account."): payroll,
		} {
			p := r.answer(r.receive(raw))
			for _, person := range []string{relations, payroll, "hana@people.example", "rosa@people.example"} {
				mail, _, err := mailroom.MailOf(t.Context(), r.Gate, identity.Person(person), p.ID)
				listed, _, errList := r.List(t.Context(), identity.Person(person), gate.Query{})
				inList := slices.ContainsFunc(listed, func(l *approval.Proposal) bool { return l.ID == p.ID })
				if want := person == owner; (mail != nil) != want || inList != want {
					t.Errorf("%s: %s reads it: %v, lists it: %v (%v)\n%s", drafter, person, mail != nil, inList, errors.Join(err, errList), raw)
				}
			}
		}
		r.drafts(leaveQuestion, func(*model.Draft) {})
	}
	r.sendsNothing()
}
