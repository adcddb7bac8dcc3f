package inbox

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/rights"
)

// signOpenTime says when one person was sent one revision of a card. The server
// writes and signs it, so the time that a card was open needs no script, and
// nobody can make a hasty yes look careful.
func (v *visit) signOpenTime(digest string, at time.Time) (string, error) {
	key, err := rights.Of(v.in.Gate).CardKey(v.ctx())
	if err != nil {
		return "", err
	}
	mac := hmac.New(sha256.New, key)
	fmt.Fprintln(mac, v.caller.Name(), digest, at.UnixMilli())
	return fmt.Sprintf("%d.%s", at.UnixMilli(), hex.EncodeToString(mac.Sum(nil)[:16])), nil
}

func (v *visit) addOpenedAt(c *cardPage) (err error) {
	c.OpenedAt, err = v.signOpenTime(c.P.Digest, c.now)
	return err
}

// openFor returns how long the card that sent this form was open, or 0 if that is not known.
func (v *visit) openFor() time.Duration {
	given := v.form("stamp")
	digits, _, _ := strings.Cut(given, ".")
	ms, _ := strconv.ParseInt(digits, 10, 64) // the signature check refuses what is no number
	want, errSign := v.signOpenTime(v.form("digest"), time.UnixMilli(ms))
	now, errNow := v.in.Gate.Now(v.ctx())
	if errSign != nil || errNow != nil || !hmac.Equal([]byte(given), []byte(want)) {
		return 0
	}
	return max(now.Sub(time.UnixMilli(ms)), time.Millisecond)
}
