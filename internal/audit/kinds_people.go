package audit

// What happens to the sign-in of a person whom the policy names. Subject is their address.
const (
	// LinkPrinted is a sign-in link that was handed to the operator, not mailed to its owner.
	LinkPrinted Kind = "link_printed"
	// SignedIn has the way in as its Code: link, mail or oidc.
	SignedIn Kind = "signed_in"
)
