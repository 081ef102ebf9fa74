package export

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/puzzle"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/testkit/toys"
	"github.com/gridwave/gridwave/internal/toolchain"
)

const accepted, rejected = 42, 43

func run(input string, argv ...string) (output string, code int) {
	command := exec.Command(argv[0], argv[1:]...)
	command.Stdin = strings.NewReader(input)
	stdout, _ := command.Output()
	return string(stdout), command.ProcessState.ExitCode()
}

func toolFor(t *testing.T, extension string) string {
	path, _, err := toolchain.Of(extension, false).Toolchain()
	if err != nil {
		Missing(t, err)
	}
	return path
}

func compile(t *testing.T, source string) string {
	program := filepath.Join(t.TempDir(), "program.exe")
	if output, err := exec.Command(toolFor(t, ".cpp"), "-std=c++14", "-O1", "-Wall", "-Werror", source, "-o", program).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return program
}

// validateAll runs the validator on each file in one process, since Python is slow to start.
const validateAll = `
import io, sys
code = compile(open(sys.argv[1]).read(), "validator", "exec")
for path in sys.stdin.read().split("\n"):
    sys.stdin = io.TextIOWrapper(open(path, "rb"))
    try:
        exec(code, {})
    except BaseException as e:
        print(int(isinstance(e, SystemExit) and e.code == 42), end="")
`

func casesOf(t *testing.T, p *puzzle.Puzzle) []*check.Case {
	return Must(check.NewSuite(p).First(t.Context(), QuickOrLong(30, check.MaxSuite)))
}

func TestPackagePassesItsOwnTools(t *testing.T) {
	for _, p := range append(catalog.All(), toys.All()...) {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			dir, cases := t.TempDir(), casesOf(t, p)
			if err := WriteFolder(dir, false, Kattis(p, cases)); err != nil {
				t.Fatal(err)
			}
			inputs := Must(filepath.Glob(filepath.Join(dir, "data", "*", "*.in")))
			if len(inputs) != len(cases) {
				t.Fatalf("%d inputs", len(inputs))
			}
			checkInputValidator(t, p, filepath.Join(dir, "input_validators", "validate.py"), inputs)
			accepts := judgeOf(t, p, dir)
			if p.Solution != "" {
				checkSolution(t, p, compile(t, filepath.Join(dir, "submissions", "accepted", "solution.cpp")), inputs, accepts)
			}
			for _, m := range p.Mistakes() {
				if Long() && len(m.Models) > 0 && passesAll(m.Models[0], cases, inputs, accepts) {
					t.Errorf("%s passes the package", m.ID)
				}
			}
		})
	}
}

// A judge says whether the package accepts an output for one of its input files.
type judge func(input, output string) bool

func judgeOf(t *testing.T, p *puzzle.Puzzle, dir string) judge {
	answerOf := func(input string) string { return strings.TrimSuffix(input, "in") + "ans" }
	if p.Validator == "" {
		return func(input, output string) bool { return puzzle.Tidy(ReadFile(answerOf(input))) == puzzle.Tidy(output) }
	}
	checker := compile(t, filepath.Join(dir, "output_validators", "checker", "checker.cpp"))
	return func(input, output string) bool {
		_, code := run(output, checker, input, answerOf(input), dir)
		if code != accepted && code != rejected {
			t.Fatalf("the checker exits with %d", code)
		}
		return code == accepted
	}
}

// The solution shares no code with the rules, so this also holds them to each other.
func checkSolution(t *testing.T, p *puzzle.Puzzle, solution string, inputs []string, accepts judge) {
	for _, input := range inputs {
		if output, code := run(ReadFile(input), solution); code != 0 || !accepts(input, output) {
			t.Errorf("the solution fails %s", input)
		}
	}
	suite := check.NewSuite(p)
	for n := 0; n < QuickOrLong(20, 150) && p.Library == nil; n++ {
		c := Must(suite.Fresh(t.Context(), 1, n))
		if output, _ := run(c.Text, solution); !puzzle.Accepts(p.Rules, c.Input, c.Answer, output) {
			t.Fatalf("the solution says %q, and the rules %q, of\n%s", output, c.Answer, c.Text)
		}
	}
}

func passesAll(model puzzle.Model, cases []*check.Case, inputs []string, accepts judge) bool {
	for i, input := range inputs {
		if !accepts(input, model.Answer(cases[i].Input)) {
			return false
		}
	}
	return true
}

// checkInputValidator holds the validator to ours, on the data and on damaged copies.
// It knows the form's text, and not a guarantee that is written in Go.
func checkInputValidator(t *testing.T, p *puzzle.Puzzle, validator string, paths []string) {
	want, rng, dir := strings.Repeat("1", len(paths)), gen.NewRand(1, 0), t.TempDir()
	textOnly := *p.Form
	textOnly.Guarantee, textOnly.TryOnlyIf = nil, nil
	for n := range QuickOrLong(60, 150) {
		text := toys.Damage(rng, p.Form.Format(p.Draw(rng, 3)))
		paths = append(paths, WriteFile(dir, strconv.Itoa(n), text))
		if textOnly.Validate(strings.NewReader(text)) == nil {
			want += "1"
		} else {
			want += "0"
		}
	}
	got, _ := run(strings.Join(paths, "\n"), toolFor(t, ".py"), "-X", "utf8", "-c", validateAll, validator)
	for i := range want {
		if i >= len(got) || got[i] != want[i] {
			t.Fatalf("the validator should say %c of %.200q", want[i], ReadFile(paths[i]))
		}
	}
}

// Fields are kept in maps, whose order must not show.
func TestOutputIsTheSameOnEveryRun(t *testing.T) {
	for _, p := range catalog.All() {
		if len(p.Form.Fields(form.Point, form.Number)) == 0 {
			continue
		}
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			first := OJ(p, casesOf(t, p))
			if !slices.Equal(first, OJ(p, casesOf(t, p))) || first[0] != (File{"test/001-sample.in", p.Samples[0].Input}) {
				t.Error("two exports differ")
			}
		})
	}
}
