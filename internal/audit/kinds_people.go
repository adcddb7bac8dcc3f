package audit

// What happens to the sign-in of a person whom the policy names. Subject is their address.
const (
	// LinkPrinted is a sign-in link that was handed to the operator, not mailed to its owner.
	LinkPrinted Kind = "link_printed"
	// SignedIn has the way in as its Code: link, mail or oidc. The code pairing
	// says that a link has proved the address of an account at the provider.
	SignedIn Kind = "signed_in"
)

// Reassigned is a change in who answers for a proposal, after a change to the
// policy or, with the Code revoked, to a key that had approved it. Owners are those who answer now.
const Reassigned Kind = "reassigned"

// What colleagues do for each other on a proposal.
const (
	// Noted is a note that no agent or requester reads.
	Noted Kind = "noted"
	// Invited adds the owner who is its Subject to those who must approve.
	Invited Kind = "invited"
)

// TooFewPeople is the Code of an Expired event that came early, because Owners could no longer approve.
const TooFewPeople = "too_few_people"

// What a Resolved event says, of the step that is its Subject or else of the whole.
const (
	Happened     = "happened"
	DidNotHappen = "did_not_happen"
)
