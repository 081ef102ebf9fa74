package toolchain

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"
	"unicode"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/proc"
	"github.com/gridwave/gridwave/internal/scan"
)

const maxSource = 1 << 20

var compileLimits = proc.Limits{Time: 3 * time.Minute, Idle: time.Minute, Memory: 4 << 30, Output: 1 << 20}

// An Executable is a copy of a source file, and how to build and run it.
type Executable struct {
	Command proc.Command
	Notes   []msg.Text

	original string // the file's own name
	source   string // as UTF-8
	dir      string
	tool     string
	memoryMB int

	file      string            // the copy's name
	extra     map[string]string // other files that the build needs
	builds    [][]string        // the first that succeeds counts
	buildEnv  []string
	sanitized []string // a build that reports the line of a crash, if there is one
}

// A CompileError holds the compiler's words.
type CompileError struct{ Output string }

func (e *CompileError) Error() string { return e.Output }

// Build compiles a copy of the file in the new folder dir. A custom command, if not empty,
// replaces the compiler's; {src} and {exe} in it are the copy and the program.
func (l *Language) Build(ctx context.Context, runner *proc.Runner, path, dir string, memoryMB int, custom string) (*Executable, error) {
	source, err := readSource(path)
	if err != nil {
		return nil, err
	}
	p := &Executable{original: filepath.Base(path), source: source, dir: dir, memoryMB: memoryMB, file: "main" + l.Extensions[0]}
	p.Command.Dir = dir
	if p.tool, _, err = l.Toolchain(); ctx.Err() != nil {
		return nil, ctx.Err() // Ctrl-C ends a probe too
	}
	if l.plan(p); err != nil && (custom == "" || p.Command.Path != p.exe()) {
		return nil, err // a custom compiler can stand in only for a native one
	}
	if custom != "" {
		if err := p.useCustom(custom); err != nil {
			return nil, err
		}
	}
	if err := p.write(); err != nil {
		return nil, err
	}
	var failure error
	for _, build := range p.builds {
		err := p.compile(ctx, runner, build)
		if err == nil {
			return p, nil
		}
		if failure == nil {
			failure = err
		}
	}
	if failure != nil {
		return nil, failure
	}
	return p, nil
}

func readSource(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, maxSource+1))
	if err == nil && len(text) > maxSource {
		err = msg.New("%s: a source file may have at most 1 MiB", "%s: 소스 파일은 1 MiB 이하여야 합니다", path)
	}
	return string(scan.Decode(text)), err
}

func (p *Executable) exe() string {
	if runtime.GOOS == "windows" {
		return filepath.Join(p.dir, "main.exe")
	}
	return filepath.Join(p.dir, "main")
}

// useCustom splits a command at spaces outside quotes. No shell reads it.
func (p *Executable) useCustom(command string) (err error) {
	var quote rune
	words := strings.FieldsFunc(command, func(c rune) bool {
		if c == quote {
			quote = 0
		} else if quote == 0 && (c == '"' || c == '\'') {
			quote = c
		}
		return quote == 0 && unicode.IsSpace(c)
	})
	if len(words) == 0 || quote != 0 || !strings.Contains(command, "{src}") {
		return msg.New("--compile needs a command with {src} in it, such as \"g++ -O0 {src} -o {exe}\"",
			"--compile에는 {src}가 들어간 명령이 필요합니다. 예: \"g++ -O0 {src} -o {exe}\"")
	}
	for i, word := range words {
		if first := word[:1]; (first == `"` || first == "'") && strings.HasSuffix(word[1:], first) {
			word = word[1 : len(word)-1]
		}
		words[i] = strings.NewReplacer("{src}", p.file, "{exe}", filepath.Base(p.exe())).Replace(word)
	}
	words[0], err = Locate(words[0])
	p.builds, p.sanitized = [][]string{words}, nil
	return err
}

// Locate returns the absolute path of a command.
func Locate(name string) (string, error) {
	path, err := exec.LookPath(name)
	if err != nil && !errors.Is(err, exec.ErrDot) { // the user has named it, so this folder will do
		return "", msg.New("%s: no such command, or it may not be run", "%s: 그런 명령이 없거나 실행할 수 없습니다", name)
	}
	return filepath.Abs(path)
}

func (p *Executable) write() error {
	if err := os.Mkdir(p.dir, 0o700); err != nil {
		return err
	}
	for name, content := range p.extra {
		path := filepath.Join(p.dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return err
		}
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(p.dir, p.file), []byte(p.source), 0o600)
}

func (p *Executable) compile(ctx context.Context, runner *proc.Runner, argv []string) error {
	// A compiler that is killed leaves its scratch files, so they go in dir too.
	scratch := filepath.Join(p.dir, "scratch")
	if err := os.MkdirAll(scratch, 0o700); err != nil {
		return err
	}
	env := append([]string{"TMPDIR=" + scratch, "TMP=" + scratch, "TEMP=" + scratch}, p.buildEnv...)
	result, err := runner.Run(ctx, proc.Command{Path: argv[0], Args: argv[1:], Dir: p.dir, Env: env}, "", compileLimits)
	switch {
	case err != nil:
		return err
	case result.Excess != proc.None:
		return &CompileError{"the compiler went past its limits of time, memory or output"}
	case result.ExitCode != 0:
		return &CompileError{p.Restore(strings.TrimSpace(result.Stdout + result.Stderr))}
	}
	return nil
}

// Restore puts the file's own name into a tool's output, in place of the copy's.
func (p *Executable) Restore(output string) string {
	return strings.NewReplacer(filepath.Join(p.dir, p.file), p.original, p.file, p.original).Replace(string(scan.Decode([]byte(output))))
}

// Instrument rebuilds a native program so that a crash reports its line, and
// says whether it could.
func (p *Executable) Instrument(ctx context.Context, runner *proc.Runner) bool {
	if p.sanitized == nil || p.compile(ctx, runner, p.sanitized) != nil {
		return false
	}
	p.Command.Env = append(p.Command.Env, "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1")
	return true
}
