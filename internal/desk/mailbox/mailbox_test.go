package mailbox

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/countersign-project/countersign/internal/testbed"
)

const desk = "sales@export.example"

func letter(subject string) string {
	return fmt.Sprintf("From: kim@buyer.example\r\nTo: %s\r\nSubject: %s\r\nMessage-ID: <%[2]s@buyer.example>\r\nDate: Mon, 02 Nov 2026 10:00:00 +0000\r\n\r\nHello.\r\n", desk, subject)
}

// memory is a Keeper that outlives its readers, as the store does.
type memory struct {
	mu      sync.Mutex
	kept    []Arrival
	offers  int
	cursors map[string][]byte
	broken  bool
	desk    string
	others  []string
}

func (m *memory) Keep(_ context.Context, a Arrival) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.offers++; m.broken {
		return errors.New("the disk is full")
	}
	if !slices.ContainsFunc(m.kept, func(b Arrival) bool { return a.Key == b.Key && a.Sent == b.Sent }) {
		m.kept = append(m.kept, a)
	}
	return nil
}

func (m *memory) Cursors(context.Context) (map[string][]byte, error) {
	return maps.Clone(m.cursors), nil
}

func (m *memory) SaveCursors(_ context.Context, values map[string][]byte) error {
	if m.cursors == nil {
		m.cursors = map[string][]byte{}
	}
	maps.Copy(m.cursors, values)
	maps.DeleteFunc(m.cursors, func(_ string, value []byte) bool { return value == nil })
	return nil
}

func (m *memory) Desks() (string, []string) { return m.desk, m.others }

// asReleased leaves only what the first release stored of each place.
func (m *memory) asReleased(t *testing.T) {
	t.Helper()
	for name := range m.cursors {
		if strings.HasSuffix(name, "#backlog") {
			continue
		}
		p, err := loadPlace(m.cursors, name)
		if err != nil {
			t.Fatal(err)
		}
		m.cursors[name] = fmt.Appendf(nil, `{"uidvalidity":%d,"uid":%d}`, p.Validity, p.UID)
	}
}

var subjectLine = regexp.MustCompile(`Subject: (\S+)`)

func (m *memory) subjects() (subjects []string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, a := range m.kept {
		subject := a.Problem
		if match := subjectLine.FindSubmatch(a.Raw); match != nil {
			subject = string(match[1])
		}
		subjects = append(subjects, subject)
	}
	return subjects
}

func (m *memory) expect(t *testing.T, want ...string) {
	t.Helper()
	testbed.Eventually(t, fmt.Sprint(want), func() bool { return len(m.subjects()) >= len(want) })
	if got := m.subjects(); !slices.Equal(got, want) {
		t.Fatalf("got %q, want %q", got[:min(len(got), 10)], want)
	}
}

// read starts a reader and waits until it has caught up.
func read(t *testing.T, box Mailbox, k Keeper) (stop func(), ended <-chan error) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	var ready atomic.Bool
	result := make(chan error, 1)
	go func() {
		result <- box.Read(ctx, k, func() { ready.Store(true) })
		close(result)
	}()
	testbed.Eventually(t, "the reader", func() bool { return ready.Load() || len(result) > 0 })
	if !ready.Load() {
		t.Fatal(<-result)
	}
	stop = func() { cancel(); <-result }
	t.Cleanup(stop)
	return stop, result
}

func TestAKeyTellsMailsApartButNotCopies(t *testing.T) {
	first := letter("a")
	if key([]byte(first)) != key([]byte("Received: by elsewhere\n"+regexp.MustCompile("\r").ReplaceAllString(first, ""))) {
		t.Error("a moved mail got a new key")
	}
	if key([]byte(first)) == key([]byte(first+"More.\r\n")) {
		t.Error("two mails with one Message-ID got one key")
	}
	form := "From: forms@export.example\r\nSubject: Request\r\n\r\nCall me.\r\n"
	if key([]byte("Reply-To: a@a.example\r\n"+form)) == key([]byte("Reply-To: b@b.example\r\n"+form)) {
		t.Error("two mails with no Message-ID got one key")
	}
}
