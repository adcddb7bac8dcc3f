package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/countersign-project/countersign/internal/desk"
	"github.com/countersign-project/countersign/internal/policy"
)

// A triedMail is one line of the try command's output.
type triedMail struct {
	File       string          `json:"file"`
	Verdict    policy.Verdict  `json:"verdict"`
	Approvers  []string        `json:"approvers"`
	Category   string          `json:"category,omitempty"`
	Restricted bool            `json:"restricted"`
	Reasons    []policy.Reason `json:"reasons"`
	Reply      string          `json:"reply"`
	WouldSend  *string         `json:"would_send"`
}

func tryCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "try FILE...",
		Short: "Show what the desk would do with mail files",
		Long: "Run the desk on mail files (.eml) as if it were at the rung auto, storing and\n" +
			"sending nothing. Each file gets one JSON line: the verdict, who would be asked and\n" +
			"why, whether it is restricted, the draft (reply), and the text that would leave\n" +
			"with no person (would_send).\n\n" +
			"A file that cannot be opened is named on standard error and the rest are still\n" +
			"tried; the command then exits with 2.",
	}
	load, choose := policyFlags(cmd), deskFlags(cmd)
	jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, files []string) error {
		if len(files) == 0 {
			return errors.New("name one or more mail files: countersign try mail.eml")
		}
		config, project, err := load()
		if err != nil {
			return err
		}
		if err := config.Require("sources"); err != nil {
			return err
		}
		chosen, err := choose(config, project.Rules().Policy)
		if err != nil {
			return err
		}
		d, err := desk.New(desk.Options{Project: project, Model: chosen.model, Mailboxes: map[string]desk.Mailbox{chosen.name: chosen.mailbox}})
		if err != nil {
			return err
		}
		var unopened []error
		for _, file := range files {
			raw, err := readUpToMailSize(file)
			if err != nil {
				unopened = append(unopened, fmt.Errorf("cannot try %s: %w", file, err))
				continue
			}
			dryRun := d.Try(cmd.Context(), chosen.name, raw)
			if err := cmd.Context().Err(); err != nil {
				return err
			}
			if err := printJSON(cmd.OutOrStdout(), tried(file, dryRun)); err != nil {
				return err
			}
		}
		return errors.Join(unopened...)
	}
	return cmd
}

func tried(file string, t desk.DryRun) triedMail {
	line := triedMail{
		File: file, Verdict: t.Decision.Verdict, Approvers: t.Decision.Owners(), Category: t.Category, Restricted: len(t.Decision.Restricted) > 0,
		Reasons: append([]policy.Reason{}, t.Decision.Reasons...), Reply: t.Decision.Text,
	}
	if t.WouldSend != "" {
		line.WouldSend = &t.WouldSend
	}
	return line
}
