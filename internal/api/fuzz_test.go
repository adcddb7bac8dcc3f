package api_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/countersign-project/countersign/internal/testbed"
)

// Schemathesis makes valid and invalid requests from the OpenAPI document.
func TestASchemaDrivenFuzzerGetsNoServerErrorAndNoUndocumentedAnswer(t *testing.T) {
	program := testbed.Program(t, "schemathesis")
	for role, routes := range map[string]string{"agent": "propose|list|get|cancel|redeem|result|check", "reviewer": "approve|decline|edit|resolve|repropose|card"} {
		t.Run(role, func(t *testing.T) {
			s := serve(t)
			key := map[string]string{"agent": s.bot, "reviewer": s.sam}[role]
			// Real ids take the requests past the first 404.
			p := s.call(s.bot, "POST /v1/proposals", refund(1800), 201, "")
			granted := s.call(s.bot, "POST /v1/proposals", `{"action":"lookup_order","args":{"order_id":"1"}}`, 201, "")
			config := fmt.Sprintf("[parameters]\n\"path.id\" = %q\n\"query.wait\" = \"0s\"\n[[operations]]\ninclude-operation-id = \"redeem\"\nparameters = { \"path.id\" = %q }\n",
				p.ID, granted.Grant.ID)
			dir := t.TempDir()
			if err := os.WriteFile(filepath.Join(dir, "schemathesis.toml"), []byte(config), 0o600); err != nil {
				t.Fatal(err)
			}
			cmd := exec.CommandContext(t.Context(), program, "run", s.url+"/openapi.json", "--header", "Authorization: Bearer "+key,
				"--include-operation-id-regex", "^("+routes+")$", "--phases", "coverage,fuzzing", "--max-examples", "25", "--seed", "1", "--suppress-health-check", "all",
				"--checks", "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance")
			cmd.Dir = dir
			out, err := cmd.CombinedOutput()
			if t.Logf("%s", out); err != nil {
				t.Fatal(err)
			}
		})
	}
}
