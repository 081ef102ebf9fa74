package cli

import (
	"cmp"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/page"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/reference"
	"github.com/gridwave/gridwave/internal/report"
	"github.com/gridwave/gridwave/internal/safefile"
	"github.com/gridwave/gridwave/internal/scan"
	"github.com/gridwave/gridwave/internal/source"
	"github.com/gridwave/gridwave/internal/term"
	"github.com/gridwave/gridwave/internal/toolchain"
	"github.com/gridwave/gridwave/internal/web"
)

// usualTraceTime is plenty for an input that is small enough to follow, and soon ends an endless loop.
const usualTraceTime = 2 * time.Second

// A tracing is one use of the trace command.
type tracing struct {
	*app
	custom
	options  program.Options
	pagePath string
	asJSON   bool
	force    *bool
}

func (a *app) traceCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "trace FILE INPUT",
		Short: a.say("Show what a program writes to its own arrays on one input.", "입력 하나에서 내 프로그램이 배열에 무엇을 쓰는지 보여 줍니다."),
		Long: a.say("Records a program in Python, Java, JavaScript, C or C++. You need not change it, or name a puzzle. If it is a function, INPUT holds its arguments, one on each line. INPUT may be - for standard input.\n"+
			"Exits with 0 if the run was recorded, even one that crashes or never ends, and with 2 if not.",
			"Python, Java, JavaScript, C, C++ 프로그램을 고치지 않고 기록합니다. 문제 이름은 필요 없습니다. 함수 풀이라면 INPUT에 인자를 한 줄에 하나씩 씁니다. INPUT이 -이면 표준 입력을 읽습니다.\n"+
				"종료 코드는 실행을 기록했으면 0, 기록하지 못했으면 2입니다. 런타임 에러가 나거나 끝나지 않는 프로그램도 기록합니다."),
		Example: "gridwave trace main.py input.txt\ngridwave trace Main.java input.txt -o run.html",
		Args:    atMost(2),
	}
	t := &tracing{app: a, force: a.addForceFlag(c), options: program.Options{Cold: true, Time: usualTraceTime}}
	c.Flags().StringVarP(&t.pagePath, "output", "o", "", a.say("save a web page that replays the run, as `FILE` (.html)", "실행 과정을 재생하는 웹 페이지를 저장할 파일(`FILE`, .html)"))
	c.Flags().BoolVar(&t.asJSON, "json", false, a.say("print every write to an array, as one JSON line", "배열에 쓴 것을 모두 JSON 한 줄로 출력합니다"))
	c.Flags().Var((*seconds)(&t.options.Time), "time-limit", a.say("CPU time for the program (default 2s)", "프로그램에 줄 CPU 시간 (기본값 2s)"))
	a.addTrustFlag(c, &t.custom)
	c.RunE = t.run
	return c
}

func (t *tracing) run(c *cobra.Command, args []string) (err error) {
	switch {
	case len(args) < 2:
		return misused(c, msg.New("name a source file, and a file with its input", "소스 파일과 입력 파일을 지정하세요"))
	case t.pagePath != "" && !slices.Contains([]string{".html", ".htm"}, strings.ToLower(filepath.Ext(t.pagePath))):
		return misused(c, msg.New("-o needs a file name that ends in .html", "-o에는 .html로 끝나는 파일 이름이 필요합니다"))
	case toolchain.Of(args[0], false) == nil:
		return misused(c, msg.New("%s is not a source file. The program comes first, and then its input", "%s 파일은 소스 파일이 아닙니다. 프로그램을 먼저, 입력 파일을 나중에 쓰세요", args[0]))
	}
	parameters := source.ParametersOf(args[0])
	input, err := t.readInput(args[1], parameters)
	if err != nil {
		return err
	}
	var file *safefile.File
	if t.pagePath != "" { // a name that is taken should cost no time
		if file, err = safefile.Create(t.pagePath, *t.force); err != nil {
			return err
		}
		defer file.Discard()
	}
	ctx, stop := untilInterrupted()
	defer stop()
	t.options.Confine = t.confineNamed()
	result, err := check.Trace(ctx, args[0], input, parameters, t.options)
	if failure, ok := errors.AsType[*toolchain.CompileError](err); ok {
		return &reference.NotBuiltError{Text: msg.New("%s does not compile:", "%s 파일이 컴파일되지 않습니다:", args[0]), Output: failure.Output}
	}
	if err != nil {
		return err
	}
	return t.show(report.WordTraced(result), file)
}

// show takes nil if no page is wanted.
func (t *tracing) show(traced *report.Traced, file *safefile.File) error {
	text := traced.Text(t.lang, term.ColourOf(t.stdout))
	if t.asJSON {
		text = traced.JSON(t.lang)
	}
	printErr := t.print(text)
	if file == nil {
		if !t.asJSON && traced.OwnRun != nil {
			t.note(msg.New("add -o run.html to step through all of it in a browser", "-o run.html을 붙이면 브라우저에서 전체를 한 단계씩 볼 수 있습니다"))
		}
		return printErr
	}
	if err := web.WriteTraced(file, traced, t.lang); err != nil {
		return err
	}
	err := file.Commit()
	if err == nil {
		t.noteWritten(t.pagePath)
	}
	return cmp.Or(err, printErr)
}

// readInput takes one as people save or paste it.
func (t *tracing) readInput(path string, parameters []string) (input string, err error) {
	read := func(r io.Reader) error {
		var raw strings.Builder
		p, err := page.ReadFor(parameters, path, io.TeeReader(r, &raw))
		switch {
		case parameters == nil && raw.Len() == 0: // a program may read nothing
		case err != nil:
			return err
		case len(p.Samples) == 0:
			return msg.New("there is no input in it", "입력을 찾지 못했습니다")
		case p.Arguments != nil || p.Statement != nil:
			input = p.Samples[0].Text()
		default:
			input = withOwnSpaces(raw.String(), p.Samples[0])
		}
		return nil
	}
	if path == stdinName {
		err = inFile(path, read(t.stdin))
	} else {
		err = readFile(path, read)
	}
	return input, err
}

// withOwnSpaces returns a sample as the file has them, since a space may be a cell of a board.
func withOwnSpaces(raw string, sample *page.Sample) string {
	text := scan.AsItLooks(string(scan.Decode([]byte(raw))))
	all := strings.Split(strings.ReplaceAll(text, "\r\n", "\n"), "\n")
	first, last := sample.Lines[0].Number, sample.Lines[len(sample.Lines)-1].Number
	if last > len(all) { // its lines end in some other way
		return sample.Text()
	}
	return strings.Join(all[first-1:last], "\n") + "\n"
}
