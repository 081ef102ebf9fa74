package program

import (
	"slices"
	"strconv"

	"github.com/gridwave/gridwave/internal/proc"
	"github.com/gridwave/gridwave/internal/toolchain"
)

// CPython hashes strings in another way in each process, so a set of them comes out in another
// order. A launch's HashSeed chooses the way, and so makes such a launch repeatable.

// MayDependOnHashSeed reports whether two launches that differ in that alone may end differently.
func (p *Program) MayDependOnHashSeed() bool {
	return p.Language == toolchain.Named("Python") && p.Source.MayUseSets()
}

// withHashSeed leaves the command as it is for a seed of 0.
func withHashSeed(command proc.Command, seed uint32) proc.Command {
	if seed != 0 {
		command.Env = append(slices.Clip(command.Env), "PYTHONHASHSEED="+strconv.FormatUint(uint64(seed), 10))
	}
	return command
}
