package letter_test

import (
	"flag"

	_ "pgregory.net/rapid" // has the flag
)

// Property tests draw the same cases every time, unless -rapid.seed is given.
func init() { _ = flag.Set("rapid.seed", "1") }
