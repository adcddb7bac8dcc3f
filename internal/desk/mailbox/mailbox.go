// Package mailbox moves mail in and out: folders of .eml files, IMAP, SMTP and
// Microsoft Graph. It never reads what a mail says.
package mailbox

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"net/mail"
	"time"

	"github.com/countersign-project/countersign/internal/message"
)

// A failed Send or Draft surely delivered nothing, and may work later, unless
// its error is one of these.
var (
	ErrRefused = errors.New("the mail server refused it")
	ErrUnknown = errors.New("the mail may or may not have left")
)

// Throttled is a failure that delivered nothing, and says how long to wait.
type Throttled struct {
	Wait time.Duration
	error
}

// headSize is how much is kept of a mail that is too large: enough for its header.
const headSize = 64 << 10

// Arrival is a mail found in a mailbox.
type Arrival struct {
	// Key is the same for every copy of a mail.
	Key string
	// Raw is the whole mail or, if there is a Problem, at most its header.
	Raw     []byte
	Problem string
	// Sent marks a mail from the Sent folder.
	Sent bool
	// At is when the mailbox got it, by the mailbox's clock, if that is known.
	At time.Time
	// Doubt, if set, says why somebody may have answered it already.
	Doubt string
}

// Keeper is the durable side of a reader. A reader offers a mail until Keep
// succeeds, and may offer it again after a crash: Keep ignores a Key it has had.
type Keeper interface {
	Keep(ctx context.Context, a Arrival) error
	// Cursors returns what the readers of all desks have saved, by name.
	Cursors(ctx context.Context) (map[string][]byte, error)
	// SaveCursors stores all the values or none. A nil value removes its name.
	SaveCursors(ctx context.Context, values map[string][]byte) error
	// Desks names the desk that reads, and the others that the project has now.
	Desks() (own string, others []string)
}

// Mailbox is where one desk's mail comes from and goes to.
type Mailbox interface {
	// Read offers mail to k until ctx ends or the mailbox fails. Each time that it
	// has caught up it calls ready.
	Read(ctx context.Context, k Keeper, ready func()) error
	// Send delivers exactly m.Raw.
	Send(ctx context.Context, m Letter) error
	// FileSent keeps a copy of a delivered mail where colleagues look for it.
	// Repeating it makes no second copy.
	FileSent(ctx context.Context, m Letter) error
	// Draft files m for a person to send. Repeating it makes no second copy.
	Draft(ctx context.Context, m Letter) error
}

// Letter is a finished mail and its envelope.
type Letter struct {
	// Name is unique to the mail, and safe as a file's name.
	Name      string
	From, To  string // bare addresses
	Cc        []string
	MessageID string
	Raw       []byte
	// Private marks a restricted mail, of which no other mailbox may get a copy.
	Private bool
}

// arrival describes a mail of that size from its first bytes, which are all of
// it unless it is too large.
func arrival(raw []byte, size int64) Arrival {
	if size <= message.MaxSize {
		return Arrival{Key: key(raw), Raw: raw}
	}
	header, _ := split(raw)
	return Arrival{
		Key:     key(raw),
		Raw:     header,
		Problem: fmt.Sprintf("the mail is too large to read: %.1f MB, and the limit is %d MB", float64(size)/(1<<20), message.MaxSize>>20),
	}
}

// key leaves out what servers change when they move a mail: line ends and the
// headers of transport. It covers the body, since some senders reuse a Message-ID.
func key(raw []byte) string {
	header, body := split(raw)
	hash := sha256.New()
	if identity, unique := identify(header); unique {
		hash.Write([]byte(identity))
	} else {
		body = raw
	}
	for part := range bytes.SplitSeq(body, []byte("\r")) {
		hash.Write(part)
	}
	return hex.EncodeToString(hash.Sum(nil))
}

var identityHeaders = []string{"Message-ID", "Date", "From", "Subject"}

// identify joins the headers that the sender wrote, and says whether they are
// enough to tell this mail from the sender's others.
func identify(header []byte) (identity string, unique bool) {
	m, err := mail.ReadMessage(bytes.NewReader(header))
	if err != nil {
		return "", false
	}
	for _, name := range identityHeaders {
		identity += m.Header.Get(name) + "\n"
	}
	return identity, m.Header.Get("Message-ID") != "" && m.Header.Get("Date") != ""
}

// split cuts a mail after its first empty line. Without one, body is nil.
func split(raw []byte) (header, body []byte) {
	end := 0
	for line := range bytes.Lines(raw) {
		end += len(line)
		if string(line) == "\n" || string(line) == "\r\n" {
			return raw[:end], raw[end:]
		}
	}
	return raw, nil
}
