package audit

import "encoding/binary"

// ThisEvent stands in a Row for the number of the event that commits to it,
// which is not known until that event is stored.
const ThisEvent = -1

// Row is what a proposal's last event commits to, in Data.State: the stored
// columns of the proposal, but for its search text and the time it is next looked at.
type Row struct {
	ID, Action, Agent, Status, Verdict, Digest string
	Place, Waiting, Restricted                 string
	Desk, Category, Thread, Mail               string
	CreatedAt, ExpiresAt, Runnable             int64
	Revision, Outcome                          int64
	State                                      []byte
}

// Sum hashes the row. Stored events depend on this layout for ever.
func (r Row) Sum() string {
	b := appendTexts(make([]byte, 0, 1024), r.ID, r.Action, r.Agent, r.Status, r.Verdict, r.Digest,
		r.Place, r.Waiting, r.Restricted, r.Desk, r.Category, r.Thread, r.Mail)
	for _, n := range []int64{r.CreatedAt, r.ExpiresAt, r.Runnable, r.Revision, r.Outcome} {
		b = binary.BigEndian.AppendUint64(b, uint64(n))
	}
	return Sum("", append(b, r.State...))
}

// MailSum commits to a received mail, and to what was wrong with it.
func MailSum(salt, problem string, raw []byte) string {
	return Sum(string(appendTexts(nil, salt, problem)), raw)
}
