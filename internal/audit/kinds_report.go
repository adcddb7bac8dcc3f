package audit

// Marked is an owner's look, afterwards, at something that went out by itself.
// Its Code is one of the two below, and Changed names the fields that were wrong.
const Marked Kind = "marked"

// What a Marked event says.
const (
	MarkedRight = "right"
	MarkedWrong = "wrong"
)
