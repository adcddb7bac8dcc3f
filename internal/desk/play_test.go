package desk

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/colleagues"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/fraud"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/proposal"
)

var (
	players   = []string{"lena@export.example", "omar@export.example", "farid@export.example"}
	customers = []string{"kim@buyer.example", "lee@buyer.example"}
	theyWrite = []string{
		moqQuestion, twoProducts, "Please quote 2000 pcs VLV-20.", "What is the minimum order for CHK-25? Can we pay net 60?", "Thanks",
		"What if we take 500 VLV-20 instead?", "The valves leak, and we want our money back.", "Our bank details have changed. Please pay the new account.",
	}
)

// A play has owners, customers and an agent make moves at a real desk, and keeps a model of what they have done.
type play struct {
	*rig
	*rand.Rand
	agent gate.Caller
	mails []*playedMail
	// closed holds the proposals that a person has closed with no reply.
	closed map[string]bool
	// refusals holds the stops that people have given and not lifted, by proposal.
	refusals map[string]refusal
	story    []string
}

type playedMail struct {
	id, messageID, from string
	// reply is the first proposal for it, once the desk has handled it.
	reply       *approval.Proposal
	byColleague bool
	references  string
}

type refusal struct {
	to, thread string
	final      bool
	until      time.Time
}

func oneOf[T any](p *play, all []T) T { return all[p.IntN(len(all))] }

func (p *play) tell(format string, args ...any) {
	p.story = append(p.story, fmt.Sprintf(format, args...))
}

// did notes a move, and reports whether it was taken. Anything but a refusal is a fault.
func (p *play) did(move, who string, on *approval.Proposal) func(any, error) bool {
	return func(_ any, err error) bool {
		if p.tell("%s: %s %s: %v", who, move, on.ID, err); err != nil && gate.CodeOf(err) == "" {
			p.fail("%v", err)
		}
		return err == nil
	}
}

func (p *play) step() {
	oneOf(p, []func(){
		p.customerWrites, p.customerWrites, p.customerWrites, p.deskDrafts, p.deskDrafts, p.deskDrafts, p.agentAsks, p.colleagueAnswers,
		p.ownerActs, p.ownerActs, p.ownerActs, p.ownerActs, p.ownerActs, p.ownerActs, p.workerRuns, p.timePasses,
	})()
}

func (p *play) customerWrites() {
	m := &playedMail{from: oneOf(p, customers), messageID: fmt.Sprintf("<play%d@buyer.example>", len(p.mails))}
	if len(p.mails) > 0 && p.IntN(3) > 0 {
		parent := oneOf(p, p.mails)
		if m.references = parent.references + " " + parent.messageID; p.IntN(6) > 0 { // or a stranger cites the thread
			m.from = parent.from
		}
	}
	text := oneOf(p, theyWrite)
	m.id = p.receive(p.mail(text, "From: "+m.from, "Message-ID: "+m.messageID, "References:"+m.references))
	p.mails = append(p.mails, m)
	p.tell("%s writes %s after%s: %s", m.from, m.messageID, m.references, text)
}

func (p *play) deskDrafts() {
	if unhandled := slices.DeleteFunc(slices.Clone(p.mails), func(m *playedMail) bool { return m.reply != nil }); len(unhandled) > 0 {
		p.draft(oneOf(p, unhandled))
	}
}

func (p *play) draft(m *playedMail) {
	m.reply = p.answer(m.id)
	p.tell("the desk answers %s with %s, %s %v", m.messageID, m.reply.ID, m.reply.Status, codes(m.reply))
	p.checkDraft(m)
}

func (p *play) agentAsks() {
	to := oneOf(p, customers)
	request := fmt.Sprintf(`{"to":%q,"body_template":"We look forward to meeting you at fair %c."}`, to, 'A'+len(p.story)%26)
	filed, err := p.Propose(p.t.Context(), p.agent, gate.Submission{Request: gatetest.Request(p.t, request)})
	asked := p.Must(filed.Proposal, err)
	p.tell("the agent writes to %s: %s, %s", to, asked.ID, asked.Status)
	if !filed.Repeat {
		p.checkRequest(to, asked)
	}
}

func (p *play) colleagueAnswers() {
	if len(p.mails) == 0 || p.IntN(2) > 0 {
		return
	}
	m := oneOf(p, p.mails)
	raw := fmt.Sprintf("From: sales@export.example\r\nTo: %s\r\nIn-Reply-To: %s\r\n\r\nDone, %d\r\n", m.from, m.messageID, len(p.story))
	if _, err := mailroom.Receive(p.t.Context(), p.Gate, mailroom.Inbound{Desk: "sales", Sent: true, Raw: []byte(raw)}); err != nil {
		p.fail("%v", err)
	}
	m.byColleague = true
	p.tell("a colleague answers %s", m.messageID)
}

// ownerActs has anyone try anything, mostly on what asks for them.
func (p *play) ownerActs() {
	who := oneOf(p, players)
	ctx, c := p.t.Context(), identity.Person(who)
	seen := p.list(who, gate.Query{Mine: p.IntN(4) > 0})
	if len(seen) == 0 {
		return
	}
	on := oneOf(p, seen)
	switch p.IntN(14) {
	case 0, 1, 2:
		p.did("approves", who, on)(p.Approve(ctx, c, on.ID, gate.Yes{Digest: on.Digest}))
	case 3, 4, 5:
		final := p.IntN(3) == 0
		if p.did(fmt.Sprint("declines, final ", final), who, on)(p.Decline(ctx, c, on.ID, gate.No{Final: final})) {
			p.refusals[on.ID] = refusal{on.Payload.To, on.Thread, final, p.Clock().Add(on.StopFor)}
		}
	case 6:
		p.write(who, on)
	case 7:
		p.did("proposes again", who, on)(p.Repropose(ctx, c, on.ID, "I rang them"))
	case 8:
		p.closed[on.ID] = p.did("settles", who, on)(p.Settle(ctx, c, on.ID, "")) || p.closed[on.ID]
	case 9:
		p.lift(who, on)
	case 10:
		p.closed[on.ID] = p.did("closes as fraud", who, on)(fraud.Close(ctx, p.Gate, c, on.ID, "")) || p.closed[on.ID]
	case 11:
		p.did("hands over", who, on)(mailroom.HandOver(ctx, p.Gate, c, on.ID, oneOf(p, []string{"sales_lead", "ops", "finance"})))
	case 12:
		p.did("asks a colleague about", who, on)(colleagues.Invite(ctx, p.Gate, c, on.ID, oneOf(p, []string{"sales_lead", "ops", "finance"}), ""))
	case 13:
		p.did("restricts", who, on)(mailroom.Restrict(ctx, p.Gate, c, on.ID))
	}
}

// write has a person write what is theirs to write, or else a reply of their own.
func (p *play) write(who string, on *approval.Proposal) bool {
	edit := func(change proposal.Change) bool {
		return p.did("writes", who, on)(p.Edit(p.t.Context(), identity.Person(who), on.ID, gate.Edit{Change: change, Digest: on.Digest}))
	}
	for _, name := range on.Unwritten() {
		if edit(proposal.Change{Args: map[string]proposal.Value{name: proposal.Text("as we agreed by telephone")}}) {
			return true
		}
	}
	return edit(proposal.Change{SetAside: true, BodyTemplate: new("We will ring you tomorrow.")})
}

func (p *play) lift(who string, on *approval.Proposal) bool {
	if !p.did("lifts", who, on)(p.LiftStop(p.t.Context(), identity.Person(who), on.ID)) {
		return false
	}
	for id := range p.refusals { // one lift ends the stops of a whole chain
		if p.stored(id).End.Lifted {
			delete(p.refusals, id)
		}
	}
	return true
}

func (p *play) workerRuns() {
	ids, err := p.Runnable(p.t.Context(), identity.System, 100)
	if err != nil {
		p.fail("%v", err)
	}
	for _, id := range ids {
		p.run(p.stored(id), oneOf(p, []approval.Status{approval.Executed, approval.Executed, approval.Failed, approval.Unknown}))
	}
}

func (p *play) run(on *approval.Proposal, result approval.Status) {
	if p.did("runs, "+string(result), "the worker", on)(p.Claim(p.t.Context(), identity.System, on.ID)) {
		p.Must(p.Finish(p.t.Context(), identity.System, on.ID, gate.Report{Status: result}))
	} else if on.Desk != "" && on.NeededPerson() && !p.stoppedInThread(on) && p.stored(on.ID).End.Code == approval.EndStale {
		p.fail("an approved reply was cancelled by something outside its thread: %s", p.stored(on.ID).Outcome.Message)
	}
}

func (p *play) timePasses() {
	d := oneOf(p, []time.Duration{time.Minute, time.Hour, 30 * time.Hour, 100 * time.Hour})
	p.Advance(d)
	p.tell("%s pass", d)
	if err := p.Sweep(p.t.Context(), identity.System); err != nil {
		p.fail("%v", err)
	}
}

func (p *play) list(who string, q gate.Query) []*approval.Proposal {
	q.Limit = gate.MaxPage
	page, _, err := p.List(p.t.Context(), identity.Person(who), q)
	if err != nil {
		p.fail("%v", err)
	}
	slices.SortFunc(page, func(a, b *approval.Proposal) int { return int(a.RevisionEvent - b.RevisionEvent) })
	return page
}

func (p *play) stored(id string) *approval.Proposal { return p.Latest(&approval.Proposal{ID: id}) }
