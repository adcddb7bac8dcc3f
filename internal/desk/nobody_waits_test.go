package desk

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
)

var plays = flag.Uint64("plays", 6, "how many seeds TestNobodyIsLeftWaiting plays on each database")

// After every move, each customer's mail is answered, closed by a person or on somebody's list.
// Now and then, and for everything at the end, those who are asked must be able to get a reply sent.
func TestNobodyIsLeftWaiting(t *testing.T) {
	for seed := range *plays {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			gatetest.OnBoth(t, func(t *testing.T, database gatetest.Option) {
				p := &play{rig: newRigOn(t, database, "rfq"), Rand: rand.New(rand.NewPCG(seed, 0)), closed: map[string]bool{}, refusals: map[string]refusal{}}
				p.agent = p.Agent("bot")
				for i := range 90 {
					p.step()
					if waiting := p.checkMails(); i%15 == 14 && len(waiting) > 0 {
						p.finish(oneOf(p, waiting))
					}
				}
				for _, m := range p.mails {
					if m.reply == nil {
						p.draft(m)
					}
				}
				for _, waiting := range p.checkMails() {
					p.finish(waiting)
				}
				if left := p.checkMails(); len(left) > 0 {
					p.fail("%s still waits", left[0].ID)
				}
			})
		})
	}
}

func (p *play) fail(format string, args ...any) {
	p.t.Helper()
	p.t.Fatalf("%s\n\n%s", strings.Join(p.story, "\n"), fmt.Sprintf(format, args...))
}

// latest returns the proposal that has taken another's place, or that one.
func (p *play) latest(on *approval.Proposal) *approval.Proposal {
	for on = p.Latest(on); on.Next != ""; {
		on = p.stored(on.Next)
	}
	return on
}

// checkMails returns what is on the owners' lists, and fails if a mail has gone from them with no answer or decision.
func (p *play) checkMails() (waiting []*approval.Proposal) {
	listed := map[string]bool{}
	for _, who := range players {
		for _, each := range p.list(who, gate.Query{Mine: true}) {
			if !listed[each.ID] {
				listed[each.ID], waiting = true, append(waiting, each)
			}
		}
	}
	for _, m := range p.mails {
		if m.reply == nil { // it has a job
			continue
		}
		now := p.latest(m.reply)
		byColleague := slices.ContainsFunc(p.mails, func(other *playedMail) bool { return other.byColleague && (other == m || other.id == now.MailID) })
		if leaves := now.Status == approval.Executed || now.Status == approval.Approved; !leaves && !listed[now.ID] && !p.closed[now.ID] && !byColleague {
			p.fail("%s has had no answer, and %s (%s) is on nobody's list", m.messageID, now.ID, now.Status)
		}
		if now.HardStopped() && now.MailID != m.id {
			p.fail("%s gave way to %s, which cannot answer it", m.messageID, now.ID)
		}
	}
	return waiting
}

func (p *play) refused(match func(refusal) bool) bool {
	for _, r := range p.refusals {
		if (r.final || p.Clock().Before(r.until)) && match(r) {
			return true
		}
	}
	return false
}

// stoppedInThread reports whether a decline or an expiry in a reply's own thread holds now.
func (p *play) stoppedInThread(on *approval.Proposal) bool {
	thread, err := p.Store().Read(p.t.Context()).InThread(on.Thread, 1000)
	return err == nil && slices.ContainsFunc(thread, func(other *approval.Proposal) bool { return other.StopsAt(p.Clock()) })
}

func (p *play) checkDraft(m *playedMail) {
	finalHere := p.refused(func(r refusal) bool { return r.final && r.to == m.from && r.thread == m.reply.Thread })
	if (m.reply.StoppedBy != "") != finalHere {
		p.fail("it is stopped by %q, and a final no in its thread is %v", m.reply.StoppedBy, finalHere)
	}
	if !m.reply.NeededPerson() && p.refused(func(r refusal) bool { return r.to == m.from && (r.final || r.thread == m.reply.Thread) }) {
		p.fail("it leaves by itself after a no")
	}
}

func (p *play) checkRequest(to string, asked *approval.Proposal) {
	if asked.Status != approval.Blocked && p.refused(func(r refusal) bool { return r.to == to }) {
		p.fail("an agent got past a no")
	}
}

// finish has those who are asked make the moves that get a proposal sent.
func (p *play) finish(on *approval.Proposal) {
	p.tell("they set out to finish %s", on.ID)
	for range 30 {
		switch on = p.latest(on); {
		case on.Status == approval.Executed, on.Status == approval.Failed && on.Parent != "": // nobody waits for a holding reply
			return
		case on.Desk == "" && p.closed[on.ID]:
			return
		case on.Status == approval.Approved:
			p.run(on, approval.Executed)
		default:
			if !slices.ContainsFunc(players, func(who string) bool { return p.advance(who, on) }) {
				p.fail("nobody who is asked can do anything about %s: %s %v", on.ID, on.Status, codes(on))
			}
		}
	}
	p.fail("the moves on %s go round in a circle", on.ID)
}

// advance makes a person's next move towards sending, if they are asked and have one.
func (p *play) advance(who string, on *approval.Proposal) bool {
	ctx, c := p.t.Context(), identity.Person(who)
	person, err := p.Who(ctx, c)
	if err != nil || !on.Asks(p.Options.Project.Rules().Policy, person) {
		return false
	}
	switch {
	case on.Status == approval.Unknown:
		return p.did("resolves", who, on)(p.Resolve(ctx, c, on.ID, false, ""))
	case on.Status == approval.Pending && (on.HasNoReply() || len(on.Unwritten()) > 0):
		return p.write(who, on)
	case on.Status == approval.Pending:
		return p.did("approves", who, on)(p.Approve(ctx, c, on.ID, gate.Yes{Digest: on.Digest}))
	}
	next, err := p.Repropose(ctx, c, on.ID, "I rang them")
	if !p.did("proposes again", who, on)(next, err) {
		return p.clearNo(who, on)
	}
	if next.Supersedes != on.ID { // its agent has asked for the same meanwhile, and it is sent once
		p.finish(next)
		p.closed[on.ID] = p.did("settles", who, on)(p.Settle(ctx, c, on.ID, ""))
	}
	return true
}

// clearNo has a no that blocks a proposal lifted. If it is a colleague's, a mail is handed to them first.
func (p *play) clearNo(who string, on *approval.Proposal) bool {
	for _, colleague := range players {
		for _, dead := range p.list(colleague, gate.Query{Status: approval.Declined}) {
			owners := dead.StopOwners(p.Options.Project.Rules().Policy)
			switch {
			case !dead.StopsAt(p.Clock()) || dead.Payload.To != on.Payload.To:
			case on.Desk == "": // a no blocks agents, so only its owner can let this go
				if p.lift(colleague, dead) {
					return true
				}
			case dead.Thread == on.Thread && dead.End.Final:
				return p.lift(who, dead) || p.did("hands over", who, on)(mailroom.HandOver(p.t.Context(), p.Gate, identity.Person(who), on.ID, owners[0]))
			}
		}
	}
	return false
}
