package explain

import (
	"slices"

	"github.com/gridwave/gridwave/internal/depart"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/panics"
	"github.com/gridwave/gridwave/internal/recording"
	"github.com/gridwave/gridwave/internal/trial"
)

// An OwnRun is what a program does to its tables on one input.
type OwnRun struct {
	Lines []string // of the source as its author wrote it, which Record does not have
	*recording.Recording
	Rows, Cols int // of the input's board; 0 if that is not known

	depart.Comparison
	Reference *recording.Recording // on the same input; or nil
}

// longestRecorded is the largest counterexample that is recorded, in bytes. Nobody would step through the run of a larger one.
const longestRecorded = 4000

// Record returns the program's run on a counterexample, or nil if that cannot be recorded. Where the puzzle has no
// rules, the first of the references that can be recorded stands in for the right run.
//
// Nothing that goes wrong here costs the verdict. The note tells of a bug of ours, and is otherwise empty.
func Record(bench *trial.Bench, failure *trial.Counterexample, references []*trial.Bench) (run *OwnRun, note msg.Text) {
	if failure.Slow || len(failure.Text) > longestRecorded {
		return nil, note
	}
	aside, end := bench.Aside()
	defer end()
	err := panics.Catch(func() error {
		run = recordAndCompare(aside, failure, references)
		return nil
	})
	if err != nil {
		note = msg.New("The program's own run cannot be shown: %s", "프로그램의 실행 과정을 보여 줄 수 없습니다: %s", msg.Of(err))
	}
	return run, note
}

func recordAndCompare(bench *trial.Bench, failure *trial.Counterexample, references []*trial.Bench) *OwnRun {
	// One build records the passing inputs too, which may be a little larger than the counterexample.
	const roomForPassing, leastSide = 2, 11
	side := min(max(recording.SideFor(failure.Text)+roomForPassing, leastSide), recording.MostSide)
	recorder, err := bench.NewRecorder(bench.Context(), side)
	if err != nil {
		return nil
	}
	defer recorder.Close()
	r := &recorders{bench: bench, own: recorder, side: side}
	failing := r.record(failure.Trial)
	if failing == nil {
		return nil
	}
	run := &OwnRun{Recording: failing.own, Rows: failing.rows, Cols: failing.cols}
	if len(run.Steps) == 0 {
		return run
	}
	r.reference = firstRecorder(bench, references, side)
	if r.reference != nil {
		defer r.reference.Close()
		if !r.addReference(failing) {
			r.reference = nil // with nothing to compare on the counterexample, it is of no use
		}
		run.Reference = failing.reference
	}
	examples := r.examples(append(r.recordPassing(), failing))
	last := len(examples) - 1
	run.Comparison = depart.Compare(examples[:last], examples[last], failure.Ended() && run.IsComplete())
	return run
}

func firstRecorder(bench *trial.Bench, references []*trial.Bench, side int) *trial.Recorder {
	at := slices.IndexFunc(references, func(b *trial.Bench) bool { return b.Program.Source.CanWatch() })
	if at < 0 {
		return nil
	}
	recorder, _ := references[at].NewRecorder(bench.Context(), side) // there is then no right run, and that is all
	return recorder
}
