package preview

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

const (
	// MaxAnswer is the longest answer that is read, in bytes.
	MaxAnswer = 16 << 20
	// MaxKept is the longest that is stored and shown.
	MaxKept = 256 << 10

	maxCause = 300
)

// Read makes a Result of an answer. sum is a keyed hash.
func (c Call) Read(a Answer, sum func(...string) string) Result {
	r := Result{Step: c.Step, Label: c.Label, Show: c.Show, Against: c.Against, State: Failed, passing: a.Passing}
	hides := c.Payload.Hides()
	switch {
	case a.Failure != "":
		r.Cause = a.Failure
	case c.meansAbsent(a.Refusal):
		r.State = Absent
	case a.Refusal != "" && hides:
		r.Cause = "it answered with an error"
	case a.Refusal != "":
		r.Cause = fmt.Sprintf("it answered: %.*s", maxCause, strings.ToValidUTF8(a.Refusal, "\ufffd"))
	case len(a.Text)+len(a.Structured) > MaxAnswer:
		r.Cause = "its answer is larger than 16 MiB"
	default:
		if err := c.keep(&r, a, hides, sum); err != nil {
			r.Cause = err.Error()
		}
	}
	return r
}

// meansAbsent looks only at how an error begins: the rest may quote what the agent wrote.
func (c Call) meansAbsent(refusal string) bool {
	return slices.ContainsFunc(c.Absent, func(start string) bool {
		return strings.HasPrefix(refusal, start) || strings.HasPrefix(refusal, "Error: "+start)
	})
}

func (c Call) keep(r *Result, a Answer, hides bool, sum func(...string) string) error {
	data, err := c.data(a)
	if err != nil {
		return err
	}
	text := data.String()
	if data == "" || data.Kind() == proposal.String {
		if data == "" {
			text = a.Text
		}
		text = c.withoutLines(text)
		data = proposal.Text(text)
	}
	whole := sum("preview", string(data.Kind()), text)
	switch {
	case c.Show == policy.ShowCount:
		if r.Content, err = count(data); err != nil {
			return err
		}
	case hides:
		r.Withheld = Hidden
	case !utf8.ValidString(text):
		r.Withheld = NotUTF8
	case c.Against != "" && !a.Exact && strings.Contains(text, "\ufffd"):
		r.Withheld = Garbled
	case len(text) > MaxKept:
		r.Withheld = TooLong
	case strings.ContainsRune(text, 0):
		r.Withheld = NotText
	default:
		r.Content = data
	}
	r.State, r.Sum = Found, whole
	return nil
}

// data returns the part of an answer that counts, with its keys in order, or "" if the answer is to be read as text.
func (c Call) data(a Answer) (proposal.Value, error) {
	// A file that happens to be JSON is compared as it is written.
	againstText := c.Against != "" && proposal.At(c.Payload.Args(), c.Against).Kind() == proposal.String
	if c.Pick == "" && (c.Show == policy.ShowPatch || c.Show == policy.ShowEdits || againstText) {
		return "", nil
	}
	for _, text := range []string{a.Text, string(a.Structured)} {
		var data proposal.Value
		if proposal.Decode([]byte(text), &data) != nil {
			continue
		}
		if c.Pick != "" {
			if data = proposal.Value(gjson.Get(string(data), c.Pick).Raw); data == "" {
				continue
			}
		} else if a.Text != "" && text != a.Text && c.Show != policy.ShowCount {
			break // a tool's text is written for reading
		}
		return proposal.Value(proposal.Encode(c.withoutMembers(data.Tree()))), nil
	}
	if c.Pick != "" {
		return "", fmt.Errorf("its answer has no %s", c.Pick)
	}
	return "", nil
}

func (c Call) withoutMembers(node any) any {
	switch node := node.(type) {
	case map[string]any:
		for _, name := range c.Ignore {
			delete(node, name)
		}
		for _, member := range node {
			c.withoutMembers(member)
		}
	case []any:
		for _, item := range node {
			c.withoutMembers(item)
		}
	}
	return node
}

// withoutLines drops each line that reads "NAME: value" for an ignored name.
func (c Call) withoutLines(text string) string {
	if len(c.Ignore) == 0 {
		return text
	}
	var b strings.Builder
	for line := range strings.Lines(text) {
		if name, _, named := strings.Cut(line, ":"); !named || !slices.Contains(c.Ignore, name) {
			b.WriteString(line)
		}
	}
	return b.String()
}

func count(data proposal.Value) (proposal.Value, error) {
	if data.Kind() == proposal.Array {
		return proposal.Value(strconv.Itoa(len(data.Items()))), nil
	}
	n, err := strconv.ParseUint(strings.TrimSpace(data.String()), 10, 63)
	if err != nil {
		return "", errors.New("its answer is neither a list nor a whole number")
	}
	return proposal.Value(strconv.FormatUint(n, 10)), nil
}
