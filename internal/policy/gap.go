package policy

// GapKind says what the records lacked.
type GapKind string

// The kinds of gap.
const (
	NoProduct GapKind = "product"  // it is not in the catalogue
	NoValue   GapKind = "value"    // it is, and has no price or other value for what was asked
	NoAnswer  GapKind = "question" // no entry of the FAQ meets it
)

// Gap is something that a mail asked for and the records could not answer. No
// decision reads it. It holds the sender's words, so it is logged only where an erasure reaches.
type Gap struct {
	Kind GapKind `json:"kind"`
	// Words are the sender's or, for NoValue, the product's code.
	Words string `json:"words"`
	// Gist is the same for other wordings of the same thing.
	Gist string `json:"gist"`
	// For NoValue: the field, the quantity if it matters, and the currency if that is what lacks.
	Field    string `json:"field,omitempty"`
	Quantity string `json:"quantity,omitempty"`
	Currency string `json:"currency,omitempty"`
}
