// Package cli is the commands. Results go to stdout, and all else to stderr.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/panics"
	"github.com/gridwave/gridwave/internal/problem"
	"github.com/gridwave/gridwave/internal/reference"
	"github.com/gridwave/gridwave/internal/term"
)

// version is set by the release script. Otherwise the build's own record counts.
var version string

// A status is an exit code. As an error it has been reported already.
type status int

const (
	done        status = 0
	failed      status = 1 // the program or the input that was judged
	unusable    status = 2
	interrupted status = 130
)

func (s status) Error() string { return fmt.Sprint("exit status ", int(s)) }

type app struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	lang           msg.Lang
	args           []string

	collection *problem.Collection // nil until it is wanted
}

// Cobra keeps these settings in globals, so they are set once, before any command runs.
func init() {
	cobra.MousetrapHelpText = ""
	cobra.EnableCommandSorting = false
}

// Main runs a command line and returns its exit code. Several may run in one process.
func Main(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	if len(args) == 0 && doubleClicked() {
		args = []string{"serve", "--open"}
	}
	a := &app{stdin: stdin, stdout: stdout, stderr: stderr, lang: msg.Locale(), args: args}
	err := a.chooseLanguage(args)
	if err == nil {
		root := a.rootCommand()
		root.SetArgs(args)
		root.SetOut(stdout) // Cobra itself writes the completions
		root.SetErr(stderr)
		err = panics.Catch(root.Execute)
	}
	if code, reported := errors.AsType[status](err); reported || err == nil {
		return int(code)
	}
	if errors.Is(err, context.Canceled) {
		a.note(msg.New("interrupted", "중단되었습니다"))
		return int(interrupted)
	}
	a.note(msg.Of(err))
	if broken, ok := errors.AsType[*reference.NotBuiltError](err); ok {
		a.quoteCompiler(broken.Output)
	}
	return int(unusable)
}

// quoteCompiler writes the start of a compiler's output to stderr.
func (a *app) quoteCompiler(output string) {
	const mostLines = 20 // later errors mostly follow from the first
	lines := strings.Split(strings.TrimSpace(output), "\n")
	for _, line := range lines[:min(len(lines), mostLines)] {
		line = strings.TrimSuffix(line, "\r")
		line = strings.ReplaceAll(line, "\t", "    ")
		fmt.Fprintln(a.stderr, " ", term.SafeLine(line))
	}
}

// chooseLanguage reads --lang ahead of the other flags, since their help needs it.
func (a *app) chooseLanguage(args []string) error {
	for i, arg := range args {
		value, joined := strings.CutPrefix(arg, "--lang=")
		switch {
		case arg == "--" || arg == cobra.ShellCompRequestCmd || arg == cobra.ShellCompNoDescRequestCmd:
			return nil
		case arg == "--lang" && i+1 < len(args):
			value = args[i+1]
		case !joined:
			continue
		}
		lang := msg.Lang(strings.ToLower(value))
		if lang != msg.English && lang != msg.Korean {
			return msg.New("--lang must be ko or en, not %q", "--lang에 %q 값은 쓸 수 없습니다. ko 또는 en을 쓰세요", value)
		}
		a.lang = lang
	}
	return nil
}

// say returns a message in the user's language.
func (a *app) say(en, ko string, args ...any) string { return msg.New(en, ko, args...).In(a.lang) }

// note writes a line to stderr.
func (a *app) note(text msg.Text) {
	fmt.Fprintln(a.stderr, "gridwave:", term.SafeLine(text.In(a.lang)))
}

func (a *app) noteWritten(path string) {
	a.note(msg.New("wrote %s", "%s 파일을 저장했습니다", path))
}

func (a *app) print(text string) error {
	_, err := io.WriteString(a.stdout, text)
	return err
}

// untilInterrupted is for commands that have something to clean up.
func untilInterrupted(also ...os.Signal) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(context.Background(), append(also, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)...)
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use: "gridwave",
		Short: a.say("Solves grid-search puzzles, finds the smallest board that breaks your program, and shows why.",
			"격자 탐색 문제를 풀고, 내 프로그램이 틀리는 가장 작은 격자를 찾아 그 이유를 보여 줍니다."),
		Example:       "gridwave list\ngridwave check shark main.cpp\ngridwave explain escape board.txt\ngridwave serve",
		SilenceErrors: true, SilenceUsage: true,
		Args: cobra.ArbitraryArgs,
	}
	showVersion := root.Flags().BoolP("version", "v", false, a.say("print the version", "버전을 출력합니다"))
	root.RunE = func(root *cobra.Command, args []string) error {
		switch {
		case len(args) > 0:
			return unknownCommand(root, args[0])
		case *showVersion:
			return a.print("gridwave " + buildVersion() + "\n")
		}
		return root.Help()
	}
	root.PersistentFlags().String("lang", "", a.say("the language: `ko|en` (default: your system's)", "언어: `ko|en` (기본값: 시스템 언어)"))
	root.PersistentFlags().BoolP("help", "h", false, a.say("show this help", "이 도움말을 보여 줍니다"))
	offer(root, "lang", "ko", "en")
	root.AddCommand(a.listCommand(), a.showCommand(), a.solveCommand(), a.checkCommand(), a.traceCommand(), a.explainCommand(), a.replayCommand(),
		a.serveCommand(), a.validateCommand(), a.genCommand(), a.formCommand(), a.exportCommand(), a.doctorCommand(), a.completionCommand())
	root.SetHelpCommand(a.helpCommand())
	root.SetHelpFunc(func(c *cobra.Command, _ []string) { _ = a.print(a.help(c)) })
	root.SetFlagErrorFunc(flagError)
	return root
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}
