package cli

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/countersign-project/countersign/internal/proposal"
)

func TestProposalsAreReadHoweverTheyAreLaidOut(t *testing.T) {
	const a, b = `{"action":"a"}`, `{"action":"b"}`
	for _, c := range []struct{ text, actions, says string }{
		{a + "\r\n\r\n" + b, "ab", ""},
		{"\ufeff" + a + b + "\n", "ab", ""},
		{"\xff\xfe{\x00}\x00\n\x00", "", ""},
		{"[\n" + a + ",\n" + b + "\n]\n" + a, "aba", ""},
		{" \n", "", "f holds no proposal"},
		{"[]", "", "f holds no proposal"},
		{"[" + a, "a", "f:1: the JSON ends too early"},
		{a + "\n" + `{"action":`, "a", "f:2: the JSON ends too early"},
		{a + "\n\nnull", "a", "f:3: the JSON must be an object"},
		{"[" + a + ",\n[" + b + "]]", "a", "f:2: the JSON must be an object"},
		{a + "\n}", "a", "f:2: this is not valid JSON"},
		{"[" + a + ",\n{\n\"action\": \"b\",\n}]", "a", "f:4: this is not valid JSON"},
		{"[" + a + "\n" + b + "]", "a", "f:2: this is not valid JSON"},
		{a + "\n" + `{"args":{"x":` + strings.Repeat("[", 40) + strings.Repeat("]", 40) + "}}", "a", "f:2: the JSON is nested"},
	} {
		for _, r := range []io.Reader{strings.NewReader(c.text), iotest.OneByteReader(strings.NewReader(c.text))} {
			var actions string
			err := eachProposal("f", r, func(p proposal.Request) error { actions += p.Action; return nil })
			if actions != c.actions || (err == nil) != (c.says == "") || err != nil && !strings.HasPrefix(err.Error(), c.says) {
				t.Errorf("%q: read %q with %v, want %q with %q", c.text, actions, err, c.actions, c.says)
			}
		}
	}
}

func TestAProposalIsAnsweredBeforeTheNextArrives(t *testing.T) {
	answered := errors.New("answered")
	r := io.MultiReader(strings.NewReader("{}\n"), iotest.ErrReader(errors.New("read too far")))
	if err := eachProposal("f", r, func(proposal.Request) error { return answered }); !errors.Is(err, answered) {
		t.Error(err)
	}
}

func TestOnlyASingleProposalIsLimitedInSize(t *testing.T) {
	one := `{"rationale":"` + strings.Repeat("x", proposal.MaxBytes/2) + "\"}\n"
	huge := strings.NewReader(`{"rationale":"` + strings.Repeat("x", 4*proposal.MaxBytes))
	count := 0
	err := eachProposal("f", io.MultiReader(strings.NewReader(strings.Repeat(one, 5)), huge), func(proposal.Request) error { count++; return nil })
	if count != 5 || !errors.Is(err, proposal.ErrTooLarge) || huge.Len() == 0 {
		t.Errorf("read %d proposals and left %d bytes: %v", count, huge.Len(), err)
	}
}
