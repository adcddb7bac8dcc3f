package inbox

import (
	"net/http"
	"slices"

	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/colleagues"
)

// notesInSight is how many of the latest notes a card shows before it folds the earlier ones.
const notesInSight = 3

func (in *Inbox) colleagueRoutes() []route {
	return []route{
		{"POST /proposals/{id}/note", signedIn, in.leaveNote},
		{"POST /proposals/{id}/ask", signedIn, in.askOwner},
		{"POST /proposals/{id}/viewing", signedIn, in.setViewing},
	}
}

// team is what a card shows of the colleagues around it.
type team struct {
	Earlier, Notes []colleagues.Note
	MayWrite       bool
	Invitable      []invitee
	// Viewers is a sentence, or empty.
	Viewers string
	// Question is what a colleague asked of this person, if one did.
	Question string
}

type invitee struct {
	Owner   string
	Members []string
}

func (v *visit) addTeam(c *cardPage) error {
	notes, err := colleagues.NotesOf(v.ctx(), v.in.Gate, v.caller, c.P)
	if err != nil {
		return err
	}
	cut := max(len(notes)-notesInSight, 0)
	c.Team = team{Earlier: notes[:cut], Notes: notes[cut:], MayWrite: c.who.MayWriteNotes(c.P)}
	c.Team.Question = questionFor(c, notes)
	for _, owner := range c.who.Invitable(c.P, c.pol) {
		c.Team.Invitable = append(c.Team.Invitable, invitee{owner, c.P.Members(c.pol, owner)})
	}
	viewers, err := colleagues.OtherViewers(v.ctx(), v.in.Gate, v.caller, c.P)
	if len(viewers) == 1 {
		c.Team.Viewers = viewers[0] + " has this open too."
	} else if len(viewers) > 1 {
		c.Team.Viewers = card.List(viewers, "and") + " have this open too."
	}
	return err
}

// questionFor words the latest invitation of an owner for whom this person answers. Its note was saved in the same moment.
func questionFor(c *cardPage, notes []colleagues.Note) string {
	invited := slices.DeleteFunc(c.answersFor(), func(owner string) bool { return !slices.Contains(c.P.Invited, owner) })
	for _, e := range slices.Backward(c.events) {
		if e.Kind != audit.Invited || !slices.Contains(invited, audit.Member(e.Data, "subject")) {
			continue
		}
		for _, note := range notes {
			if note.Seq > e.Seq && note.By == e.Actor && note.At.Equal(e.At) && !note.Elsewhere {
				return e.Actor + " asks you: “" + card.Line(note.Text) + "”"
			}
		}
		return e.Actor + " asks you to approve this too."
	}
	return ""
}

func (in *Inbox) leaveNote(v *visit) error {
	p, err := colleagues.LeaveNote(v.ctx(), in.Gate, v.caller, v.r.PathValue("id"), v.note())
	return v.answered(p, err, "Your note is on the card.")
}

func (in *Inbox) askOwner(v *visit) error {
	p, err := colleagues.Invite(v.ctx(), in.Gate, v.caller, v.r.PathValue("id"), v.form("owner"), v.note())
	return v.answered(p, err, "It now needs the approval of "+card.Words(v.form("owner"))+" too.")
}

func (in *Inbox) setViewing(v *visit) error {
	err := colleagues.SetViewing(v.ctx(), in.Gate, v.caller, v.r.PathValue("id"), v.form("left") == "")
	if err == nil {
		v.w.WriteHeader(http.StatusNoContent)
	}
	return err
}
