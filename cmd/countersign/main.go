// Countersign stands between an AI agent and the world.
package main

import (
	"os"
	_ "time/tzdata" // a policy's calendar must work where the system has no zone files

	"github.com/countersign-project/countersign/internal/cli"
)

func main() { os.Exit(cli.Main()) }
