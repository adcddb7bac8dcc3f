// Package load measures the real program under load, beside references that run on the same machine.
package load
