package config

import (
	"crypto/tls"
	"sync"
	"time"
)

// A certificate is read again each minute, so that renewing it needs no restart.
type certificate struct {
	certFile, keyFile string

	mu   sync.Mutex
	pair *tls.Certificate
	read time.Time
}

// TLSConfig returns nil if the server speaks plain HTTP.
func (c *Config) TLSConfig() (*tls.Config, error) {
	if c.TLS == nil {
		return nil, nil //nolint:nilnil // as http.Server takes it
	}
	cert := &certificate{certFile: c.Path(c.TLS.CertFile), keyFile: c.Path(c.TLS.KeyFile)}
	if _, err := cert.get(nil); err != nil {
		return nil, c.problem("tls", err.Error())
	}
	return &tls.Config{GetCertificate: cert.get}, nil
}

// get keeps the last good pair while the files are half replaced.
func (c *certificate) get(*tls.ClientHelloInfo) (*tls.Certificate, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if time.Since(c.read) >= time.Minute {
		c.read = time.Now()
		if pair, err := tls.LoadX509KeyPair(c.certFile, c.keyFile); err == nil {
			c.pair = &pair
		} else if c.pair == nil {
			return nil, err
		}
	}
	return c.pair, nil
}
