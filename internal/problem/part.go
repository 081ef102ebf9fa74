package problem

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/reference"
	"github.com/gridwave/gridwave/internal/toolchain"
	"github.com/gridwave/gridwave/internal/trial"
)

// A part is one of a problem's programs, built.
type part struct {
	title      msg.Text // such as "its validator PATH"
	path       string
	cold, warm program.Launcher // the warm one may be nil
	close      func() error
	notes      func() []msg.Text

	// An input is hard if a solution needs more than these; see puzzle.Ruling.
	hardTime   time.Duration
	hardMemory int64

	printsInfinity func(answer, input string) bool // of a solution
	bench          *trial.Bench                    // likewise

	spent *atomic.Int64 // the CPU time of all the problem's parts
}

func (p *part) launch(ctx context.Context, start program.Launcher, launch program.Launch) (program.Outcome, error) {
	o, err := start(ctx, launch)
	p.spent.Add(int64(o.Time))
	if o.Idle {
		p.spent.Add(int64(time.Second)) // waiting takes no CPU time, but must use up a budget too
	}
	return o, err
}

func (p *part) run(ctx context.Context, launch program.Launch) (program.Outcome, error) {
	return p.launch(ctx, p.cold, launch)
}

// quickestFor is warm where that saves time. On a heavy input the start of a runtime hardly counts.
func (p *part) quickestFor(input string) program.Launcher {
	if p.warm != nil && len(input) <= lightBytes {
		return p.warm
	}
	return p.cold
}

// hardMemoryShare is to memory what reference.HardShare is to time. A program is accused of going over
// a limit only on an input for which each solution needs less than that share of it. Right programs
// differ less in memory than in time, so this margin is the smaller.
const hardMemoryShare = 4

// findsHard reports whether a solution has needed so much that a right program might go over its limits.
func (p *part) findsHard(o program.Outcome) bool {
	if o.Time > p.hardTime {
		return true
	}
	return !o.Warm && o.Memory > p.hardMemory // a warm launch has the memory of its whole runtime
}

// The titles of the parts. The Korean nouns all end in a vowel, so a message may put 가 after any of them.

func asSolution(path string) msg.Text  { return msg.New("its solution %s", "정답 코드(%s)", path) }
func asGenerator(path string) msg.Text { return msg.New("its generator %s", "생성기(%s)", path) }
func asValidator(path string) msg.Text { return msg.New("its validator %s", "검증기(%s)", path) }
func asChecker(path string) msg.Text   { return msg.New("its checker %s", "체커(%s)", path) }

// toolLimits are those of any part but a solution. No statement gives them, so they are only there to end one that runs away.
var toolLimits = &puzzle.Puzzle{Time: 5 * time.Second, MemoryMB: 1024}

// optionsFor leaves out what the user has asked for the learner's program alone.
func (j *jury) optionsFor(path string) (options program.Options, err error) {
	options = program.Options{Confine: j.Options.Confine, Cold: j.Options.Cold, PyPy: program.PyPyNever}
	if j.Languages[filepath.Base(path)] == "pypy3" {
		if _, _, missing := toolchain.Named("PyPy").Toolchain(); missing == nil {
			options.PyPy = program.PyPyAlways
		}
	}
	options.Part, err = howToBuild(path)
	return options, err
}

// buildTool builds a generator, a validator or a checker.
func (j *jury) buildTool(ctx context.Context, path string, title msg.Text) (*part, error) {
	options, err := j.optionsFor(path)
	if err != nil {
		return nil, j.buildFault(path, title, err)
	}
	built, err := program.Build(ctx, program.Subject{Path: path}, toolLimits, options)
	if err == nil && built.CompileError != nil {
		_ = built.Close() // the first error is the one to tell
		err = built.CompileError
	}
	if err != nil {
		return nil, j.buildFault(path, title, err)
	}
	notes := func() []msg.Text {
		if built.IsConfined() || j.Options.Confine == program.ConfineNever {
			return nil
		}
		return []msg.Text{msg.New("%s was not confined, and ran with all your rights: %s", "%s가 격리되지 않은 채 내 계정의 모든 권한으로 실행되었습니다: %s", title, built.Exposure())}
	}
	return j.keep(&part{title: title, path: path, cold: built.Launch, warm: built.LaunchWarm, close: built.Close, notes: notes}), nil
}

// buildSolution tries it on an input, for what a judge would refuse.
func (j *jury) buildSolution(ctx context.Context, path, input string) (*part, error) {
	options, err := j.optionsFor(path)
	if err != nil {
		return nil, j.buildFault(path, asSolution(path), err)
	}
	built, err := reference.Open(ctx, path, []string{input}, j.Puzzle(), options)
	if err != nil {
		return nil, j.buildFault(path, asSolution(path), err)
	}
	limits := built.Limits() // with the extra of the solution's own language
	return j.keep(&part{
		title: asSolution(path), path: path, cold: built.Cold, warm: built.Warm, close: built.Close, notes: built.Notes,
		hardTime: limits.Time / reference.HardShare, hardMemory: limits.Memory / hardMemoryShare, printsInfinity: built.PrintsInfinity, bench: built.Bench(),
	}), nil
}

// keep has a part closed with the jury.
func (j *jury) keep(p *part) *part {
	j.mu.Lock()
	defer j.mu.Unlock()
	p.spent = &j.spent
	j.built = append(j.built, p)
	return p
}

func (j *jury) buildFault(path string, title msg.Text, err error) error {
	failure, isCompileError := errors.AsType[*toolchain.CompileError](err)
	_, lacksToolchain := errors.AsType[*toolchain.MissingError](err)
	switch {
	case toolchain.Of(path, false) == nil:
		return j.fault(msg.New("%s is in a language that gridwave cannot build", "%s가 gridwave에서 빌드할 수 없는 언어로 작성되었습니다", title))
	case lacksToolchain:
		return msg.New("%s cannot be built here: %s", "%s 파일을 빌드할 수 없습니다: %s", path, msg.Of(err))
	case !isCompileError:
		return err
	case lacksTestlib(path) && strings.Contains(failure.Output, toolchain.Testlib):
		return j.fault(msg.New("%s needs testlib.h, which is missing. Put it beside that file or in a folder above, or download the whole collection, which has it in third_party",
			"%s에 필요한 testlib.h를 찾지 못했습니다. 그 파일 옆이나 상위 폴더에 두거나, third_party 폴더가 든 문제 모음 전체를 받으세요", title))
	}
	return j.fault(msg.New("%s does not build: %.300s", "%s가 빌드되지 않습니다: %.300s", title, failure.FirstError()))
}

func lacksTestlib(path string) bool {
	included, _ := includedBy(path) // it has been read before
	return slices.Contains(included, toolchain.Testlib) && findHeader(path, toolchain.Testlib) == ""
}

func inOneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// howItEnded words a launch that has not ended well.
func howItEnded(o program.Outcome) msg.Text {
	switch o.Verdict {
	case program.TimeLimit:
		return msg.New("it hangs, or is too slow", "끝나지 않거나 너무 느립니다")
	case program.MemoryLimit:
		return msg.New("it needs too much memory", "메모리를 너무 많이 씁니다")
	case program.OutputLimit:
		return msg.New("it prints more than 16 MiB", "16 MiB 넘게 출력합니다")
	}
	return msg.Raw(complaintOf(o))
}

// complaintOf returns what a part has said as it failed.
func complaintOf(o program.Outcome) string {
	const longest = 200
	words := inOneLine(o.Stderr)
	isStackTrace := o.Crash.Line > 0 || len(words) > longest
	if words == "" || isStackTrace && o.Crash.Kind != program.ExitCode {
		words = o.Crash.Text
	}
	return strings.ToValidUTF8(words[:min(len(words), longest)], "")
}
