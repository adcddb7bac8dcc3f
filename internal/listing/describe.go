package listing

import (
	"slices"

	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
)

// describing lists the columns that say what a record is about, the best first.
var describing = []string{"question", "name", "description", "product", "title"}

// namingSources lets a price book that has only codes borrow the names in the
// catalogue, which is the source of the minimum order.
func (r Records) namingSources(source string, can access) []string {
	if !can.described {
		return nil
	}
	if least := r.Policy.Actions[proposal.Reply].Fields["moq"]; least != nil && least.Source != "" && r.accessTo(least.Source).described {
		return []string{source, least.Source}
	}
	return []string{source}
}

func (s *Source) describe(key string) string {
	for _, source := range s.namedIn {
		rows := s.in.Tables.Find(source, key).Rows
		for _, column := range describing {
			// A column that a field quotes is for that field's audience alone.
			if slices.ContainsFunc(s.in.Policy.Sources[source].Columns, func(c string) bool { return record.Column(c) == column }) {
				continue
			}
			for _, row := range rows {
				if text, ok := row.Text(column); ok && text != row.Key() {
					return text
				}
			}
		}
	}
	return ""
}
