package source

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/record"
)

const failedFormula record.Fault = "is a formula that failed"

// stated returns what the source's columns says that a column holds, or nothing.
func (r reading) stated(header *record.Header, i int) string {
	for _, title := range slices.Sorted(maps.Keys(r.Stated)) {
		if header.Index(title) == i {
			return r.Stated[title]
		}
	}
	return ""
}

// withKinds gives each column that a field compares with its kind: the one that
// the policy states, else the one that a name implies, else the one that its cells show.
func (r reading) withKinds(header *record.Header, titles []string, rows []row) *record.Header {
	kinds := make([]record.Kind, len(titles))
	for _, column := range r.Columns {
		i := header.Index(column)
		if i < 0 {
			continue
		}
		stated := r.stated(header, i)
		if stated == policy.ValidFrom || stated == policy.ValidUntil {
			continue
		}
		if kinds[i] = cmp.Or(record.Kind(stated), r.Implied[column]); kinds[i] != "" {
			continue
		}
		figures, cells := 0, 0
		for _, row := range rows {
			if cell := row.cell(i); cell != "" && row.faults[i] == "" && !isErrorValue(cell) {
				if cells++; record.IsFigure(cell) || holdsDate(cell) {
					figures++
				}
			}
		}
		kinds[i] = record.KindShown(titles[i], figures, cells)
	}
	return header.WithKinds(kinds, r.Units)
}

// isErrorValue tells what a failed formula leaves in a text file. Spreadsheets
// translate the word, and keep its shape: #REF!, #NAME?, #N/A, #Н/Д, Err:502.
func isErrorValue(cell string) bool {
	if word, marked := strings.CutPrefix(cell, "#"); marked {
		return word == "NV" || strings.HasPrefix(word, "##") || strings.ContainsAny(word, "!?/") && strings.ToUpper(word) == word && !record.Figure(strings.TrimSuffix(word, "0!"))
	}
	word, code, _ := strings.Cut(cell, ":")
	isCoded := len(code) == 3 && isDigits(code) && (code[0] == '5' || code[0] == '7') && !strings.ContainsAny(word, " 0123456789")
	isFormula := len(cell) > 1 && cell[0] == '=' && strings.ContainsAny(cell, "(*+/!")
	return isCoded || isFormula || cell == "NaN" || cell == "inf"
}
