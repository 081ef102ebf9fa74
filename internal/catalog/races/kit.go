package races

import (
	_ "embed"
	"fmt"

	"github.com/gridwave/gridwave/internal/puzzle"
)

var (
	//go:embed solution.cpp
	solution string
	//go:embed checker.cpp
	pathChecker string
)

// kit puts this race's constants above the programs that all races share.
func (g *game) kit() puzzle.Kit {
	constants := fmt.Sprintf(
		"const char WALL = '%c', HAZARD = '%c', RUNNER = '%c', DEN = '%c';\nconst int LAST_STEP = %d;\n"+
			"const bool HAS_CASES = %t, WIDTH_FIRST = %t, PRINT_PATH = %t;\nconst char NO_ANSWER[] = %q;\n\n",
		g.Wall, g.Hazard, g.Runner, max(g.Den, ' '), g.LastStep, g.Cases, g.WidthFirst, g.spelled, g.noAnswer)
	kit := puzzle.Kit{Solution: constants + solution}
	if g.spelled {
		kit.Checker = pathChecker
	}
	return kit
}
