package doctor

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/config"
	"github.com/countersign-project/countersign/internal/desk/mailbox"
	"github.com/countersign-project/countersign/internal/message"
)

const (
	signedInToSend = "signed in; no mail was sent"
	runProbe       = "run countersign doctor --probe, which mails only the desk's own mailbox"
	allowSender    = "let the mailbox send as this address (Gmail: Send mail as; Microsoft 365: Send As, and SendFromAliasEnabled for an alias), then " + runProbe
)

// sending checks that a desk can send, where its copies go, and whether its replies keep their From.
func (d doctor) sending(check string, given *config.Desk, account *mailbox.Account) {
	if other := account.CopiesGoTo(); other != "" {
		d.fail(check, "the server keeps a copy of each reply in the mailbox of "+other+", who signs in to it, so restricted replies are not sent",
			"sign in to SMTP as the desk's own mailbox; on Microsoft 365, use oauth with no smtp host")
	}
	d.remote(check, func(ctx context.Context, d doctor) { d.server(check, given, account.CheckSending(ctx), signedInToSend) })
	d.remote("desk "+d.desk+": From", func(ctx context.Context, d doctor) { d.senders(ctx, d.desk, given, account) })
}

// senders goes by the provider's own list where there is one, and otherwise by the latest mail that tells.
func (d doctor) senders(ctx context.Context, name string, given *config.Desk, account *mailbox.Account) {
	check, addresses := "desk "+name+": From", addressesOf(given)
	allowed, unlisted := account.SendAs(ctx)
	latest := d.probed(name, account)
	if allowed == nil && account.Receives() {
		rewritten, _ := account.Rewritten(ctx) // the check of IMAP tells of an error
		for _, s := range rewritten {
			if s.At.After(latest[s.Wrote].At) {
				latest[s.Wrote] = s
			}
		}
	}
	var kept, unknown []string
	for _, address := range addresses {
		s, seen := latest[address]
		day := s.At.Format(time.DateOnly)
		switch {
		case slices.Contains(allowed, address), allowed == nil && seen && s.Shown == address && s.Agent == "":
			kept = append(kept, address)
		case allowed != nil:
			d.fail(check, "Gmail does not list "+address+" as a sender of this mailbox, and would put another address in its replies", allowSender)
		case seen && s.Shown != address:
			d.fail(check, fmt.Sprintf("a mail from %s left as %s on %s, so a reply's sender would not be the approved one", address, s.Shown, day), allowSender)
		case seen:
			d.fail(check, fmt.Sprintf("a mail from %s was shown on %s as sent by %s on its behalf", address, day, s.Agent), allowSender)
		case !strings.EqualFold(address, account.Own()) || account.CopiesGoTo() != "":
			unknown = append(unknown, address)
		}
	}
	if len(kept) > 0 {
		d.ok(check, "replies keep their sender %s", few(kept))
	}
	if len(unknown) == 0 {
		return
	}
	doubt, fix := "it is not known whether the provider lets replies leave from "+few(unknown), runProbe
	if unlisted != nil {
		doubt += "; " + unlisted.Error()
	}
	if !account.Receives() {
		fix = "give the desk imap, and " + fix
	}
	d.warn(check, doubt, fix, d.of("").run("doctor --probe"))
}

// addressesOf returns every address that a desk's reply can have in From, in small letters.
func addressesOf(given *config.Desk) (addresses []string) {
	for _, text := range append([]string{given.From}, given.Aliases...) {
		if a, err := message.ParseAddress(text); err == nil && !slices.Contains(addresses, strings.ToLower(a.Address)) {
			addresses = append(addresses, strings.ToLower(a.Address))
		}
	}
	return addresses
}
