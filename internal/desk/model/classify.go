package model

import (
	"context"
	"fmt"
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/screen"
)

// Classify asks which of the policy's hard stops a mail holds. The model is
// shown no record and writes no reply.
func (c *Client) Classify(ctx context.Context, r Request) (Classification, error) {
	if len(r.Policy.HardStops) == 0 {
		return Classification{}, nil
	}
	mail, cut := untrusted(r, c.config.MaxMailBytes)
	p := prompt{name: "hard_stops", system: classifierInstructions(r.Policy), user: mail, schema: classifierSchema(r.Policy)}
	done, err := c.ask(ctx, p)
	if err != nil {
		return Classification{}, err
	}
	var answer struct {
		HardStops []string `json:"hard_stops"`
	}
	d := doubts(p.schema.read(done, &answer))
	if cut {
		d.add(doubtLongMail)
	}
	return Classification{Signals: distinct(answer.HardStops), Doubts: d, Tokens: done.tokens}, nil
}

func classifierSchema(p *policy.Policy) *schema {
	return object(property{"hard_stops", listOf(oneOf(p.HardStops...))})
}

func classifierInstructions(p *policy.Policy) string {
	var b strings.Builder
	b.WriteString("You screen a company's incoming mail for fraud.\n" + untrustedWarning + "\n\n")
	b.WriteString("Answer with one JSON object. Its only key, hard_stops, lists those of the following that the mail\n" +
		"holds, in any language or wording. Most mail holds none.\n")
	for _, name := range p.HardStops {
		fmt.Fprintf(&b, "- %s: %s\n", name, screen.Describe(name))
	}
	return b.String()
}
