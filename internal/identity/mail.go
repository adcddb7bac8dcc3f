package identity

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"
)

// maxMailedLinks is how many unused mailed links an address may have at once, on
// all nodes together. Whoever asks for them in another's name locks nobody out,
// since each of them works.
const maxMailedLinks = 3

// maxAsked is how many requests for a link may wait to be looked at.
const maxAsked = 256

const sendTimeout = time.Minute

// Mails reports whether a link can be asked for.
func (s *Sessions) Mails() bool {
	return s.opts.Send != nil && (s.opts.MailedLinks == nil || *s.opts.MailedLinks)
}

// Ask has a link mailed to an address from Normalise, if it may sign in. That
// is found out later, by Run, so that neither the answer nor the time that it
// takes tells who is known. The only refusal is ErrTooMany.
func (s *Sessions) Ask(r *http.Request, address, next string) error {
	if !s.asks.take(r) {
		return ErrTooMany
	}
	select {
	case s.asked <- Ticket{Kind: MailedLink, Address: address, Next: next}:
		return nil
	default:
		return ErrTooMany
	}
}

// Run mails the links that are asked for, until ctx ends. Whoever loses one to
// a restart or a failed delivery asks again.
func (s *Sessions) Run(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case t := <-s.asked:
			if err := s.mail(ctx, t); err != nil && !errors.Is(err, ErrTooMany) && ctx.Err() == nil {
				s.opts.Log.Error("a sign-in link was not mailed", "error", err)
			}
		}
	}
}

func (s *Sessions) mail(ctx context.Context, t Ticket) error {
	if admitted, err := s.opts.Tickets.MaySignIn(ctx, t.Address); !admitted {
		return err
	}
	token, err := s.issue(ctx, t, MailedLinkFor, maxMailedLinks)
	if err != nil {
		return err
	}
	text := fmt.Sprintf("Open this link to sign in to Countersign as %s:\n\n%s\n\n"+
		"It works once, for %.0f minutes. Whoever has it can act in your name, so do not forward it.\n\n"+
		"If you did not ask for it, you can ignore this mail.\n", t.Address, s.linkURL(token), MailedLinkFor.Minutes())
	sending, cancel := context.WithTimeout(ctx, sendTimeout)
	defer cancel()
	if err := s.opts.Send(sending, t.Address, "Sign in to Countersign", text); err != nil {
		// A link that never arrived must not count against its owner.
		_, voided := s.opts.Tickets.SpendTicket(ctx, hash(token))
		return errors.Join(err, voided)
	}
	return nil
}
