package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"

	"github.com/spf13/cobra"

	"github.com/countersign-project/countersign/internal/app"
	"github.com/countersign-project/countersign/internal/config"
	"github.com/countersign-project/countersign/internal/doctor"
)

func serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Run the gate, the inbox, the API and the mail desks",
		Long: "Run everything, until interrupted. By default it listens on this machine only,\n" +
			"and keeps its data in .countersign. Several nodes can share a PostgreSQL database.",
		Args: cobra.NoArgs,
	}
	load := configFlags(cmd)
	listen := cmd.Flags().String("listen", "", "the address to listen on (default: the project's, or "+config.DefaultListen+")")
	format := cmd.Flags().String("log-format", "text", "text or json")
	level := cmd.Flags().String("log-level", "info", "debug, info, warn or error")
	withStdin := cmd.Flags().Bool("stop-with-stdin", false, "stop when standard input closes, as it does when the program that started the server ends")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		log, err := newLog(cmd.ErrOrStderr(), *format, *level)
		if err != nil {
			return err
		}
		cfg, err := load()
		if err != nil {
			return err
		}
		cfg.Override("listen", &cfg.Listen, *listen)
		server, err := app.Listen(cmd.Context(), cfg, app.Options{Log: log, Checklist: doctor.Attend})
		if err != nil {
			return err
		}
		fmt.Fprintln(cmd.OutOrStdout(), "Countersign is at", server.URL)
		explainSignIn(cmd.OutOrStdout(), server)
		ctx, stop := context.WithCancel(cmd.Context())
		defer stop()
		if *withStdin {
			go func() {
				_, _ = io.Copy(io.Discard, cmd.InOrStdin())
				stop()
			}()
		}
		if os.Getenv("GOGC") == "" {
			go paceCollector(ctx)
		}
		return server.Serve(ctx)
	}
	return cmd
}

func newLog(w io.Writer, format, level string) (*slog.Logger, error) {
	var least slog.Level
	if least.UnmarshalText([]byte(level)) != nil {
		return nil, errors.New("--log-level must be debug, info, warn or error")
	}
	options := &slog.HandlerOptions{Level: least}
	switch format {
	case "text":
		return slog.New(slog.NewTextHandler(w, options)), nil
	case "json":
		return slog.New(slog.NewJSONHandler(w, options)), nil
	}
	return nil, errors.New("--log-format must be text or json")
}
