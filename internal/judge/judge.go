// Package judge checks real programs: it builds them with toolchain, launches them
// with proc, and hands them to check.
package judge

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/panics"
	"github.com/gridwave/gridwave/internal/proc"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/source"
	"github.com/gridwave/gridwave/internal/toolchain"
)

// A Subject is a source file, or else a command with its arguments.
type Subject struct {
	Path    string
	Command []string
	Basis   Basis
}

// Name is how reports call the subject.
func (s Subject) Name() string {
	if s.Path != "" {
		return s.Path
	}
	return strings.Join(s.Command, " ")
}

// Options are those of a check, and how to build and limit the program.
type Options struct {
	check.Options
	UsualFreshBoards bool // as many as suit the language, in place of FreshBoards

	PyPy, NeverPyPy bool // by default it is tried if CPython is too slow
	Confine         Confine
	Cold            bool          // every launch is a new process
	Compile         string        // replaces the compile command
	Time            time.Duration // replace the judge's allowances, if not 0
	MemoryMB        int

	// Puzzles returns those that a program may be for instead. It may be nil.
	Puzzles func() []*puzzle.Puzzle
}

// A Result is a report, and what is known beside it.
type Result struct {
	check.Report
	Program  string
	Language string // empty for a command
	Limits   proc.Limits
	Exposure msg.Text // why it ran unconfined; empty if it could not write outside its folder
	Place
	CompilerHung  bool // it went past its own limits
	noSampleRight bool // known only if the puzzle was not named

	// Logic is the result of a copy in which the Obstacles are stepped around, or nil.
	Logic     *Result
	Obstacles []*puzzle.Mistake
}

// Counterexample returns the case that is worth keeping, or nil: that of the logic
// if it fails, since an obstacle fails on any.
func (r *Result) Counterexample() *check.Case {
	if r.Logic != nil && r.Logic.Case != nil {
		return r.Logic.Case
	}
	return r.Case
}

// A job is one subject being checked.
type job struct {
	suite   *check.Suite
	subject Subject
	Options
}

// A version is the subject as it is, or with some obstacles stepped around.
type version struct {
	language *toolchain.Language // nil for a command
	source   source.File

	cold         bool // warm launches have got it wrong
	usesFiles    bool // source.InputFile and source.OutputFile
	numbersCases bool // it reads a count of cases, and may print #1
	anyExitCode  bool
	reading      *check.Reading
	dropped      string // the imports that were
}

func firstVersion(subject Subject, options Options) (v version, err error) {
	if subject.Path == "" {
		return v, nil
	}
	v.language = toolchain.Of(subject.Path, options.PyPy)
	if v.language == nil {
		return v, toolchain.ErrUnknown(subject.Path)
	}
	v.source, err = source.Read(subject.Path)
	return v, err
}

// Check builds a subject and checks it. It leaves nothing behind. The error is a
// *MismatchError if the subject's path seems to have misled.
func Check(ctx context.Context, suite *check.Suite, subject Subject, options Options) (*Result, error) {
	v, err := firstVersion(subject, options)
	if err != nil {
		return nil, err
	}
	j := &job{suite, subject, options}
	var result *Result
	err = panics.Catch(func() (err error) {
		result, err = j.check(ctx, v)
		return err
	})
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return nil, err
	}
	if doubt := j.doubt(result); !doubt.IsZero() {
		return nil, newMismatch(j.suite.Puzzle, doubt)
	}
	return result, nil
}

func (j *job) check(ctx context.Context, v version) (*Result, error) {
	if j.subject.Basis != Named && !v.source.MayBeSolution() {
		return j.compileOnly(ctx, v)
	}
	result, first, err := j.attempt(ctx, v)
	if err == nil && first != nil {
		err = j.testLogic(ctx, result, first)
	}
	return result, err
}

// attempt checks one version, and returns what is in its way if that can be stepped around.
func (j *job) attempt(ctx context.Context, v version) (*Result, *obstacle, error) {
	result, next, err := j.buildAndCheck(ctx, v)
	if errors.Is(err, check.ErrWarmDiffers) {
		v.cold = true
		return j.buildAndCheck(ctx, v)
	}
	return result, next, err
}

func (j *job) buildAndCheck(ctx context.Context, v version) (result *Result, _ *obstacle, _ error) {
	ahead, stopAhead := context.WithCancel(ctx)
	defer stopAhead()
	if j.Jobs > 1 { // compiling leaves a core idle
		go j.suite.MakeAhead(ahead)
	}
	p, err := j.prepare(ctx, v)
	if failure, ok := errors.AsType[*toolchain.CompileError](err); ok {
		return j.notCompiled(ctx, v, failure), compileObstacle(v, failure.Output), nil
	}
	if err != nil {
		return nil, nil, err
	}
	defer func() {
		if failure := p.Close(); failure != nil && result != nil { // that must not cost the verdict
			result.note(msg.New("Cleaning up failed: %s", "임시 파일을 정리하지 못했습니다: %s", msg.Of(failure)))
		}
	}()

	report, explain, err := check.Search(ctx, j.suite, p.Launch, j.checkOptions(p))
	stopAhead()
	if err != nil {
		return nil, nil, err
	}
	if j.pypyCopes(ctx, v, report) {
		return j.attemptUnderPyPy(ctx, v)
	}
	inspector := j.newInspector(ctx, p, report)
	defer inspector.stop()
	if err := errors.Join(p.checkMachine(ctx, report), explain(ctx)); err != nil {
		return nil, nil, err
	}
	result = &Result{Report: *report, Program: j.subject.Name(), Limits: p.limits, Exposure: p.exposure()}
	j.addNotes(p, result)
	if result.Verdict == check.Accepted {
		return result, nil, nil
	}
	return result, j.investigate(ctx, p, inspector, result), nil
}

func (j *job) notCompiled(ctx context.Context, v version, failure *toolchain.CompileError) *Result {
	result := &Result{Program: j.subject.Name(), Language: v.language.Name, CompilerHung: failure.Excess}
	result.Exposure, _ = j.exposure(ctx) // nothing ran, so an error does not matter
	result.Verdict, result.Outcome.Stderr = check.CompileError, failure.Output
	if v.source.IsFunctionOnly() && strings.Contains(failure.Output, "main") {
		result.Mistake, result.Likely = functionOnly(), true
	}
	if v.source.UsesScanfS() {
		result.note(scanfSNote())
	}
	return result
}

// FreshWithReference is the usual number of fresh boards for a native program, where a
// reference must be launched for each too.
const FreshWithReference = 300

const freshIfBrief = 100

func (j *job) checkOptions(p *Program) check.Options {
	v := p.version
	options := j.Options.Options
	options.Reading = v.reading
	options.SharesFiles = v.language == nil
	options.Aims = v.source.Numbers()
	if p.built != nil && p.built.Warm != nil {
		options.Warm = p.Screen
	}
	if !j.UsualFreshBoards {
		return options
	}
	// As many as cold launches get through in five seconds. A count gives the same
	// boards on a busy machine.
	switch {
	case v.language == toolchain.Named("Python") && runtime.GOOS != "windows":
		options.FreshBoards = 800
	case v.language == nil || !v.language.Native:
		options.FreshBoards = 200
	case j.suite.Puzzle.Rules == nil:
		options.FreshBoards = FreshWithReference
	case runtime.GOOS == "windows":
		options.FreshBoards = 500
	default:
		options.FreshBoards = 4000
	}
	if options.Brief {
		options.FreshBoards = min(options.FreshBoards, freshIfBrief)
	}
	return options
}

// checkMachine returns an error if a failure may be the machine's.
func (p *Program) checkMachine(ctx context.Context, report *check.Report) error {
	switch {
	case report.Verdict == check.Accepted:
		return nil
	case report.Verdict == check.RuntimeError && report.Runs == 1 && p.built != nil && p.built.CrashLine(report.Outcome.Stderr) == 0:
		return p.built.Language.Try(ctx, p.setup, p.isConfined()) // it may never have started
	}
	return toolchain.CheckRoom(p.setup.Root)
}

func (r *Result) note(text msg.Text) { r.Notes = append(slices.Clip(r.Notes), text) }

func (j *job) addNotes(p *Program, r *Result) {
	if p.built != nil {
		r.Language = p.built.Language.Name
		r.Notes = append(r.Notes, p.built.Notes...)
	}
	if p.source.UsesScanfS() {
		r.note(scanfSNote())
	}
	if limit := j.suite.Puzzle.Time; j.suite.Puzzle.NoExtraTime && j.Time == 0 && r.Verdict == check.Accepted && r.Time > limit {
		r.note(msg.New("The judge's limit for this puzzle is %v in every language, and one input took %v here. Machines differ, but it may be too slow there.",
			"이 문제는 모든 언어의 시간 제한이 %v인데, 여기서는 %v 걸린 입력이 있습니다. 컴퓨터마다 다르지만 채점기에서는 시간 초과일 수 있습니다.", limit, r.Time.Round(10*time.Millisecond)))
	}
	if r.Slow && j.mayTryPyPy(p.version, &r.Report) {
		r.note(pypyAdvice())
	}
	if r.Language == "Node" && runtime.GOOS == "windows" && strings.Contains(r.Outcome.Crash, "call stack") {
		r.note(msg.New("On Windows Node has a ninth of the judge's stack, so recursion that ends may still pass there.",
			"Windows의 Node는 스택이 채점기의 9분의 1입니다. 끝나는 재귀라면 채점기에서는 통과할 수도 있습니다."))
	}
}

func scanfSNote() msg.Text {
	return msg.New("scanf_s is Visual Studio's own. A judge has only scanf.", "scanf_s는 Visual Studio 전용입니다. 채점기에서는 scanf를 써야 합니다.")
}
