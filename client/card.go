package client

import "time"

// Card is what a person should read before answering, as text and in parts. Every string
// is plain text, in which invisible characters are written out and hidden values are masked.
type Card struct {
	Text   string `json:"text" doc:"The whole card."`
	Digest string `json:"digest" doc:"Of the payload that the card shows."`

	ID        string    `json:"id"`
	Status    Status    `json:"status"`
	State     CardState `json:"state"`
	Title     string    `json:"title"`
	About     string    `json:"about,omitempty"`
	Amount    string    `json:"amount,omitempty"`
	Requester string    `json:"requester,omitempty"`
	Intent    string    `json:"intent,omitempty" doc:"What the requester typed."`

	Warnings []string      `json:"warnings,omitempty" doc:"Always show these."`
	Why      []string      `json:"why,omitempty" doc:"Why it waits, the reader's own reason first."`
	Mail     *CardMail     `json:"mail,omitempty"`
	Previews []CardPreview `json:"previews,omitempty" doc:"What it would change, as the gate found things."`
	Parts    []CardPart    `json:"parts,omitempty" doc:"Every value. A composite has one part for each step."`
	WillNot  []string      `json:"will_not,omitempty" doc:"What an approval does not cover."`
	Metadata []CardValue   `json:"metadata,omitempty" doc:"The agent's labels, for people whom the policy names. Nobody has checked them."`

	WaitingFor     string    `json:"waiting_for,omitempty"`
	Deadline       time.Time `json:"deadline,omitzero" required:"false"`
	MayApprove     bool      `json:"may_approve"`
	MayDecline     bool      `json:"may_decline"`
	DeclineReasons []string  `json:"decline_reasons,omitempty"`
}

// CardState is where a proposal stands, in words.
type CardState struct {
	Label    string `json:"label"`
	Sentence string `json:"sentence"`
	Tone     string `json:"tone,omitempty" enum:"good,info,warn,bad"`
	Note     string `json:"note,omitempty"`
}

// CardMail is a reply as it would leave.
type CardMail struct {
	From    string   `json:"from,omitempty"`
	To      string   `json:"to,omitempty"`
	Cc      string   `json:"cc,omitempty"`
	Subject string   `json:"subject,omitempty"`
	Body    string   `json:"body"`
	Files   []string `json:"files,omitempty"`
}

// CardPreview is what the gate read of something that the proposal would change.
type CardPreview struct {
	Title    string     `json:"title"`
	Warning  string     `json:"warning,omitempty"`
	Sentence string     `json:"sentence,omitempty"`
	Value    *CardValue `json:"value,omitempty"`
}

// CardPart is the values of a plain action, or of one step.
type CardPart struct {
	Title  string      `json:"title"`
	State  string      `json:"state,omitempty" doc:"How far a step got."`
	Risks  []string    `json:"risks,omitempty"`
	Fields []CardField `json:"fields" doc:"The dangerous values come first."`
}

// CardField is one value.
type CardField struct {
	Label    string    `json:"label"`
	Value    CardValue `json:"value"`
	Key      bool      `json:"key,omitempty" doc:"It is the target or the amount."`
	Origin   string    `json:"origin" doc:"Where it came from."`
	Record   string    `json:"record,omitempty" doc:"What its record says, if that differs."`
	Problems []string  `json:"problems,omitempty"`
}

// CardValue is one of four things: a diff, a table, named entries or text.
type CardValue struct {
	Name    string      `json:"name,omitempty" doc:"Of an entry."`
	Diff    []CardLine  `json:"diff,omitempty"`
	Columns []string    `json:"columns,omitempty"`
	Rows    [][]string  `json:"rows,omitempty"`
	Entries []CardValue `json:"entries,omitempty"`
	Text    string      `json:"text,omitempty"`
}

// CardLine is one line of a diff.
type CardLine struct {
	Text   string `json:"text"`
	Change string `json:"change,omitempty" doc:"del or ins. Any other word marks a remark, such as how many lines are left out."`
}
