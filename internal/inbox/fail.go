package inbox

import (
	"errors"
	"fmt"
	"net/http"

	"github.com/countersign-project/countersign/internal/gate"
)

// refuse returns an error whose message a person may read.
func refuse(kind gate.Kind, format string, args ...any) error {
	return &gate.Error{Kind: kind, Message: fmt.Sprintf(format, args...)}
}

func statusOf(kind gate.Kind) (status int, title string) {
	switch kind {
	case gate.Unauthenticated:
		return http.StatusUnauthorized, "Please sign in"
	case gate.Forbidden:
		return http.StatusForbidden, "You may not do that"
	case gate.NotFound:
		return http.StatusNotFound, "Nothing here"
	case gate.Conflict:
		return http.StatusConflict, "Things have moved on"
	default:
		return http.StatusBadRequest, "That did not work"
	}
}

// fail shows a refusal. The cause of a fault goes to the log alone.
func (v *visit) fail(err error) {
	status, title := http.StatusInternalServerError, "Something went wrong"
	message := "If you were saving or answering something, open it again to see whether that went through."
	if refusal, ok := errors.AsType[*gate.Error](err); ok {
		status, title = statusOf(refusal.Kind)
		message = v.inWords(refusal.Message)
	} else if v.ctx().Err() == nil {
		v.in.Log.Error("a page failed", "route", v.r.Pattern, "error", err)
	}
	if v.render(page{Name: "error", Title: title, Status: status, Data: message}) != nil {
		http.Error(v.w, message, status)
	}
}
