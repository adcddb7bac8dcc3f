package identity

import "github.com/coreos/go-oidc/v3/oidc"

// UseProvider skips discovery, so that a stand-in can bear a hosted provider's issuer.
func (s *Sessions) UseProvider(p *oidc.Provider) { s.provider.Store(p) }
