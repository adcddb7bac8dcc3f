package store

import (
	"strconv"
	"strings"

	"github.com/countersign-project/countersign/internal/approval"
)

// Filter selects proposals. Its zero value selects all that are not restricted.
type Filter struct {
	Status                        approval.Status
	Place                         approval.Place
	Action, Agent, Desk, Category string
	// Search holds words that must all stand in a proposal.
	Search string
	// Sees lists the owners whose restricted proposals are included, but for those
	// that are hidden from the address Reader.
	Sees    []string
	Reader  string
	SeesAll bool
	// Alias, if set, selects those that this key finds, and that are not erased.
	Alias string
	// WaitingOn, if not nil, selects those that ask for one of these owners, or
	// with Others set, those that ask for none of them.
	WaitingOn []string
	Others    bool
	// After is the id of the last proposal of the page before.
	After string
	Limit int
}

var likeEscaper = strings.NewReplacer(`\`, `\\`, `%`, `\%`, `_`, `\_`)

// conditions builds a WHERE clause whose values are all parameters.
type conditions struct {
	terms []string
	args  []any
}

func (c *conditions) param(v any) string {
	c.args = append(c.args, v)
	return "$" + strconv.Itoa(len(c.args))
}

func (c *conditions) equal(column, value string) {
	if value != "" {
		c.terms = append(c.terms, column+" = "+c.param(storable(value)))
	}
}

func (c *conditions) contains(column, text string) string {
	return column + " LIKE " + c.param("%"+likeEscaper.Replace(storable(text))+"%") + ` ESCAPE '\'`
}

// anyOwner is true where a list of owners holds one of these. It compares with
// replace, since SQLite's LIKE would take two owners that differ in case for one.
func (c *conditions) anyOwner(column string, owners []string) string {
	terms := []string{"1 = 0"}
	for _, owner := range owners {
		terms = append(terms, "replace("+column+", "+c.param(","+owner+",")+", '') <> "+column)
	}
	return "(" + strings.Join(terms, " OR ") + ")"
}

func (c *conditions) where() string {
	return "WHERE " + strings.Join(append(c.terms, "1 = 1"), " AND ")
}

func (f Filter) conditions() *conditions {
	c := &conditions{}
	c.equal("status", string(f.Status))
	c.equal("place", string(f.Place))
	c.equal("action", f.Action)
	c.equal("agent", f.Agent)
	c.equal("desk", f.Desk)
	c.equal("category", f.Category)
	if !f.SeesAll {
		c.terms = append(c.terms, c.visibleTo(f.Sees, f.Reader))
	}
	if f.Alias != "" {
		c.terms = append(c.terms, "search <> ''", "id IN (SELECT proposal FROM aliases WHERE key = "+c.param(f.Alias)+")")
	}
	if f.WaitingOn != nil && f.Others {
		c.terms = append(c.terms, "NOT "+c.anyOwner("waiting", f.WaitingOn))
	} else if f.WaitingOn != nil {
		c.terms = append(c.terms, c.anyOwner("waiting", f.WaitingOn))
	}
	c.search(f.Search)
	return c
}

// List returns proposals: those of a place by their deadline, any others newest first.
func (q Queries) List(f Filter) ([]*approval.Proposal, error) {
	c := f.conditions()
	order := "id DESC"
	if f.Place != "" {
		order = "expires_at, id"
		c.terms = append(c.terms, "place <> ''")
	}
	if f.After != "" && f.Place != "" {
		c.terms = append(c.terms, "(expires_at, id) > (SELECT expires_at, id FROM proposals WHERE id = "+c.param(storable(f.After))+")")
	} else if f.After != "" {
		c.terms = append(c.terms, "id < "+c.param(storable(f.After)))
	}
	page := "SELECT id FROM proposals " + c.where() + " ORDER BY " + order + " LIMIT " + c.param(f.Limit)
	return collect(q, selectProposal+"WHERE p.id IN ("+page+") ORDER BY "+order, c.args, scanProposal)
}

// Count is how many proposals are in a place, and how many of them ask for given owners.
type Count struct{ All, Mine int }

// Counts returns, for each place, how many proposals f selects.
func (q Queries) Counts(f Filter, mine []string) (map[approval.Place]Count, error) {
	c := f.conditions()
	c.terms = append(c.terms, "place <> ''")
	query := "SELECT place, count(*), count(CASE WHEN " + c.anyOwner("waiting", mine) + " THEN 1 END) FROM proposals " + c.where() + " GROUP BY place"
	counts := map[approval.Place]Count{}
	err := q.each(query, c.args, func(row scanner) error {
		var place string
		var n Count
		err := row.Scan(&place, &n.All, &n.Mine)
		counts[approval.Place(place)] = n
		return err
	})
	return counts, err
}

// InStatus returns the ids of all the proposals in a status.
func (q Queries) InStatus(status approval.Status) ([]string, error) {
	return collect(q, `SELECT id FROM proposals WHERE status = $1 ORDER BY id`, []any{string(status)}, scanText)
}
