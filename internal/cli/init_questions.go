package cli

import (
	"bufio"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"
	"mvdan.cc/sh/v3/syntax"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/source"
)

// maxQuestions bounds a list of open questions, each of which costs two readings of the workbook.
const maxQuestions = 20

// An asker returns a person's answer to a question, if they give one.
type asker func(*source.Question) (answer string, given bool)

func settingOf(q *source.Question, answer string) string {
	if q.Name != "" {
		return q.Key + "." + q.Name + "=" + answer
	}
	return q.Key + "=" + answer
}

func askerFor(cmd *cobra.Command) asker {
	if in, isFile := cmd.InOrStdin().(*os.File); !isFile || !term.IsTerminal(int(in.Fd())) {
		return func(*source.Question) (string, bool) { return "", false }
	}
	lines, out := bufio.NewScanner(cmd.InOrStdin()), cmd.ErrOrStderr()
	return func(q *source.Question) (string, bool) {
		fmt.Fprintf(out, "\nIn %s.\n", q.Asks())
		for i, choice := range q.Choices {
			fmt.Fprintf(out, "  %d) %s\n", i+1, settingOf(q, choice))
		}
		fmt.Fprint(out, "Type a number or another value, or nothing to stop: ")
		if !lines.Scan() || strings.TrimSpace(lines.Text()) == "" {
			return "", false
		}
		answer := strings.TrimSpace(lines.Text())
		if n, err := strconv.Atoi(answer); err == nil && 0 < n && n <= len(q.Choices) {
			answer = q.Choices[n-1]
		}
		return answer, true
	}
}

// openQuestions returns the first question, and those after it that do not depend on an answer:
// they come up both when every answer is the first on offer, and when it is the last.
func (w *deskWorkbook) openQuestions(file *source.Workbook, told policy.Source, first *source.Question) []*source.Question {
	one, oneReads := w.suppose(file, told, first, func(choices []string) string { return choices[0] })
	other, otherReads := w.suppose(file, told, first, func(choices []string) string { return choices[len(choices)-1] })
	switch { // answers under which the workbook cannot be read are not the ones that will be given
	case oneReads && !otherReads:
		return one
	case otherReads && !oneReads:
		return other
	}
	return slices.DeleteFunc(one, func(q *source.Question) bool { return !isAmong(q, other) })
}

// suppose answers one question after another. It returns them, and whether the workbook could then be read.
func (w *deskWorkbook) suppose(file *source.Workbook, told policy.Source, q *source.Question, pick func([]string) string) (asked []*source.Question, reads bool) {
	told.Titles, told.Notes = maps.Clone(told.Titles), slices.Clip(told.Notes)
	for !isAmong(q, asked) {
		if asked = append(asked, q); len(asked) == maxQuestions || len(q.Choices) == 0 || setAnswer(&told, settingOf(q, pick(q.Choices))) != nil {
			break
		}
		if err := w.read(file, told); !errors.As(err, &q) {
			return asked, err == nil
		}
	}
	return asked, false
}

// isAmong tells whether the same setting answers one of some questions.
func isAmong(q *source.Question, all []*source.Question) bool {
	return slices.ContainsFunc(all, func(other *source.Question) bool {
		return q.Key == other.Key && q.Name == other.Name && (q.Key != "notes" || slices.Equal(q.Choices, other.Choices))
	})
}

func unanswered(questions []*source.Question) error {
	var text strings.Builder
	lead := "Run the command again with one of these:"
	if len(questions) > 1 {
		fmt.Fprintf(&text, "%d questions are open. Run the command again with an answer to each.", len(questions))
		lead = "Add one of these:"
	}
	for _, q := range questions {
		if len(questions) > 1 {
			text.WriteString("\n\nIn ")
		}
		text.WriteString(q.Asks() + ".\n" + lead)
		for _, choice := range q.Choices {
			quoted, err := syntax.Quote(settingOf(q, choice), syntax.LangBash)
			if err != nil {
				return q
			}
			text.WriteString("\n  --set " + quoted)
		}
	}
	return errors.New(text.String())
}
