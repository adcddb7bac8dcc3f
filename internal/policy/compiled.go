package policy

// compiled is what Decide prepares once, when the policy is loaded.
type compiled struct{}

// condition is a rule's compiled CEL.
type condition struct{}
