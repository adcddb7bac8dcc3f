// Package faults checks the promises while the real program is killed, and its disk and database fail.
package faults
