package api

import (
	"encoding/hex"

	"github.com/countersign-project/countersign/internal/rights"
)

type hidingKey struct {
	Key string `json:"key" doc:"32 bytes in hex. Keep it as secret as an agent's key."`
}

func (c *call) hidingKey() (any, error) {
	key, err := rights.Of(c.Gate).HidingKey(c.Context(), c.caller)
	return hidingKey{hex.EncodeToString(key)}, err
}
