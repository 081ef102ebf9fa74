package reference

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gridwave/gridwave/internal/source"
)

// A statement may promise that there is an answer, and no validator or form know of that. On an input
// of ours that has none, a solution prints whatever it began with, and right programs differ.

// infinitiesOf returns the numbers that a solution may use for "no answer yet": the large ones that it
// spells, and those that come from a type's limit or from memset.
func infinitiesOf(path string) []float64 {
	const least = 10_000_000 // a smaller number in a source is more likely a size or a limit
	infinities := []float64{math.MaxInt32, 0x3f3f3f3f, 0x7f7f7f7f, 1e18, math.MaxInt64, 0x3f3f3f3f3f3f3f3f}
	file, _ := source.Read(path) // it has just been built
	for _, number := range file.Numbers() {
		if number >= least {
			infinities = append(infinities, float64(number))
		}
	}
	return infinities
}

// PrintsInfinity reports whether an answer has one of them, or nearly, which its input gives no reason for.
func (m *Solution) PrintsInfinity(answer, input string) bool {
	const (
		near      = 1e-5 // a few steps may have been added to it
		fromInput = 10   // an answer within so many times a number of the input may be a real one
	)
	largest := largestIn(answer)
	isNear := func(infinity float64) bool { return math.Abs(largest-infinity) <= near*infinity }
	return slices.ContainsFunc(m.infinities, isNear) && largestIn(input) < largest/fromInput
}

// largestIn ignores signs.
func largestIn(text string) (largest float64) {
	for word := range strings.FieldsSeq(text) {
		if number, err := strconv.Atoi(word); err == nil {
			largest = max(largest, math.Abs(float64(number)))
		}
	}
	return largest
}
