// Package checklist arranges what the doctor found into the steps toward going
// live, for the terminal and the inbox alike.
package checklist

import (
	"slices"
	"time"
)

// The names of a desk's steps.
const (
	Records    = "records"
	Owners     = "owners"
	Mailbox    = "mailbox"
	Senders    = "sender authentication"
	Model      = "model"
	Rehearsal  = "rehearsal"
	Evaluation = "evaluation"
	Rung       = "rung"
)

// The names of the steps that concern the whole project.
const (
	Policy  = "policy"
	Actions = "actions"
	People  = "sign-in and notices"
	Server  = "server"
)

var (
	deskSteps    = []string{Records, Owners, Mailbox, Senders, Model, Rehearsal, Evaluation, Rung}
	projectSteps = []string{Policy, Records, Owners, Actions, People, Server}
)

// A List holds every step of a project.
type List struct {
	// Parts has one for each desk, and then one for the whole project.
	Parts []Part
	// Findings holds each once, although desks share some.
	Findings []Finding
	// Folder is the project's. Asked is when the oldest answer of another server was asked for.
	Folder string
	Asked  time.Time
}

// A Part is a desk's steps or, with no Desk, the project's.
type Part struct {
	Desk  string
	Steps []Step
}

// A Step is one thing to get right.
type Step struct {
	Desk, Name string
	Findings   []Finding
}

// Arrange leaves out each step that has no finding. With shared, every desk lists
// the records, owners and model that all have in common.
func Arrange(findings []Finding, desks []string, shared bool) (l List) {
	listed := make([]bool, len(findings))
	add := func(desk string, names []string, fits func(i int) bool) {
		part := Part{Desk: desk}
		for _, name := range names {
			step := Step{Desk: desk, Name: name}
			for i, f := range findings {
				if f.Step != name || !fits(i) {
					continue
				}
				if step.Findings = append(step.Findings, f); !listed[i] {
					listed[i], l.Findings = true, append(l.Findings, f)
				}
			}
			if len(step.Findings) > 0 {
				part.Steps = append(part.Steps, step)
			}
		}
		if len(part.Steps) > 0 {
			l.Parts = append(l.Parts, part)
		}
	}
	for _, desk := range desks {
		add(desk, deskSteps, func(i int) bool { return findings[i].Desk == desk || shared && findings[i].Desk == "" })
	}
	add("", projectSteps, func(i int) bool { return !listed[i] })
	return l
}

// State is that of the step's most pressing finding.
func (s Step) State() (worst State) {
	for _, f := range s.Findings {
		worst = max(worst, f.State)
	}
	return worst
}

// Done counts the steps that need nothing more.
func (p Part) Done() (n int) {
	for _, s := range p.Steps {
		if s.State().Finished() {
			n++
		}
	}
	return n
}

// Next returns the step to take now: a fall, then a fault, then the first that is open. It is nil if none is.
func (l List) Next() *Step {
	for _, states := range [][]State{{FallenBack}, {Broken}, {ToDo, Checking}, {Unasked}} {
		for _, p := range l.Parts {
			if i := slices.IndexFunc(p.Steps, func(s Step) bool { return slices.Contains(states, s.State()) }); i >= 0 {
				return &p.Steps[i]
			}
		}
	}
	return nil
}

// Checking reports whether an answer is still awaited.
func (l List) Checking() bool {
	return slices.ContainsFunc(l.Findings, func(f Finding) bool { return f.State == Checking })
}

// Ask says which checks of other servers to start.
type Ask int

// A check that costs money or starts a program is started by AskAll alone.
const (
	AskNew   Ask = iota // those that have never run
	AskStale            // also those whose answer is old
	AskAll
)
