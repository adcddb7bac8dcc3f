// Package quotation works out the amounts of an offer, and writes its figures,
// units and headings as they are read in the reply's language. It knows no tier
// and no owner, and touches no file, network, clock or randomness.
package quotation

import "github.com/shopspring/decimal"

// Quotation is an offer with every figure worked out. Each string is plain text,
// exactly as the reader gets it, so the mail's text, its HTML and its PDF cannot
// differ. The strings come from buyers, reviewers and records: escape them.
type Quotation struct {
	Language string `json:"language"`
	Title    string `json:"title"` // "Quotation Q-270114-7K3F"
	Number   string `json:"number"`
	Date     Term   `json:"date"`
	// Headings names the columns. It has no notes.
	Headings Row   `json:"headings"`
	Rows     []Row `json:"rows"`
	// Totals has one for each currency. It is empty if the rows are alternatives, or a price is still open.
	Totals []Total `json:"totals,omitempty"`
	// Terms follow the table: the shipping terms and the last day.
	Terms []Term `json:"terms,omitempty"`
	// Start and End are the bytes of the reply's text that say all this.
	Start int `json:"start"`
	End   int `json:"end"`
}

// Row is one product at one quantity. Any cell may be empty.
type Row struct {
	Code        string `json:"code"`
	Description string `json:"description,omitempty"`
	Quantity    string `json:"quantity,omitempty"` // "5,000 pcs"
	// Conversion shows how the buyer's packs make the quantity: "50 cartons × 100 pcs".
	Conversion   string `json:"conversion,omitempty"`
	UnitPrice    string `json:"unit_price,omitempty"` // "USD 3.95", "USD 420.00 per 100"
	Amount       string `json:"amount,omitempty"`     // "USD 7,900.00"
	MinimumOrder string `json:"minimum_order,omitempty"`
	LeadTime     string `json:"lead_time,omitempty"`
	// Notes are further lines about this product.
	Notes []string `json:"notes,omitempty"`
}

// Term is a labelled value, such as "Valid until" and "13 February 2027".
type Term struct {
	Label string `json:"label"`
	Value string `json:"value"`
}

// Total is the sum of the amounts in one currency.
type Total struct {
	Term
	Currency string          `json:"currency,omitempty"`
	Sum      decimal.Decimal `json:"sum"`
}
