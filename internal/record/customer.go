package record

import "slices"

// Of returns the row as one customer's, under a key.
func (r Row) Of(customer, key string) Row {
	terms := r.Terms()
	terms.Customer = customer
	r.key, r.terms = key, &terms
	return r
}

// For returns the rows of one customer or, for no name, those that hold for anyone.
func (f Found) For(customer string) Found {
	others := func(r Row) bool { return !SameCustomer(r.Terms().Customer, customer) }
	if slices.ContainsFunc(f.Rows, others) {
		f.Rows = slices.DeleteFunc(slices.Clone(f.Rows), others)
	}
	return f
}

// SameCustomer tells whether two names differ only in letter case.
func SameCustomer(a, b string) bool { return a == b || FoldKey(a) == FoldKey(b) }
