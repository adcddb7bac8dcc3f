package mcpgate

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/testbed"
)

func TestTheBridgeAnswersEveryRequestOnOneLine(t *testing.T) {
	r := newRig(t)
	const list = `{"jsonrpc":"2.0","id":"x","method":"tools/list"}`
	up, down := r.server.URL, "http://"+testbed.FreeAddress(t)
	for _, c := range []struct{ url, key, in, out string }{
		{up, r.key, callOf("read", `{"path":"a","n":1234567890123456789}`), `"structuredContent":{"n":1234567890123456789,`},
		{up + "/mcp/", r.key, "\ufeff" + list + "\r\n\r\n", `"name":"save_note"`},
		{up, r.key, `{"jsonrpc":"2.0","method":"notifications/initialized"}` + "\n" + `{"jsonrpc":"2.0","id":2,"method":"ping"}`, `"id":2,"result":{}`},
		{up, r.key, `{"jsonrpc":"2.0","id":3,"method":"no/such"}`, `"code":-32601`},
		{up, r.key, "hello", `"code":-32700`},
		{up, r.key, "[" + list + "]", `"code":-32600`},
		{up, r.key, callOf("read", `{"path":"`+strings.Repeat("a", 1<<20)+`"}`), `larger than 1 MiB."},"id":1`},
		{up, "cs_guess", list, `COUNTERSIGN_KEY, or it was revoked."},"id":"x"`},
		{down, r.key, list, "Is countersign serve running"},
		{down, r.key, callOf("read", noteA), `Do not look for another way to the same end."}],"isError":true`},
	} {
		var out bytes.Buffer
		err := (&Bridge{URL: c.url, Key: c.key, Wait: time.Minute / 2}).Run(t.Context(), strings.NewReader(c.in), &out)
		if err != nil || strings.Count(out.String(), "\n") != 1 || !strings.Contains(out.String(), c.out) {
			t.Errorf("%.80s: %v, %.500s", c.in, err, &out)
		}
	}
}
