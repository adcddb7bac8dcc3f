package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/countersign-project/countersign/internal/app"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/config"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/ledger"
)

func auditCommand() *cobra.Command {
	return parent("audit", "Read, verify, export and erase the log",
		auditShowCommand(), auditVerifyCommand(), auditCheckpointCommand(), auditExportCommand(), auditEraseCommand())
}

// runWithLog is runWithApp for a command that only reads the log, and so needs no project.
func runWithLog(cmd *cobra.Command, run func(*gate.Gate, *config.Config) error) {
	load := configFlags(cmd)
	cmd.Args = cobra.NoArgs
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		cfg, err := load()
		if err != nil {
			return err
		}
		g, err := app.OpenLog(cmd.Context(), cfg)
		if err != nil {
			return err
		}
		warnIfMoved(cmd, g)
		return errors.Join(run(g, cfg), g.Close())
	}
}

func auditShowCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "show ID",
		Short: "Print the record of one proposal",
		Long: "Print what was proposed, who was asked, what they saw, what they decided and what ran.\n" +
			"Exit 1 if what is stored of the proposal differs from the log.",
		Args: cobra.ExactArgs(1),
	}
	asJSON := jsonFlag(cmd)
	runWithApp(cmd, func(a *app.App, args []string) error {
		r, err := ledger.Of(a.Gate).Record(cmd.Context(), identity.Operator, args[0])
		if err != nil {
			return err
		}
		zone := cmp.Or(a.Project.Rules().Policy.Calendar.Zone, time.UTC)
		if err = printResult(cmd, *asJSON, r, strings.TrimSpace(r.Text(zone))); err == nil && len(r.Findings) > 0 {
			return errNo
		}
		return err
	})
	return cmd
}

func auditVerifyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "verify",
		Short: "Check that nothing in the database was changed",
		Long: "Check the log's seals and checkpoints, and that payloads, mails, policies, proposals and stops\n" +
			"agree with the log. Exit 1, naming each place, if they do not. The server may keep running.",
		Example: "  countersign audit verify --checkpoint /mnt/safe/monday.checkpoint",
	}
	var trust ledger.Trust
	files := cmd.Flags().StringArray("checkpoint", nil, "a `file` from audit checkpoint that the log must go on from")
	cmd.Flags().StringArrayVar(&trust.Keys, "signer", nil, "accept only seals signed by this public `key`; give one for each node")
	asJSON := jsonFlag(cmd)
	runWithLog(cmd, func(g *gate.Gate, cfg *config.Config) error {
		for _, file := range *files {
			kept, err := ledger.ReadKept(file)
			if err != nil {
				return err
			}
			trust.Kept = append(trust.Kept, kept)
		}
		for _, key := range trust.Keys {
			if err := audit.CheckPublic(key); err != nil {
				return fmt.Errorf("--signer: %w", err)
			}
		}
		v, err := ledger.Of(g).Verify(cmd.Context(), identity.Operator, trust, progressBar(cmd.ErrOrStderr()))
		if err != nil {
			return fmt.Errorf("the log could not be read to its end: %w", err)
		}
		result := struct {
			OK bool `json:"ok"`
			ledger.Verification
		}{len(v.Findings) == 0, v}
		if err = printResult(cmd, *asJSON, result, verificationText(v, trust, cfg)); err == nil && !result.OK {
			return errNo
		}
		return err
	})
	return cmd
}

func verificationText(v ledger.Verification, trust ledger.Trust, cfg *config.Config) string {
	if len(v.Findings) > 0 {
		lines, hint := []string{"The log does not verify."}, ""
		own := ledger.CheckpointFile(cfg.State(), cfg.DatabaseName())
		for _, f := range v.Findings {
			lines = append(lines, "  "+card.Line(f.String()))
			if strings.Contains(f.Message, own) {
				hint = "\nIf you restored a backup or started a new database on purpose, move " + own + " away."
			}
		}
		if v.More > 0 {
			lines = append(lines, fmt.Sprintf("  and %d more", v.More))
		}
		return strings.Join(lines, "\n") + hint
	}
	text := fmt.Sprintf("The log verifies. Events: %d. Proposals: %d. Mails: %d. Erased items: %d.", v.Events, v.Proposals, v.Mails, v.Erasures)
	if v.Sealed < v.Events {
		text += fmt.Sprintf("\nNot sealed yet: the last %d. A running server seals them within seconds.", v.Events-v.Sealed)
	}
	switch {
	case v.Witnessed > 0:
		text += fmt.Sprintf("\nA checkpoint kept outside the database vouches for the first %d events.", v.Witnessed)
	case v.Events == 0:
		text += "\nThe log is empty. If it should not be, this is another database or all of it was removed."
	case len(trust.Keys) > 0:
		text += "\nNo checkpoint is kept here, so a log that was cut off would pass. Give one with --checkpoint."
	default:
		text += "\nNo checkpoint is kept here, so a log that was cut off or sealed afresh would pass. Give one with --checkpoint."
	}
	for _, key := range v.Signers {
		text += "\nSigned by " + key
	}
	return text
}

func auditCheckpointCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "checkpoint",
		Short:   "Print the latest signed checkpoint, to keep elsewhere",
		Long:    "Print the latest signed checkpoint. It holds a count and a hash, and nothing personal.",
		Example: "  countersign audit checkpoint > /mnt/safe/monday.checkpoint",
	}
	asJSON := jsonFlag(cmd)
	runWithLog(cmd, func(g *gate.Gate, _ *config.Config) error {
		signed, key, err := ledger.Of(g).Checkpoint(cmd.Context(), identity.Operator)
		if err != nil {
			return err
		} else if signed == "" {
			return errors.New("nothing is sealed yet")
		}
		return printResult(cmd, *asJSON, map[string]string{"checkpoint": signed, "signer": key}, strings.TrimSpace(signed))
	})
	return cmd
}
