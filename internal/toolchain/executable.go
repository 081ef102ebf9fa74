package toolchain

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/proc"
	"github.com/gridwave/gridwave/internal/scan"
	"github.com/gridwave/gridwave/internal/source"
)

// compileLimits are far above what any solution takes to compile. They only end a compiler that runs away.
var compileLimits = proc.Limits{Time: 3 * time.Minute, Idle: time.Minute, Memory: 4 << 30, Output: 1 << 20}

// A Setup is where and how to build.
type Setup struct {
	// Root gets a new folder for each build. A program must be launched in
	// another folder of Root.
	Root     string
	MemoryMB int
	// Custom, if not empty, replaces the compiler's command; {src} and {exe} in it
	// are the copy and the program.
	Custom string
	Warm   bool  // a warm runner is wanted
	Part   *Part // nil for a learner's program
	// Arguments is how many a function is called with, or 0 for a program that reads its input.
	Arguments int
	// RecordedSide is 0 unless the program is to tell of its tables; see record.go.
	RecordedSide int
}

// An Executable is a copy of a source file, and how to build and run it.
type Executable struct {
	Command  proc.Command  // without its Dir
	Warm     *proc.Command // the same for a proc.Warm, or nil
	Language *Language
	Notes    []msg.Text
	Function *source.Function // nil unless one is called
	Sites    []source.Site    // of a recorded program

	setup  Setup
	source source.File
	system string // as GOOS
	dir    string
	tool   *tool

	pathSpellings *strings.Replacer // from the copy's back to the source's
	renamed       []string          // the program's names that are others in the copy, for Clang's sake

	runtime  installation // what the program runs on: its interpreter, its JVM or its compiler's libraries
	compiler string       // the path of a custom one
	idleArgs []string     // with these its runtime starts and ends without a program; nil if it is native

	file          string            // the copy's name
	extra         map[string]string // other files that it needs
	appendix      string            // what follows the source in the copy
	callerBuild   [][]string        // compiles the JVM's caller, after a compile command of the user's
	callFlags     []string          // tell the JVM's caller what to call
	builds        []build           // the first that succeeds counts
	buildEnv      []string
	warmBuild     []string    // for the warm runner, if it needs its own
	inspection    *Inspection // of the build that worked, or nil
	listsPackages bool        // the build prints the imports that a judge lacks
}

// A build is a compiler's command, and what to say if it is the one that works.
type build struct {
	argv       []string
	links      [][]string // if argv only compiles: the ways to link, of which the first that works counts
	note       msg.Text
	inspection *Inspection
}

// A CompileError holds the compiler's words.
type CompileError struct {
	Output string
	Excess bool // it was stopped at its limits
}

func (e *CompileError) Error() string { return e.Output }

// FirstError returns the first line that says error, or else all the words, as one line.
func (e *CompileError) FirstError() string {
	for line := range strings.Lines(e.Output) {
		if strings.Contains(line, "error") {
			return inOneLine(line)
		}
	}
	return inOneLine(e.Output)
}

// Build compiles a copy of the file. The error is a *CompileError only if the
// toolchain can build another program.
func (l *Language) Build(ctx context.Context, file source.File, setup Setup) (*Executable, error) {
	p, err := l.build(ctx, file, setup)
	failure, ok := errors.AsType[*CompileError](err)
	if !ok {
		return p, err
	}
	if l.Name == "C" && setup.Custom == "" && !failure.Excess {
		if p, err := Named("C++").build(ctx, file, setup); err == nil {
			p.Notes = append(p.Notes, msg.New("This is C++ in a C file. Submit it as C++.", "C 파일이지만 내용은 C++입니다. C++로 제출하세요."))
			return p, nil
		}
	}
	if err := l.Try(ctx, setup, false); err != nil {
		return nil, err
	}
	return nil, failure
}

func (l *Language) build(ctx context.Context, file source.File, setup Setup) (*Executable, error) {
	p, err := l.prepare(ctx, file, setup)
	if err != nil {
		return nil, err
	}
	return p, p.buildOnce(ctx)
}

// prepare writes the copy, and works out the commands that build and run it.
func (l *Language) prepare(ctx context.Context, file source.File, setup Setup) (*Executable, error) {
	_, _, missing := l.Toolchain()
	if ctx.Err() != nil {
		return nil, ctx.Err() // Ctrl-C ends a probe too
	}
	dir, err := os.MkdirTemp(setup.Root, "build")
	if err != nil {
		return nil, err
	}
	p := &Executable{Language: l, setup: setup, system: runtime.GOOS, dir: dir, tool: l.tools[0], file: "main" + l.Extensions[0]}
	p.source, p.pathSpellings = file.WithPathsInside()
	p.extra = map[string]string{}
	p.setup.Warm = setup.Warm && setup.Custom == ""
	p.Command.Env = programEnvironment()
	p.runtime = p.tool.installation
	if err := p.findFunction(); err != nil {
		return nil, err
	}
	if p.Function != nil && l.Name == "Kotlin" && missing == nil {
		missing = javac.find() // for the caller
	}
	p.watch()
	l.plan(p)
	p.addHeaders()
	if missing != nil && (setup.Custom == "" || p.Command.Path != p.exe()) {
		return nil, missing // a custom compiler can stand in only for a native one
	}
	if setup.Custom != "" {
		if err := p.useCustom(setup.Custom); err != nil {
			return nil, err
		}
	}
	return p, p.write()
}

// tryBuilds returns the first build's error if all fail.
func (p *Executable) tryBuilds(ctx context.Context) error {
	var first *CompileError
	for _, b := range p.builds {
		output, err := p.tryBuild(ctx, b, first == nil)
		if err == nil {
			p.noteBuild(b, output, first)
			p.inspection = b.inspection
			p.buildWarm(ctx)
			return nil
		}
		failure, ok := errors.AsType[*CompileError](err)
		if !ok || failure.Excess { // another standard would only take as long again
			return err
		}
		if first == nil {
			first = failure
		}
	}
	if complaint := p.ownComplaint(first.Output); complaint != "" {
		return errCannotJudge(complaint)
	}
	if err := p.blameCaller(first.Output); err != nil {
		return err
	}
	return first
}

// tryBuild returns what the compiler prints on stdout. Any edits stay for the later builds.
func (p *Executable) tryBuild(ctx context.Context, b build, mayEdit bool) (string, error) {
	for {
		output, err := p.compile(ctx, b.argv)
		if err == nil {
			return output, p.link(ctx, b.links)
		}
		failure, ok := errors.AsType[*CompileError](err)
		if !ok || !mayEdit || !p.stepAroundClang(failure.Output) {
			return "", err
		}
		if err := p.write(); err != nil {
			return "", err
		}
	}
}

// link returns the last way's error if all fail.
func (p *Executable) link(ctx context.Context, ways [][]string) (err error) {
	for _, argv := range ways {
		if _, err = p.compile(ctx, argv); err == nil {
			break
		}
	}
	return err
}

func (p *Executable) noteBuild(b build, output string, first *CompileError) {
	note := b.note
	if first != nil && !note.IsZero() && source.Clashes(first.Output) != nil {
		note = msg.Join(" ", note, msg.New("Or rename %s, which the library of newer standards uses too.",
			"또는 새 표준의 라이브러리와 겹치는 이름(%s)을 바꾸세요.", strings.Join(source.Clashes(first.Output), ", ")))
	}
	if first != nil && p.ownComplaint(first.Output) != "" {
		note = builtWithAnotherStandard()
	}
	if p.listsPackages && output != "" {
		note = msg.New("It imports %s, which is installed here. A judge has only the standard library.",
			"이 컴퓨터에 설치된 패키지(%s)를 import합니다. 채점기에는 표준 라이브러리만 있습니다.", output)
	}
	if !note.IsZero() {
		p.Notes = append(p.Notes, note)
	}
}

func (p *Executable) exeName() string {
	if p.system == "windows" {
		return "main.exe"
	}
	return "main"
}

func (p *Executable) exe() string { return p.path(p.exeName()) }

func (p *Executable) path(name string) string { return filepath.Join(p.dir, name) }

func (p *Executable) write() error {
	for name, content := range p.extra {
		if err := os.MkdirAll(filepath.Dir(p.path(name)), 0o700); err != nil {
			return err
		}
		if err := os.WriteFile(p.path(name), []byte(content), 0o600); err != nil {
			return err
		}
	}
	return os.WriteFile(p.path(p.file), []byte(p.source.Text+p.appendix), 0o600)
}

// compile returns what a compiler prints on stdout.
func (p *Executable) compile(ctx context.Context, argv []string) (string, error) {
	// A compiler that is killed leaves its scratch files, so they go in dir too.
	scratch := p.path("scratch")
	if err := os.MkdirAll(scratch, 0o700); err != nil {
		return "", err
	}
	// Package source reads the messages in English.
	env := compilerEnvironment(slices.Concat(temporaryFilesIn(scratch), []string{"LANGUAGE=en"}, p.buildEnv)...)
	result, err := p.runOnce(ctx, proc.Command{Path: argv[0], Args: argv[1:], Dir: p.dir, Env: env}, nil, compileLimits)
	output := p.Restore(strings.TrimSpace(result.Stdout + result.Stderr))
	switch {
	case err != nil:
		return "", err
	case result.Excess != proc.None:
		return "", &CompileError{Excess: true}
	case result.ExitCode != 0 && strings.Contains(strings.ToLower(output), "no space left on device"):
		return "", ErrNoRoom(p.setup.Root)
	case result.ExitCode != 0:
		return "", &CompileError{Output: withoutFlagNotes(output)}
	}
	return strings.TrimSpace(result.Stdout), nil
}

// runOnce runs a compiler or an empty program.
func (p *Executable) runOnce(ctx context.Context, command proc.Command, confinement *proc.Confinement, limits proc.Limits) (proc.Result, error) {
	runner, err := proc.NewRunner(p.setup.Root, confinement)
	if err != nil {
		return proc.Result{}, err
	}
	result, err := runner.Run(ctx, command, "", limits)
	return result, errors.Join(err, runner.Close())
}

// RestorePaths spells the paths in a program's output as its source does.
func (p *Executable) RestorePaths(output string) string { return p.pathSpellings.Replace(output) }

// Restore puts the file's own name, paths and names into a tool's output, in place of the copy's.
func (p *Executable) Restore(output string) string {
	output = p.RestorePaths(output)
	for _, name := range p.renamed {
		output = strings.ReplaceAll(output, source.OwnName(name), name)
	}
	return strings.NewReplacer(p.path(p.file), p.source.Name, p.file, p.source.Name).Replace(string(scan.Decode([]byte(output))))
}
