package cli

import (
	"errors"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/countersign-project/countersign/internal/app"
	"github.com/countersign-project/countersign/internal/config"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/upkeep"
)

// configFlags adds --dir and --database, and returns what reads the configuration under them.
func configFlags(cmd *cobra.Command) func() (*config.Config, error) {
	dir, flag := dirFlag(cmd), databaseFlag(cmd)
	return func() (*config.Config, error) {
		cfg, err := config.Load(*dir)
		if err != nil {
			return nil, err
		}
		database := *flag
		if database != "" && !strings.Contains(database, "://") {
			database, err = filepath.Abs(database) // a path on the command line is not the project's
		}
		cfg.Override("database", &cfg.Database, database)
		return cfg, err
	}
}

// runWithApp adds --dir and --database, and makes cmd run with the project's
// gate open. It works whether or not a server runs.
func runWithApp(cmd *cobra.Command, run func(a *app.App, args []string) error) {
	load := configFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		cfg, err := load()
		if err != nil {
			return err
		}
		a, err := app.Open(cmd.Context(), cfg, app.Options{})
		if err != nil {
			return err
		}
		warnIfMoved(cmd, a.Gate)
		return errors.Join(run(a, args), a.Close())
	}
}

// warnIfMoved keeps the file that a move left behind from passing for the live database.
func warnIfMoved(cmd *cobra.Command, g *gate.Gate) {
	if upkeep.Of(g).Moved(cmd.Context()) {
		cmd.PrintErrln("warning: this is the SQLite file that was moved to PostgreSQL. It holds nothing since the move.")
	}
}
