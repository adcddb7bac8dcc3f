package model_test

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/desk/model"
)

func TestAnAnthropicKeyThatSpansWorkspacesNamesOne(t *testing.T) {
	s := serve(t, model.Anthropic, func(w http.ResponseWriter, r *http.Request, _ int) {
		if r.Header.Get("Anthropic-Workspace-Id") == "wrkspc_1" {
			complete(w, model.Anthropic, `{"countersign":"ready"}`, "")
			return
		}
		w.WriteHeader(http.StatusBadRequest)
		fmt.Fprint(w, `{"type":"error","error":{"type":"invalid_request_error","message":"This key needs the anthropic-workspace-id header."}}`)
	})
	if err := s.client(t).Ping(t.Context()); err == nil || !strings.Contains(err.Error(), "set workspace_id") {
		t.Errorf("without a workspace: %v", err)
	}
	s.config.WorkspaceID = "wrkspc_1\n"
	if err := s.client(t).Ping(t.Context()); err != nil {
		t.Error(err)
	}
	if s.config.Provider = model.OpenAI; s.config.Validate() == nil {
		t.Error("another provider takes a workspace")
	}
}

func TestGeminisErrorIsReadOutOfItsArray(t *testing.T) {
	s := serve(t, model.OpenAI, func(w http.ResponseWriter, _ *http.Request, _ int) {
		w.WriteHeader(http.StatusBadRequest)
		fmt.Fprintf(w, "[{\n  \"error\": {\"code\": 400, \"message\": \"API key %s not valid.\", \"status\": \"INVALID_ARGUMENT\"}\n}\n]", apiKey)
	})
	if err := s.client(t).Ping(t.Context()); err == nil || errors.Is(err, model.ErrTemporary) || !strings.HasSuffix(err.Error(), "400: API key [api_key] not valid.") {
		t.Errorf("got %v", err)
	}
}
