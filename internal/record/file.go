package record

import "time"

// File is what became of the last look at a source's file.
type File struct {
	// Name is relative to the policy, if the file lies beside or below it.
	Name string
	// ReadAt is when the records in force were read. It is zero if there are none.
	ReadAt  time.Time
	Missing bool
	// Refusal says why the file as it is now could not be read.
	Refusal string
	// Doubt says why it may be only partly saved, and what to do.
	Doubt string
}
