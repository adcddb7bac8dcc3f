package mailbox

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
)

const (
	// longestGap is how long after a desk has gone a new one may be taken for its
	// successor with nothing to show for it.
	longestGap = 7 * 24 * time.Hour
	// fewStrays is the most old mail that is taken to have been moved into a folder.
	// More than that is the backlog of another one.
	fewStrays = 20
	// infix stands between the desk and the account in the name of a place.
	infix = "/imap/"
)

// A likeness is how sure it is that a stored place is that of an open folder.
type likeness int

const (
	unrelated likeness = iota
	successor          // its desk is this one or is gone, and nothing else agrees
	alike              // the account and folder agree, or the UIDVALIDITY, which need not be unique
	same               // the folder holds its mail
)

// resume finds the folder's place. A name is only the quick way to it: a desk,
// a username, a host and a folder can all be spelt anew, so failing that the
// place is known by the mail in it.
func (w *watch) resume(ctx context.Context) error {
	cursors, err := w.keeper.Cursors(ctx)
	if err != nil {
		return err
	}
	desk, _ := w.keeper.Desks()
	name := desk + infix + w.address()
	if own, err := loadPlace(cursors, name); err == nil && own.Validity == w.opened.UIDValidity {
		w.place, w.place.Sent = own, w.sent
		return nil
	}
	found, err := w.list(ctx, 1)
	if err != nil {
		return err
	}
	// What came after the folder was opened is new in any case.
	found = slices.DeleteFunc(found, func(l listing) bool { return w.opened.UIDNext != 0 && l.UID >= w.opened.UIDNext })
	var best place
	var likeliest likeness
	for _, stored := range slices.Sorted(maps.Keys(cursors)) {
		if !strings.Contains(stored, infix) || strings.HasSuffix(stored, backlogSuffix) {
			continue
		}
		p, err := loadPlace(cursors, stored)
		if err != nil {
			return fmt.Errorf("the stored cursor %s: %w", stored, err)
		}
		if like := w.likeness(p, found); like > likeliest || like == likeliest && like > unrelated && p.Looked.After(best.Looked) {
			best, likeliest = p, like
		}
	}
	var replaced []string
	if likeliest >= alike && !w.anothers(best) {
		replaced = []string{best.name}
	}
	w.place = best.carriedTo(w.opened.UIDValidity, found, likeliest)
	w.place.name, w.place.Sent = name, w.sent
	return w.place.saveWhole(ctx, w.keeper, replaced...)
}

// address names the account and the folder. The host is no part of it.
func (w *watch) address() string { return strings.ToLower(w.account.imap.Username) + "/" + w.folder }

// anothers reports whether a place is in the name of another of today's desks.
func (w *watch) anothers(p place) bool {
	desk, _, _ := strings.Cut(p.name, infix)
	_, others := w.keeper.Desks()
	return slices.Contains(others, desk)
}

func (w *watch) likeness(p place, found []listing) likeness {
	desk, address, _ := strings.Cut(p.name, infix)
	own, _ := w.keeper.Desks()
	named, numbered := strings.EqualFold(address, w.address()), p.Validity == w.opened.UIDValidity
	dated := !p.Looked.IsZero()
	switch {
	case w.anothers(p) && (!named || !numbered), !named && w.ofSent(p) != w.sent:
		return unrelated
	case p.isOf(found, numbered), !dated && (named || numbered):
		return same
	case named || numbered:
		return alike
	case desk == own || !dated || time.Since(p.Looked) < longestGap:
		return successor
	}
	return unrelated
}

// ofSent reports whether a place is that of a Sent folder. One that does not
// say when it was looked at does not say that either, and goes by its name.
func (w *watch) ofSent(p place) bool {
	if !p.Looked.IsZero() {
		return p.Sent
	}
	return slices.ContainsFunc(append([]string{w.account.imap.Sent}, sentUse.names...), func(folder string) bool {
		name, folder := strings.ToLower(p.name), strings.ToLower(folder)
		return strings.HasSuffix(name, "/"+folder) || strings.HasSuffix(name, "."+folder)
	})
}

// isOf reports whether a folder holds one of the place's mails under its old
// number, or most of them. One alone may have been sent to two mailboxes.
func (p *place) isOf(found []listing, numbered bool) bool {
	prints := map[uint64]bool{}
	for _, l := range found {
		if prints[l.Print] = true; numbered && slices.Contains(p.Marks, l.mark) {
			return true
		}
	}
	known := p.backlog
	if len(p.Marks) > 0 {
		known = nil
		for _, m := range p.Marks {
			known = append(known, m.Print)
		}
	}
	present := 0
	for _, fingerprint := range known {
		if prints[fingerprint] {
			present++
		}
	}
	return present > 1 && 2*present > len(known)
}

// carriedTo returns the place from which a folder with that mail is read. The
// less sure it is that this is the same folder, the more of its mail is backlog
// or goes to a person.
func (p place) carriedTo(validity uint32, found []listing, like likeness) place {
	if like == same && p.Validity == validity {
		return p
	}
	next := place{Validity: validity, Looked: p.Looked, backlog: p.backlog}
	if next.Looked.IsZero() {
		next.Looked = time.Now().Add(-longestGap)
	}
	var old []uint64
	for _, l := range found {
		next.Doubted.UID = l.UID
		if l.failure == nil && !p.inBacklog(l.Print) && (like == unrelated || l.Received < next.surelySeen().Unix()) {
			old = append(old, l.Print)
		}
	}
	if like >= alike {
		next.Doubted.Before = next.surelySeen()
	}
	if like < alike || like == alike && len(old) > fewStrays {
		next.backlog = append(next.backlog, old...)
	}
	if like == unrelated {
		next.Looked = time.Now()
		for _, l := range found {
			if l.failure == nil {
				next.pass(l.mark)
			}
		}
	}
	return next
}
