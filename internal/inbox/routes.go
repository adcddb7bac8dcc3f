package inbox

// access says who reaches a route's handler. What they may then see or do is the gate's to say.
type access int

const (
	signedIn access = iota
	anyone
)

type route struct {
	pattern string
	access  access
	handle  func(*visit) error
}

// routes lists every page and form. Nothing changes on GET or HEAD.
func (in *Inbox) routes() []route {
	return []route{
		{"GET /{$}", signedIn, in.showQueue},
	}
}
