package letter

import (
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/policy/load"
	"github.com/countersign-project/countersign/internal/policy/quotation"
)

// Lint warns of what would keep every quotation from having the PDF that the policy asks for.
func Lint(pol *policy.Policy) (warnings []load.Warning) {
	if pol.Quotation == nil || pol.Quotation.PDF == nil {
		return nil
	}
	paper, faults := new(Shelf).Stationery(pol)
	if faults == nil {
		blank := Letter{Quotation: quotation.New(quotation.In("en", nil), pol.Quotation.Prefix, "")}
		if _, fault := blank.PDF(paper); fault != nil {
			faults = append(faults, fault)
		}
	}
	for _, f := range faults {
		warnings = append(warnings, load.StationeryWarning(pol, f.Key, f.Remedy, "every quotation will wait for a person, with no PDF: "+f.Cause))
	}
	return warnings
}
