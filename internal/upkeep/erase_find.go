package upkeep

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/ledger"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/store"
)

// Selection is the content that an erasure would remove.
type Selection struct {
	Proposals []string `json:"proposals"` // sorted
	Mails     []string `json:"mails"`
	// Events are about no proposal: standing grants and pauses.
	Events []int64 `json:"events"`
	// Rehearsed are the past mails that a rehearsal keeps.
	Rehearsed []string `json:"rehearsed"`

	address string // empty for a selection by age
}

func (s Selection) code() string {
	if s.address == "" {
		return audit.ByAge
	}
	return audit.ByRequest
}

// Older selects the proposals that were made before a time and have ended, and
// the mails that came before it.
func (u Upkeep) Older(ctx context.Context, c identity.Caller, before time.Time) (Selection, error) {
	if err := gate.MustOperate(c); err != nil {
		return Selection{}, err
	}
	proposals, mails, err := u.store.Read(ctx).Older(before)
	rehearsed, errRehearsed := u.store.Read(ctx).RehearsedBefore(before)
	slices.Sort(proposals)
	return Selection{
		Proposals: append([]string{}, proposals...), Mails: append([]string{}, mails...), Events: []int64{}, Rehearsed: append([]string{}, rehearsed...),
	}, errors.Join(err, errRehearsed)
}

// Concerning selects one person's content: whatever holds their address, every
// mail of a thread that they wrote in (the others quote theirs), the replies to
// those mails, and what the stops of all these blocked (that quotes the no).
func (u Upkeep) Concerning(ctx context.Context, c identity.Caller, address string, progress ledger.Progress) (Selection, error) {
	if err := gate.MustOperate(c); err != nil {
		return Selection{}, err
	}
	parsed, err := message.ParseAddress(address)
	if err != nil {
		return Selection{}, gate.Refuse(gate.Invalid, "invalid_request", "%q is not a mail address.", address)
	}
	s := Selection{address: strings.ToLower(parsed.Address), Events: []int64{}}
	f := finder{
		q: u.store.Read(ctx), mention: audit.MentionOf(s.address), sender: u.gate.Key("address", s.address),
		proposals: map[string]bool{}, mails: map[string]bool{},
	}
	if err := f.inMails(); err != nil {
		return s, err
	}
	if s.Rehearsed, err = f.inRehearsals(); err != nil {
		return s, err
	}
	err = ledger.Of(u.gate).ReadLog(ctx, c, ledger.Reading{Content: true, Progress: progress}, func(e audit.Event) error {
		if e.Proposal != "" {
			return f.inEvent(e)
		}
		if (e.Kind == audit.StandingGranted || e.Kind == audit.Paused) && f.mention.InJSON(e.Content) {
			s.Events = append(s.Events, e.Seq)
		}
		return nil
	})
	if err == nil {
		err = f.replies()
	}
	s.Proposals, s.Mails = slices.AppendSeq([]string{}, maps.Keys(f.proposals)), slices.AppendSeq([]string{}, maps.Keys(f.mails))
	slices.Sort(s.Proposals)
	slices.Sort(s.Mails)
	return s, err
}

// A finder gathers one person's proposals and mails.
type finder struct {
	q                store.Queries
	mention          audit.Mention
	sender           string
	proposals, mails map[string]bool
}

func (f finder) inMails() error {
	for after := ""; ; {
		page, err := f.q.MailPage(after)
		if err != nil || len(page) == 0 {
			return err
		}
		for _, head := range page {
			after = head.ID
			if err := f.inMail(head); err != nil {
				return err
			}
		}
	}
}

func (f finder) inMail(head store.Mail) error {
	wrote := head.Sender == f.sender
	if !wrote && head.Salt != "" {
		stored, err := f.q.Mail(head.ID)
		if err != nil {
			return err
		}
		wrote = wroteIt(f.mention, stored.Raw)
		if f.mention.In([]byte(stored.Problem)) || slices.ContainsFunc(message.Texts(stored.Raw), f.mention.In) {
			f.mails[head.ID] = true
		}
	}
	if !wrote {
		return nil
	}
	thread, err := f.q.MailsIn(head.Thread)
	for _, id := range thread {
		f.mails[id] = true
	}
	return err
}

func (f finder) inEvent(e audit.Event) error {
	theirs := f.mention.InJSON(e.Payload) || f.mention.InJSON(e.Content)
	if f.proposals[e.Proposal] || !theirs && (e.Kind != audit.Proposed || e.Status != approval.Blocked || e.Erased()) {
		return nil
	}
	p, err := f.q.Proposal(e.Proposal)
	if err != nil || !theirs && !f.proposals[p.StoppedBy] {
		return err
	}
	if f.proposals[p.ID] = true; p.MailID != "" && theirs {
		f.mails[p.MailID] = true
	}
	return nil
}

func (f finder) replies() error {
	for id := range f.mails {
		head, err := f.q.MailHead(id)
		if err != nil {
			return err
		}
		replies, err := f.q.RepliesTo(head)
		if err != nil {
			return err
		}
		for _, reply := range replies {
			f.proposals[reply] = true
		}
	}
	return nil
}
