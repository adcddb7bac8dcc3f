package gate

import (
	"errors"
	"fmt"

	"github.com/countersign-project/countersign/internal/approval"
)

// Kind sorts refusals by what the caller can do about them.
type Kind int

// The kinds of refusal.
const (
	Invalid         Kind = iota + 1 // the request makes no sense
	Unauthenticated                 // the key is unknown or revoked
	Forbidden                       // the caller has no such right
	NotFound                        // there is no such thing, as far as the caller may know
	Conflict                        // the state, digest or payload does not fit
)

// Error is a refusal, safe to show to the caller. Any other error from the gate
// is a fault, and does not say whether the change was stored.
type Error struct {
	Kind    Kind
	Code    string
	Message string
	// Proposal is the real state behind a Conflict, where there is one.
	Proposal *approval.Proposal
}

func (e *Error) Error() string { return e.Message }

// CodeOf returns the code of a refusal, or "" for any other error.
func CodeOf(err error) string {
	if e, refused := errors.AsType[*Error](err); refused {
		return e.Code
	}
	return ""
}

// Refuse returns a refusal.
func Refuse(kind Kind, code, format string, args ...any) error {
	return &Error{Kind: kind, Code: code, Message: fmt.Sprintf(format, args...)}
}

// Conflicting refuses a call that does not fit p as it now is.
func Conflicting(p *approval.Proposal, code, format string, args ...any) error {
	return &Error{Kind: Conflict, Code: code, Message: fmt.Sprintf(format, args...), Proposal: p}
}

// NoSuch refuses a call about something that does not exist, as far as the caller may know.
func NoSuch(what string) error { return Refuse(NotFound, "not_found", "There is no such %s.", what) }

func staleDigest(p *approval.Proposal) error {
	return Conflicting(p, "stale_digest", "The proposal has changed since you read it, or you answered another version. Read it again.")
}

// tooLate refuses a call that the proposal's status does not allow. Its code is that status.
func tooLate(p *approval.Proposal) error {
	return Conflicting(p, string(p.Status), "%s", p.StatusInWords())
}
