// Package decide measures policy.Decide beside a prepared OPA query and
// cedar-go. It is a module of its own, so that Countersign does not depend on them.
//
// The three get the same matrix of 14 fields, the same records and the same
// proposal. Each verifies the cited records and returns the verdict, the
// approvers and every reason. Parsing the policy, the records and the proposal
// is left out of the time for all three, and there is no prose to check.
//
//	go test -bench . -benchmem -count 5
package decide
