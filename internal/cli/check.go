package cli

import (
	"context"
	"errors"
	"io"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/countersign-project/countersign/client"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/policy/load"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/source"
	"github.com/countersign-project/countersign/internal/view"
)

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check [FILE...]",
		Short: "Decide proposals, storing nothing",
		Long: "Decide proposals, given as JSON or JSON Lines in files or on standard input, and print\n" +
			"one JSON line for each. Exit with 0 if every verdict is send, and else with 1.\n\n" +
			"It trusts \"intent\", screens \"inbound\", and decides as at the rung auto. Each proposal\n" +
			"is decided alone: there are no earlier stops, and limits count from zero.",
		Example: `  countersign check proposals/*.json
  echo '{"action":"lookup_order","args":{"order_id":"1842"}}' | countersign check`,
	}
	open := policyFlags(cmd)
	agent := cmd.Flags().String("agent", "", "the agent's name, for rules that read it")
	jsonFlag(cmd) // it prints JSON either way
	cmd.RunE = func(cmd *cobra.Command, files []string) error {
		config, project, err := open()
		if err != nil {
			return err
		}
		if err := config.Require("sources"); err != nil {
			return err
		}
		for _, warning := range load.Lint(project.Rules().Policy, project.Rules().Tables) {
			if warning.Disarms() {
				printWarning(cmd.ErrOrStderr(), warning)
			}
		}
		c := checker{rules: project.Rules(), agent: *agent, in: cmd.InOrStdin(), out: cmd.OutOrStdout()}
		done := make(chan error, 1)
		go func() { done <- c.run(cmd.Context(), files) }()
		select { // nothing interrupts a read from a terminal
		case err := <-done:
			return err
		case <-cmd.Context().Done():
			return errors.New("interrupted")
		}
	}
	return cmd
}

type checker struct {
	rules *source.Rules
	agent string
	in    io.Reader
	out   io.Writer
}

// checked is one line of check's output.
type checked struct {
	File string `json:"file,omitempty"` // if there are several
	client.Decision
}

func (c checker) run(ctx context.Context, files []string) error {
	if len(files) == 0 {
		files = []string{"-"}
	}
	var answer error
	for _, file := range files {
		err := c.read(file, func(request proposal.Request) error {
			line := c.decide(ctx, request)
			if len(files) > 1 {
				line.File = file
			}
			if line.Verdict != string(policy.Send) {
				answer = errNo
			}
			return printJSON(c.out, line)
		})
		if err != nil {
			return err
		}
	}
	return answer
}

func (c checker) read(file string, fn func(proposal.Request) error) error {
	if file == "-" {
		return eachProposal("standard input", c.in, fn)
	}
	f, err := os.Open(file)
	if err != nil {
		return err
	}
	defer f.Close()
	return eachProposal(file, f, fn)
}

func (c checker) decide(ctx context.Context, request proposal.Request) checked {
	d := gate.CheckUnder(ctx, c.rules, c.agent, request, time.Now())
	line := checked{Decision: view.Decision(d.Decision)}
	line.HoldingReply = d.InterimReply
	return line
}
