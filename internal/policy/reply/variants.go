package reply

import (
	"cmp"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/record"
)

// Variants is the placeholder for a list of products to choose from. As with
// {sku} outside a line, the drafter writes the list out, and the gate proves it.
const Variants = "variants"

// MaxVariants is the longest list.
const MaxVariants = 12

const bullet, afterCode = "- ", ": "

var (
	nameColumns  = []string{"name", "description", "product", "title", "designation", "bezeichnung"}
	traitColumns = []string{"variant", "colour", "color", "size", "material", "finish"}
)

// ListVariants writes the words that the products' names begin with, and below
// them each code with what tells it from the others. It is empty if the rows make no list.
func ListVariants(rows []record.Row, language string) string {
	if len(rows) < 2 || len(rows) > MaxVariants {
		return ""
	}
	names := make([][]string, len(rows))
	for i, row := range rows {
		names[i] = strings.Fields(fullName(row, language))
	}
	shared := 0
	for !slices.ContainsFunc(names, func(name []string) bool { return len(name) <= shared+1 || name[shared] != names[0][shared] }) {
		shared++
	}
	var lines []string
	if shared > 0 {
		lines = append(lines, strings.TrimRight(strings.Join(names[0][:shared], " "), ",;-– "))
	}
	for i, row := range rows {
		lines = append(lines, strings.TrimSuffix(bullet+row.Key()+afterCode+strings.Join(names[i][shared:], " "), afterCode))
	}
	if list := strings.Join(lines, "\n"); !strings.ContainsAny(list, "{}") { // a template would take them for a placeholder
		return list
	}
	return ""
}

// fullName returns a product's name, and then each trait that has a column of its own.
func fullName(row record.Row, language string) (name string) {
	base, _, _ := strings.Cut(language, "-")
	for _, suffix := range []string{"_" + base, ""} {
		for _, column := range nameColumns {
			text, _ := row.Text(column + suffix)
			name = cmp.Or(name, text)
		}
	}
	for _, column := range traitColumns {
		if trait, ok := row.Text(column); ok && !strings.Contains(", "+name+",", " "+trait+",") {
			name = strings.TrimPrefix(name+", "+trait, ", ")
		}
	}
	return name
}

// VariantsAt returns the length of the list that text begins with, if ListVariants
// makes that very list of the records that find gives, in any of the languages.
func VariantsAt(text string, languages []string, find func(key string) (record.Row, bool)) (lengths []int) {
	var rows []record.Row
	for i, line := range strings.SplitN(text, "\n", MaxVariants+2) {
		entry, listed := strings.CutPrefix(line, bullet)
		if i == 0 && !listed {
			continue
		}
		key, _, _ := strings.Cut(entry, afterCode)
		if !listed || len(rows) == MaxVariants {
			break
		}
		row, found := find(key)
		if !found {
			break
		}
		rows = append(rows, row)
	}
	for _, language := range languages {
		if list := ListVariants(rows, language); list != "" && strings.HasPrefix(text, list) {
			lengths = append(lengths, len(list))
		}
	}
	return lengths
}
