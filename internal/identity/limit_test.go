package identity

import (
	"fmt"
	"net/http"
	"testing"
	"testing/synctest"
	"time"
)

func from(peer string, forwarded ...string) *http.Request {
	return &http.Request{RemoteAddr: peer, Header: http.Header{"X-Forwarded-For": forwarded}}
}

func TestAClientCannotChooseWhoItCountsAs(t *testing.T) {
	l := newLimiter(Config{Proxies: []string{"127.0.0.1", "10.0.0.0/8"}}.proxies())
	for want, r := range map[string]*http.Request{
		"192.0.2.1/32":  from("192.0.2.1:5", "192.0.2.99"),
		"192.0.2.2/32":  from("127.0.0.1:5", "192.0.2.99, 192.0.2.2"),
		"192.0.2.3/32":  from("127.0.0.1:5", "10.9.9.9, 192.0.2.3:4711", "10.0.0.7"),
		"192.0.2.4/32":  from("[::ffff:192.0.2.4]:5"),
		"127.0.0.1/32":  from("127.0.0.1:5", "192.0.2.99, unknown"),
		"2001:db8::/64": from("[2001:db8::1:2:3:4]:5"),
	} {
		if got := l.client(r).String(); got != want {
			t.Errorf("%s %v counts as %s, want %s", r.RemoteAddr, r.Header, got, want)
		}
	}
}

func TestTriesComeBackAndMemoryIsBounded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, r := newLimiter(nil), from("192.0.2.1:5")
		for range Tries {
			l.take(r)
		}
		for i := range 2 * maxClients {
			l.take(from(fmt.Sprintf("[2001:db8:%x::1]:5", i)))
		}
		if !l.exhausted(r) || len(l.clients) > maxClients+1 {
			t.Fatalf("a crowd of %d gave a client its tries back, or grew past the bound", len(l.clients))
		}
		time.Sleep(TryEvery + time.Millisecond)
		if !l.take(r) || l.take(r) {
			t.Error("want exactly one try back")
		}
		time.Sleep(2 * Tries * TryEvery)
		if !l.take(r) || len(l.clients) != 1 {
			t.Errorf("%d idle clients are remembered", len(l.clients))
		}
	})
}
