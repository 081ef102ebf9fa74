package check

import (
	"context"
	"errors"
	"time"

	"github.com/gridwave/gridwave/internal/explain"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/recording"
	"github.com/gridwave/gridwave/internal/remedy"
	"github.com/gridwave/gridwave/internal/source"
	"github.com/gridwave/gridwave/internal/toolchain"
	"github.com/gridwave/gridwave/internal/trial"
)

// A Traced is a program's run on one input, with no puzzle to judge it by.
type Traced struct {
	Path  string
	Trial trial.Trial // its verdict says only how the program has ended
	Run   *explain.OwnRun

	SteppedAround []*explain.Cause
	Exposure      msg.Text // as in a Judgement
	Limit         time.Duration
}

// Trace records a source on an input. The arguments are those of its function, or nil.
// The error may be a *toolchain.CompileError.
func Trace(ctx context.Context, path, input string, arguments []string, options program.Options) (*Traced, error) {
	if !(source.File{Name: path}).CanWatch() {
		return nil, msg.New("%s: gridwave records only Python, Java, JavaScript, C and C++", "%s: Python, Java, JavaScript, C, C++만 기록할 수 있습니다", path)
	}
	limits := puzzle.Custom("", nil, nil, nil)
	limits.TakeArguments(arguments)
	p, err := program.Build(ctx, program.Subject{Path: path}, limits, options)
	if err != nil {
		return nil, err
	}
	defer p.Close() //nolint:errcheck // leftovers must not cost the recording
	remedied, err := remedy.WithoutAnswers(ctx, p, limits, []string{input})
	if err != nil {
		return nil, err
	}
	running := remedied.Bench.Program
	traced := &Traced{Path: path, Trial: remedied.First, Exposure: running.Exposure(), Limit: running.Limits.Time}
	for _, fix := range remedied.Fixes {
		traced.SteppedAround = append(traced.SteppedAround, fix.Refusal)
	}
	recorded, err := recordOnce(ctx, remedied.Bench, remedied.First)
	if err != nil {
		return nil, whyNotRecorded(path, err)
	}
	recorded.Crop(0, 0)
	traced.Run = &explain.OwnRun{Lines: p.Source.Lines(), Recording: recorded}
	return traced, nil
}

// runawayRecording is how long a program that does not end is recorded. The recorder is full by then.
const runawayRecording = 2 * time.Second

func recordOnce(ctx context.Context, bench *trial.Bench, original trial.Trial) (*recording.Recording, error) {
	recorder, err := bench.NewRecorder(ctx, recording.SideFor(original.Text))
	if err != nil {
		return nil, err
	}
	defer recorder.Close()
	limit := trial.FullLimit
	if original.Verdict.Runaway() {
		limit = runawayRecording
	}
	return recorder.Record(ctx, original, limit)
}

func whyNotRecorded(path string, err error) error {
	failure, doesNotCompile := errors.AsType[*toolchain.CompileError](err)
	switch {
	case doesNotCompile:
		return msg.New("%s cannot be recorded. The program compiles, but gridwave's copy of it does not: %.200s",
			"%s 파일의 실행을 기록할 수 없습니다. 프로그램은 컴파일되지만, gridwave가 만든 기록용 사본은 컴파일되지 않습니다: %.200s", path, failure.FirstError())
	case errors.Is(err, trial.ErrRanOtherwise):
		return msg.New("%s cannot be recorded: the recorded run did not print what the real one did. Look for a read outside an array, a variable that is never set, or random numbers",
			"%s 파일의 실행을 기록할 수 없습니다. 기록하면서 실행한 결과가 실제 실행과 다릅니다. 배열 범위를 벗어난 접근, 초기화하지 않은 변수, 난수를 찾아보세요", path)
	case errors.Is(err, recording.ErrGarbled):
		return msg.New("%s cannot be recorded: it writes too much to stderr, or writes control characters there", "%s 파일의 실행을 기록할 수 없습니다. stderr에 너무 많이 출력하거나 제어 문자를 출력합니다", path)
	}
	return err
}
