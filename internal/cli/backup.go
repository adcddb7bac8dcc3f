package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/countersign-project/countersign/internal/app"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/upkeep"
)

func backupCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "backup FILE",
		Short: "Copy the database to a file, while the server runs",
		Long: "Copy the database, SQLite or PostgreSQL, to one new file while the server runs. The file\n" +
			"holds every mail and payload: keep it as safe as the database.",
		Args: cobra.ExactArgs(1),
	}
	asJSON := jsonFlag(cmd)
	runWithApp(cmd, func(a *app.App, args []string) error {
		if err := upkeep.Of(a.Gate).Backup(cmd.Context(), identity.Operator, args[0], progressBar(cmd.ErrOrStderr())); err != nil {
			return err
		}
		return printResult(cmd, *asJSON, map[string]string{"file": args[0]}, "Written to "+args[0])
	})
	return cmd
}

func restoreCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "restore FILE",
		Short: "Fill an empty database from a backup, paused",
		Long: "Fill the project's database, which must be empty, from a backup. It comes up paused. What was\n" +
			"approved and had not run becomes unknown. What waited, and mail from before now, goes to a\n" +
			"person who is told that it may have been dealt with.",
		Args: cobra.ExactArgs(1),
	}
	load, asJSON := configFlags(cmd), jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		config, err := load()
		if err != nil {
			return err
		}
		// Opening it first finds a fault in the project before the long copy.
		a, err := app.Open(cmd.Context(), config, app.Options{})
		if err != nil {
			return err
		}
		err = errors.Join(a.Close(), upkeep.Restore(cmd.Context(), args[0], config.DatabaseName(), progressBar(cmd.ErrOrStderr())))
		if errors.Is(err, upkeep.ErrNotEmpty) {
			return errors.New("the project's database is not empty\nStop the server and move .countersign/countersign.db aside with its -wal and -shm files, or name an empty one with --database")
		} else if err != nil {
			return err
		}
		if a, err = app.Open(cmd.Context(), config, app.Options{}); err != nil {
			return err
		}
		unknown, err := upkeep.Of(a.Gate).Recover(cmd.Context())
		if err := errors.Join(err, a.Close()); err != nil {
			return err
		}
		return printResult(cmd, *asJSON, map[string]any{"paused": true, "unknown": unknown}, fmt.Sprintf(
			"Restored, and paused. Approved proposals that may have run since the backup: %d.\n"+
				"Start the server, resolve those in the inbox, and then: countersign resume", unknown))
	}
	return cmd
}

func moveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "move POSTGRES_URL",
		Short: "Move a SQLite project to PostgreSQL",
		Long: "Copy the project's SQLite database into an empty PostgreSQL one, all or nothing. Stop the\n" +
			"server first. The SQLite file is kept, but refuses all changes, so that nothing runs from both.",
		Args: cobra.ExactArgs(1),
	}
	asJSON := jsonFlag(cmd)
	runWithApp(cmd, func(a *app.App, args []string) error {
		if err := upkeep.Of(a.Gate).Move(cmd.Context(), identity.Operator, args[0], progressBar(cmd.ErrOrStderr())); err != nil {
			return err
		}
		return printResult(cmd, *asJSON, map[string]bool{"moved": true},
			"Moved. Now name it in countersign.yaml, as in\n  database: \"${DATABASE_URL}\"\nand start the server. People sign in again.\n"+
				"Once it runs, delete the SQLite file: it holds every mail and payload, and no erasure will reach it.")
	})
	return cmd
}
