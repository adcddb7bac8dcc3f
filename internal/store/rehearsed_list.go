package store

import "strconv"

// RehearsedFilter selects among the received mails of a desk that were judged in one round.
type RehearsedFilter struct {
	Desk, Round string
	// Sees, Reader and SeesAll are as in Filter. A mail is left out with any other of its thread
	// that is restricted, here or at the desk itself, or that has not been judged yet.
	Sees    []string
	Reader  string
	SeesAll bool
	// Counted leaves out the mails that only a mark keeps from an earlier rehearsal.
	Counted bool
	// AnyRound takes in the mails that Round has not judged yet, with the readers that they last had.
	AnyRound bool

	ID, Verdict, Cause                              string
	Marked, Unmarked, Answered, Differs, Unreadable bool
}

func (f RehearsedFilter) conditions() *conditions {
	c := &conditions{}
	desk, judged := c.param(storable(f.Desk)), "1 = 1"
	if !f.AnyRound {
		judged = "judged_in = " + c.param(f.Round)
	}
	c.terms = append(c.terms, "desk = "+desk, "kind = 'received'", judged)
	c.equal("id", f.ID)
	c.equal("verdict", f.Verdict)
	if f.Cause != "" {
		c.terms = append(c.terms, "id IN (SELECT mail FROM rehearsed_causes WHERE cause = "+c.param(storable(f.Cause))+")")
	}
	for _, term := range []struct {
		wanted bool
		sql    string
	}{
		{f.Counted, "listed = 1"}, {f.Marked, "mark <> ''"}, {f.Unmarked, "mark = ''"},
		{f.Answered, "answer <> ''"}, {f.Differs, "differs = 1"}, {f.Unreadable, "problem <> ''"},
	} {
		if term.wanted {
			c.terms = append(c.terms, term.sql)
		}
	}
	if !f.SeesAll {
		visible := c.visibleTo(f.Sees, f.Reader)
		c.terms = append(c.terms,
			`thread NOT IN (SELECT thread FROM rehearsed WHERE desk = `+desk+` AND (kind = 'received' AND NOT (`+judged+`) OR NOT `+visible+`))`,
			`thread NOT IN (SELECT r.thread FROM rehearsed r JOIN mails m ON m.key = r.id
				WHERE EXISTS (SELECT 1 FROM proposals p WHERE p.thread = m.thread AND p.thread <> '' AND NOT `+visible+`))`)
	}
	return c
}

// RehearsedMails returns a page of them, the newest first.
func (q Queries) RehearsedMails(f RehearsedFilter, skip, limit int) ([]Rehearsed, error) {
	c := f.conditions()
	page := `SELECT id FROM rehearsed ` + c.where() + ` ORDER BY written_at DESC, id LIMIT ` + strconv.Itoa(limit) + ` OFFSET ` + strconv.Itoa(skip)
	return collect(q, `SELECT `+rehearsedColumns+` FROM rehearsed WHERE id IN (`+page+`) ORDER BY written_at DESC, id`, c.args, scanRehearsed)
}

// RehearsedIDs returns the ids of them all.
func (q Queries) RehearsedIDs(f RehearsedFilter) ([]string, error) {
	c := f.conditions()
	return collect(q, `SELECT id FROM rehearsed `+c.where(), c.args, scanText)
}

// RehearsedCount counts the mails of one verdict.
type RehearsedCount struct {
	Verdict                                      string
	Mails, Answered, Differ, Unreadable, Holding int
}

// CountRehearsed counts them by verdict. JSON escapes the quotes in a text, so only a result's own key counts as Holding.
func (q Queries) CountRehearsed(f RehearsedFilter) ([]RehearsedCount, error) {
	c := f.conditions()
	return collect(q, `SELECT verdict, count(*), count(NULLIF(answer, '')), count(NULLIF(differs, 0)), count(NULLIF(problem, '')),
		count(CASE WHEN result LIKE '%"holding":%' THEN 1 END)
		FROM rehearsed `+c.where()+` GROUP BY verdict`, c.args, func(row scanner) (n RehearsedCount, err error) {
		err = row.Scan(&n.Verdict, &n.Mails, &n.Answered, &n.Differ, &n.Unreadable, &n.Holding)
		return n, err
	})
}

// CauseCount counts the mails that one cause held, or one particular of it.
type CauseCount struct {
	RehearsedCause
	Mails int
}

// CountCauses returns each cause with no Words, and its most frequent particulars. The largest counts come first.
func (q Queries) CountCauses(f RehearsedFilter, particulars int) ([]CauseCount, error) {
	c := f.conditions()
	return collect(q, `WITH held AS MATERIALIZED (SELECT mail, cause, gist, words FROM rehearsed_causes WHERE mail IN (SELECT id FROM rehearsed `+c.where()+`))
		SELECT cause, '' AS words, count(DISTINCT mail) AS mails FROM held GROUP BY cause
		UNION ALL SELECT cause, words, mails FROM (
			SELECT cause, min(words) AS words, count(DISTINCT mail) AS mails,
				row_number() OVER (PARTITION BY cause ORDER BY count(DISTINCT mail) DESC, gist) AS nth
			FROM held WHERE words <> '' GROUP BY cause, gist) AS ranked WHERE nth <= `+strconv.Itoa(particulars)+`
		ORDER BY mails DESC, cause, words`, c.args, func(row scanner) (n CauseCount, err error) {
		err = row.Scan(&n.Cause, &n.Words, &n.Mails)
		return n, err
	})
}

// MarkedRehearsed returns the marked mails of all desks, judged or not.
func (q Queries) MarkedRehearsed() ([]Rehearsed, error) {
	return collect(q, `SELECT `+rehearsedColumns+` FROM rehearsed WHERE mark <> '' ORDER BY id`, nil, scanRehearsed)
}

// RehearsedDesks names the desks that have any mail which is not erased.
func (q Queries) RehearsedDesks() ([]string, error) {
	return collect(q, `SELECT DISTINCT desk FROM rehearsed WHERE kind <> 'erased'`, nil, scanText)
}
