package cli

import (
	"bufio"
	"cmp"
	"encoding/csv"
	"errors"
	"time"

	"github.com/spf13/cobra"

	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/config"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/ledger"
	"github.com/countersign-project/countersign/internal/report"
)

func auditExportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "export",
		Short:   "Print the log as JSON Lines or CSV",
		Long:    "Print the log, oldest first, one event to a line. It includes payloads, restricted ones too.",
		Example: "  countersign audit export --since 2027-01-01 --until 2027-03-31 --csv > first-quarter.csv",
	}
	since := cmd.Flags().String("since", "", "the first day (2027-01-31), or a time ago (12h, 30d, 6w); default: the whole log")
	until := cmd.Flags().String("until", "", "the last day, or a time ago")
	asCSV := cmd.Flags().Bool("csv", false, "print CSV that is safe to open in a spreadsheet")
	cmd.Flags().Bool("json", false, "print JSON Lines, as is the default")
	cmd.MarkFlagsMutuallyExclusive("csv", "json")
	runWithLog(cmd, func(g *gate.Gate, cfg *config.Config) error {
		period, err := report.ParsePeriod(*since, *until, time.Now().In(zoneOf(cfg)))
		if err != nil {
			return err
		}
		reading := ledger.Reading{From: period.Since, Until: period.Until, Content: true}
		out := bufio.NewWriter(cmd.OutOrStdout())
		if !*asCSV {
			err = ledger.Of(g).ReadLog(cmd.Context(), identity.Operator, reading, func(e audit.Event) error { return printJSON(out, e.Line()) })
			return errors.Join(err, out.Flush())
		}
		_, _ = out.WriteRune('\uFEFF') // tells Excel that it is UTF-8; Flush reports any error
		sheet := csv.NewWriter(out)
		if err = sheet.Write(audit.Columns()); err == nil {
			err = ledger.Of(g).ReadLog(cmd.Context(), identity.Operator, reading, func(e audit.Event) error { return sheet.Write(e.Cells()) })
		}
		sheet.Flush()
		return cmp.Or(err, sheet.Error(), out.Flush())
	})
	return cmd
}

// zoneOf returns the zone of the policy's calendar, or UTC where there is none.
func zoneOf(cfg *config.Config) *time.Location {
	project, err := cfg.Project(nil)
	if err != nil {
		return time.UTC
	}
	return cmp.Or(project.Rules().Policy.Calendar.Zone, time.UTC)
}
