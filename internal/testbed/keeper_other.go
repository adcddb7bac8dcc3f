//go:build !unix

package testbed

import "os/exec"

func detach(*exec.Cmd, string) error { return nil }
