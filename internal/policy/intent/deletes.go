package intent

import "slices"

// Deletes reports whether the name of an action or a tool says that it deletes something.
func Deletes(name string) bool {
	return slices.ContainsFunc(nameParts(name), func(part string) bool { return senseOf(part).verb == "delete" })
}
