package app

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/countersign-project/countersign/internal/config"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/store"
)

// OpenLog opens a database for the operator to read and verify its log. It needs
// no policy, so it works from any folder, and it makes no SQLite file.
func OpenLog(ctx context.Context, c *config.Config) (*gate.Gate, error) {
	if err := c.CheckDatabase(); err != nil {
		return nil, err
	}
	name := c.DatabaseName()
	if _, err := os.Stat(name); !store.IsPostgres(name) && errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no database at %s\nGive the project's folder with --dir, or the database with --database", name)
	}
	return gate.Open(ctx, gate.Options{Database: name, State: c.State()})
}
