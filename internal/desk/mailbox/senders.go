package mailbox

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/mail"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/message"
)

// A Sending is what became of the sender of one mail.
type Sending struct {
	// Wrote is the address that was in From, and Shown the one that left.
	Wrote string `json:"wrote"`
	Shown string `json:"shown"`
	// Agent is another address that the reader is told sent it on Shown's behalf.
	Agent string    `json:"agent,omitempty"`
	At    time.Time `json:"at"`
}

// Own returns the address of the mailbox itself. The account's may be a group's, which reaches other people.
func (a *Account) Own() string {
	if login, err := message.ParseAddress(a.imap.Username); err == nil {
		return login.Address
	}
	return a.address
}

// Route changes whenever mail would leave another way.
func (a *Account) Route() string {
	return strings.Join([]string{a.SendsBy(), a.smtp.Host, a.smtp.Username, a.imap.Username}, " ")
}

// SendAs returns the addresses that Gmail lets the account write in From, in
// small letters. It is nil without OAuth, and for any other way of sending,
// such as Google's relay, which does not go by that list.
func (a *Account) SendAs(ctx context.Context) ([]string, error) {
	if a.tokens == nil || a.tokens.settings.Provider != Google || !a.keepsCopies() {
		return nil, nil
	}
	ctx, cancel := context.WithTimeout(ctx, a.smtp.Timeout)
	defer cancel()
	token, err := a.tokens.forServers(ctx, a.serverScopes())
	if err != nil {
		return nil, err
	}
	answer, err := a.tokens.call(ctx, token, http.MethodGet, "/gmail/v1/users/me/settings/sendAs", nil)
	if err != nil {
		return nil, err
	}
	var list struct {
		SendAs []struct{ SendAsEmail, VerificationStatus string }
	}
	if answer.status != http.StatusOK || json.Unmarshal(answer.body, &list) != nil {
		return nil, fmt.Errorf("the answer of the Gmail API is %s", answer)
	}
	var addresses []string
	for _, entry := range list.SendAs {
		if entry.VerificationStatus != "pending" {
			addresses = append(addresses, strings.ToLower(entry.SendAsEmail))
		}
	}
	return addresses, nil
}

// Rewritten returns those of the latest mails in Sent whose From Gmail has
// replaced, oldest first. It changes nothing.
func (a *Account) Rewritten(ctx context.Context) (rewritten []Sending, err error) {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	s, err := a.dialIMAP(ctx, nil)
	if err != nil {
		return nil, err
	}
	folder, err := s.look(sentUse, a.imap.Sent)
	if folder == "" || err != nil {
		return nil, err
	}
	err = s.latestSenders(folder, 500, func(h mail.Header, at time.Time) {
		if wrote, shown := addressIn(h, "X-Google-Original-From"), addressIn(h, "From"); wrote != "" && wrote != shown {
			rewritten = append(rewritten, Sending{Wrote: wrote, Shown: shown, At: at})
		}
	})
	return rewritten, err
}

// AwaitProbes looks in the inbox until a mail with each of the subjects has
// come, or ctx ends. It returns those that came, by subject, with no Wrote.
func (a *Account) AwaitProbes(ctx context.Context, subjects []string) (map[string]Sending, error) {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	came := map[string]Sending{}
	s, err := a.dialIMAP(ctx, nil)
	for err == nil {
		err = s.latestSenders(a.imap.Inbox, 100, func(h mail.Header, at time.Time) {
			for _, subject := range subjects {
				if !strings.Contains(h.Get("Subject"), subject) { // a filter may have put a tag before it
					continue
				}
				found := Sending{Shown: addressIn(h, "From"), At: at}
				if agent := addressIn(h, "Sender"); agent != found.Shown {
					found.Agent = agent
				}
				came[subject] = found
			}
		})
		if len(came) == len(subjects) || ctx.Err() != nil {
			return came, nil
		}
		select {
		case <-ctx.Done():
			return came, nil
		case <-time.After(time.Second):
		}
	}
	return came, err
}

// latestSenders offers the sender's headers and the subject of a folder's last mails, oldest first.
func (s *session) latestSenders(folder string, most uint32, each func(mail.Header, time.Time)) error {
	fields := []string{"From", "Sender", "X-Google-Original-From", "Subject"}
	return s.latestHeaders(folder, most, fields, func(header []byte, at time.Time) {
		if parsed, err := mail.ReadMessage(bytes.NewReader(header)); err == nil {
			each(parsed.Header, at)
		}
	})
}

// addressIn is empty for a header that is missing or cannot be read.
func addressIn(h mail.Header, name string) string {
	a, _ := message.ParseAddress(h.Get(name))
	return strings.ToLower(a.Address)
}
