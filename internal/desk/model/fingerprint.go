package model

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// Fingerprint changes whenever a desk would ask another model, or ask it in
// other words. A new key, timeout or rate leaves it alone.
func (c Config) Fingerprint(p *policy.Policy, desk string) string {
	parts := []any{Builtin}
	if !c.IsBuiltin() {
		m := menuOf(p, desk)
		parts = []any{c.identity(), m.instructions(), m.schema()}
	}
	if c.Classifier != nil {
		parts = append(parts, c.Classifier.identity(), classifierInstructions(p), classifierSchema(p))
	}
	sum := sha256.Sum256(proposal.Encode(parts))
	return "sha256:" + hex.EncodeToString(sum[:])
}

func (c Config) identity() []any {
	c = c.withDefaults()
	return []any{c.Provider, strings.TrimRight(c.BaseURL, "/"), c.Name, c.MaxMailBytes}
}

// String names the model for people. It holds no secret.
func (c Config) String() string {
	if c.IsBuiltin() {
		return Builtin
	}
	return c.Provider + "/" + c.Name
}
