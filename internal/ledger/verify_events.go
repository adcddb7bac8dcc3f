package ledger

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/store"
)

// events checks those with after < seq <= upTo, which must be exactly the leaves if there are any.
func (v *verifier) events(after, upTo int64, leaves []audit.Leaf) error {
	sealed := leaves != nil
	missingBelow := func(seq int64) {
		n := 0
		for n < len(leaves) && leaves[n].Seq < seq {
			n++
		}
		if n == 1 {
			v.found(audit.Finding{Code: audit.EventMissing, Event: leaves[0].Seq, Message: "it was sealed, and is missing"})
		} else if n > 1 {
			v.found(audit.Finding{Code: audit.EventMissing, Event: leaves[0].Seq,
				Message: fmt.Sprintf("the %d sealed events from here to event %d are missing", n, leaves[n-1].Seq)})
		}
		leaves = leaves[n:]
	}
	for after < upTo {
		page, err := v.q.EventPage(store.EventFilter{Content: true, SeesAll: true}, after, upTo)
		if err != nil {
			return err
		}
		after = upTo
		for _, e := range page {
			after = e.Seq
			if missingBelow(e.Seq); sealed {
				v.found(againstLeaves(e, leaves)...)
			}
			if len(leaves) > 0 && leaves[0].Seq == e.Seq {
				leaves = leaves[1:]
			}
			if err := v.event(e); err != nil {
				return err
			}
		}
		v.tell(min(after, v.last))
	}
	missingBelow(upTo + 1)
	return nil
}

// againstLeaves checks an event that lies in the range of a seal's leaves.
func againstLeaves(e audit.Event, leaves []audit.Leaf) []audit.Finding {
	switch i := slices.IndexFunc(leaves, func(l audit.Leaf) bool { return l.Seq == e.Seq }); {
	case i < 0:
		return []audit.Finding{e.Found(audit.EventInserted, "it was put in after its neighbours were sealed")}
	case leaves[i] != e.Leaf():
		return []audit.Finding{e.Found(audit.EventChanged, "it is not the event that was sealed in this place")}
	}
	return nil
}

func (v *verifier) event(e audit.Event) error {
	v.Events++
	v.found(e.Check()...)
	v.found(v.moves.Take(e)...)
	if e.Erased() {
		v.emptied[e.Seq>>6] |= 1 << (e.Seq & 63)
	}
	if e.Kind == audit.Proposed {
		v.proposed++
	}
	if e.Kind != audit.MailReceived && e.Kind != audit.Erased && e.Kind != audit.PolicyAdopted {
		return nil
	}
	d, unreadable := e.Details()
	switch {
	case unreadable != nil:
		v.found(e.Found(audit.EventChanged, "its details cannot be read"))
	case e.Kind == audit.MailReceived:
		v.Mails++
		found, err := checkMail(v.q, e, d)
		v.found(found...)
		return err
	case e.Kind == audit.PolicyAdopted:
		v.policies[d.PolicyDigest] = d.PolicyVersion
	default:
		v.Erasures++
		for _, seq := range d.Emptied {
			if v.emptied[seq>>6]&(1<<(seq&63)) == 0 {
				v.found(audit.Finding{Code: audit.FalseErasure, Event: seq, Proposal: e.Proposal,
					Message: fmt.Sprintf("event %d erased it, but it is not empty", e.Seq)})
			}
			v.emptied[seq>>6] &^= 1 << (seq & 63)
		}
	}
	return nil
}

const unloggedErasure = "its content is gone, and the log has no erasure of it"

// erasures finds the emptied events that no erasure owned to.
func (v *verifier) erasures() error {
	for _, word := range slices.Sorted(maps.Keys(v.emptied)) {
		for bit := range int64(64) {
			if v.emptied[word]&(1<<bit) == 0 {
				continue
			}
			e, err := v.q.Event(word<<6 | bit)
			if err != nil {
				return err
			}
			v.found(e.Found(audit.FalseErasure, unloggedErasure))
		}
	}
	return nil
}

// checkMail compares a stored mail with the event of its arrival.
func checkMail(q store.Queries, arrival audit.Event, d audit.Data) ([]audit.Finding, error) {
	wrong := func(code, message string) ([]audit.Finding, error) {
		return []audit.Finding{{Code: code, Event: arrival.Seq, Mail: d.Mail, Message: message}}, nil
	}
	m, err := q.Mail(d.Mail)
	switch erased := m.Salt == "" && m.Problem == "" && len(m.Raw) == 0; {
	case errors.Is(err, store.ErrNotFound):
		return wrong(audit.MailChanged, "the mail is missing")
	case err != nil:
		return nil, err
	case m.Desk != d.Desk || string(m.Kind) != d.Code || !erased && m.Sum() != d.MailDigest:
		return wrong(audit.MailChanged, "the stored mail differs from the one that was received")
	case !erased:
		return nil, nil
	}
	erasure, err := q.MailErasure(m.ID)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return nil, err
	}
	if said, _ := erasure.Details(); erasure.Kind != audit.Erased || said.Mail != m.ID {
		return wrong(audit.FalseErasure, unloggedErasure)
	}
	return nil, nil
}

func (v *verifier) strayMails() error {
	if stray := v.rows.Mails - v.Mails; stray > 0 {
		v.found(audit.Finding{Code: audit.MailChanged, Message: fmt.Sprintf("it has no arrival for %d of the stored mails", stray)})
	}
	return nil
}

func (v *verifier) storedPolicies() error {
	wrong := func(version int, digest, how string) {
		v.found(audit.Finding{Code: audit.PolicyChanged, Message: fmt.Sprintf("policy version %d (%s) %s", version, digest, how)})
	}
	stored, err := v.q.Policies()
	for _, p := range stored {
		if version, adopted := v.policies[p.Digest]; !adopted || version != p.Version {
			wrong(p.Version, p.Digest, "is stored, and was never adopted")
		} else if fmt.Sprintf("sha256:%x", sha256.Sum256([]byte(p.Text))) != p.Digest {
			wrong(p.Version, p.Digest, "has a stored text that differs from its digest")
		}
		delete(v.policies, p.Digest)
	}
	for _, digest := range slices.Sorted(maps.Keys(v.policies)) {
		wrong(v.policies[digest], digest, "was adopted, and its text is missing")
	}
	return err
}
