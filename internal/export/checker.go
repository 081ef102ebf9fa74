package export

import (
	_ "embed"
	"strings"

	"github.com/gridwave/gridwave/internal/puzzle"
)

//go:embed cpp/checker.cpp
var checkerTemplate string

// Judges differ in what they hand a checker after the input: the program's output, or our answer.
const (
	outputFirst = "OUTPUT ANSWER" // online-judge-tools
	answerFirst = "ANSWER OUTPUT" // HUSTOJ
)

// checker is the puzzle's output validator, for judges that pass three files and take 0 for right.
func checker(p *puzzle.Puzzle, arguments string) string {
	return strings.NewReplacer(
		"THE_ARGUMENTS", arguments,
		"THE_ORDER", strings.ReplaceAll(arguments, " ", ", "),
		"THE_VALIDATOR", p.Validator,
	).Replace(checkerTemplate)
}
