package source

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/countersign-project/countersign/internal/record"
)

// Question is the error for something that could be read in two ways, with the
// key of the source that settles it.
type Question struct {
	At    record.Location // zero if the error around it names the place
	Doubt string
	Key   string
	// Name is the entry of a key that has entries, as titles and sheets do.
	Name string
	// Choices are the answers. Those for titles are only the likely ones.
	Choices []string
}

// Asks says where the doubt is and what it is.
func (q *Question) Asks() string {
	if q.At == (record.Location{}) {
		return q.Doubt
	}
	return q.At.String() + ": " + q.Doubt
}

func (q *Question) Error() string {
	var ways []string
	for _, choice := range q.Choices {
		switch {
		case q.Key == "notes":
			choice = "[" + strconv.Quote(choice) + "]"
		case strings.ContainsAny(choice, ".,"):
			choice = strconv.Quote(choice)
		}
		if q.Name != "" {
			choice = fmt.Sprintf("{ %q: %s }", q.Name, choice)
		}
		ways = append(ways, q.Key+": "+choice)
	}
	return q.Asks() + ". Give the source " + strings.Join(ways, " or ")
}

// maxTitleBytes is how much of a long note names it under titles.
const maxTitleBytes = 100

// titleName returns a title as it is written under titles.
func titleName(title string) string {
	title = strings.Join(strings.Fields(title), " ")
	return strings.TrimSpace(strings.ToValidUTF8(title[:min(len(title), maxTitleBytes)], ""))
}

// ask returns a question that an entry of titles for v settles.
func (v value) ask(doubt string, choices ...string) error {
	return &Question{At: v.at, Doubt: doubt, Key: "titles", Name: titleName(v.written), Choices: choices}
}
