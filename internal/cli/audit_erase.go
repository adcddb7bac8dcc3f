package cli

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/countersign-project/countersign/internal/app"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/report"
	"github.com/countersign-project/countersign/internal/upkeep"
)

const outsideErasure = "Not touched: backups, exports, the files in cases/, the mailbox or the folder that mail is read from, and what was sent."

func auditEraseCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "erase ADDRESS | --before DAY",
		Short: "Erase one person's content, or all that is old",
		Long: "Erase the mails, payloads and results that hold a person's address, or all from before a day.\n" +
			"Who decided what remains, stops still hold, and the log still verifies. Without --yes it only\n" +
			"counts. It ends by rewriting the database, during which a running server waits.\n" +
			"Exit 1 if something had to be left because it is running.",
		Example: "  countersign audit erase pat@buyer.example --yes",
		Args:    cobra.MaximumNArgs(1),
	}
	before := cmd.Flags().String("before", "", "erase what came before this `day` (2027-01-31) or time ago (90d), and has ended")
	yes := cmd.Flags().Bool("yes", false, "erase it; this cannot be undone")
	asJSON := jsonFlag(cmd)
	runWithApp(cmd, func(a *app.App, args []string) (err error) {
		var s upkeep.Selection
		switch {
		case (len(args) == 1) == (*before != ""):
			err = errors.New("give either an address or --before")
		case len(args) == 1:
			s, err = a.Concerning(cmd.Context(), args[0], progressBar(cmd.ErrOrStderr()))
		default:
			var period report.Period
			if period, err = report.ParsePeriod(*before, "", time.Now().In(zoneOf(a.Config))); err == nil {
				s, err = upkeep.Of(a.Gate).Older(cmd.Context(), identity.Operator, period.Since)
			}
		}
		if err != nil {
			return err
		}
		if !*yes {
			return printResult(cmd, *asJSON, map[string]upkeep.Selection{"would_erase": s}, fmt.Sprintf(
				"Nothing was erased. Found proposals: %d. Mails: %d. Other events: %d.\nAdd --json to list them, or --yes to erase them for good.",
				len(s.Proposals), len(s.Mails)+len(s.Rehearsed), len(s.Events)))
		}
		done, err := a.Erase(cmd.Context(), s)
		if err != nil {
			return err
		}
		text := fmt.Sprintf("Erased proposals: %d (%d cancelled first). Mails: %d.\n%s", done.Proposals, done.Cancelled, done.Mails+done.Rehearsed, outsideErasure)
		if len(done.Running) > 0 {
			text += "\nStill running, so run this again once they have ended: " + strings.Join(done.Running, ", ")
		}
		if err = printResult(cmd, *asJSON, map[string]upkeep.Erasure{"erased": done}, text); err == nil && len(done.Running) > 0 {
			return errNo
		}
		return err
	})
	return cmd
}
