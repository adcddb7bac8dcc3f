package audit

import (
	"cmp"
	"encoding/json"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/proposal"
)

// Line is an event as it is exported. Its JSON parts are the stored bytes, so
// numbers are as they were written and the digests can be checked again.
type Line struct {
	Seq           int64           `json:"seq"`
	At            time.Time       `json:"at"`
	Kind          Kind            `json:"kind"`
	Proposal      string          `json:"proposal,omitempty"`
	Actor         string          `json:"actor"`
	Status        approval.Status `json:"status,omitempty"`
	Digest        string          `json:"digest,omitempty"`
	Data          json.RawMessage `json:"data"`
	Payload       json.RawMessage `json:"payload,omitempty"`
	Content       json.RawMessage `json:"content,omitempty"`
	ContentDigest string          `json:"content_digest,omitempty"`
	Salt          string          `json:"salt,omitempty"`
	Erased        bool            `json:"erased,omitempty"`
}

// Line returns the event as it is exported.
func (e Event) Line() Line {
	return Line{
		Seq: e.Seq, At: e.At, Kind: e.Kind, Proposal: e.Proposal, Actor: e.Actor, Status: e.Status, Digest: e.Digest,
		Data: asJSON(e.Data), Payload: asJSON(e.Payload), Content: asJSON(e.Content),
		ContentDigest: e.ContentDigest, Salt: e.Salt, Erased: e.Erased(),
	}
}

// asJSON gives damaged JSON as a string, so that a damaged log can still be read.
func asJSON(stored []byte) json.RawMessage {
	if len(stored) == 0 {
		return nil
	} else if !json.Valid(stored) {
		return proposal.Encode(string(stored))
	}
	return stored
}

// Columns names the Cells.
func Columns() []string {
	return []string{"seq", "at", "kind", "proposal", "actor", "status", "action", "verdict", "code", "via", "owners",
		"policy_version", "waited_ms", "open_ms", "digest", "erased", "data", "payload", "content"}
}

// Cells returns the event as a row of a spreadsheet, in which nothing is a formula.
func (e Event) Cells() []string {
	d, _ := e.Details() // what cannot be read is still in the data cell
	owners := d.Owners
	if len(owners) == 0 {
		for _, a := range d.Approvers {
			owners = append(owners, a.Owner)
		}
	}
	cells := []string{count(e.Seq), e.At.Format(time.RFC3339Nano), string(e.Kind), e.Proposal, e.Actor, string(e.Status),
		d.Action, string(d.Verdict), cmp.Or(d.Code, strings.Join(d.Codes, " ")), d.Via, strings.Join(owners, " "),
		count(int64(d.PolicyVersion)), count(d.WaitedMS), count(d.OpenMS), e.Digest, strconv.FormatBool(e.Erased()),
		string(e.Data), string(e.Payload), string(e.Content)}
	for i, text := range cells {
		cells[i] = inert(text)
	}
	return cells
}

func count(n int64) string {
	if n == 0 {
		return ""
	}
	return strconv.FormatInt(n, 10)
}

// maxCell is under the 32,767 characters past which a spreadsheet spills a cell into new ones.
const maxCell = 32_000

// A spreadsheet that expects semicolons or tabs starts a cell at each. In JSON these escapes mean the same.
var separators = strings.NewReplacer(";", `\u003b`, "\t", `\t`, "\r", `\r`, "\n", `\n`)

func inert(text string) string {
	if text = separators.Replace(text); len(text) > maxCell {
		text = strings.ToValidUTF8(text[:maxCell], "") + "… (cut here: JSON Lines has it whole)"
	}
	if start := strings.TrimLeftFunc(text, unicode.IsSpace); strings.IndexAny(start, "=+-@＝＋－＠") == 0 {
		return "'" + text
	}
	return text
}
