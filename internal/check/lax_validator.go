package check

import "github.com/gridwave/gridwave/internal/trial"

// A validator may leave out a guarantee, such as that the wall between two cells is noted in both. A
// right program then passes all that the generator makes, and fails our edits.

// mayBreakGuarantee reports whether a failure looks like that. It is so if the program fails on most of
// the generator's inputs once their values are shuffled, since a fault that common would have shown before.
func mayBreakGuarantee(bench *trial.Bench, found explanation) bool {
	const fewestTried = 6 // with fewer, half of them may fail by chance
	if !found.failure.First.Edited || found.failure.Slow || !found.cause.MayBeLogic() {
		return false
	}
	bench.Begin(trial.Explaining)
	tried, failed := 0, 0
	for _, in := range bench.Shuffled() {
		t := bench.Try(in, bench.ShortLimit())
		if t.Failed() {
			failed++
		}
		if !t.Skipped() {
			tried++
		}
	}
	return tried >= fewestTried && 2*failed >= tried
}
