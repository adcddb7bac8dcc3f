package cli

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/screen"
)

// A screenedMail is one line of the screen command's output.
type screenedMail struct {
	File        string   `json:"file"`
	From        string   `json:"from"`
	Subject     string   `json:"subject"`
	Text        string   `json:"text"`
	Attachments []string `json:"attachments"`
	Automated   bool     `json:"automated"`
	Signals     []string `json:"signals"`
	// Authenticated is absent unless a flag says whose word to take.
	Authenticated *bool    `json:"authenticated,omitempty"`
	Notes         []string `json:"notes,omitempty"`
	Error         string   `json:"error,omitempty"`
}

func screenCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "screen FILE...",
		Short: "Show what code finds in mail files before any model sees them",
		Long: "Read mail files (.eml) and print one JSON line for each: its sender, subject, text\n" +
			"and attachments, whether it is automated, and its signals. It needs no project.\n\n" +
			"A file that cannot be read gets a line with an error, and the rest are still\n" +
			"screened; the command then exits with 2.",
	}
	var o screen.Options
	cmd.Flags().StringVar(&o.AuthservID, "authserv-id", "", "the receiving server whose Authentication-Results to trust")
	jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, files []string) error {
		if len(files) == 0 {
			return errors.New("name one or more mail files: countersign screen mail.eml")
		}
		unread := 0
		for _, file := range files {
			if err := cmd.Context().Err(); err != nil {
				return err
			}
			line := screenMailFile(file, o)
			if line.Error != "" {
				unread++
				fmt.Fprintf(cmd.ErrOrStderr(), "countersign: %s: %s\n", file, line.Error)
			}
			if err := printJSON(cmd.OutOrStdout(), line); err != nil {
				return err
			}
		}
		if unread > 0 {
			return fmt.Errorf("%d of %d files could not be read", unread, len(files))
		}
		return nil
	}
	return cmd
}

func screenMailFile(file string, o screen.Options) screenedMail {
	line := screenedMail{File: file, Attachments: []string{}, Signals: []string{}}
	raw, err := readUpToMailSize(file)
	if err != nil {
		line.Error, line.Signals = err.Error(), []string{screen.UnreadableMail}
		return line
	}
	m, err := message.Parse(raw)
	result := screen.Mail(m, o)
	line.From, line.Subject, line.Text, line.Automated = m.From.Address, m.Subject, m.Text, result.Automated
	line.Signals = append(line.Signals, result.Signals...)
	for _, a := range m.Attachments {
		if a.Name != "" {
			line.Attachments = append(line.Attachments, a.Name)
		}
	}
	if result.Automated {
		line.Notes = append(line.Notes, "It counts as automated because "+result.WhyAutomated+".")
	}
	if o.AuthservID != "" {
		if line.Authenticated = &result.Authenticated; !result.Authenticated {
			line.Notes = append(line.Notes, "The sender is not authenticated because "+result.WhyUnauthenticated+".")
			if server, _ := screen.TopmostServer(m); server != "" && !screen.IsServer(o.AuthservID, server) {
				line.Notes = append(line.Notes, "Its topmost Authentication-Results header names "+server+", which is not the desk's authserv_id.")
			}
		}
	}
	for _, a := range result.Attachments {
		if a.Problem != nil {
			line.Notes = append(line.Notes, fmt.Sprintf("The attachment %q was not read because %v.", a.Name, a.Problem))
		}
	}
	if err != nil {
		line.Error, line.Signals = err.Error(), append(line.Signals, screen.UnreadableMail)
	}
	return line
}

// readUpToMailSize reads one byte more than a mail may hold, which is enough
// for message.Parse to refuse it.
func readUpToMailSize(file string) ([]byte, error) {
	f, err := os.Open(file)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, message.MaxSize+1))
}
