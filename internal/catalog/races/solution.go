package races

import (
	_ "embed"
	"fmt"
)

var (
	//go:embed cpp/solution.cpp
	solution string
	//go:embed cpp/checker.cpp
	pathChecker string
)

// constants go above the solution that all races share.
func (g *game) constants() string {
	return fmt.Sprintf(
		"const char WALL = '%c', HAZARD = '%c', RUNNER = '%c', DEN = '%c';\nconst int LAST_STEP = %d;\n"+
			"const bool HAS_CASES = %t, WIDTH_FIRST = %t, PRINT_PATH = %t;\nconst char NO_ANSWER[] = %q;\n\n",
		g.wall, g.hazard, g.runner, max(g.den, ' '), g.LastStep, g.Cases, g.WidthFirst, g.spelled, g.noAnswer)
}
