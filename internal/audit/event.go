// Package audit defines the log: what an event holds, how it commits to personal
// content that may later be erased, how events are sealed, and how they read.
// It touches no file, network, clock or randomness.
package audit

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// Event is one row of the log.
type Event struct {
	Seq      int64
	At       time.Time
	Kind     Kind
	Proposal string // empty for an event about something else
	Actor    string
	// Status and Digest are the proposal's, after the event.
	Status approval.Status
	Digest string
	// Data is the JSON of a Data, kept as written.
	Data []byte
	// ContentDigest commits to Content. It is empty where there never was any.
	ContentDigest string

	// The rest is personal, and is emptied by an erasure. Digest commits to
	// Payload, which the kinds that revise carry. Their Content is an
	// approval.Revision; that of Noted is an approval.Note, and that of other
	// events about a proposal is an approval.Outcome. Any may also name its Author.
	Salt    string
	Payload []byte
	Content []byte
}

// Erased reports whether the event had personal content and has lost it.
func (e Event) Erased() bool { return e.ContentDigest != "" && e.Salt == "" }

// HasOutcome reports whether the Content of an event about a proposal is its outcome.
func (e Event) HasOutcome() bool {
	return len(e.Content) > 0 && !e.Kind.Revises() && e.Kind != Noted && e.Kind != Answered && e.Kind != Approved
}

// Details decodes Data.
func (e Event) Details() (Data, error) {
	var d Data
	if err := json.Unmarshal(e.Data, &d); err != nil {
		return Data{}, fmt.Errorf("reading event %d: %w", e.Seq, err)
	}
	return d, nil
}

// Kind says what happened.
type Kind string

// What happens to a proposal.
const (
	Proposed    Kind = "proposed"
	Joined      Kind = "joined" // a new call asked for the same, and shares it
	Edited      Kind = "edited"
	Restored    Kind = "restored" // it waited in a backup, and has a new revision that says so
	Reasked     Kind = "reasked"  // data names other approvers, who get a new revision
	Answered    Kind = "answered" // a yes that was not the last one needed
	Approved    Kind = "approved"
	Declined    Kind = "declined"
	Expired     Kind = "expired" // while it waited for a person
	Lapsed      Kind = "lapsed"  // its grant expired unspent
	Cancelled   Kind = "cancelled"
	Reminded    Kind = "reminded"
	BackupAsked Kind = "backup_asked"
	Started     Kind = "started" // claimed by an executor, or redeemed
	StepRan     Kind = "step_ran"
	Executed    Kind = "executed"
	Failed      Kind = "failed"
	Unknown     Kind = "unknown"
	Resolved    Kind = "resolved"
	Superseded  Kind = "superseded"
	Settled     Kind = "settled" // a person took it out of its place in the inbox
	StopLifted  Kind = "stop_lifted"
	Respelled   Kind = "respelled" // its stop was stored again, as this release spells targets
	Bounced     Kind = "bounced"
	Refused     Kind = "refused" // a redemption that did not fit the grant
	Alarm       Kind = "alarm"
	Restricted  Kind = "restricted"  // its thread was hidden from all but Data.Owners
	HandedOver  Kind = "handed_over" // its thread was given to Data.Owners
)

// What happens to a hard stop that was right.
const (
	ClosedAsFraud Kind = "closed_as_fraud"
	FraudDoubted  Kind = "fraud_doubted"  // one person asked to reopen it
	FraudReopened Kind = "fraud_reopened" // a second agreed
)

// Revises reports whether an event of this kind carries a revision.
func (k Kind) Revises() bool { return k == Proposed || k == Edited || k == Restored || k == Reasked }

// Erased is the removal of personal content: a proposal's, that of Data.Mail, or
// that of other events. Its Code is ByRequest or ByAge.
const Erased Kind = "erased"

// Why content was erased.
const (
	ByRequest = "request"
	ByAge     = "retention"
)

// What happens to everything else.
const (
	MailReceived    Kind = "mail_received"
	PolicyAdopted   Kind = "policy_adopted"
	Paused          Kind = "paused"
	Resumed         Kind = "resumed"
	KeyCreated      Kind = "key_created"
	KeyRevoked      Kind = "key_revoked"
	StandingGranted Kind = "standing_granted"
	StandingRevoked Kind = "standing_revoked"
	DeputyNamed     Kind = "deputy_named"
	DeputyRemoved   Kind = "deputy_removed"
	Evaluated       Kind = "evaluated"
	FellBack        Kind = "fell_back" // a desk no longer runs at auto, although its policy asks for that
)

// Data is the part of an event that is never erased. Nothing that a customer
// or an agent wrote belongs in it: names of fields and actions are the policy's.
type Data struct {
	PolicyVersion int    `json:"policy_version,omitempty"`
	PolicyDigest  string `json:"policy_digest,omitempty"`
	// State is the Sum of the proposal's Row after the event.
	State string `json:"state,omitempty"`
	Via   string `json:"via,omitempty"` // inbox, api, slack, mcp, cli or host_app
	Code  string `json:"code,omitempty"`
	// Subject is the id or name of the other thing that the event is about.
	Subject string `json:"subject,omitempty"`

	// On Proposed and Edited.
	Action    string            `json:"action,omitempty"`
	Verdict   policy.Verdict    `json:"verdict,omitempty"`
	Rung      policy.Rung       `json:"rung,omitempty"`
	Approvers []policy.Approver `json:"approvers,omitempty"`
	Codes     []string          `json:"codes,omitempty"` // of the reasons
	Fields    []Field           `json:"fields,omitempty"`
	Changed   []string          `json:"changed,omitempty"` // the fields that an edit changed
	Desk      string            `json:"desk,omitempty"`
	Category  string            `json:"category,omitempty"`
	Qualified bool              `json:"qualified,omitempty"`
	Mail      string            `json:"mail,omitempty"`
	Parent    string            `json:"parent,omitempty"`
	// Quotation is the number that the desk gave a reply, and Replaces that of the one which it revises.
	Quotation string `json:"quotation,omitempty"`
	Replaces  string `json:"replaces,omitempty"`
	// Search commits to the text by which the proposal is found, under the event's salt.
	Search string `json:"search,omitempty"`
	// Vocabulary names the built-in vocabulary, if the decision could use it.
	Vocabulary string `json:"vocabulary,omitempty"`
	// MailDigest commits to a received mail, under the salt that is stored with it.
	MailDigest string `json:"mail_digest,omitempty"`

	// Draft, once it has run, says that it was only filed for a person to send.
	Draft bool `json:"draft,omitempty"`

	// On a person's answer.
	Owners   []string `json:"owners,omitempty"`
	WaitedMS int64    `json:"waited_ms,omitempty"`
	OpenMS   int64    `json:"open_ms,omitempty"` // how long the card was open; 0 if unknown
	Final    bool     `json:"final,omitempty"`
	// For lists the absent people whose deputy the actor was, and BackedUp the owners whose backup.
	For      []string `json:"for,omitempty"`
	BackedUp []string `json:"backed_up,omitempty"`

	// Heirs, on Reassigned, says who took the place of each owner who left the policy.
	Heirs approval.Heirs `json:"heirs,omitempty"`

	// Emptied lists the events whose content an erasure removed.
	Emptied []int64 `json:"emptied,omitempty"`
}

// Field is what the gate found about one field, without its value.
type Field struct {
	Name    string           `json:"name"`
	Tier    policy.Tier      `json:"tier"`
	Channel proposal.Channel `json:"channel"`
}

// Sum returns the hash of a salt and content, in hexadecimal.
func Sum(salt string, content []byte) string {
	h := sha256.New()
	h.Write([]byte(salt + "\n"))
	h.Write(content)
	return string(hex.AppendEncode(make([]byte, 0, 2*sha256.Size), h.Sum(make([]byte, 0, sha256.Size))))
}

// OfAnswer returns the Data of a person's answer for those owners, given how
// long the proposal had waited and its card was open.
func OfAnswer(owners []string, waited, open time.Duration) Data {
	data := Data{Owners: owners, WaitedMS: waited.Milliseconds()}
	if open > 0 {
		data.OpenMS = max(open.Milliseconds(), 1)
	}
	return data
}
