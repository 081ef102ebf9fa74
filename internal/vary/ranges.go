package vary

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/sheet"
)

// Farthest bounds every range, so that its width is a number too.
const Farthest = 1_000_000_000_000_000_000

// NamedRange returns the range of the number at a place, if the validator names it when it
// refuses a value, as testlib does.
func (v *Varier) NamedRange(s sheet.Sheet, p sheet.Place) (r form.Range, ok bool) {
	// The first is the most that an int can read. A validator stops there, so it needs no later line.
	for _, tooLarge := range []int{math.MaxInt32 - 1, 9*Farthest + 1} {
		_, complaint := v.Validate(s[:p.Line+1].With(p, tooLarge).Text())
		match := rangeInComplaint().FindStringSubmatch(complaint)
		if match != nil && match[1] == strconv.Itoa(tooLarge) {
			return form.Range{Low: readBound(match[2]), High: readBound(match[3])}, true
		}
	}
	return r, false
}

var rangeInComplaint = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(\d+),? violates the range \[([-\d*^]+), ([-\d*^]+)\]`)
})

// readBound also takes testlib's 10^9, -10^9 and 2*10^9.
func readBound(text string) int {
	factor, exponent, isPower := strings.Cut(text, "10^")
	if !isPower {
		bound, _ := strconv.Atoi(text) // out of range it is the nearest int
		return max(-Farthest, min(bound, Farthest))
	}
	factor = strings.TrimSuffix(factor, "*")
	if factor == "" || factor == "-" {
		factor += "1"
	}
	zeros, _ := strconv.Atoi(exponent)
	return readBound(factor + strings.Repeat("0", max(0, min(zeros, 20))))
}

// Range is NamedRange for any validator. With one that names none, it tries how far the number
// can go, together with what it counts. Where it finds no end, the range ends at the number itself.
func (v *Varier) Range(s sheet.Sheet, p sheet.Place) form.Range {
	if named, ok := v.NamedRange(s, p); ok {
		return named
	}
	number, _ := s.At(p)
	for _, axis := range s.AxesOf(p) {
		takes := func(length int) bool { return v.resized(s, axis, length) != nil }
		if takes(number+1) || number > 1 && takes(number-1) {
			low := edge(number, -1, takes, number)
			high := edge(number, longestLength(s, axis)+1, takes, number)
			return form.Range{Low: low, High: high}
		}
	}
	takes := func(value int) bool { return v.isLegal(s.With(p, value)) }
	low := edge(number, -Farthest-1, takes, number)
	high := edge(number, Farthest+1, takes, number)
	return form.Range{Low: low, High: high}
}

// edge starts at a number that is taken, goes toward a limit in growing steps, and returns the last
// number that is taken. The limit itself is never tried. If all up to it are taken, the result is endless.
func edge(taken, limit int, takes func(int) bool, endless int) int {
	step := 1
	if limit < taken {
		step = -1
	}
	refused := limit
	for ; (limit-taken)/step > 1; step *= 8 {
		if !takes(taken + step) {
			refused = taken + step
			break
		}
		taken += step
	}
	taken = bisect(taken, refused, takes)
	if limit != -1 && (taken == limit-1 || taken == limit+1) { // a length ends at 0 by itself
		return endless
	}
	return taken
}

// bisect returns the last number that is taken, between one that is and one that is not.
func bisect(taken, refused int, takes func(int) bool) int {
	for {
		middle := taken + (refused-taken)/2
		if middle == taken {
			return taken
		}
		if takes(middle) {
			taken = middle
		} else {
			refused = middle
		}
	}
}
