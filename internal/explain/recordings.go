package explain

import (
	"slices"
	"time"

	"github.com/gridwave/gridwave/internal/depart"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/recording"
	"github.com/gridwave/gridwave/internal/suite"
	"github.com/gridwave/gridwave/internal/trial"
)

// The passing inputs that are recorded, from which depart learns what a program's tables mean.
// They are the smallest, since on larger ones a fault often shows in the tables and not in the answer.
const (
	mostPassing    = 20  // enough that a table does not follow the right run on all of them by chance
	mostOfOneSize  = 6   // on the very smallest too little happens, so there must be several sizes
	mostCandidates = 60  // the new inputs to launch, of which a faulty program may fail most
	largestPassing = 200 // as Input.Size counts; a larger one is slow to record and to compare

	// After so much CPU time, or so many changes of cells, no more are recorded: the verdict is waiting to be shown.
	recordingTime = 700 * time.Millisecond
	mostChanges   = 30_000
)

// The time limits of a recorded launch.
const (
	recordedLimit    = time.Second            // for the start of a runtime, and the recorder's own work
	recordedSlowdown = 5                      // the copy gets so many times the program's own time on top
	endlessMargin    = 200 * time.Millisecond // beyond a short limit; an endless run is in its cycle long before
)

// The recorders record one program, and perhaps a reference, on several inputs.
type recorders struct {
	bench          *trial.Bench
	own, reference *trial.Recorder // the reference's may be nil
	side           int
}

// A recordedInput is one of those inputs, with its recordings.
type recordedInput struct {
	*suite.Case
	rows, cols     int
	own, reference *recording.Recording // the reference's may be nil
}

// record returns nil if the recorded copy has run otherwise.
func (r *recorders) record(original trial.Trial) *recordedInput {
	limit := recordedLimit + recordedSlowdown*original.Time
	if original.Verdict.Runaway() {
		limit = r.bench.ShortLimit() + endlessMargin
	}
	own, err := r.own.Record(r.bench.Context(), original, limit)
	if err != nil {
		return nil
	}
	t := &recordedInput{Case: original.Case, own: own}
	if _, boards := r.bench.Puzzle.Boards(original.Input); len(boards) == 1 && boards[0].Layers == 1 {
		t.rows, t.cols = boards[0].Rows, boards[0].Cols
	}
	own.Crop(t.rows, t.cols)
	own.FindBoard(t.rows, t.cols)
	return t
}

// recordReference returns nil unless it has all of a run that gives the right answer.
func (r *recorders) recordReference(t *recordedInput) *recording.Recording {
	answered := trial.Trial{Case: t.Case, Outcome: program.Outcome{Verdict: program.Accepted, Output: t.Answer}}
	run, err := r.reference.Record(r.bench.Context(), answered, recordedLimit)
	if err != nil || run.IsCut {
		return nil
	}
	run.Crop(t.rows, t.cols)
	return run
}

func (r *recorders) recordPassing() (inputs []*recordedInput) {
	r.bench.SetWork(mostCandidates * trial.LaunchWork)
	ofSize := map[int]int{}
	changes := 0
	spentBefore := r.spent()
	var spentOnFailures time.Duration
	for _, c := range r.candidates() {
		spent := r.spent() - spentBefore + spentOnFailures
		if len(inputs) == mostPassing || changes > mostChanges || spent > recordingTime {
			break
		}
		if ofSize[c.Input.Size()] == mostOfOneSize {
			continue
		}
		original := r.bench.Try(c.Input, r.bench.ShortLimit())
		if !original.Passed() {
			spentOnFailures += original.Time
			continue
		}
		if t := r.record(original); t != nil && t.own.IsComplete() && r.addReference(t) {
			inputs = append(inputs, t)
			ofSize[c.Input.Size()]++
			changes += t.own.Changes() + t.reference.Changes()
		}
	}
	return inputs
}

// addReference records the reference too, if there is one. It reports whether the input has all that there is to compare it with.
func (r *recorders) addReference(t *recordedInput) bool {
	if r.reference != nil {
		t.reference = r.recordReference(t)
	}
	return r.reference == nil || t.reference != nil
}

func (r *recorders) spent() time.Duration {
	if r.reference == nil {
		return r.own.Spent()
	}
	return r.own.Spent() + r.reference.Spent()
}

// candidates returns the small cases that the program has passed or may pass, the smallest first.
func (r *recorders) candidates() (cases []*suite.Case) {
	for _, t := range r.bench.History() {
		if t.Passed() {
			cases = append(cases, t.Case)
		}
	}
	cases = append(cases, r.bench.SmallCases(largestPassing)...)
	seen := map[string]bool{}
	cases = slices.DeleteFunc(cases, func(c *suite.Case) bool {
		isRepeat := seen[c.Text]
		seen[c.Text] = true
		return isRepeat || len(c.Input) > 1 || c.Input.Size() > largestPassing || recording.SideFor(c.Text) > r.side
	})
	slices.SortStableFunc(cases, func(a, b *suite.Case) int { return a.Input.Size() - b.Input.Size() })
	return cases
}

// examples puts the right run beside each input. There is none for an input of several boards.
func (r *recorders) examples(inputs []*recordedInput) []depart.Example {
	examples := make([]depart.Example, len(inputs))
	var references []*recording.Recording
	for i, t := range inputs {
		examples[i].Own = t.own
		if p := r.bench.Puzzle; p.CanSimulate() && len(t.Input) == 1 {
			right := (&puzzle.Stage{Puzzle: p, Input: t.Input}).Scene(0).Sides[0].Run
			examples[i].Right = depart.RightTablesOfRun(right, t.Input[0])
		}
		if t.reference != nil {
			references = append(references, t.reference)
		}
	}
	if len(references) == len(inputs) {
		for i, courses := range depart.RightTablesOfReference(references) {
			examples[i].Right = courses
		}
	}
	return examples
}
