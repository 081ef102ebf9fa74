package export

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/suite"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/testkit/toys"
	"github.com/gridwave/gridwave/internal/toolchain"
)

const accepted, rejected = 42, 43

func python(t *testing.T) string {
	path, _, err := toolchain.Of(".py", false).Toolchain()
	if err != nil {
		Missing(t, err)
	}
	return path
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

func casesOf(t *testing.T, p *puzzle.Puzzle) []*suite.Case {
	return Must(suite.New(p).First(t.Context(), Rounds(t, 30, suite.MaxCases)))
}

func TestPackagePassesItsOwnTools(t *testing.T) {
	for _, p := range Thinned(t, append(catalog.All(), toys.All()...), 7) {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			checkPackage(t, p)
		})
	}
}

func checkPackage(t *testing.T, p *puzzle.Puzzle) {
	dir, cases := t.TempDir(), casesOf(t, p)
	if err := WriteFolder(dir, false, Must(Kattis(p, cases))); err != nil {
		t.Fatal(err)
	}
	inputs := Must(filepath.Glob(filepath.Join(dir, "data", "*", "*.in")))
	if len(inputs) != len(cases) {
		t.Fatalf("%d inputs", len(inputs))
	}
	checkInputValidator(t, p, filepath.Join(dir, "input_validators", "validate.py"), inputs)
	accepts := judgeOf(t, p, dir)
	for i, input := range inputs {
		if !accepts(input, cases[i].Answer) {
			t.Errorf("the package rejects the right answer to %s", input)
		}
	}
	if p.Solution != "" {
		checkSolution(t, p, filepath.Join(dir, "submissions", "accepted", "solution.cpp"), inputs, accepts)
	}
	t.Run("every mistake fails", func(t *testing.T) {
		OnlyLong(t) // it takes the whole suite to expose them all
		for _, m := range p.Mistakes() {
			if len(m.Models) > 0 && passesAll(m.Models[0], cases, inputs, accepts) {
				t.Errorf("%s passes the package", m.ID)
			}
		}
	})
}

// A judge says whether the package accepts an output for one of its input files.
type judge func(input, output string) bool

func judgeOf(t *testing.T, p *puzzle.Puzzle, dir string) judge {
	answerOf := func(input string) string { return strings.TrimSuffix(input, "in") + "ans" }
	if p.Validator == "" {
		return func(input, output string) bool { return puzzle.Tidy(ReadFile(answerOf(input))) == puzzle.Tidy(output) }
	}
	checker := CompileCpp(t, filepath.Join(dir, "output_validators", "checker", "checker.cpp"))
	return func(input, output string) bool {
		_, code := RunWithInput(output, checker, input, answerOf(input), dir)
		if code != accepted && code != rejected {
			t.Fatalf("the checker exits with %d", code)
		}
		return code == accepted
	}
}

// checkSolution wants the puzzle's own, which package conformance holds to the rules. That
// settles it where an input has one right output. Elsewhere the package's checker must agree too.
func checkSolution(t *testing.T, p *puzzle.Puzzle, source string, inputs []string, accepts judge) {
	if ReadFile(source) != p.Solution {
		t.Error("the package has another solution than the puzzle")
	}
	if p.Validator == "" {
		return
	}
	solution := CompileCpp(t, source)
	for _, input := range inputs {
		if output, code := RunWithInput(ReadFile(input), solution); code != 0 || !accepts(input, output) {
			t.Errorf("the solution fails %s", input)
		}
	}
}

func passesAll(model puzzle.Model, cases []*suite.Case, inputs []string, accepts judge) bool {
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
	for n := range Rounds(t, 60, 150) {
		text := toys.Damage(rng, p.Form.Format(p.Draw(rng, 3)))
		paths = append(paths, WriteFile(dir, strconv.Itoa(n), text))
		if textOnly.Validate(strings.NewReader(text)) == nil {
			want += "1"
		} else {
			want += "0"
		}
	}
	got, _ := RunWithInput(strings.Join(paths, "\n"), python(t), "-X", "utf8", "-c", validateAll, validator)
	for i := range want {
		if i >= len(got) || got[i] != want[i] {
			t.Fatalf("the validator should say %c of %.200q", want[i], ReadFile(paths[i]))
		}
	}
}

// Fields are kept in maps, whose order must not show.
func TestOutputIsTheSameOnEveryRun(t *testing.T) {
	withFields := slices.DeleteFunc(catalog.All(), func(p *puzzle.Puzzle) bool { return len(p.Form.Fields(form.Point, form.Number)) == 0 })
	for _, p := range Thinned(t, withFields, 3) {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			first := OJ(p, casesOf(t, p))
			if !slices.Equal(first, OJ(p, casesOf(t, p))) || first[0] != (File{"test/001-sample.in", p.Samples[0].Input}) {
				t.Error("two exports differ")
			}
		})
	}
}
