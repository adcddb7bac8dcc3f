package identity

import (
	"maps"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// A client has Tries at once, and gets one more back every TryEvery.
const (
	Tries    = 20
	TryEvery = 15 * time.Second
)

// maxClients bounds a limiter's memory. Clients past it share one allowance.
const maxClients = 10_000

// A limiter counts each client's tries on this node.
type limiter struct {
	proxies []netip.Prefix

	mu      sync.Mutex
	clients map[netip.Prefix]*rate.Limiter
	pruned  time.Time
}

func newLimiter(proxies []netip.Prefix) *limiter {
	return &limiter{proxies: proxies, clients: map[netip.Prefix]*rate.Limiter{}}
}

// exhausted reports whether the client has no try left.
func (l *limiter) exhausted(r *http.Request) bool { return l.allowance(r).Tokens() < 1 }

// take uses one of the client's tries, if there is one.
func (l *limiter) take(r *http.Request) bool { return l.allowance(r).Allow() }

func (l *limiter) allowance(r *http.Request) *rate.Limiter {
	client := l.client(r)
	l.mu.Lock()
	defer l.mu.Unlock()
	if time.Since(l.pruned) > Tries*TryEvery {
		maps.DeleteFunc(l.clients, func(_ netip.Prefix, a *rate.Limiter) bool { return a.Tokens() >= Tries })
		l.pruned = time.Now()
	}
	if l.clients[client] == nil && len(l.clients) >= maxClients {
		client = netip.Prefix{}
	}
	if l.clients[client] == nil {
		l.clients[client] = rate.NewLimiter(rate.Every(TryEvery), Tries)
	}
	return l.clients[client]
}

// client is the nearest hop that is no trusted proxy. Whatever stands before
// that one in X-Forwarded-For is the client's own claim. An IPv6 client is its
// /64, since it can pick any address in that.
func (l *limiter) client(r *http.Request) netip.Prefix {
	hop := parseHop(r.RemoteAddr)
	for _, claimed := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		before := parseHop(strings.TrimSpace(claimed))
		if !before.IsValid() || !slices.ContainsFunc(l.proxies, func(p netip.Prefix) bool { return p.Contains(hop) }) {
			break
		}
		hop = before
	}
	client, _ := hop.Prefix(min(hop.BitLen(), 64)) // the length always fits
	return client
}

func parseHop(text string) netip.Addr {
	if hop, err := netip.ParseAddrPort(text); err == nil {
		return hop.Addr().Unmap()
	}
	hop, _ := netip.ParseAddr(text) // the zero Addr is not valid
	return hop.Unmap()
}
