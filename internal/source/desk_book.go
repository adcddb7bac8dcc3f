package source

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/source/wording"
)

// deskBook is a workbook as a desk keeps it, from which several sources take
// their records. It is read in steps:
//
//   - desk_sections.go cuts each sheet at its headers and headings, once desk_turned.go has given each product a row;
//   - desk_columns.go, desk_their_codes.go and desk_tiers.go say what the columns of each header hold;
//   - desk_statements.go, desk_notes.go and desk_cover.go say what the words around a section mean for its rows;
//   - desk_prices.go, desk_products.go and desk_people.go make the records.
type deskBook struct {
	reading
	file   *openFile
	titles map[string]string // the policy's, by folded name
	roles  map[string]wording.Role
	sheets map[string]*deskSheet
	tables map[string]*record.Table // by part
	buyers *buyers
	listed map[string]bool // see listedCodes

	fromBreaks int // how many minimum orders are lowest breaks
}

// deskSheet is one sheet, cut into sections.
type deskSheet struct {
	*sheet
	book     *deskBook
	holds    string
	sections []*section
	around   []row // the titles above the first section, and the notes below the last
	numbers  *evidence
	dates    *termReader
	harmless map[string]bool // remarks that were read before
	open     map[string]bool // remarks that were found to put no condition on a price
	marks    map[string]bool // of footnotes: whether some product has it
	ready    bool            // its columns and its notes have been read
}

// A value is a text with its place.
type value struct {
	text    string
	written string // of a title, before the policy's titles gave it other words
	at      record.Location
	fault   record.Fault
}

// deskBook returns the same book for all sources that differ only in what they take from it.
func (f *openFile) deskBook(r reading) *deskBook {
	how := reading{Source: policy.Source{
		Sheets: r.Sheets, Titles: r.Titles, Currency: r.Currency, MOQFromBreaks: r.MOQFromBreaks,
		Decimal: r.Decimal, Dates: r.Dates, Stated: r.Stated, Units: r.Units, Notes: r.Notes, Quoted: true,
	}}
	if f.books[how.id()] == nil {
		b := &deskBook{
			reading: how, file: f, titles: map[string]string{}, roles: map[string]wording.Role{},
			sheets: map[string]*deskSheet{}, tables: map[string]*record.Table{},
		}
		for title, means := range r.Titles {
			b.titles[record.FoldKey(titleName(title))] = means
		}
		f.books[how.id()] = b
	}
	return f.books[how.id()]
}

// table returns the part of the book that a source takes.
func (b *deskBook) table(r reading) (table *record.Table, err error) {
	if b.Sheets == nil { // the file is one sheet, which holds what is taken
		names := b.file.sheetNames()
		if len(names) != 1 {
			return nil, fmt.Errorf("%w (%.300q): say what each holds under the source's sheets", errWhichSheet, names)
		}
		holds := r.Takes
		if !slices.Contains(policy.SheetRoles, holds) {
			holds = policy.PartProducts
		}
		r.Sheets = []policy.Sheet{{Name: names[0], Holds: holds}}
		b = b.file.deskBook(r)
	}
	return b.part(r.Takes)
}

func (b *deskBook) part(name string) (table *record.Table, err error) {
	if b.tables[name] != nil {
		return b.tables[name], nil
	}
	switch name {
	case policy.PartPrices, policy.PartSpecialPrices:
		table, err = b.prices(name == policy.PartSpecialPrices)
	case policy.PartCustomers:
		table, err = b.customers()
	case policy.PartFAQ:
		table, err = b.answers()
	default:
		table, err = b.products(name == policy.PartCertificates)
	}
	if err == nil {
		b.tables[name] = table
	}
	return table, err
}

func (f *openFile) sheetNames() []string {
	if f.xlsx == nil {
		return []string{"csv"}
	}
	return f.xlsx.inSight()
}

// cut returns a sheet with its sections, whatever the policy says that it holds.
func (b *deskBook) cut(name string) (s *deskSheet, err error) {
	if b.sheets[name] == nil {
		s = &deskSheet{book: b, dates: b.newTermReader(), harmless: map[string]bool{}, open: map[string]bool{}, marks: map[string]bool{}}
		if b.file.xlsx != nil {
			s.sheet, err = b.file.xlsx.sheet(name)
		} else {
			s.sheet, err = b.readCSV(b.file.text)
		}
		if err != nil {
			return nil, err
		}
		s.numbers = &evidence{pointByDefault: s.separator == ',', byColumn: map[int]mark{}}
		s.cutSections()
		b.sheets[name] = s
	}
	return b.sheets[name], nil
}

// holding returns the sheets that hold any of these, in the policy's order.
func (b *deskBook) holding(roles ...string) (sheets []*deskSheet, err error) {
	for _, named := range b.Sheets {
		if !slices.Contains(roles, named.Holds) {
			continue
		}
		s, err := b.cut(named.Name)
		if err != nil {
			return nil, err
		}
		if s.holds = named.Holds; len(s.sections) == 0 && len(s.rows) > 1 {
			return nil, &Question{
				At: s.place(&s.rows[0], 0), Key: "titles", Name: "TITLE", Choices: []string{cmp.Or(keyTitles[s.holds], "sku")},
				Doubt: "no row below it is known as a header with records under it. Name the column that tells the records apart",
			}
		}
		sheets = append(sheets, s)
	}
	return sheets, nil
}

var keyTitles = map[string]string{policy.PartCustomers: string(wording.Customer), policy.PartFAQ: string(wording.Question)}

// productSections returns the sections that list products, with their columns and notes read.
func (b *deskBook) productSections(roles ...string) (sections []*section, err error) {
	sheets, err := b.holding(roles...)
	for _, s := range sheets {
		if err := s.prepare(); err != nil {
			return nil, err
		}
		for _, part := range s.sections {
			if part.ofProducts() {
				sections = append(sections, part)
			}
		}
	}
	return sections, err
}

func (s *deskSheet) prepare() (err error) {
	if s.ready {
		return nil
	}
	if _, err = s.book.knownBuyers(); err != nil {
		return err
	}
	for _, part := range s.sections {
		if part.ofProducts() {
			err = cmp.Or(err, part.prepare())
		}
	}
	if err == nil {
		err = s.readNotes()
	}
	s.ready = err == nil
	return err
}

func (s *deskSheet) place(r *row, i int) record.Location {
	return record.Location{Sheet: s.name, Name: r.place(i)}
}

func (s *deskSheet) value(r *row, i int) value {
	if i < 0 {
		return value{}
	}
	v := value{text: r.cell(i), at: s.place(r, i), fault: r.faults[i]}
	switch {
	case v.fault != "" || v.text == "":
	case r.turned == nil && slices.Contains(s.hiddenColumns, i):
		v.fault = record.Hidden
	case isErrorValue(v.text):
		v.fault = failedFormula
	}
	return v
}

// fails puts an error at a cell, as a Question if a key of the source settles it.
func (v value) fails(err error) error {
	if q, ok := errors.AsType[*Question](err); ok {
		q.At = v.at
		return q
	}
	if errors.Is(err, errDateOrder) {
		return &Question{At: v.at, Doubt: fmt.Sprintf("in %.80q, the day or the month could come first", v.text), Key: "dates", Choices: []string{"dmy", "mdy"}}
	}
	return fmt.Errorf("%s: %w", v.at, err)
}
