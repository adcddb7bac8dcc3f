package policy

import "github.com/countersign-project/countersign/internal/proposal"

// Enquiry is what a buyer asked of products, as far as the reply's payload does
// not say it. No decision reads it: the buyer's next mail is read against it.
type Enquiry struct {
	Fields   []string `json:"fields,omitempty"`
	Currency string   `json:"currency,omitempty"`
	// Assumed holds, by product, the quantity that the reply quotes in place of one that is missing or too small.
	Assumed map[string]proposal.Value `json:"assumed,omitempty"`
	Choices []Choice                  `json:"choices,omitempty"`
}

// Choice is a product that the buyer has still to pick.
type Choice struct {
	// SKUs are its variants. There are none if it may be any product.
	SKUs []string `json:"skus,omitempty"`
	// Quoted is the variant whose line stands for them all, if one does.
	Quoted     string   `json:"quoted,omitempty"`
	Quantities []Wanted `json:"quantities,omitempty"`
}

// Wanted is a quantity as the buyer counted it.
type Wanted struct {
	Number proposal.Value `json:"number"`
	Unit   string         `json:"unit,omitempty"`
	Size   proposal.Value `json:"size,omitempty"` // of one such pack, if that is known
}
