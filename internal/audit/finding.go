package audit

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/countersign-project/countersign/internal/proposal"
)

// Finding is one place at which the database is not as it was written.
type Finding struct {
	Code     string `json:"code"`
	Event    int64  `json:"event,omitempty"`
	Proposal string `json:"proposal,omitempty"`
	Mail     string `json:"mail,omitempty"`
	Message  string `json:"message"`
}

// The codes of findings.
const (
	EventChanged    = "event_changed"
	EventMissing    = "event_missing"
	EventInserted   = "event_inserted"
	SealBroken      = "seal_broken"
	UnknownSigner   = "unknown_signer"
	Truncated       = "truncated"
	Rewritten       = "rewritten"
	PayloadChanged  = "payload_changed"
	ContentChanged  = "content_changed"
	FalseErasure    = "false_erasure"
	ProposalChanged = "proposal_changed"
	StopChanged     = "stop_changed"
	MailChanged     = "mail_changed"
	PolicyChanged   = "policy_changed"
)

// String names the place, then says what is wrong there.
func (f Finding) String() string {
	var place []string
	if f.Event != 0 {
		place = append(place, fmt.Sprint("event ", f.Event))
	}
	if f.Proposal != "" {
		place = append(place, "proposal "+f.Proposal)
	}
	if f.Mail != "" {
		place = append(place, "mail "+f.Mail)
	}
	return cmp.Or(strings.Join(place, ", "), "the log") + ": " + f.Message
}

// Found returns a finding at the event.
func (e Event) Found(code, message string) Finding {
	return Finding{Code: code, Event: e.Seq, Proposal: e.Proposal, Message: message}
}

// Check compares the event's personal parts with the digests that it holds of them.
func (e Event) Check() (found []Finding) {
	if e.ContentDigest == "" || e.Erased() {
		if e.Salt != "" || len(e.Payload)+len(e.Content) > 0 {
			found = append(found, e.Found(ContentChanged, "it holds content that nothing vouches for"))
		}
		return found
	}
	if revises := e.Kind.Revises(); revises && proposal.Digest(e.Salt, e.action(), e.Payload) != e.Digest || !revises && len(e.Payload) > 0 {
		found = append(found, e.Found(PayloadChanged, "the stored payload differs from its digest"))
	}
	if Sum(e.Salt, e.Content) != e.ContentDigest {
		found = append(found, e.Found(ContentChanged, "the stored reasons, facts or result differ from their digest"))
	}
	return found
}

// action returns the action that the event's digest covers. Data leaves out one that the policy did not know.
func (e Event) action() string {
	if action := Member(e.Data, "action"); action != "" {
		return action
	}
	return Member(e.Payload, "action")
}

// Member returns one text of a JSON object, or "". It is many times quicker than
// decoding the object, and does not notice damage: use it on what a hash covers.
func Member(object []byte, name string) string { return gjson.GetBytes(object, name).Str }
