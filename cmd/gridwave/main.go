// Gridwave solves grid-search puzzles, finds the smallest board that breaks a
// solution, and shows what happens step by step. Run gridwave --help.
package main

import (
	"os"

	"github.com/gridwave/gridwave/internal/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }
