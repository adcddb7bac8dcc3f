package builtin

import (
	"regexp"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/record"
)

var (
	nameColumn = regexp.MustCompile(`(^|_)(names?|title|description|designation|alias(es)?|synonyms?|bezeichnung|beschreibung|artikelname|produktname|nombre|descripci[oó]n|nom|d[ée]signation|libell[ée])(_|$)|^(product|item|produkt|artikel|producto|produit)(_[a-z]{2})?$|名称|品名`)
	codeColumn = regexp.MustCompile(`^(sku|ean|gtin|mpn|code|(product|part|item|article|model)_(number|no|code)|artikelnummer|型号)$`)
	partyName  = regexp.MustCompile(`supplier|vendor|customer|category|brand|file`)
)

// several stands for a code or a name that more than one product has.
const several = -1

// A catalogue finds products by code and by name. It is built once for a table.
type catalogue struct {
	table    *record.Table
	rows     []record.Row       // one for each product
	codes    map[string]int32   // by a code's letters and digits
	names    map[string]int32   // by all the terms of a name
	postings map[string][]int32 // by one term, ascending
	prefixes map[string]bool    // the letters that codes start with
	longest  int                // the most tokens in a code
}

func newCatalogue(table *record.Table) *catalogue {
	c := &catalogue{
		table: table, codes: make(map[string]int32, table.Len()), names: map[string]int32{},
		postings: map[string][]int32{}, prefixes: map[string]bool{},
	}
	kinds := map[string][2]bool{} // by column: holds names, holds codes
	for row := range table.All() {
		if len(c.rows) > 0 && c.rows[len(c.rows)-1].Key() == row.Key() {
			continue
		}
		id := int32(len(c.rows)) //nolint:gosec // a table of 2^31 rows does not fit in memory
		c.rows = append(c.rows, row)
		c.addCode(row.Key(), id)
		for _, column := range row.Columns() {
			kind, seen := kinds[column]
			if !seen {
				kind = [2]bool{holdsNames(column), codeColumn.MatchString(record.Column(column))}
				kinds[column] = kind
			}
			if kind[0] {
				for _, name := range namesIn(row, column) {
					c.addName(name, id)
				}
			} else if kind[1] {
				code, _ := row.Value(column)
				c.addCode(code.String(), id)
			}
		}
	}
	return c
}

func holdsNames(column string) bool {
	column = record.Column(column)
	return nameColumn.MatchString(column) && !partyName.MatchString(column)
}

func namesIn(row record.Row, column string) []string {
	cell, _ := row.Value(column)
	return strings.FieldsFunc(cell.String(), func(r rune) bool { return r == ';' || r == '|' || r == '\n' })
}

func (c *catalogue) addCode(code string, id int32) {
	tokens, _ := tokenize(code)
	if len(tokens) == 0 {
		return
	}
	var key strings.Builder
	for _, t := range tokens {
		key.WriteString(t.text)
	}
	claim(c.codes, key.String(), id)
	c.longest = max(c.longest, len(tokens))
	if len(tokens) > 1 && tokens[0].shape == letters && len(tokens[0].text) > 1 {
		c.prefixes[tokens[0].text] = true
	}
}

func (c *catalogue) addName(name string, id int32) {
	tokens, _ := tokenize(name)
	all := terms(tokens)
	for _, term := range all {
		if list := c.postings[term]; len(list) == 0 || list[len(list)-1] != id {
			c.postings[term] = append(list, id)
		}
	}
	claim(c.names, strings.Join(all, " "), id)
}

func claim(index map[string]int32, key string, id int32) {
	if other, taken := index[key]; taken && other != id {
		id = several
	}
	index[key] = id
}

// fillers stand inside names without telling products apart.
var fillers = []string{"de", "d", "en", "a", "of", "aus", "dn", "mm"}

// terms returns what a name is indexed by: its stems and, since one Chinese
// character says little, each pair of those.
func terms(tokens []token) []string {
	all := make([]string, 0, len(tokens))
	for i, t := range tokens {
		switch {
		case t.shape != han && !slices.Contains(fillers, t.text):
			all = append(all, t.stem)
		case pairs(tokens, i):
			all = append(all, t.text+tokens[i+1].text)
		}
	}
	return all
}

func pairs(tokens []token, i int) bool {
	return i >= 0 && i+1 < len(tokens) && tokens[i].shape == han && tokens[i+1].shape == han && tokens[i+1].gap == ""
}

// having returns the products whose names have every term. It stops at two,
// or at once at one of the preferred products.
func (c *catalogue) having(all []string, preferred []int32) []int32 {
	if len(all) == 0 {
		return nil
	}
	fits := func(id int32) bool {
		return !slices.ContainsFunc(all, func(term string) bool {
			_, found := slices.BinarySearch(c.postings[term], id)
			return !found
		})
	}
	if i := slices.IndexFunc(preferred, fits); i >= 0 {
		return preferred[i : i+1]
	}
	rarest := slices.MinFunc(all, func(a, b string) int { return len(c.postings[a]) - len(c.postings[b]) })
	var found []int32
	for _, id := range c.postings[rarest] {
		if fits(id) {
			if found = append(found, id); len(found) == 2 {
				break
			}
		}
	}
	return found
}

// describes reports whether the terms are enough of one of a product's names:
// more than half of its words, or half with the noun. "Gaskets" names the one
// gasket; "EPDM" does not.
func (c *catalogue) describes(id int32, given []string, nounFirst bool) bool {
	row := c.rows[id]
	for _, column := range row.Columns() {
		if !holdsNames(column) {
			continue
		}
		for _, name := range namesIn(row, column) {
			tokens, _ := tokenize(name)
			words := slices.DeleteFunc(terms(tokens), func(term string) bool { return len(term) < 2 || term[0] <= '9' })
			if len(words) == 0 {
				continue
			}
			noun := words[len(words)-1]
			if nounFirst {
				noun = words[0]
			}
			found := 0
			for _, w := range words {
				if slices.Contains(given, w) {
					found++
				}
			}
			if 2*found > len(words) || slices.Contains(given, noun) && (2*found == len(words) || found > 1) {
				return true
			}
		}
	}
	return false
}
