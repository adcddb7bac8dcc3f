package config

import (
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"strings"

	"github.com/countersign-project/countersign/internal/source"
)

// Project reads the policy and its records. log may be nil.
func (c *Config) Project(log *slog.Logger) (*source.Project, error) {
	if _, err := os.Stat(c.Path(PolicyFile)); errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no %s\nGive the project's folder with --dir, or start one with countersign init", c.Path(PolicyFile))
	}
	return c.ProjectUnder(c.Path(PolicyFile), log)
}

// ProjectUnder is Project for a policy file of any name.
func (c *Config) ProjectUnder(policyFile string, log *slog.Logger) (*source.Project, error) {
	headers := map[string]map[string]string{}
	for name, s := range c.Sources {
		headers[name] = s.Headers
	}
	return source.Open(policyFile, source.Options{Headers: headers, State: c.State(), Log: log})
}

// DatabaseName returns a postgres:// URL, which may hold a password, or the path of a SQLite file.
func (c *Config) DatabaseName() string {
	switch {
	case c.Database == "":
		return c.State("countersign.db")
	case strings.Contains(c.Database, "://"):
		return c.Database
	}
	return c.Path(c.Database)
}

// CheckDatabase refuses a database setting that cannot be opened.
func (c *Config) CheckDatabase() error {
	if scheme, _, isURL := strings.Cut(c.Database, "://"); isURL && scheme != "postgres" && scheme != "postgresql" {
		return errors.New("the database must be a postgres:// URL, or the path of a SQLite file")
	}
	return c.Require("database")
}
