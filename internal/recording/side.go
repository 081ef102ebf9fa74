package recording

import (
	"slices"
	"strconv"
	"strings"
)

// A recorder looks at only so many cells of each dimension of a table, which is called its side.
const (
	// leastSide leaves room for a small table that does not depend on the input, such as one of directions.
	leastSide = 8
	// MostSide keeps a recorded run quick, since a recorder looks at the table again and again.
	MostSide = 64
)

// MostFar is how many writes beyond the side a recorder tells of, for each site. Without a bound,
// a loop that fills a large array would use up the recording before the work begins.
// The recorders in toolchain/scripts have the same number.
const MostFar = 300

// LacksFarWrites reports whether some line has had as many as that. After Crop, those that only fill do not count.
func (r *Recording) LacksFarWrites() bool {
	far := map[int]int{}
	for _, s := range r.Steps {
		if t := r.Tables[s.Table]; s.Kind == Write && !t.IsKeyed && slices.Max(s.Index[:]) >= t.Side {
			far[s.Line]++
		}
		if far[s.Line] == MostFar {
			return true
		}
	}
	return false
}

// IsComplete reports whether it has every write of a run that has come to an end.
func (r *Recording) IsComplete() bool { return !r.IsCut && !r.IsEndless && !r.LacksFarWrites() }

// SideFor guesses how much of each table matters on an input: as many cells as it has lines, or values or letters
// in a line, or as a small number at its top says.
func SideFor(input string) int {
	const (
		room          = 3  // a border on each side, and one more cell to see what lies beyond
		topLines      = 2  // the sizes may come after a count of cases
		largestNumber = 50 // a larger number there is more likely a count of turns than a size
	)
	lines := strings.Split(strings.ReplaceAll(strings.TrimSpace(input), "],", "\n"), "\n") // a function's rows share a line
	side := len(lines)
	for i, line := range lines {
		words := strings.FieldsFunc(line, func(c rune) bool { return strings.ContainsRune(" \t\r,[]\"", c) })
		side = max(side, len(words))
		for _, word := range words {
			side = max(side, len(word))
			if number, err := strconv.Atoi(word); err == nil && i < topLines && number <= largestNumber {
				side = max(side, number)
			}
		}
	}
	return min(max(side+room, leastSide), MostSide)
}
