package cli

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/countersign-project/countersign/client"
	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/proposal"
)

func reviewCommand() *cobra.Command {
	cmd := parent("review", "List, read, approve and decline proposals from a terminal",
		reviewListCommand(), reviewShowCommand(), reviewApproveCommand(), reviewDeclineCommand())
	cmd.Long = "List, read, approve and decline proposals on the server at COUNTERSIGN_URL, with the\n" +
		"reviewer's key in COUNTERSIGN_KEY. Exit with 1 if the proposal's state refuses an answer."
	return cmd
}

// runAsReviewer adds --json, and makes cmd run with a client for the server.
func runAsReviewer(cmd *cobra.Command, run func(c *client.Client, asJSON bool, args []string) error) *cobra.Command {
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		c := client.FromEnv()
		if c.Key == "" {
			return errors.New("COUNTERSIGN_KEY is not set\nMake a key with: countersign key create NAME --reviewer YOUR_ADDRESS")
		}
		err := run(c, *asJSON, args)
		if problem, refused := errors.AsType[*client.Problem](err); refused && problem.Proposal != nil {
			fmt.Fprintln(cmd.ErrOrStderr(), card.Line(problem.Detail))
			return errNo
		}
		return err
	}
	return cmd
}

func reviewListCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "list", Short: "List what waits, newest first", Args: cobra.NoArgs}
	status := cmd.Flags().String("status", "pending", "list the proposals in this status; \"\" for all")
	limit := cmd.Flags().Int("limit", 100, "list at most this many")
	return runAsReviewer(cmd, func(c *client.Client, asJSON bool, _ []string) error {
		table, n := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0), 0
		for p, err := range c.List(cmd.Context(), client.Status(*status)) {
			if err != nil {
				return err
			}
			if n++; n > *limit {
				fmt.Fprintln(cmd.ErrOrStderr(), "There are more: raise --limit.")
				break
			}
			if asJSON {
				err = printJSON(cmd.OutOrStdout(), p)
			} else {
				about := strings.TrimSpace(p.To + " " + p.Subject + " " + card.Gist(proposal.Value(p.Args), 70))
				_, err = fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", p.ID, card.Line(p.Action), standing(p), card.Clip(card.Line(about), 70))
			}
			if err != nil {
				return err
			}
		}
		if n == 0 && !asJSON {
			fmt.Fprintln(table, "There is nothing here.")
		}
		return table.Flush()
	})
}

// standing says whom a proposal waits for, or else its status.
func standing(p *client.Proposal) string {
	if p.Status != client.Pending {
		return string(p.Status)
	}
	var owners []string
	for _, w := range p.WaitingOn {
		owners = append(owners, w.Owner)
	}
	return "waits for " + strings.Join(owners, " and ") + " until " + p.ExpiresAt.Local().Format(time.DateOnly+" 15:04")
}

func reviewShowCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "show ID", Short: "Print a proposal's card", Args: cobra.ExactArgs(1)}
	return runAsReviewer(cmd, func(c *client.Client, asJSON bool, args []string) error {
		p, err := c.Get(cmd.Context(), args[0])
		if err != nil {
			return err
		} else if asJSON {
			return printJSON(cmd.OutOrStdout(), p)
		}
		shown, err := c.Card(cmd.Context(), p.ID)
		if err != nil {
			return err
		}
		if p.Status == client.Pending {
			shown.Text += "\nTo approve exactly this:\n  countersign review approve " + p.ID + " " + shown.Digest + "\n"
		}
		_, err = fmt.Fprint(cmd.OutOrStdout(), shown.Text)
		return err
	})
}

func reviewApproveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "approve ID [DIGEST]", Short: "Approve the payload with that digest", Args: cobra.RangeArgs(1, 2),
		Long: "Approve the payload with that digest, which review show prints. Without a digest,\nshow the card and ask.",
	}
	return runAsReviewer(cmd, func(c *client.Client, asJSON bool, args []string) error {
		if len(args) == 1 {
			digest, err := confirm(cmd, c, args[0])
			if err != nil {
				return err
			}
			args = append(args, digest)
		}
		p, err := c.Approve(cmd.Context(), args[0], args[1])
		if err != nil {
			return err
		}
		if p.Status == client.Pending {
			return printResult(cmd, asJSON, p, "Your yes is counted. It still "+standing(p)+".")
		}
		return printResult(cmd, asJSON, p, "Approved.")
	})
}

// confirm shows a card, and returns its digest if the person at the terminal says yes.
func confirm(cmd *cobra.Command, c *client.Client, id string) (string, error) {
	if !term.IsTerminal(int(os.Stdin.Fd())) {
		return "", fmt.Errorf("an approval names the payload that you read\nRead it, and get its digest, with: countersign review show %s", id)
	}
	shown, err := c.Card(cmd.Context(), id)
	if err != nil {
		return "", err
	}
	fmt.Fprint(cmd.ErrOrStderr(), shown.Text, "\nApprove exactly this? Type yes: ")
	typed := make(chan string, 1)
	go func() { // nothing interrupts a read from a terminal
		line, _ := bufio.NewReader(os.Stdin).ReadString('\n')
		typed <- line
	}()
	select {
	case line := <-typed:
		if strings.EqualFold(strings.TrimSpace(line), "yes") {
			return shown.Digest, nil
		}
	case <-cmd.Context().Done():
	}
	fmt.Fprintln(cmd.ErrOrStderr(), "Not approved. It still waits.")
	return "", errNo
}

func reviewDeclineCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "decline ID REASON...", Short: "Decline, with a reason that reaches the agent", Args: cobra.MinimumNArgs(2)}
	final := cmd.Flags().Bool("final", false, "keep the stop until you lift it on the card")
	return runAsReviewer(cmd, func(c *client.Client, asJSON bool, args []string) error {
		p, err := c.Decline(cmd.Context(), args[0], strings.Join(args[1:], " "), *final)
		if err != nil {
			return err
		}
		return printResult(cmd, asJSON, p, "Declined.")
	})
}
