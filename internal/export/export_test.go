package export

import (
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/puzzle"
	. "github.com/gridwave/gridwave/internal/testkit"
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

func TestPackagePassesItsOwnTools(t *testing.T) {
	for _, p := range catalog.All() {
		t.Run(p.Info().Name, func(t *testing.T) {
			t.Parallel()
			dir, suite := t.TempDir(), check.NewSuite(p)
			Must(Write(dir, false, suite, Kattis))
			inputs := Must(filepath.Glob(filepath.Join(dir, "data", "*", "*.in")))
			if len(inputs) != suite.Len() {
				t.Fatalf("%d inputs", len(inputs))
			}
			checkInputValidator(t, p, filepath.Join(dir, "input_validators", "validate.py"), inputs)

			solution := compile(t, filepath.Join(dir, "submissions", "accepted", "solution.cpp"))
			judge := func(_, answer, output string) bool { return puzzle.Tidy(ReadFile(answer)) == puzzle.Tidy(output) }
			if p.Info().Kit.Checker != "" {
				checker := compile(t, filepath.Join(dir, "output_validators", "checker", "checker.cpp"))
				judge = func(input, answer, output string) bool {
					_, code := run(output, checker, input, answer, dir)
					if code != accepted && code != rejected {
						t.Fatalf("the checker exits with %d", code)
					}
					return code == accepted
				}
			}
			answerOf := func(input string) string { return strings.TrimSuffix(input, "in") + "ans" }
			for _, input := range inputs {
				if output, code := run(ReadFile(input), solution); code != 0 || !judge(input, answerOf(input), output) {
					t.Errorf("the solution fails %s", input)
				}
			}
		mistakes:
			for _, m := range p.Mistakes() {
				for i, input := range inputs {
					if len(m.Models) == 0 || !judge(input, answerOf(input), m.Models[0].Answer(suite.Case(i).Input)) {
						continue mistakes
					}
				}
				t.Errorf("%s passes the package", m.ID)
			}
		})
	}
}

// checkInputValidator holds the validator to ours, on the data and on damaged copies.
func checkInputValidator(t *testing.T, p puzzle.Puzzle, validator string, paths []string) {
	want, rng, dir := strings.Repeat("1", len(paths)), puzzle.NewRand(1, 0), t.TempDir()
	for n := range 300 {
		text := p.Info().Format(puzzle.Draw(p, rng, 3))
		at := rng.IntN(len(text))
		text = text[:at] + puzzle.Pick(rng, "", " ", "\n", "\r", "0", "1", "2", "9", ".", "S", "#") + text[at+rng.IntN(2):]
		paths = append(paths, WriteFile(dir, strconv.Itoa(n), text))
		want += map[bool]string{true: "1", false: "0"}[puzzle.Validate(p, []byte(text)) == nil]
	}
	got, _ := run(strings.Join(paths, "\n"), toolFor(t, ".py"), "-X", "utf8", "-c", validateAll, validator)
	for i := range want {
		if i >= len(got) || got[i] != want[i] {
			t.Fatalf("the validator should say %c of %.200q", want[i], ReadFile(paths[i]))
		}
	}
}

func TestOutputIsTheSameOnEveryRun(t *testing.T) {
	files := func() (all string) {
		OJ(check.NewSuite(Must(catalog.Find("taxi"))), func(path, content string) { all += path + content })
		return all
	}
	if first := files(); first != files() || !strings.HasPrefix(first, "test/001-sample.in6 3 15\n") {
		t.Error("two exports differ")
	}
}
