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

const (
	// The passing inputs are the smallest, since on larger ones a fault often shows in the tables and not in the answer.
	// There are several sizes among them, or too little would happen.
	mostPassing, mostOfOneSize = 20, 6
	mostCandidates             = 60
	largestPassing             = 200 // as Input.Size counts

	// After so much CPU time, or so many changes of cells, no more passing inputs are recorded.
	recordingTime = 700 * time.Millisecond
	mostChanges   = 30_000
)

// A screening records one program, and perhaps a reference, on several inputs.
type screening struct {
	bench          *trial.Bench
	own, reference *trial.Recorder // the reference's may be nil
	side           int
}

// A take is one of those inputs, recorded.
type take struct {
	*suite.Case
	rows, cols     int
	own, reference *recording.Recording // the reference's may be nil
}

// record returns nil if the recorded copy has run otherwise.
func (s *screening) record(original trial.Trial) *take {
	// An endless run is in its cycle long before a short limit.
	limit := s.bench.ShortLimit() + 200*time.Millisecond
	if !original.Verdict.Runaway() {
		limit = time.Second + 5*original.Time
	}
	own, err := s.own.Record(s.bench.Context(), original, limit)
	if err != nil {
		return nil
	}
	t := &take{Case: original.Case, own: own}
	if _, boards := s.bench.Puzzle.Boards(original.Input); len(boards) == 1 && boards[0].Layers == 1 {
		t.rows, t.cols = boards[0].Rows, boards[0].Cols
	}
	own.Crop(t.rows, t.cols)
	own.FindBoard(t.rows, t.cols)
	return t
}

// recordReference returns nil unless it has all of a run that gives the right answer.
func (s *screening) recordReference(t *take) *recording.Recording {
	answered := trial.Trial{Case: t.Case, Outcome: program.Outcome{Verdict: program.Accepted, Output: t.Answer}}
	run, err := s.reference.Record(s.bench.Context(), answered, time.Second)
	if err != nil || run.IsCut {
		return nil
	}
	run.Crop(t.rows, t.cols)
	return run
}

func (s *screening) recordPassing() (takes []*take) {
	s.bench.SetWork(mostCandidates * trial.LaunchWork)
	ofSize, changes := map[int]int{}, 0
	began, failures := s.spent(), time.Duration(0)
	for _, c := range s.candidates() {
		if len(takes) == mostPassing || changes > mostChanges || s.spent()-began+failures > recordingTime {
			break
		}
		if ofSize[c.Input.Size()] == mostOfOneSize {
			continue
		}
		original := s.bench.Try(c.Input, s.bench.ShortLimit())
		if !original.Passed() {
			failures += original.Time
			continue
		}
		if t := s.record(original); t != nil && t.own.IsComplete() && s.addReference(t) {
			takes = append(takes, t)
			ofSize[c.Input.Size()]++
			changes += t.own.Changes() + t.reference.Changes()
		}
	}
	return takes
}

// addReference reports whether the take has all that there is to compare it with.
func (s *screening) addReference(t *take) bool {
	if s.reference != nil {
		t.reference = s.recordReference(t)
	}
	return s.reference == nil || t.reference != nil
}

func (s *screening) spent() time.Duration {
	if s.reference == nil {
		return s.own.Spent()
	}
	return s.own.Spent() + s.reference.Spent()
}

// candidates returns the small cases that the program has passed or may pass, the smallest first.
func (s *screening) candidates() (cases []*suite.Case) {
	for _, t := range s.bench.History() {
		if t.Passed() {
			cases = append(cases, t.Case)
		}
	}
	cases = append(cases, s.bench.SmallCases(largestPassing)...)
	seen := map[string]bool{}
	cases = slices.DeleteFunc(cases, func(c *suite.Case) bool {
		isRepeat := seen[c.Text]
		seen[c.Text] = true
		return isRepeat || len(c.Input) > 1 || c.Input.Size() > largestPassing || recording.SideFor(c.Text) > s.side
	})
	slices.SortStableFunc(cases, func(a, b *suite.Case) int { return a.Input.Size() - b.Input.Size() })
	return cases
}

// examples puts the right run beside each take. There is none for an input of several boards.
func (s *screening) examples(takes []*take) []depart.Example {
	examples := make([]depart.Example, len(takes))
	var references []*recording.Recording
	for i, t := range takes {
		examples[i].Own = t.own
		if p := s.bench.Puzzle; p.CanSimulate() && len(t.Input) == 1 {
			right := (&puzzle.Stage{Puzzle: p, Input: t.Input}).Scene(0).Sides[0].Run
			examples[i].Courses = depart.CoursesOfRun(right, t.Input[0])
		}
		if t.reference != nil {
			references = append(references, t.reference)
		}
	}
	if len(references) == len(takes) {
		for i, courses := range depart.CoursesOfReference(references) {
			examples[i].Courses = courses
		}
	}
	return examples
}
