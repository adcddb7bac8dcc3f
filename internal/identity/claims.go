package identity

import (
	"context"
	"errors"
	"net/http"
	"strings"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"
)

const googleIssuer = "https://accounts.google.com"

// claims are what a provider says about a person's address.
type claims struct {
	Subject string `json:"sub"`
	Email   string `json:"email"`
	// Verified is a JSON boolean or, from some providers, that as text.
	Verified any `json:"email_verified"`
	// DomainVerified is what Microsoft Entra ID can send in place of Verified.
	DomainVerified any `json:"xms_edov"`
	// HostedDomain is set by Google for an account that an organisation manages.
	HostedDomain string `json:"hd"`
}

func (c claims) verified() bool {
	flag := c.Verified
	if flag == nil {
		flag = c.DomainVerified
	}
	return flag == true || flag == "true" || flag == "1"
}

// personalAtGoogle spots an account that somebody made with a work address.
// Google calls it verified for good, though its holder may have left since.
func (c claims) personalAtGoogle(address string) bool {
	return c.HostedDomain == "" && !strings.HasSuffix(address, "@gmail.com") && !strings.HasSuffix(address, "@googlemail.com")
}

// proven returns the address, if the provider vouches for it or a link once did.
// It must be bare: in "Kim <lee@example.com>" the provider has not verified lee's.
func (s *Sessions) proven(ctx context.Context, w http.ResponseWriter, c claims) (string, error) {
	address, err := Normalise(c.Email)
	switch {
	case err != nil || address != strings.ToLower(c.Email) || c.Subject == "":
		return "", ErrNoAddress
	case s.opts.OIDC.Issuer == googleIssuer && c.personalAtGoogle(address):
		return "", ErrPersonal
	case c.verified():
		return address, nil
	}
	a := s.accountOf(c.Subject)
	if paired, err := s.paired(ctx, a, address); paired || err != nil {
		return address, err
	}
	s.offerPairing(w, a, address)
	return "", ErrUnverified
}

// claims trades a code for what the provider says about the person.
func (s *Sessions) claims(ctx context.Context, a attempt, code string) (c claims, err error) {
	provider, err := s.discover(ctx)
	if err != nil {
		return c, err
	}
	token, err := s.client(provider).Exchange(ctx, code, oauth2.VerifierOption(a.verifier()))
	if err != nil {
		return c, err
	}
	raw, _ := token.Extra("id_token").(string)
	id, err := provider.Verifier(&oidc.Config{ClientID: s.opts.OIDC.ClientID}).Verify(ctx, raw)
	if err != nil {
		return c, err
	}
	if id.Nonce != a.nonce() {
		return c, errors.New("the ID token is that of another sign-in")
	}
	if err := id.Claims(&c); err != nil || c.Verified != nil || c.DomainVerified != nil || provider.UserInfoEndpoint() == "" {
		return c, err
	}
	// The standard lets a provider keep the address out of the ID token. The
	// address and its flag are always taken from the same answer.
	info, err := provider.UserInfo(ctx, oauth2.StaticTokenSource(token))
	if err != nil {
		return c, err
	}
	if info.Subject != id.Subject {
		return c, errors.New("the user info is that of another person")
	}
	c = claims{}
	return c, info.Claims(&c)
}
