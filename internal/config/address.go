package config

import (
	"cmp"
	"net"
	"os"
	"strings"
)

// DefaultListen is the address of a server that is given none.
const DefaultListen = "127.0.0.1:8470"

// ListenAddress returns Listen, or its default.
func (c *Config) ListenAddress() string { return cmp.Or(c.Listen, DefaultListen) }

// urlFile holds the URL at which the project was last served.
const urlFile = "url"

// ServedAt returns the URL of the project's server, for a process that is not
// that server: the configured one, else the last one, else what the next will have.
func (c *Config) ServedAt() string {
	last, _ := os.ReadFile(c.State(urlFile)) // there is none before the first start
	scheme := "http://"
	if c.TLS != nil {
		scheme = "https://"
	}
	host, port, _ := net.SplitHostPort(c.ListenAddress()) // check has read it
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "localhost"
	}
	return strings.TrimRight(cmp.Or(c.URL, strings.TrimSpace(string(last)), scheme+net.JoinHostPort(host, port)), "/")
}

// RememberURL notes where the project is served, for ServedAt.
func (c *Config) RememberURL(url string) error {
	return os.WriteFile(c.State(urlFile), []byte(url+"\n"), 0o600)
}
