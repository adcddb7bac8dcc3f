// Package config reads a project's countersign.yaml, and makes what its settings
// describe: mail accounts, executors and upstreams.
package config

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/desk/mailbox"
	"github.com/countersign-project/countersign/internal/desk/model"
	"github.com/countersign-project/countersign/internal/executor"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/inbox"
	"github.com/countersign-project/countersign/internal/notify"
	"github.com/countersign-project/countersign/internal/tracing"
	"github.com/countersign-project/countersign/internal/upstream"
)

// The parts of a project folder.
const (
	PolicyFile = "policy.yaml"
	File       = "countersign.yaml"
	StateDir   = ".countersign"
)

// Config is countersign.yaml. A project needs none: the zero value works.
// A section whose type has a method Check() error is checked as it is read.
type Config struct {
	// URL is where people reach the server; by default, the address it listens on.
	URL string `yaml:"url"`
	// Listen defaults to 127.0.0.1:8470.
	Listen string `yaml:"listen"`
	TLS    *TLS   `yaml:"tls"`
	// Database is a postgres:// URL or a SQLite file; default .countersign/countersign.db.
	Database  string                           `yaml:"database"`
	Model     model.Config                     `yaml:"model"`
	Desks     map[string]*Desk                 `yaml:"desks"`
	Executors map[string]*Executor             `yaml:"executors"` // by action
	Previews  map[string]*executor.HTTPPreview `yaml:"previews"`
	Upstreams map[string]*upstream.Config      `yaml:"upstreams"`
	Sources   map[string]*Source               `yaml:"sources"`
	People    identity.Config                  `yaml:"sign_in"`
	Mail      *Mail                            `yaml:"mail"`
	Notices   notify.Config                    `yaml:"notices"`
	Tracing   *tracing.Config                  `yaml:"tracing"`
	// MaxRunning bounds the proposals that run at once; default 16. Too low, and a
	// slow destination holds up the others; too high, and it may be flooded.
	MaxRunning int `yaml:"max_running"`
	// RetentionDays is how long personal content is kept; by default, for ever. Too
	// low, and a customer's thread and the evidence for replay are gone while still of use.
	RetentionDays int `yaml:"retention_days"`

	// Dir is the project folder.
	Dir string `yaml:"-"`
	// Demo adds the pages on which anyone signed in acts as any owner. No file or flag sets it.
	Demo *inbox.Demo `yaml:"-"`

	unset []problem
	at    map[string]position // by dotted path
}

// TLS names the server's certificate.
type TLS struct {
	CertFile string `yaml:"cert_file"`
	KeyFile  string `yaml:"key_file"`
}

// Desk is one mailbox and the address that answers from it.
type Desk struct {
	From      string   `yaml:"from"`
	Aliases   []string `yaml:"aliases"`
	Signature string   `yaml:"signature"`
	// AuthservID names the receiving server whose Authentication-Results count.
	AuthservID string `yaml:"authserv_id"`
	// TrustUnnamedResults trusts a topmost header as Microsoft 365 writes it, with its name or with none.
	TrustUnnamedResults bool `yaml:"trust_unnamed_results"`
	// Relays are senders, such as a web form, that are answered at Reply-To.
	Relays []string `yaml:"relays"`

	// Folder holds .eml files, for a desk with no real mailbox. It defaults to
	// inbox, or among several such desks to inbox/NAME.
	Folder string         `yaml:"folder"`
	IMAP   *mailbox.IMAP  `yaml:"imap"`
	SMTP   *mailbox.SMTP  `yaml:"smtp"`
	OAuth  *mailbox.OAuth `yaml:"oauth"`
}

// Real says whether the desk is connected to mail servers.
func (d *Desk) Real() bool { return d.IMAP != nil || d.SMTP != nil || d.OAuth != nil }

// Executor says how an action runs. It has exactly one member.
type Executor struct {
	HTTP *executor.HTTP `yaml:"http"`
	Mail *executor.Mail `yaml:"mail"`
}

// Source holds the secrets of a live source, which have no place in the policy.
type Source struct {
	Headers map[string]string `yaml:"headers"`
}

// Load reads the project's countersign.yaml, if it has one. A value whose
// ${VARIABLE} is not set is left empty: call Require before using a section.
func Load(dir string) (*Config, error) {
	c := &Config{Dir: dir, at: map[string]position{}}
	text, err := os.ReadFile(c.Path(File))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	if err := c.decode(text); err != nil {
		return nil, err
	}
	return c, c.check()
}

// Require fails if a value at or under one of those dotted paths, such as
// "model" or "desks.sales.oauth", needs a variable that is not set. With no
// path it asks for them all.
func (c *Config) Require(paths ...string) error {
	var errs []error
	for _, p := range c.unset {
		under := func(path string) bool { return strings.HasPrefix(p.path+".", path+".") }
		if len(paths) == 0 || slices.ContainsFunc(paths, under) {
			errs = append(errs, p)
		}
	}
	return errors.Join(errs...)
}

// Line returns the line of the file that gives a dotted path, or 0 if none does.
func (c *Config) Line(path string) int { return c.at[path].line }

// Path finds a file that the configuration names.
func (c *Config) Path(name string) string {
	if name == "" || filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(c.Dir, name)
}

// State finds a file in the project's own folder of state.
func (c *Config) State(name ...string) string {
	return filepath.Join(append([]string{c.Dir, StateDir}, name...)...)
}

// Override replaces a top-level setting, as a flag does. A variable that only
// the replaced value needed is no longer asked for.
func (c *Config) Override(key string, setting *string, value string) {
	if value != "" {
		*setting = value
		c.unset = slices.DeleteFunc(c.unset, func(p problem) bool { return p.path == key })
	}
}
