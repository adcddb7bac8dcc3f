package load

import (
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/policy"
)

func TestShellCommandsAndPathsAreJudgedOnlyWhereAFieldAsks(t *testing.T) {
	p := loadText(t, twoOwners+`
actions:
  plain: { tier: auto, fields: { command: {} } }
  listed:
    tier: auto
    fields:
      command: { commands: [ls, git status], inside: /shop/ }
      file: { inside: /shop, except: .env }
  ruled:
    tier: auto
    fields: { command: {} }
    rules: [{ when: "commands(args.command).exists(c, c[0] == 'git' && 'push' in c)", tier: never }]
`)
	call := func(action, args string) string { return `{"action":"` + action + `","args":{` + args + `}}` }
	expectMeanings(t, p, nil, policy.Facts{}, []meaning{
		{call("plain", `"command":"ls; rm 'x"`), "send"},
		{call("listed", `"command":"ls /shop && git status","file":["a","/shop/b"]`), "send"},
		{call("listed", `"command":"ls; rm -rf x"`), "queue_review lead"},
		{call("listed", `"command":"ls /etc"`), "queue_review lead"},
		{call("listed", `"command":["ls"]`), "queue_review lead"},
		{call("listed", `"file":["a","/shop/../b"]`), "queue_review lead"},
		{call("listed", `"file":"a/../.env"`), "queue_review lead"},
		{call("listed", `"file":{"a":"/etc"}`), "queue_review lead"},
		{call("ruled", `"command":"echo git push"`), "send"},
		{call("ruled", `"command":"ls; env A=1 sh -c '/usr/bin/git pu\"sh\"'"`), "block"},
		{call("ruled", `"command":"git 'push"`), "escalate lead"},
	})
}

func TestAnAllowanceThatWouldMisleadDoesNotLoad(t *testing.T) {
	for field, want := range map[string]string{
		`commands: ["git *"]`: "not the start of a command",
		`inside: src`:         "not an absolute folder",
		`inside: ~/shop`:      "not an absolute folder",
		`inside: []`:          "inside is empty",
		`except: [a/b]`:       "not a name",
	} {
		_, err := Policy("policy.yaml", []byte(twoOwners+"actions: { run: { tier: auto, fields: { x: { "+field+" } } } }"))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", field, err)
		}
	}
}
