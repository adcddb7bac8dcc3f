package client

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"net/http"
	"strings"
	"unicode"
)

// Hide returns a mark to propose in place of a secret text. An approval of the
// mark covers that text alone, and neither the gate nor a reviewer can read it.
// Act on the secret only if the approved arguments still hold its mark.
func (c *Client) Hide(ctx context.Context, secret string) (string, error) {
	answer, err := call[struct{ Key string }](ctx, c, http.MethodGet, "/hiding-key", nil)
	if err != nil {
		return "", err
	}
	key, err := hex.DecodeString(answer.Key)
	if err != nil || len(key) == 0 {
		return "", errors.New(c.URL + " is not a Countersign server")
	}
	digest := func(text string) string {
		h := hmac.New(sha256.New, key)
		h.Write([]byte(text))
		return hex.EncodeToString(h.Sum(nil)[:16])
	}
	loose := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || strings.ContainsRune("()-", r) {
			return -1
		}
		return unicode.ToLower(r)
	}, secret)
	return "[hidden:" + digest("loose:"+loose) + digest("text:"+secret) + "]", nil
}
