package load

import (
	"bufio"
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/testbed"
)

const policy = `
version: 1
owners: { support_lead: sam@shop.example }
max_waiting: 100000
actions:
  lookup_order:
    risk: { reversible: true, blast_radius: one, cost: none, external: false }
    fields: { order_id: {} }
  refund_charge:
    tier: review
    approver: support_lead
    target: charge
    amount: amount_cents
    fields:
      charge:       { type: string }
      amount_cents: { type: integer, currency: USD, minor_units: true }
      reason:       { allowed: [shipping_delay, damaged] }
    rules:
      - { when: "args.amount_cents > 50000", tier: never, because: too much }
`

// A shop is the real program on a database in a temporary folder.
type shop struct {
	*testbed.Server
	agent, reviewer string // keys
	charges         atomic.Int64
}

var (
	program = flag.String("program", "", "measure this binary, in place of one built from the source")
	beside  = flag.String("beside", "", "measure this binary too, in turns, and report the ratios")
)

func openShop(b *testing.B, args ...string) *shop {
	if *program == "" {
		*program = testbed.Binary(b)
	}
	return openShopOf(b, *program, args...)
}

func openShopOf(b *testing.B, program string, args ...string) *shop {
	dir := b.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "policy.yaml"), []byte(policy), 0o600); err != nil {
		b.Fatal(err)
	}
	key := func(more ...string) string {
		stdout, stderr, code := testbed.RunProgram(b, program, dir, append(append([]string{"key", "create", "load"}, more...), args...)...)
		if code != 0 {
			b.Fatal(stderr)
		}
		return strings.TrimSpace(stdout)
	}
	s := &shop{agent: key(), reviewer: key("--reviewer", "sam@shop.example")}
	s.Server = testbed.NewServer(b, dir, args...)
	s.Program = program
	s.Start()
	return s
}

// A caller is one kept-alive connection. It writes its requests by hand, since
// the load shares its cores with the server.
type caller struct {
	conn net.Conn
	in   *bufio.Reader
	body bytes.Buffer
}

func dial(url string) (*caller, error) {
	conn, err := net.Dial("tcp", strings.TrimPrefix(url, "http://"))
	return &caller{conn: conn, in: bufio.NewReader(conn)}, err
}

func (c *caller) send(method, path, key, body string) error {
	_, err := fmt.Fprintf(c.conn, "%s %s HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\nContent-Length: %d\r\n\r\n%s", method, path, key, len(body), body)
	return err
}

// receive reads an answer, which must show a proposal in that status.
func (c *caller) receive(status string) error {
	resp, err := http.ReadResponse(c.in, nil)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	c.body.Reset()
	if _, err := io.Copy(&c.body, resp.Body); err != nil {
		return err
	}
	if resp.StatusCode > 201 || !bytes.Contains(c.body.Bytes(), []byte(`"status":"`+status+`"`)) {
		return fmt.Errorf("want %s, got %s %s", status, resp.Status, &c.body)
	}
	return nil
}

func (c *caller) post(path, key, body, status string) error {
	if err := c.send("POST", path, key, body); err != nil {
		return err
	}
	return c.receive(status)
}

type proposed struct{ ID, Digest, request string }

func (s *shop) propose(c *caller) (p proposed, err error) {
	p.request = fmt.Sprintf(`{"action":"refund_charge","args":{"charge":"ch_%d","amount_cents":1800,"reason":"damaged"}}`, s.charges.Add(1))
	if err := c.post("/v1/proposals", s.agent, p.request, "pending"); err != nil {
		return p, err
	}
	return p, json.Unmarshal(c.body.Bytes(), &p)
}

// writesPerCycle is how many synced commits the calls of one cycle wait for.
const writesPerCycle = 4

func (s *shop) cycle(c *caller) error {
	p, err := s.propose(c)
	if err == nil {
		err = c.post("/v1/proposals/"+p.ID+"/approve", s.reviewer, `{"digest":"`+p.Digest+`"}`, "approved")
	}
	if err == nil {
		err = c.post("/v1/grants/g"+p.ID[1:]+"/redeem", s.agent, p.request, "executing")
	}
	if err == nil {
		err = c.post("/v1/proposals/"+p.ID+"/result", s.agent, `{"ok":true,"output":{"id":"re_1"}}`, "executed")
	}
	return err
}

const (
	clients = 32
	runFor  = 5 * time.Second
)

// cyclesPerSecond runs whole cycles from all the clients.
func (s *shop) cyclesPerSecond(b *testing.B) float64 {
	return perSecond(b, func() func() error {
		c, err := dial(s.URL)
		if err != nil {
			b.Fatal(err)
		}
		b.Cleanup(func() { _ = c.conn.Close() })
		return func() error { return s.cycle(c) }
	})
}

// perSecond has each client repeat its work for a while, and returns the rate of them all.
func perSecond(b *testing.B, client func() (work func() error)) float64 {
	var done atomic.Int64
	var wg sync.WaitGroup
	start := time.Now()
	for range clients {
		work := client()
		wg.Go(func() {
			for time.Since(start) < runFor {
				if err := work(); err != nil {
					b.Error(err)
					return
				}
				done.Add(1)
			}
		})
	}
	wg.Wait()
	return float64(done.Load()) / time.Since(start).Seconds()
}
