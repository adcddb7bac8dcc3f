//go:build !linux

package source

// beingWritten is known only on Linux.
func beingWritten(string) bool { return false }
