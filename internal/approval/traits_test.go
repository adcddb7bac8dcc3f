package approval_test

import (
	"encoding/json"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
)

func TestOnlyADesksReplyWithoutTraitsIsGivenThem(t *testing.T) {
	for _, c := range []struct {
		desk, state string
		want        approval.Traits
	}{
		{"", `{}`, approval.Traits{}},
		{"sales", `{}`, approval.ReplyTraits(false)},
		{"sales", `{"parent":"p_1"}`, approval.ReplyTraits(true)},
		{"sales", `{"traits":{"internal":true}}`, approval.Traits{Internal: true}},
	} {
		p := approval.Proposal{Desk: c.desk}
		if err := json.Unmarshal([]byte(c.state), &p.State); err != nil {
			t.Fatal(err)
		}
		if p.FillTraits(); p.Traits != c.want {
			t.Errorf("%q, %s: %+v", c.desk, c.state, p.Traits)
		}
	}
}
