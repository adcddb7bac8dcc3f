package proposal

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Request is a proposal as an agent writes it.
type Request struct {
	Action       string           `json:"action,omitempty"`
	Args         map[string]Value `json:"args,omitempty"`
	Fields       map[string]Field `json:"fields,omitempty"`
	To           string           `json:"to,omitempty"`
	Subject      string           `json:"subject,omitempty"`
	BodyTemplate string           `json:"body_template,omitempty"`
	Lines        []Line           `json:"lines,omitempty"`
	// Rationale is shown under a toggle, and never used to decide.
	Rationale string `json:"rationale,omitempty"`
	// Metadata is the agent's own labels. It is shown and returned, and is no part of the payload.
	Metadata map[string]Value `json:"metadata,omitempty"`
	Intent   *UserIntent      `json:"intent,omitempty"`
	// Scope is the tenant in which the agent asks. The host's code names it, never a model.
	Scope string `json:"scope,omitempty"`
	// Inbound is the ticket or mail that the agent read. The gate screens it.
	Inbound    string      `json:"inbound,omitempty"`
	Signals    []string    `json:"signals,omitempty"`
	Supersedes *Supersedes `json:"supersedes,omitempty"`

	// Folder and Seen come from a coding agent's hook.
	Folder string `json:"folder,omitempty"`
	Seen   Seen   `json:"seen,omitzero"`
}

// UserIntent is what the signed-in user typed this turn.
type UserIntent struct {
	User string `json:"user"`
	Text string `json:"text"`
}

// Supersedes cites the dead proposal that a new one corrects.
type Supersedes struct {
	ID     string `json:"id"`
	Reason string `json:"reason"`
}

// Parse reads a request strictly, as Decode does, and checks that it is whole.
func Parse(data []byte) (Request, error) {
	var r *Request
	if err := Decode(data, &r); err != nil {
		return Request{}, err
	}
	if r == nil {
		return Request{}, errors.New("the JSON must be an object, not null")
	}
	return *r, r.Validate()
}

// Validate reports a request that contradicts itself or lacks a part.
func (r Request) Validate() error {
	for name := range r.Args {
		if _, twice := r.Fields[name]; twice {
			return fmt.Errorf("%.80q is in both args and fields: give it once", name)
		}
	}
	if err := CheckScope(r.Scope); err != nil {
		return err
	}
	if len(r.Metadata) > MaxMetadataMembers || len(r.Metadata) > 0 && len(Encode(r.Metadata)) > MaxMetadataBytes {
		return fmt.Errorf("metadata holds at most %d members, and %d bytes as JSON", MaxMetadataMembers, MaxMetadataBytes)
	}
	if s := r.Supersedes; s != nil && (s.ID == "" || strings.TrimSpace(s.Reason) == "") {
		return errors.New("supersedes needs the id of the earlier proposal and a reason")
	}
	return nil
}

// Limits on a request's metadata.
const (
	MaxMetadataMembers = 50
	MaxMetadataBytes   = 8 << 10
)

// MaxScope is the longest name of a scope, in bytes.
const MaxScope = 200

// CheckScope refuses a name that could not be told from another on a card. Names compare exactly.
func CheckScope(scope string) error {
	if len(scope) > MaxScope || scope != strings.TrimSpace(scope) || !utf8.ValidString(scope) || strings.ContainsFunc(scope, unicode.IsControl) {
		return fmt.Errorf("a scope is one line of at most %d bytes, with no space around it", MaxScope)
	}
	return nil
}

// Payload returns the part of the request that would run.
func (r Request) Payload() Payload {
	fields := FieldsOf(r.Args)
	maps.Copy(fields, r.Fields)
	return Payload{
		Action: cmp.Or(r.Action, Reply), Fields: fields,
		To: r.To, Subject: r.Subject, BodyTemplate: r.BodyTemplate, Lines: r.Lines, Folder: r.Folder,
	}
}
