package inbox

import (
	"strings"

	"github.com/countersign-project/countersign/internal/card"
)

// A problem is something broken that everyone is told of. Its cause is for whoever mends it.
type problem struct{ Plain, Technical string }

func (v *visit) problems() (all []problem, _ error) {
	pol, err := v.in.Gate.Policy(v.ctx())
	if v.in.Problems == nil || err != nil {
		return nil, err
	}
	for _, text := range v.in.Problems(v.ctx()) {
		what, cause, _ := strings.Cut(text, ": ")
		all = append(all, problem{strings.TrimSuffix(card.InWords(pol, card.WithoutAddresses(what)), ".") + ".", cause})
	}
	return all, nil
}

// inWords words a refusal for a person. Without a policy it stays as it is.
func (v *visit) inWords(message string) string {
	if pol, err := v.in.Gate.Policy(v.ctx()); err == nil {
		return card.InWords(pol, message)
	}
	return message
}
