package identity

import (
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"time"
)

// Config is the section sign_in of countersign.yaml. Its zero value works.
type Config struct {
	OIDC *OIDC `yaml:"oidc"`
	// MailedLinks defaults to true. Turn it off where the provider's second factor must not be skipped.
	MailedLinks *bool `yaml:"mailed_links"`
	// SessionFor is how long a sign-in lasts; default 168h. Too low, and people sign
	// in for every card; too high, and a lost phone can answer for that long.
	SessionFor time.Duration `yaml:"session_for"`
	// Proxies are the addresses or ranges whose X-Forwarded-For is believed. Behind
	// a proxy that is not listed, all clients share one allowance of tries.
	Proxies []string `yaml:"proxies"`
}

const defaultSessionFor = 7 * 24 * time.Hour

// Check refuses settings that cannot work.
func (c Config) Check() error {
	if c.SessionFor != 0 && c.SessionFor < time.Minute {
		return errors.New("session_for is at least 1m")
	}
	for _, proxy := range c.Proxies {
		if !parseRange(proxy).IsValid() {
			return fmt.Errorf("%q in proxies is no IP address or range, such as 127.0.0.1 or 10.0.0.0/8", proxy)
		}
	}
	return nil
}

func (c Config) proxies() (ranges []netip.Prefix) {
	for _, proxy := range c.Proxies {
		ranges = append(ranges, parseRange(proxy))
	}
	return ranges
}

func parseRange(text string) netip.Prefix {
	if one, err := netip.ParseAddr(text); err == nil {
		return netip.PrefixFrom(one, one.BitLen())
	}
	many, _ := netip.ParsePrefix(text) // the zero Prefix is not valid, and contains nothing
	return many
}

// OIDC names an OpenID Connect provider, and the client registered there.
type OIDC struct {
	Issuer   string `yaml:"issuer"`
	ClientID string `yaml:"client_id"`
	// ClientSecret is empty for a public client.
	ClientSecret string `yaml:"client_secret"`
	// Name stands on the button; by default, the issuer's host.
	Name string `yaml:"name"`
}

// Check refuses settings that cannot work, or would fetch signing keys in the clear.
func (o OIDC) Check() error {
	u, err := url.Parse(o.Issuer)
	if err != nil || u.Host == "" {
		return errors.New("issuer is the provider's URL, such as https://accounts.google.com")
	}
	local := u.Hostname() == "localhost" || parseHop(u.Hostname()).IsLoopback()
	if u.Scheme != "https" && (u.Scheme != "http" || !local) {
		return errors.New("issuer must start with https://, unless it is on this machine")
	}
	if o.ClientID == "" {
		return errors.New("client_id is missing")
	}
	return nil
}
