package rights

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
)

// passFor is how long after it was shown an editor can still hand in what was typed, with no session.
const passFor = 4 * 24 * time.Hour

// An EditorPass says to whom a proposal's editor was shown, and when. It lets the form
// be kept for that person after their session has ended. It can read, save and approve nothing.
type EditorPass string

func (p EditorPass) parts() (at time.Time, holder string) {
	seconds, rest, _ := strings.Cut(string(p), " ")
	_, holder, _ = strings.Cut(rest, " ")
	unix, _ := strconv.ParseInt(seconds, 10, 64) // the signature check refuses what is no number
	return time.Unix(unix, 0), holder
}

// Holder returns whom it names, which proves nothing.
func (p EditorPass) Holder() string {
	_, holder := p.parts()
	return holder
}

// EditorPass returns the caller's pass for a proposal.
func (r Registry) EditorPass(ctx context.Context, c identity.Caller, id string, now time.Time) (EditorPass, error) {
	if err := gate.MustBePerson(c); err != nil {
		return "", err
	}
	key, err := r.CardKey(ctx)
	if err != nil {
		return "", err
	}
	mac := hmac.New(sha256.New, key)
	fmt.Fprintf(mac, "editor %q %q %d", c.Name(), id, now.Unix())
	return EditorPass(fmt.Sprintf("%d %x %s", now.Unix(), mac.Sum(nil)[:16], c.Name())), nil
}

// KeepByPass keeps a form for the holder of a pass, and reports whether it did.
func (r Registry) KeepByPass(ctx context.Context, pass EditorPass, id, form string) bool {
	at, holder := pass.parts()
	c := identity.Person(holder)
	want, errSign := r.EditorPass(ctx, c, id, at)
	now, errNow := r.gate.Now(ctx)
	proven := errSign == nil && errNow == nil && hmac.Equal([]byte(pass), []byte(want)) && now.Sub(at) < passFor
	return proven && r.gate.KeepUnsaved(ctx, c, id, form) == nil
}
