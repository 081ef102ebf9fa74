package cli

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/disk"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/problem"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/report"
	"github.com/gridwave/gridwave/internal/roster"
	"github.com/gridwave/gridwave/internal/suite"
	"github.com/gridwave/gridwave/internal/trial"
)

// A checking is one use of the check command.
type checking struct {
	*app
	custom
	options check.Options

	asJSON, watch, pypy     bool
	logicOnly               bool
	force                   *bool
	save, cases, reportPath string

	progress *progress
}

func (a *app) checkCommand() *cobra.Command {
	c := &cobra.Command{
		Use: "check PUZZLE FILE|DIR...\n" +
			"gridwave check FILE|DIR...\n" +
			"gridwave check PUZZLE -- COMMAND...\n" +
			"gridwave check FILE|DIR... --problems DIR\n" +
			"gridwave check FILE|DIR... --ref FILE --gen FILE --validator FILE\n" +
			"gridwave check FILE|DIR... --ref FILE --like PAGE\n" +
			"gridwave check NAME.form FILE|DIR... --ref FILE",
		Short: a.say("Find the smallest board that breaks a program, and name the mistake.", "프로그램이 틀리는 가장 작은 격자를 찾고 어떤 실수인지 알려 줍니다."),
		Long: a.say("Builds a program in C, C++, Java, Kotlin, Python, Node, Go or Rust, with the judge's flags and limits. Runs it on a fixed set of inputs, and then on newly generated ones. If you name a folder, every solution in it is checked. If you name no puzzle, each file's puzzle is taken from its path, such as BOJ_16236.py.\n"+
			"Where the system allows it, a program is confined: it cannot change any file outside its own temporary folder. --trust turns that off. A command after -- is never confined.\n"+
			"Exits with 0 if no fault is found, 1 if one is, and 2 if a program could not be judged. Among many files, those that are not checked, and members that only differ from each other, do not count.",
			"C, C++, Java, Kotlin, Python, Node, Go, Rust 프로그램을 채점기와 같은 옵션과 제한으로 실행합니다. 고정 입력으로 먼저 채점하고, 이어서 입력을 새로 만들어 채점합니다. 폴더를 주면 그 아래의 풀이를 모두 검사합니다. 문제를 지정하지 않으면 BOJ_16236.py 같은 경로에서 파일마다 문제를 알아냅니다.\n"+
				"시스템이 지원하면 프로그램을 격리해서, 자기 임시 폴더 밖의 파일을 바꾸지 못하게 합니다. --trust를 붙인 경우와 -- 뒤의 명령은 격리하지 않습니다.\n"+
				"종료 코드는 틀린 곳을 찾지 못하면 0, 찾으면 1, 채점할 수 없으면 2입니다. 여러 파일을 검사할 때, 검사하지 않은 파일과 서로 답이 다르기만 한 풀이는 종료 코드에 반영하지 않습니다."),
		Example: "gridwave check shark main.cpp\ngridwave check escape Main.java --watch\ngridwave check . --report summary.md\ngridwave check BOJ_17143.py --problems testcase-ac\ngridwave check fire -- ruby main.rb\ngridwave check mine.py --ref friend.cpp --like page.txt",
	}
	k := &checking{app: a, force: a.addForceFlag(c)}
	k.options.Effort = trial.Effort{Jobs: runtime.GOMAXPROCS(0), Shrink: trial.UsualShrink}
	effort, build := &k.options.Effort, &k.options.Build
	flags := c.Flags()
	flags.BoolVar(&k.asJSON, "json", false, a.say("print a JSON line per program", "프로그램마다 JSON 한 줄을 출력합니다"))
	flags.Uint64Var(&effort.Seed, "seed", 1, a.say("the random seed: a different `N` gives different new inputs (default 1)", "난수 시드. `N`을 바꾸면 새로 만드는 입력이 달라집니다 (기본값 1)"))
	flags.Var((*seconds)(&effort.Budget), "budget", a.say("how long to try new inputs after the fixed ones (default: a set number of inputs)", "고정 입력 뒤에 새 입력을 만들어 채점할 시간 (기본값: 정해진 개수만 채점)"))
	flags.Var((*seconds)(&effort.Shrink), "shrink", a.say("roughly how long to spend making a counterexample smaller (default 15s)", "반례를 줄이는 데 쓸 대략의 시간 (기본값 15s)"))
	flags.Var(bounded{&effort.Jobs, 1, 256}, "jobs", a.say("how many runs at a time (default: one per core)", "동시에 실행할 개수 (기본값: 코어 수)"))
	flags.StringVar(&k.save, "save", "", a.say("keep the counterexample in `DIR`, as .in and .out", "반례를 .in과 .out으로 저장할 폴더(`DIR`)"))
	flags.StringVar(&k.cases, "cases", "", a.say("first run the .in files in `DIR`", "먼저 실행할 .in 파일이 있는 폴더(`DIR`)"))
	flags.StringVar(&k.reportPath, "report", "", a.say("write each counterexample to `FILE`: a page with replays (.html), or Markdown (.md)", "반례를 저장할 파일(`FILE`): 재생 화면이 있는 웹 페이지(.html) 또는 마크다운(.md)"))
	flags.BoolVar(&k.logicOnly, "logic-only", false, a.say("base the exit code on the logic alone, so that a leftover open(\"input.txt\") is not a failure", "풀이 로직만 보고 종료 코드를 정합니다. open(\"input.txt\")를 남겨 둬도 실패로 치지 않습니다"))
	flags.BoolVar(&k.watch, "watch", false, a.say("check again each time the file is saved", "파일을 저장할 때마다 다시 검사합니다"))
	flags.BoolVar(&k.pypy, "pypy", false, a.say("run Python with PyPy; --pypy=false never tries it", "Python을 PyPy로 실행합니다. --pypy=false이면 PyPy를 쓰지 않습니다"))
	flags.BoolVar(&build.Cold, "cold", false, a.say("start a new process for every input", "입력마다 새 프로세스를 실행합니다"))
	flags.StringVar(&build.Compile, "compile", "", a.say("your own compile `COMMAND`, such as \"g++ -O0 {src} -o {exe}\"", "직접 지정하는 컴파일 명령(`COMMAND`). 예: \"g++ -O0 {src} -o {exe}\""))
	flags.Var((*seconds)(&build.Time), "time-limit", a.say("CPU time per run, such as 2s or 500ms, in place of the judge's limit", "채점기의 제한 대신 쓸 실행당 CPU 시간. 예: 2s, 500ms"))
	flags.Var(bounded{&build.MemoryMB, 1, 1 << 20}, "memory-limit", a.say("memory per run, in `MB`, in place of the judge's limit", "채점기의 제한 대신 쓸 실행당 메모리, `MB` 단위"))

	a.addRefFlag(c, &k.custom)
	a.addLikeFlag(c, &k.custom)
	a.addOrderFlag(c, &k.custom)
	a.addProblemsFlag(c)
	a.addPartFlags(c, &k.custom)
	a.addTrustFlag(c, &k.custom)
	c.RunE = k.run
	c.ValidArgsFunction = a.completePuzzle
	return c
}

// ballast is the size of a block that a check keeps. Playing small boards makes garbage fast, and a
// tiny heap is collected all the time. The block is never touched, so it takes no memory itself.
const ballast = 16 << 20

func (k *checking) run(c *cobra.Command, args []string) error {
	r, err := k.rosterOf(c, args)
	if err != nil {
		return err
	}
	if err := k.refuseFlags(c, r); err != nil {
		return err
	}
	if err := k.settleOptions(c, r); err != nil {
		return err
	}
	ctx, stop := untilInterrupted(syscall.SIGPIPE) // a closed stdout would end the process just as suddenly
	defer stop()
	defer k.closeReferences(&k.custom)
	defer runtime.KeepAlive(make([]byte, ballast))
	k.progress = newProgress(k.app)
	tasks, err := k.tasksOf(ctx, c, r)
	defer closeProblems(r, tasks)
	switch {
	case err != nil:
		return err
	case r.Many:
		return k.checkMany(ctx, tasks, r)
	case k.watch:
		return k.checkOnEachSave(ctx, tasks[0])
	}
	_, err = k.checkOne(ctx, tasks[0])
	if _, isMismatch := errors.AsType[*check.MismatchError](err); !isMismatch {
		return err
	}
	k.noteUnjudged(tasks[0], err)
	if k.asJSON {
		line := report.Report{Layouts: []report.Layout{report.NewJSON(k.stdout, k.lang)}}
		line.AddUnjudged(0, tasks[0], err) // the exit code is the same if that fails
	}
	return unusable
}

func (k *checking) refuseFlags(c *cobra.Command, r *roster.Roster) error {
	switch {
	case k.watch && (r.Many || r.Entries()[0].Path == ""):
		return misused(c, msg.New("--watch takes one source file", "--watch에는 소스 파일 하나만 지정할 수 있습니다"))
	case k.options.Build.Compile != "" && !r.HasOneLanguage():
		return misused(c, msg.New("--compile needs source files of one language", "--compile은 한 가지 언어의 소스 파일에만 쓸 수 있습니다"))
	case k.options.Build.Time == 0 && c.Flags().Changed("time-limit"):
		return misused(c, msg.New("--time-limit needs a time such as 2s or 500ms", "--time-limit에는 2s나 500ms 같은 시간을 써야 합니다"))
	case disk.IsFile(k.save):
		return misused(c, msg.New("--save needs a folder, and %s is a file", "--save에는 파일(%s)이 아니라 폴더를 지정하세요", k.save))
	case k.save != "":
		return suite.CheckSave(k.save)
	}
	return nil
}

// settleOptions fills in what no single flag says.
func (k *checking) settleOptions(c *cobra.Command, r *roster.Roster) (err error) {
	effort, build := &k.options.Effort, &k.options.Build
	if !c.Flags().Changed("budget") {
		effort.Fresh = trial.UsualFresh
	}
	k.options.Records = !r.Many || k.asJSON || k.reportPath != "" // a table has no room for a run
	effort.Brief = r.IsRepository() && effort.Budget == 0
	switch {
	case k.pypy:
		build.PyPy = program.PyPyAlways
	case c.Flags().Changed("pypy"):
		build.PyPy = program.PyPyNever
	}
	if len(k.refPaths) == 0 { // a puzzle of the user's own may well be one of ours under another name
		k.options.Others = catalog.All
	}
	build.Confine, err = k.confineFor(r)
	return err
}

// tasksOf gives each program its suite and stored cases.
func (k *checking) tasksOf(ctx context.Context, c *cobra.Command, r *roster.Roster) ([]check.Task, error) {
	if len(r.Groups) == 0 {
		return nil, nil
	}
	stored, err := k.casePaths()
	if err != nil {
		return nil, err
	}
	var tasks []check.Task
	for _, group := range r.Groups {
		task, err := k.taskFor(ctx, group.Puzzle)
		if err != nil {
			return nil, err
		}
		own := stored
		if r.IsRepository() {
			own = roster.CasesOf(task.Suite.Puzzle, stored)
		}
		task.First, err = k.loadCases(ctx, task.Suite.Puzzle, own)
		if err != nil {
			return nil, err
		}
		if r.IsRepository() {
			task.Suite.Forget() // or every problem with stored cases would be open at once
		}
		for _, entry := range group.Entries {
			task.Subject, task.Match = entry.Subject, entry.Match
			tasks = append(tasks, task)
		}
	}
	if r.IsRepository() {
		k.noteStrayCases(c, stored)
	}
	return tasks, nil
}

// taskFor returns what the programs of one puzzle share. The puzzle is nil if its form is to be inferred.
func (k *checking) taskFor(ctx context.Context, p *puzzle.Puzzle) (task check.Task, err error) {
	if withParts := problem.Of(p); withParts != nil {
		withParts.Options, withParts.Jobs = k.options.Build, k.options.Effort.Jobs
		return check.Task{Suite: withParts.Suite(), References: withParts}, nil
	}
	if p, err = k.open(ctx, p, k.options.Build); err != nil {
		return task, err
	}
	if k.draft != nil {
		k.showDraft(k.draft)
	}
	if k.references != nil {
		task.References = k.references
	}
	task.Suite, err = k.suiteOf(ctx, p)
	return task, err
}

// closeProblems waits for the cases that are being made ahead, and then ends the problems' programs.
func closeProblems(r *roster.Roster, tasks []check.Task) {
	for _, task := range tasks {
		if task.Suite.Maker != nil {
			task.Suite.Forget()
		}
	}
	for _, group := range r.Groups {
		if withParts := problem.Of(group.Puzzle); withParts != nil {
			withParts.Close()
		}
	}
}

// skip says why a file is left out. That changes no exit code.
func (k *checking) skip(why error) { k.note(msg.New("skipped %s", "건너뜁니다: %s", msg.Of(why))) }

// checkOne returns the result, and its exit code as an error.
func (k *checking) checkOne(ctx context.Context, task check.Task) (*check.Result, error) {
	out, err := k.openOutput(task.Suite.Puzzle.Title, report.Tally{Programs: 1})
	if err != nil {
		return nil, err
	}
	defer out.discard()
	out.Next = k.nextStep
	options := k.options
	options.Progress = func(at trial.Progress) { k.progress.ofOne(task.Suite.Puzzle, at) }
	result, err := check.Check(ctx, task, options)
	k.progress.clear()
	if err != nil {
		return nil, err
	}
	if result.Interrupted && errors.Is(context.Cause(ctx), errSaved) { // it is about a file that is no more
		return nil, errSaved
	}
	out.Add(0, result)
	if err := cmp.Or(k.saveCounterexample(result), k.closeOutput(out)); err != nil {
		return nil, err
	}
	return result, k.statusOf(result)
}

func (k *checking) statusOf(result *check.Result) status {
	verdict := result.Verdict
	if k.logicOnly {
		verdict = result.OfLogic().Verdict
	}
	switch {
	case result.Interrupted:
		return interrupted
	case verdict == program.Accepted:
		return done
	}
	return failed
}
