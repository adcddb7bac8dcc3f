package upstream

import (
	"cmp"
	"context"
	"encoding/base64"

	"github.com/countersign-project/countersign/internal/proposal"
)

// File returns the bytes of a result that is one picture, sound or embedded file. They have not passed Hide.
func (r Result) File() (content string, isFile bool) {
	if r.IsError || len(r.Content) != 1 {
		return "", false
	}
	block := r.Content[0].Members()
	encoded := cmp.Or(block["data"], block["resource"].Members()["blob"])
	if encoded.Kind() != proposal.String {
		return "", false
	}
	decoded, err := base64.StdEncoding.DecodeString(encoded.String())
	return string(decoded), err == nil
}

// Hide takes an upstream's credentials out of what it sent encoded.
func (p *Pool) Hide(ctx context.Context, upstream, text string) (string, error) {
	s, err := p.find(ctx, upstream)
	if err != nil {
		return "", err
	}
	return s.hide.Replace(text), nil
}
