package identity

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"time"

	"golang.org/x/sync/errgroup"
)

// maxMailedLinks is how many unused mailed links an address may have at once, on
// all nodes together. Whoever asks for them in another's name locks nobody out,
// since each of them works.
const maxMailedLinks = 3

// maxAsked is how many requests for a link may wait to be looked at, and how many links may be on their way out.
const maxAsked = 256

const sendTimeout = time.Minute

// ErrNoMail says that the mail server is taking mail for nobody.
var ErrNoMail = errors.New("the mail server is not taking mail")

// A Mailer is how links reach people. Every member is required.
type Mailer struct {
	// Send delivers a plain mail.
	Send func(ctx context.Context, to, subject, text string) error
	// Check finds out whether the server would take a mail, and sends none.
	Check func(context.Context) error
	// Report is told how each Send ended, and with no address each Check. The
	// error does not hold the address.
	Report func(ctx context.Context, to string, err error)
}

// Mails reports whether a link can be asked for.
func (s *Sessions) Mails() bool {
	return s.opts.Mailer != nil && (s.opts.MailedLinks == nil || *s.opts.MailedLinks)
}

// Ask has a link mailed to an address from Normalise, if it may sign in. That
// is found out later, by Run, so that neither the answer nor the time that it
// takes tells who is known. The refusals are ErrTooMany and ErrNoMail. After
// the second the link is still tried, in case the server is back.
func (s *Sessions) Ask(r *http.Request, address, next string) error {
	if !s.asks.take(r) {
		return ErrTooMany
	}
	select {
	case s.asked <- Ticket{Kind: MailedLink, Address: address, Next: next}:
	default:
		return ErrTooMany
	}
	if s.mailIsDown(r.Context()) {
		return ErrNoMail
	}
	return nil
}

// Run mails the links that are asked for, until ctx ends. Each has a connection
// of its own, so one that hangs holds up no other. Whoever loses a link to a
// restart or a failed delivery asks again.
func (s *Sessions) Run(ctx context.Context) {
	var sending errgroup.Group
	sending.SetLimit(maxAsked)
	defer sending.Wait() //nolint:errcheck // each returns nil
	for {
		select {
		case <-ctx.Done():
			return
		case c := <-s.checks:
			sending.Go(func() error { s.check(ctx, c); return nil })
		case t := <-s.asked:
			token, err := s.issueMailed(ctx, t)
			if token != "" && err == nil {
				sending.Go(func() error { s.mail(ctx, t.Address, token); return nil })
			} else if err != nil && !errors.Is(err, ErrTooMany) && ctx.Err() == nil {
				s.opts.Log.Error("a sign-in link was not made", "error", err)
			}
		}
	}
}

// issueMailed returns no token for an address that may not sign in.
func (s *Sessions) issueMailed(ctx context.Context, t Ticket) (token string, _ error) {
	if admitted, err := s.opts.Tickets.MaySignIn(ctx, t.Address); !admitted {
		return "", err
	}
	return s.issue(ctx, t, MailedLinkFor, maxMailedLinks)
}

func (s *Sessions) mail(ctx context.Context, to, token string) {
	text := fmt.Sprintf("Open this link to sign in to Countersign as %s:\n\n%s\n\n"+
		"It works once, for %.0f minutes. Whoever has it can act in your name, so do not forward it.\n\n"+
		"If you did not ask for it, you can ignore this mail.\n", to, s.linkURL(token), MailedLinkFor.Minutes())
	sending, cancel := context.WithTimeout(ctx, sendTimeout)
	defer cancel()
	err := s.opts.Mailer.Send(sending, to, "Sign in to Countersign", text)
	if ctx.Err() != nil {
		return
	}
	if err != nil {
		// A link that never arrived must not count against its owner.
		_, voided := s.opts.Tickets.SpendTicket(ctx, hash(token))
		// A server may quote the link, or an address that must stay erasable.
		quoted := regexp.MustCompile("(?i)" + regexp.QuoteMeta(to) + "|" + token)
		err = errors.New(quoted.ReplaceAllString(errors.Join(orSilence(sending, err), voided).Error(), "…"))
		s.opts.Log.Error("a sign-in link was not mailed", "error", err)
	}
	s.opts.Mailer.Report(ctx, to, err)
}

// orSilence names the cause of an error that came of hanging up on a silent server.
func orSilence(ctx context.Context, err error) error {
	if err != nil && ctx.Err() != nil {
		return errors.New("the mail server did not answer in time")
	}
	return err
}
