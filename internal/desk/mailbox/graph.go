package mailbox

import (
	"bytes"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptrace"
	"net/mail"
	"net/url"
	"slices"
	"sync/atomic"
	"time"
)

// graphLimit is the largest request that Graph takes. A mail grows by a third in it.
const graphLimit = 4 << 20

// sendByGraph posts a mail to the mailbox that the account reads. Graph files
// the copy in the mailbox that the path names: /me would be a delegate's own.
func (a *Account) sendByGraph(ctx context.Context, m Letter) error {
	if base64.StdEncoding.EncodedLen(len(m.Raw)) > graphLimit {
		return fmt.Errorf("%w: the mail has %.1f MB, and Microsoft Graph takes at most 3 MB", ErrRefused, float64(len(m.Raw))/(1<<20))
	}
	if !addressedAsEnvelope(m) {
		return fmt.Errorf("%w: the mail's header names other recipients than those that were approved", ErrRefused)
	}
	body := base64.StdEncoding.AppendEncode(nil, m.Raw)
	err := a.postToGraph(ctx, body)
	if errors.Is(err, errStaleToken) {
		err = a.postToGraph(ctx, body)
	}
	return err
}

// addressedAsEnvelope matters because Graph has no envelope: it sends to
// everyone whom the header names, in Bcc too, and to nobody else.
func addressedAsEnvelope(m Letter) bool {
	parsed, err := mail.ReadMessage(bytes.NewReader(m.Raw))
	if err != nil {
		return false
	}
	var named []string
	for _, value := range slices.Concat(parsed.Header["To"], parsed.Header["Cc"], parsed.Header["Bcc"]) {
		list, err := mail.ParseAddressList(value)
		if err != nil {
			return false
		}
		for _, address := range list {
			named = append(named, address.Address)
		}
	}
	return slices.Equal(named, append([]string{m.To}, m.Cc...))
}

var errStaleToken = fmt.Errorf("%w: %w", ErrRefused, ErrSignIn)

func (a *Account) postToGraph(ctx context.Context, body []byte) error {
	token, err := a.tokens.forGraph(ctx)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, 10*a.smtp.Timeout)
	defer cancel()
	var connected atomic.Bool
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { connected.Store(true) }})
	answer, err := a.tokens.call(ctx, token, http.MethodPost, "/v1.0/users/"+url.PathEscape(a.imap.Username)+"/sendMail", body)
	switch {
	case err != nil && !connected.Load():
		return fmt.Errorf("there is no connection to Microsoft Graph: %w", err)
	case err != nil:
		return fmt.Errorf("%w: Microsoft Graph did not answer: %w", ErrUnknown, err)
	case answer.status == http.StatusAccepted:
		return nil
	}
	said := fmt.Errorf("the answer of Microsoft Graph is %s", answer)
	switch status := answer.status; {
	case status == http.StatusUnauthorized:
		a.tokens.forget()
		return fmt.Errorf("%w: %w", errStaleToken, said)
	case status == http.StatusTooManyRequests:
		wait, _ := time.ParseDuration(answer.header.Get("Retry-After") + "s") // without one, the caller's own pace holds
		return Throttled{wait, said}
	case status == http.StatusForbidden:
		a.tokens.forget() // a permission that is given later is not in this token
		return fmt.Errorf("%w: %w; %s", ErrRefused, said, a.tokens.settings.needsToSend())
	case status >= 300 && status < 500 && status != http.StatusRequestTimeout:
		return fmt.Errorf("%w: %w", ErrRefused, said)
	}
	// A gateway can give up on a mailbox server that then sends the mail.
	return fmt.Errorf("%w: %w", ErrUnknown, said)
}

func (o OAuth) needsToSend() string {
	if o.Application {
		return "the application needs Mail.Send for this mailbox"
	}
	return "whoever signed in needs Full Access and Send As on this mailbox"
}
