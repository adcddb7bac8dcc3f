package policy_test

import (
	"fmt"
	"net/url"
	"path"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/policy/load"
	"github.com/countersign-project/countersign/internal/proposal"
)

const readsHead = "version: 1\nowners: { lead: sam@shop.example }\nactions:\n"

func readsPolicy(t *testing.T) *policy.Policy {
	p, err := load.Policy("policy.yaml", []byte(readsHead+`
  docs:
    resource: { upstream: files, uri: "file:///docs/{+path}" }
    tier: auto
    fields: { uri: {}, path: {} }
    rules: [{ when: "args.uri.startsWith('file:///docs/hr/') || args.path.endsWith('.pem')", tier: never }]
  pay: { resource: { upstream: files, uri: "file:///docs/pay/{+rest}" }, tier: review, fields: { uri: {} } }
  keys: { resource: { upstream: files, uri: "file:///docs/keys.txt" }, tier: never }
  index: { resource: { upstream: files, uri: "file:///docs/pay/index" }, tier: auto, fields: { uri: {} } }
  theirs: { resource: { upstream: crm, prefix: crm, uri: "file:///docs/{name}" }, tier: review, fields: { uri: {} } }
  repo: { resource: { upstream: git, uri: "repo://{owner}/contents{/path*}{?ref,depth}" }, tier: auto, fields: { uri: {}, ref: {} } }
`))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func decideRead(p *policy.Policy, action string, args map[string]proposal.Value) policy.Verdict {
	return p.Decide(proposal.Request{Action: action, Args: args}.Payload(), nil, policy.Facts{}).Verdict
}

func TestAURIIsDecidedByItsStrictestActionInOneSpelling(t *testing.T) {
	p := readsPolicy(t)
	for uri, want := range map[string]string{
		"file:///docs/a.md":              "docs send file:///docs/a.md",
		"FILE:///d%6fcs/a%2fb%40c/":      "docs send file:///docs/a/b@c",
		"file:///docs/Zoë 100%.md":       "docs send file:///docs/Zo%C3%AB%20100%25.md",
		"file:///docs/%68r%2Fkim":        "docs block file:///docs/hr/kim",
		"file:///docs/pay/may":           "pay queue_review",
		"file:///docs/pay/index":         "pay queue_review",
		"file:///docs/pay%2Fmay":         "pay block",
		"file:///docs/KEYS.txt":          "keys block",
		"file:///docs/keys.txt?x#y":      "keys block",
		"file:///docs/a.pem#x":           "docs block",
		"file:///docs/a/%2e%2e/keys.txt": "docs block",
		"file:///docs//etc/passwd":       "docs block",
		"file:///docs/%2568r/kim":        "docs block",
		"file:///docs/h\tr/kim":          "docs block",
		`file:///docs/hr\kim`:            "docs block",
		"crm+file:///docs/keys.txt":      "theirs queue_review file:///docs/keys.txt",
		"crm+file:///docs/a/b":           "none",
		"file:///etc/passwd":             "none",
		"":                               "none",

		"repo://kim/contents":                     "repo send repo://kim/contents",
		"repo://kim/contents/a/b?depth=1&ref=a/b": "repo send repo://kim/contents/a/b?ref=a%2Fb&depth=1",
		"repo://kim/contents?ref=a&ref=b":         "repo block",
		"repo://kim/contents?token=a":             "repo block",
	} {
		got := "none"
		if a, args := p.ReadOf(uri); a != nil {
			got = fmt.Sprint(a.Name, " ", decideRead(p, a.Name, args), " ", args["uri"])
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%q: got %s, not %s", uri, got, want)
		}
	}
}

func TestAReadThatNamesItsOwnActionAndArgumentsGainsNothing(t *testing.T) {
	p := readsPolicy(t)
	for args, want := range map[proposal.Value]policy.Verdict{
		`{"uri":"file:///docs/a.md","path":"a.md"}`:         policy.Send,
		`{"uri":"file:///docs/a.pem","path":"a.md"}`:        policy.Block,
		`{"uri":"file:///docs/%68r/kim","path":"hr/kim"}`:   policy.Block,
		`{"uri":"file:///docs/pay/may","path":"pay/may"}`:   policy.Block,
		`{"uri":"file:///docs/keys.txt","path":"keys.txt"}`: policy.Block,
		`{"uri":"file:///etc/passwd","path":"a.md"}`:        policy.Block,
		`{"path":"a.md"}`: policy.Block,
	} {
		if got := decideRead(p, "docs", args.Members()); got != want {
			t.Errorf("%s: %s", args, got)
		}
	}
}

func TestNoSpellingOfAHeldFileIsReadUnreviewed(t *testing.T) {
	p := readsPolicy(t)
	piece := rapid.SampledFrom([]string{"hr/", "%68r", "pay/", "pay", "keys.txt", "keys%2Etxt", "a", ".pem", "/", "%2F", "%2f", "../", "./", "%2e", "%25", "?", "#", "%20"})
	rapid.Check(t, func(t *rapid.T) {
		a, args := p.ReadOf("file:///docs/" + strings.Join(rapid.SliceOfN(piece, 1, 4).Draw(t, "path"), ""))
		if a == nil || decideRead(p, a.Name, args) != policy.Send {
			return
		}
		u, err := url.Parse(args["uri"].String())
		if err != nil {
			t.Fatal(err)
		}
		file := path.Clean(u.Path)
		if !strings.HasPrefix(file, "/docs/") || strings.HasPrefix(file, "/docs/hr/") || strings.HasPrefix(file, "/docs/pay/") || file == "/docs/keys.txt" || strings.HasSuffix(file, ".pem") {
			t.Fatalf("%s reads %s", args["uri"], file)
		}
	})
}

func TestAPolicyWhoseReadsAreUnsoundDoesNotLoad(t *testing.T) {
	const rest = ", tier: auto, fields: { uri: {} } }"
	for actions, says := range map[string]string{
		`a: { resource: { upstream: u, uri: docs/a }` + rest:                                                                     "starts with a scheme",
		`a: { resource: { upstream: u, uri: "x://{a,b}" }` + rest:                                                                "{a,b} is not supported",
		`a: { resource: { upstream: u, uri: "x://{a}/{a}" }` + rest:                                                              "twice",
		`a: { resource: { upstream: u, uri: "x://a", prefix: A_b }` + rest:                                                       "cannot start with",
		`a: { resource: { upstream: u, uri: "x://a" }, tool: { upstream: u }` + rest:                                             "both a tool and a resource",
		`a: { resource: { upstream: u, uri: "x://a" }, tier: auto }`:                                                             "no field uri",
		`a: { resource: { upstream: u, uri: "x://{b}" }, tier: never, fields: { c: {} } }`:                                       "neither uri nor a variable",
		"a: { prompt: { upstream: u }, tier: auto, effect: b }\n  b: { tool: { upstream: u }, tier: review }":                    "a way round the tool b",
		`a: { resource: { upstream: u, uri: "x://{a}" }` + rest + "\n" + `  b: { resource: { upstream: v, uri: "x://b" }` + rest: "from different upstreams",
	} {
		if _, err := load.Policy("policy.yaml", []byte(readsHead+"  "+actions)); !strings.Contains(fmt.Sprint(err), says) {
			t.Errorf("%s: %v", actions, err)
		}
	}
}
