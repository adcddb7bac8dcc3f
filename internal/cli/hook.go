package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/countersign-project/countersign/client"
	"github.com/countersign-project/countersign/internal/hook"
	"github.com/countersign-project/countersign/internal/policy/load"
)

// hookCommand never returns errNo: an agent runs the tool after any exit status but 2.
func hookCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "hook claude|codex|gemini",
		Short: "Gate a coding agent's tool call",
		Long: "Reads the agent's pre-tool event on standard input, proposes the call, and waits.\n" +
			"Unless it is approved, exits with 2, which denies it. Reads COUNTERSIGN_URL and COUNTERSIGN_KEY.",
	}
	// The default is under the shortest timeout that an agent has by default.
	wait := cmd.Flags().Duration("wait", 50*time.Second, "when to give up and deny; keep it below the agent's timeout for hooks")
	scope := cmd.Flags().String("scope", "", "the `tenant` in which calls are proposed (default $COUNTERSIGN_SCOPE); needs a key made with --intent")
	forAgent(cmd, func(agent hook.Agent) ([]byte, error) {
		agent.Scope = cmp.Or(*scope, os.Getenv("COUNTERSIGN_SCOPE"))
		// The signals stay caught until the program ends, since death by a second one would not deny.
		signal.Notify(make(chan os.Signal, 1), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
		ctx, stop := signal.NotifyContext(cmd.Context(), syscall.SIGHUP)
		defer stop()
		ctx, cancel := context.WithTimeout(ctx, *wait)
		defer cancel()
		output, err := agent.Answer(ctx, client.FromEnv(), cmd.InOrStdin())
		if err != nil {
			return nil, fmt.Errorf("this call did not run: %w", err)
		}
		return output, nil
	})
	cmd.AddCommand(hookSettingsCommand(), hookPolicyCommand())
	return cmd
}

func hookSettingsCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "settings claude|codex|gemini", Short: "Print the settings that make the agent call the hook"}
	wait := cmd.Flags().Duration("wait", 9*time.Minute, "how long a call waits for a person")
	scope := cmd.Flags().String("scope", "", "the `tenant` in which calls are proposed")
	return forAgent(cmd, func(agent hook.Agent) ([]byte, error) {
		if *wait <= 0 {
			return nil, errors.New("--wait must be above zero")
		}
		settings, err := agent.Settings(*wait, *scope)
		if err != nil {
			return nil, err
		}
		cmd.PrintErrf("Add this to %s. For a policy that fits it, run: countersign hook policy %s\n", agent.SettingsFile, agent.Name)
		return append(settings, '\n'), nil
	})
}

func hookPolicyCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "policy claude|codex|gemini", Short: "Print a starter policy for the agent's own tools"}
	owner := cmd.Flags().String("owner", "you@example.com", "the mail `address` of the person who approves")
	preset := cmd.Flags().String("preset", "read", "what needs nobody: read, or develop for edits, builds, tests and local commits too")
	root := cmd.Flags().String("root", ".", "the `folder` that the agent works in")
	return forAgent(cmd, func(agent hook.Agent) ([]byte, error) {
		folder, err := filepath.Abs(*root)
		if err != nil {
			return nil, err
		}
		text, err := agent.Policy(*preset, *owner, folder)
		if err == nil {
			_, err = load.Policy("policy.yaml", text)
		}
		return text, err
	})
}

// forAgent makes cmd take the name of a coding agent, and print what run returns.
func forAgent(cmd *cobra.Command, run func(hook.Agent) ([]byte, error)) *cobra.Command {
	cmd.Args = cobra.ArbitraryArgs
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if dashes := cmd.ArgsLenAtDash(); dashes >= 0 {
			args = args[:dashes] // under cmd.exe, the rest of the settings' line follows
		}
		if len(args) != 1 {
			return fmt.Errorf("name one coding agent: %s claude, codex or gemini", cmd.CommandPath())
		}
		agent, err := hook.Named(args[0])
		if err != nil {
			return err
		}
		output, err := run(agent)
		if err == nil && len(output) > 0 {
			_, err = cmd.OutOrStdout().Write(output)
		}
		return err
	}
	return cmd
}
