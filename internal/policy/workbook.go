package policy

// What a source can take from a workbook as a desk keeps it. A sheet holds
// products with their prices and certificates, or one of the last three.
const (
	PartPrices        = "prices"
	PartCertificates  = "certificates"
	PartProducts      = "products"
	PartCustomers     = "customers"
	PartSpecialPrices = "special_prices"
	PartFAQ           = "faq"
)

// Ignore marks a sheet or a column that is not read.
const Ignore = "ignore"

// Terms marks a sheet of text, such as a cover, that speaks of the prices on the others.
const Terms = "terms"

// The values that a source's takes, sheets and titles have.
var (
	Parts      = []string{PartProducts, PartPrices, PartCertificates, PartCustomers, PartSpecialPrices, PartFAQ}
	SheetRoles = []string{PartProducts, PartCustomers, PartSpecialPrices, PartFAQ, Terms, Ignore}
	TitleRoles = []string{
		"sku", "name", "variant", "unit_price", "min_quantity", "max_quantity", "currency", "unit", "per", "moq", "lead_time_range",
		"incoterm", "certification", ValidFrom, ValidUntil, "remarks", "customer", "customer_number", "mail", "discount", "part_number",
		"question", "answer", "language", "keywords", "other", Ignore,
	}
)

// Sheet is one sheet of a workbook, with one of SheetRoles.
type Sheet struct{ Name, Holds string }
