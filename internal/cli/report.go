package cli

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/countersign-project/countersign/internal/app"
	"github.com/countersign-project/countersign/internal/config"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/ledger"
	"github.com/countersign-project/countersign/internal/policy/load"
	"github.com/countersign-project/countersign/internal/report"
)

// runWithStudy adds the flags that choose a database and a period, and makes cmd run on that history.
func runWithStudy(cmd *cobra.Command, run func(s *ledger.Study, args []string) error) {
	since := cmd.Flags().String("since", "", "the first day (2027-01-31), or a time ago (12h, 30d, 6w); default: the whole log")
	until := cmd.Flags().String("until", "", "the last day, or a time ago")
	runWithApp(cmd, func(a *app.App, args []string) error {
		s, err := ledger.Of(a.Gate).Study(cmd.Context(), identity.Operator, *since, *until)
		if err != nil {
			return err
		}
		s.Progress = progressBar(cmd.ErrOrStderr())
		return run(s, args)
	})
}

func reportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "report",
		Short: "Say what people approved, edited and declined, and what that suggests",
		Long: "Say what became of each field, action and category, which records look stale, how long\n" +
			"customers and proposals waited, and what has earned more trust or less.",
		Args: cobra.NoArgs,
	}
	asJSON := jsonFlag(cmd)
	runWithStudy(cmd, func(s *ledger.Study, _ []string) error {
		r, err := s.Report(cmd.Context())
		if err != nil {
			return err
		}
		return printResult(cmd, *asJSON, r, strings.TrimSuffix(r.Text(), "\n"))
	})
	return cmd
}

func replayCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "replay POLICY",
		Short: "Decide history again under another policy",
		Long: "Decide every logged proposal again under POLICY, with the records and facts as they stood.\n" +
			"Exit with 1 if anything that people edited or declined would now go out unseen.",
		Args: cobra.ExactArgs(1),
	}
	asJSON := jsonFlag(cmd)
	runWithStudy(cmd, func(s *ledger.Study, args []string) error {
		text, err := os.ReadFile(args[0])
		if err != nil {
			return err
		}
		pol, err := load.Policy(args[0], text)
		if err != nil {
			return err
		}
		r, err := s.Replay(cmd.Context(), pol)
		if err != nil {
			return err
		}
		if err := printResult(cmd, *asJSON, r, strings.TrimSuffix(r.Text(), "\n")); err != nil || r.Unseen == 0 {
			return err
		}
		return errNo
	})
	return cmd
}

func promoteCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "promote [NAME...]",
		Short: "Print the policy change that the evidence suggests, for review",
		Long: "Print the evidence, a replay and a diff of policy.yaml for the report's promotions and demotions,\n" +
			"or only for those named. Nothing is changed. To take it, run in the project's folder:\n\n" +
			"  countersign promote > change.md && git apply change.md",
	}
	asJSON := jsonFlag(cmd)
	runWithStudy(cmd, func(s *ledger.Study, names []string) error {
		r, err := s.Report(cmd.Context())
		if err != nil {
			return err
		}
		suggestions, err := chosen(slices.Concat(r.Demotions, r.Candidates), names)
		if err != nil {
			return err
		}
		p, err := report.Promoting(s.Setting, config.PolicyFile, suggestions)
		if err == nil && p.Policy != nil {
			s.Progress = progressBar(cmd.ErrOrStderr())
			p.Replay, err = s.Replay(cmd.Context(), p.Policy)
		}
		if err != nil {
			return err
		}
		text := p.Text(s.Period)
		for _, f := range r.Findings {
			if p.Diff == "" && f.Code == report.TooFew {
				text += "* " + f.Message + "\n"
			}
		}
		whole := text
		if p.Diff != "" {
			whole += "\n" + p.Diff
		}
		return printResult(cmd, *asJSON, struct {
			*report.Promotion
			Text string `json:"text"`
		}{p, text}, strings.TrimSuffix(whole, "\n"))
	})
	return cmd
}

func chosen(all []report.Suggestion, names []string) ([]report.Suggestion, error) {
	for _, name := range names {
		if !slices.ContainsFunc(all, func(s report.Suggestion) bool { return s.Label() == name }) {
			return nil, fmt.Errorf("the evidence suggests no change to %q\nSee what it does suggest with: countersign report", name)
		}
	}
	return slices.DeleteFunc(all, func(s report.Suggestion) bool { return len(names) > 0 && !slices.Contains(names, s.Label()) }), nil
}
