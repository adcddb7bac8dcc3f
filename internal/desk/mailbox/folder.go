package mailbox

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"mime"
	"net/mail"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/message"
)

const (
	scanEvery = 250 * time.Millisecond
	// patience is how long a file that looks cut off must stay unchanged before
	// it is taken as it is.
	patience = 10 * time.Second
)

// Folder is a mailbox on disk. It takes the .eml files in Inbox, and never
// changes or deletes one.
type Folder struct {
	Inbox, Outbox, Drafts string
}

// A sighting is a file as it was last seen.
type sighting struct {
	name     string
	size     int64
	modified time.Time
	due      time.Time // when to look inside, if it stays as it is
	waited   bool
	kept     bool
}

// Read implements Mailbox. A folder that does not exist holds no mail.
func (f Folder) Read(ctx context.Context, k Keeper, ready func()) error {
	seen := map[string]*sighting{}
	for {
		started := time.Now()
		due, err := f.scan(seen, started)
		if err != nil {
			return err
		}
		pause := max(scanEvery, 20*time.Since(started)) // a huge folder takes a twentieth of a core
		for _, file := range due {
			if err := f.offer(ctx, k, file); err != nil {
				return err
			}
		}
		ready()
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(pause):
		}
	}
}

// scan brings seen up to date, and returns the files that are due, oldest first.
func (f Folder) scan(seen map[string]*sighting, now time.Time) ([]*sighting, error) {
	entries, err := os.ReadDir(f.Inbox)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var due []*sighting
	for _, entry := range entries {
		name := entry.Name()
		if name[0] == '.' || !strings.EqualFold(filepath.Ext(name), ".eml") {
			continue
		}
		info, err := os.Stat(filepath.Join(f.Inbox, name))
		if err != nil || !info.Mode().IsRegular() {
			continue
		}
		switch was := seen[name]; {
		case was == nil || !was.matches(info):
			seen[name] = &sighting{name: name, size: info.Size(), modified: info.ModTime(), due: now.Add(scanEvery)}
		case !was.kept && !now.Before(was.due):
			due = append(due, was)
		}
	}
	slices.SortFunc(due, func(a, b *sighting) int {
		return cmp.Or(a.modified.Compare(b.modified), cmp.Compare(a.name, b.name))
	})
	return due, nil
}

func (s *sighting) matches(info fs.FileInfo) bool {
	return s.size == info.Size() && s.modified.Equal(info.ModTime())
}

func (f Folder) offer(ctx context.Context, k Keeper, file *sighting) error {
	path := filepath.Join(f.Inbox, file.name)
	raw, err := readStart(path, file.size)
	if info, _ := os.Stat(path); info == nil || !file.matches(info) {
		return nil //nolint:nilerr // it has gone or changed, which the next scan sees
	}
	if !file.waited && (err != nil || file.size <= message.MaxSize && looksCutOff(raw)) {
		file.waited, file.due = true, time.Now().Add(patience)
		return nil //nolint:nilerr // its writer may still have it open
	}
	a := arrival(raw, file.size)
	switch {
	case err != nil:
		a = Arrival{Key: key([]byte(file.name)), Problem: fmt.Sprintf("the file %s cannot be read: %v", file.name, errors.Unwrap(err))}
	case len(raw) == 0:
		a = Arrival{Key: key([]byte(file.name)), Problem: fmt.Sprintf("the file %s is empty", file.name)}
	case a.Problem != "":
		a.Problem += " (" + file.name + ")"
	}
	a.At = file.modified
	if err := k.Keep(ctx, a); err != nil {
		return err
	}
	// Mending a file's permissions changes neither its size nor its time.
	file.kept, file.due = err == nil, time.Now().Add(patience)
	return nil
}

// readStart reads a file of that size, or only the start of one that is too large.
func readStart(path string, size int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if size > message.MaxSize {
		size = headSize
	}
	raw := make([]byte, size)
	_, err = io.ReadFull(file, raw)
	return raw, err
}

// looksCutOff says whether a mail ends where no finished one would.
func looksCutOff(raw []byte) bool {
	header, body := split(raw)
	if len(body) == 0 {
		return true
	}
	if m, err := mail.ReadMessage(bytes.NewReader(header)); err == nil {
		if _, params, _ := mime.ParseMediaType(m.Header.Get("Content-Type")); params["boundary"] != "" {
			return !bytes.Contains(body, []byte("--"+params["boundary"]+"--"))
		}
	}
	return body[len(body)-1] != '\n'
}

// Send implements Mailbox by writing a file in Outbox.
func (f Folder) Send(_ context.Context, m Letter) error {
	return writeFile(filepath.Join(f.Outbox, m.Name+".eml"), m.Raw)
}

// FileSent implements Mailbox. The outbox is its own record.
func (Folder) FileSent(context.Context, Letter) error { return nil }

// Draft implements Mailbox by writing a file in Drafts.
func (f Folder) Draft(_ context.Context, m Letter) error {
	return writeFile(filepath.Join(f.Drafts, m.Name+".eml"), m.Raw)
}
