package audit

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// Record is all that the log says of one proposal. Its sentences are plain
// text in which nothing is hidden, as a card's are.
type Record struct {
	ID     string          `json:"id"`
	Action string          `json:"action"`
	Status approval.Status `json:"status"`
	// Summary says what ran, and on whose word.
	Summary []string `json:"summary"`
	// Findings say where its stored parts differ from the log.
	Findings []Finding `json:"findings"`
	Entries  []Entry   `json:"events"`
}

// Entry is one event of a Record.
type Entry struct {
	Line
	Sealed bool `json:"sealed"`
	// Revision counts the proposal's payloads from 1.
	Revision int    `json:"revision"`
	Sentence string `json:"sentence"`
	// Notes say who was asked, what an edit changed, what was said and what came back.
	Notes []string `json:"notes,omitempty"`
	// Card is what a reviewer is shown of a new revision, drawn again from the log.
	Card string `json:"card,omitempty"`

	author string
}

// Evidence is what a Record is made of.
type Evidence struct {
	Proposal *approval.Proposal
	Events   []Event
	// Policies holds those that the events name, by digest. One may be missing.
	Policies map[string]*policy.Policy
	// SealedUpTo is the last event of the proposal that is sealed.
	SealedUpTo int64
	Findings   []Finding
}

// Record puts the evidence into words.
func (ev Evidence) Record() Record {
	p := ev.Proposal
	r := Record{ID: p.ID, Action: card.Line(p.Action), Status: p.Status, Findings: append([]Finding{}, ev.Findings...)}
	revision := 0
	var said approval.Outcome
	for _, e := range ev.Events {
		d, _ := e.Details() // one that cannot be read is among the findings
		if e.Kind.Revises() {
			revision++
		}
		entry := Entry{Line: e.Line(), author: e.Author(), Sealed: e.Seq <= ev.SealedUpTo, Revision: revision, Sentence: card.Line(sentence(p, e, d, revision))}
		sound := !e.Erased() && len(e.Check()) == 0
		if e.Kind.Revises() {
			entry.Notes = asked(e, d, ev.Policies[d.PolicyDigest])
			if sound {
				entry.draw(p, e, ev.Policies[d.PolicyDigest])
			}
		} else if note := (approval.Note{}); sound && e.Kind == Noted && json.Unmarshal(e.Content, &note) == nil {
			entry.Notes = []string{"Wrote: " + card.Line(note.Text)}
		} else if outcome := (approval.Outcome{}); sound && json.Unmarshal(e.Content, &outcome) == nil {
			entry.Notes, said = news(said, outcome), outcome
		}
		r.Entries = append(r.Entries, entry)
	}
	r.Summary = summary(p, r)
	return r
}

// draw adds the card of a revision as it stood before anyone answered.
func (e *Entry) draw(p *approval.Proposal, event Event, pol *policy.Policy) {
	then := *p
	then.Status, then.Digest, then.Frozen, then.Tampered = event.Status, event.Digest, event.Payload, false
	then.Revision, then.Outcome = approval.Revision{}, approval.Outcome{}
	var err error
	if then.Payload, err = proposal.Thaw(event.Payload); err != nil || json.Unmarshal(event.Content, &then.Revision) != nil || pol == nil {
		return
	}
	if event.Status != approval.Blocked {
		then.State = approval.State{Edits: e.Revision - 1, GrantFor: p.GrantFor, StopFor: p.StopFor, Executor: p.Executor, Draft: p.Draft, Parent: p.Parent}
		for _, step := range p.Steps {
			then.Steps = append(then.Steps, approval.Step{Name: step.Name, Action: step.Action})
		}
	}
	if event.Status == approval.Approved {
		then.Standing, then.Answers, then.GrantUntil = p.Standing, p.Answers, p.GrantUntil
	}
	then.Verdict, then.Approvers = then.Revision.Decision.Verdict, then.Revision.Decision.Approvers
	e.Card = card.Of(&then, pol).Text()
	for _, c := range then.Revision.Changes {
		e.Notes = append(e.Notes, card.Line(fmt.Sprintf("Changed %s from %s to %s.", c.Path, orNothing(c.Before), orNothing(c.After))))
	}
}

func orNothing(v proposal.Value) string {
	if v == "" {
		return "nothing"
	}
	return string(v)
}

// asked names the owners of a revision, and who held those roles then.
func asked(e Event, d Data, pol *policy.Policy) (notes []string) {
	var then approval.Revision
	_ = json.Unmarshal(e.Content, &then) // an erased one names nobody
	for _, a := range d.Approvers {
		note := "Asked " + card.OwnerWords(a.Owner)
		if a.Quorum > 1 {
			note += fmt.Sprintf(", %d people", a.Quorum)
		}
		if people := then.Decision.People[a.Owner]; len(people) > 0 {
			note += ": " + strings.Join(people, ", ")
		} else if pol != nil && !pol.FromData(a.Owner) {
			note += ": " + strings.Join(pol.Owners[a.Owner], ", ")
		}
		notes = append(notes, card.Line(note))
	}
	return notes
}

// news returns what an outcome adds to the one before.
func news(was, is approval.Outcome) (notes []string) {
	for _, part := range [][3]string{
		{"Said: ", was.Message, is.Message}, {"Amount redeemed: ", string(was.Amount), string(is.Amount)}, {"Result: ", string(was.Output), string(is.Output)},
	} {
		if part[2] != "" && part[2] != part[1] {
			notes = append(notes, part[0]+card.Line(part[2]))
		}
	}
	return notes
}

// summary tells "the wrong card was approved" from "something else ran".
func summary(p *approval.Proposal, r Record) []string {
	var lines []string
	has := func(kind Kind) int { return slices.IndexFunc(r.Entries, func(e Entry) bool { return e.Kind == kind }) }
	switch i := has(Started); {
	case len(r.Findings) > 0:
		lines = append(lines, "What is stored of this proposal was changed outside Countersign, so its record cannot be trusted.")
	case i < 0 && has(Resolved) >= 0:
		lines = append(lines, "The database was restored from a backup in which this had yet to run. A person recorded that "+card.Line(Resolution(p))+".")
	case i < 0 && has(Unknown) >= 0: // only a restore leads there with no start
		lines = append(lines, "The database was restored from a backup in which this had yet to run. The log cannot tell whether it ran after that backup.")
	case i < 0:
		lines = append(lines, "Nothing ran.")
	default:
		lines = append(lines, authority(p, r.Entries[i], r.Entries), runner(p))
	}
	if has(Refused) >= 0 {
		lines = append(lines, "The agent tried to redeem the grant for something else, and was refused.")
	}
	if has(Alarm) >= 0 {
		lines = append(lines, "The stored payload failed its digest check, so it was stopped before it could run.")
	}
	if has(Erased) >= 0 {
		lines = append(lines, "Its content was erased. Who decided what, and when, remains.")
	}
	return lines
}

func authority(p *approval.Proposal, started Entry, entries []Entry) string {
	var people []string
	for _, a := range p.Answers { // a yes that was void by then is in the log, and not among these
		logged := slices.ContainsFunc(entries, func(e Entry) bool {
			return (e.Kind == Answered || e.Kind == Approved) && e.Digest == started.Digest && e.author == a.By
		})
		if logged && !slices.Contains(people, a.Signature()) {
			people = append(people, a.Signature())
		}
	}
	text := fmt.Sprintf("The grant was spent on revision %d, ", started.Revision)
	switch {
	case len(people) > 0:
		return text + "the very payload that " + card.Line(card.List(people, "and")) + " approved."
	case p.Standing != "":
		return text + "under a standing grant from " + card.Line(card.List(p.ApprovedBy(), "and")) + "."
	}
	return text + "which the policy let through with no person."
}

func runner(p *approval.Proposal) string {
	outcome := map[approval.Status]string{
		approval.Executing: "it is still running", approval.Executed: "it was done", approval.Failed: Failure(p),
		approval.Unknown: "nobody knows yet whether it happened", approval.Redeemed: "no result was to follow",
	}[p.Status]
	switch {
	case p.Executor:
		return "Countersign ran those bytes itself: " + outcome + "."
	case p.Outcome.Amount != "":
		return "The agent redeemed it for the lower amount " + card.Line(string(p.Outcome.Amount)) + " and acted itself, out of Countersign's sight: " + outcome + "."
	}
	return "The agent redeemed it and acted itself, out of Countersign's sight: " + outcome + "."
}

// Text is the record as a command prints it.
func (r Record) Text(zone *time.Location) string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s · %s · %s\n%s\n", r.ID, r.Action, r.Status, strings.Join(r.Summary, "\n"))
	for _, f := range r.Findings {
		b.WriteString("  ! " + card.Line(f.String()) + "\n")
	}
	for _, e := range r.Entries {
		fmt.Fprintf(&b, "\n%s · %s\n%s\n", e.At.In(zone).Format(time.DateTime+" MST"), e.Label(), e.Sentence)
		for _, note := range e.Notes {
			b.WriteString("  " + note + "\n")
		}
		for line := range strings.Lines(e.Card) {
			b.WriteString("  │ " + line)
		}
	}
	return b.String()
}

// Label says which event it is, and whether it is sealed.
func (e Entry) Label() string {
	if e.Sealed {
		return fmt.Sprintf("event %d, sealed", e.Seq)
	}
	return fmt.Sprintf("event %d, not sealed yet", e.Seq)
}
