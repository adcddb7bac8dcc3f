// Package upstream keeps the connections to the MCP servers behind the gateway:
// it starts them, restarts them, lists what they offer and calls them.
package upstream

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"golang.org/x/net/http/httpguts"

	"github.com/countersign-project/countersign/internal/proposal"
)

// Config says how to reach one server: by Command, or by URL.
type Config struct {
	// Command is a program and its arguments, run with no shell in the project folder.
	Command []string `yaml:"command"`
	// Env is all that the program gets beyond the variables in inherited.
	Env map[string]string `yaml:"env"`

	// URL is a streamable HTTP endpoint.
	URL     string            `yaml:"url"`
	Headers map[string]string `yaml:"headers"`

	// Timeout bounds a start and each call; default 1m. Too low, and slow successes
	// end as unknown; too high, and a server that hangs is restarted late.
	Timeout time.Duration `yaml:"timeout"`
}

// Check refuses settings that cannot work.
func (c Config) Check() error {
	u, err := url.Parse(c.URL)
	switch {
	case (len(c.Command) == 0) == (c.URL == ""):
		return errors.New("give either command or url")
	case c.URL == "" && len(c.Headers) > 0:
		return errors.New("headers go with url; a command takes env")
	case c.URL == "":
		return nil
	case len(c.Env) > 0:
		return errors.New("env goes with command; a url takes headers")
	case err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https":
		return errors.New("url must start with https:// or http:// and a host")
	case u.User != nil:
		return errors.New("put credentials under headers, not before the host")
	}
	for name, value := range c.Headers {
		if !httpguts.ValidHeaderFieldName(name) || !httpguts.ValidHeaderFieldValue(value) {
			return fmt.Errorf("the header %q has a line break or another character that HTTP does not allow", name)
		}
	}
	return nil
}

func (c Config) timeout() time.Duration { return cmp.Or(c.Timeout, time.Minute) }

var (
	secretName    = regexp.MustCompile(`(?i)(auth|authorization|key|token|secret|cookie|pass|password)$`)
	passwordInURL = regexp.MustCompile(`://[^/:@\s]*:([^/@\s]+)@`)
)

// minSecret keeps a short value, such as "true", from being cut out of results.
const minSecret = 8

// hider removes the credentials that a server or an error repeats, from text and from JSON.
func (c Config) hider() *strings.Replacer {
	var secrets []string
	for _, values := range []map[string]string{c.Env, c.Headers} {
		for name, value := range values {
			if secretName.MatchString(name) {
				secrets = append(secrets, value[strings.LastIndexByte(value, ' ')+1:])
			}
			secrets = append(secrets, passwordsIn(value)...)
		}
	}
	secrets = append(secrets, passwordsIn(strings.Join(c.Command, " "))...)
	slices.SortFunc(secrets, func(a, b string) int { return len(b) - len(a) }) // one may begin with another
	var pairs []string
	if u, err := url.Parse(c.URL); err == nil && u.Host != "" {
		pairs = append(pairs, `"`+u.String()+`"`, `"`+u.Host+`"`) // as net/http quotes it, with any key in its path
	}
	for _, secret := range secrets {
		if inJSON := string(proposal.Text(secret)); len(secret) >= minSecret {
			pairs = append(pairs, inJSON[1:len(inJSON)-1], "[hidden]", secret, "[hidden]")
		}
	}
	return strings.NewReplacer(pairs...)
}

func passwordsIn(text string) (passwords []string) {
	for _, match := range passwordInURL.FindAllStringSubmatch(text, -1) {
		passwords = append(passwords, match[1])
	}
	return passwords
}
