package source

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/policy/pricing"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/source/wording"
)

// buyers finds a customer by what the other sheets call it.
type buyers struct {
	byName   map[string]string // by number, address, domain, or name without its legal form; empty for one that two share
	byStart  map[string]string // by the first words of a name
	currency map[string]value
}

// customerSections returns the tables that give customers an address or a domain.
func (b *deskBook) customerSections() (sections []*section, err error) {
	sheets, err := b.holding(policy.PartCustomers, policy.PartSpecialPrices)
	for _, s := range sheets {
		for _, part := range s.sections {
			if part.mailColumns() != nil {
				sections = append(sections, part)
			}
		}
	}
	return sections, err
}

func (h *header) mailColumns() (at []int) {
	for i, c := range h.columns {
		if c.role == wording.Mail || !c.stated && c.role != wording.Private && h.most(i, func(cell string) bool {
			_, whole := pricing.MailKeys(cell)
			return whole && strings.Contains(cell, "@")
		}) {
			at = append(at, i)
		}
	}
	for i, c := range h.columns {
		if at == nil && c.role == wording.Unknown && h.most(i, func(cell string) bool {
			keys, whole := pricing.MailKeys(cell)
			return whole && keys != nil && !record.Figure(cell)
		}) {
			at = append(at, i)
		}
	}
	// The address of the desk's own agent stands beside many customers.
	return slices.DeleteFunc(at, func(i int) bool { return !h.columns[i].stated && wording.IsStaff(h.columns[i].title()) })
}

func (l listing) customerName() value {
	return cmp.Or(l.filled(wording.Customer), l.filled(wording.Name), l.filled(wording.CustomerID))
}

func (b *deskBook) knownBuyers() (*buyers, error) {
	if b.buyers != nil {
		return b.buyers, nil
	}
	sections, err := b.customerSections()
	known := &buyers{map[string]string{}, map[string]string{}, map[string]value{}}
	claim := func(index map[string]string, key, name string) {
		if other, taken := index[key]; key != "" && (!taken || other == name) {
			index[key] = name
		} else {
			index[key] = ""
		}
	}
	for _, s := range sections {
		mails := s.mailColumns()
		for i := range s.listed {
			l := listing{section: s, row: &s.listed[i]}
			name := strings.Join(strings.Fields(l.customerName().text), " ")
			if name == "" {
				continue
			}
			words := strings.Fields(wording.Company(name))
			for _, key := range []string{name, strings.Join(words, " "), l.filled(wording.CustomerID).text, l.row.cell(mails[0])} {
				claim(known.byName, strings.Join(wording.Words(key), " "), name)
			}
			for n := range words {
				if start := strings.Join(words[:n+1], " "); len(start) > 3 {
					claim(known.byStart, start, name)
				}
			}
			if v := l.filled(wording.Currency); wording.CurrencyIn(v.text) != "" && !s.ofProducts() {
				v.text = wording.CurrencyIn(v.text)
				known.currency[name] = v
			}
		}
	}
	if err == nil {
		b.buyers = known
	}
	return known, err
}

// called returns the customer that all of a cell stands for, or nothing.
func (b *buyers) called(cell string) string {
	if cell == "" {
		return ""
	}
	return cmp.Or(b.byName[strings.Join(wording.Words(cell), " ")], b.byName[wording.Company(cell)], b.byStart[wording.Company(cell)])
}

// namedIn returns the customer that a title names, with nothing beside it but words about prices.
func (b *buyers) namedIn(title string) string {
	if len(b.byName) == 0 {
		return ""
	}
	words := strings.Fields(wording.Company(title))
	for length := min(len(words), 8); length > 0; length-- {
		for start := range len(words) - length + 1 {
			part := strings.Join(words[start:start+length], " ")
			if name := b.byName[part]; name != "" && !isDigits(part) && !wording.IsAboutPrices(part) {
				return name
			}
			if name := b.byStart[part]; name != "" && !wording.IsAboutPrices(part) && wording.IsAboutPrices(strings.Join(slices.Concat(words[:start], words[start+length:]), " ")) {
				return name
			}
		}
	}
	return ""
}

var customerTitles = []string{"mail", pricing.CustomerColumn, pricing.CurrencyColumn, pricing.DiscountColumn}

func (b *deskBook) customers() (*record.Table, error) {
	sections, err := b.customerSections()
	if err != nil {
		return nil, err
	}
	header, table := record.SheetHeader(customerTitles).WithKinds([]record.Kind{3: record.KindNumber}, nil), record.NewTable(0)
	for _, s := range sections {
		if err := s.prepareCustomers(); err != nil {
			return nil, err
		}
		mails := s.mailColumns()
		terms, err := s.otherTerms()
		if err != nil {
			return nil, err
		}
		for i := range s.listed {
			l, err := s.listing(&s.listed[i])
			if err != nil {
				return nil, err
			}
			if l.withheld == noCode {
				l.withheld = ""
			}
			currency, discount := l.filled(wording.Currency), cmp.Or(terms.of(l), l.discount())
			if currency.text = cmp.Or(wording.CurrencyIn(currency.text), currency.text); s.ofProducts() { // they are a special price's
				currency, discount, l.period = value{}, value{}, record.Terms{}
			}
			for _, at := range mails {
				mail := s.sheet.value(l.row, at)
				if isBlank(mail.text) {
					continue
				}
				name := strings.Join(strings.Fields(cmp.Or(l.customerName().text, mail.text)), " ")
				for _, made := range byMail(l.record(header, []value{mail, l.customerName(), currency, discount}, l.period), name) {
					first, err := table.Add(made)
					if errors.Is(err, record.ErrDuplicate) {
						twin := record.Set{"": table}.Find("", made.Key()).Rows[first]
						if other, _ := twin.Value(pricing.DiscountColumn); s.ofProducts() || discount.text == "" || other.String() == discount.text {
							continue
						}
						err = fmt.Errorf("%.80s has another discount in %s", name, twin.Place(pricing.DiscountColumn))
					}
					if err != nil {
						return nil, mail.fails(err)
					}
				}
			}
		}
	}
	return table, nil
}

func (s *section) prepareCustomers() error {
	if s.bounds == nil {
		s.findBounds()
	}
	for _, r := range s.listed {
		s.sheet.dates.observe(s.bounds, r)
	}
	if at := s.all(wording.Discount); len(at) > 1 && !s.columns[s.at(wording.Discount)].stated {
		c := s.columns[at[1]]
		return c.named().ask(fmt.Sprintf("both %.80q and %.80q could be the discount on every price", s.columns[at[0]].title(), c.title()), "discount", policy.Ignore)
	}
	if err := s.settleQualified(wording.Discount, "the discount on every price"); err != nil && !s.ofProducts() {
		return err
	}
	for i, c := range s.columns {
		if c.role == wording.Unknown && !s.has(wording.Discount) && s.every(i, func(cell string) bool { return strings.HasSuffix(cell, "%") }) {
			return c.named().ask(fmt.Sprintf("%.80q may be the customers' discount", c.title()), "discount", policy.Ignore)
		}
	}
	return nil
}

// discount gives a bare number the per cent sign of its title.
func (l listing) discount() value {
	at := l.at(wording.Discount)
	v, err := l.figure(l.row, at, record.KindNumber, "")
	inPerCent := at >= 0 && isPlain(v.text) && strings.Contains(l.columns[at].title(), "%")
	switch {
	case isBlank(v.text):
		return value{}
	case err != nil, inPerCent && strings.HasPrefix(v.text, "0.") && strings.Trim(v.text, "0.") != "":
		v.fault = "could be a share or a number of per cent"
	case inPerCent:
		v.text += "%"
	}
	return v
}
