package problem_test

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/problem"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/toolchain"
)

func TestMain(m *testing.M) {
	dir := Must(os.MkdirTemp("", "cache-"))
	Must(0, os.Setenv("GRIDWAVE_CACHE", dir))
	code := m.Run()
	Must(0, os.RemoveAll(dir))
	os.Exit(code)
}

// files are a folder's, by name. An empty one is left out.
type files map[string]string

// sums is a problem of our own: the sum of up to 500 numbers from 1 to 100. Its generator makes at most 6.
var sums = files{
	"metadata.yaml": "title: \"합\"\ntimeLimitMs: 1000\nmemoryLimitMb: 128\n",
	"correct.py":    "input()\nprint(sum(map(int, input().split())))\n",
	"generator.py": `import random, sys
random.seed(sys.argv[1])
n = random.randint(3, 6)
print(n)
print(*[random.randint(1, 30) for _ in range(n)])
`,
	"validator.py": `import re, sys
text = sys.stdin.read()
def number(word, high):
    if not 1 <= int(word) <= high:
        sys.exit(f"FAIL Integer {word} violates the range [1, {high}]")
    return int(word)
lines = text.split("\n")
n = number(lines[0], 500)
values = [number(word, 100) for word in lines[1].split(" ")]
if text != f"{n}\n{' '.join(map(str, values))}\n" or len(values) != n:
    sys.exit("not a count and so many values")
`,
	"sample_1.in":  "3\r\n1 2 3 \r\n",
	"sample_1.out": "6\r\n",
}

func (f files) with(changes files) files {
	changed := maps.Clone(f)
	maps.Copy(changed, changes)
	return changed
}

func (f files) writeTo(dir string) string {
	for name, text := range f {
		if text != "" {
			WriteFile(dir, name, text)
		}
	}
	return dir
}

func (f files) problem(t *testing.T) *problem.Problem {
	for name := range f {
		if language := toolchain.Of(name, false); language != nil && f[name] != "" {
			NeedToolchain(t, name, language)
		}
	}
	p := problem.Read(f.writeTo(Folder(t)), "sums")
	p.Jobs = 2
	t.Cleanup(p.Close)
	return p
}

func TestFilesGetTheRolesOfTheirNames(t *testing.T) {
	dir := Folder(t)
	for name := range strings.FieldsSeq(`correct.py correct_2.cpp rejected_slow.cpp generator_1.cpp singlegen_1.py singlegen_1.py.out validator.py
		checker.cpp sample_10.in sample_2.in sample_2.out additional_1.in testcase_7.txt testcase_8.in.txt testcase_8.out.txt description.md`) {
		WriteFile(dir, name, "")
	}
	p := problem.Read(dir, "p")
	paths := slices.Concat(p.Solutions, p.Generators, p.Singles, []string{p.Validator, p.Checker})
	for _, stored := range p.Stored {
		paths = append(paths, stored.Path)
	}
	got := strings.ReplaceAll(strings.Join(paths, " "), dir+string(filepath.Separator), "")
	const want = "correct.py correct_2.cpp generator_1.cpp singlegen_1.py validator.py checker.cpp sample_2.in sample_10.in additional_1.in testcase_7.txt testcase_8.in.txt"
	if got != want {
		t.Errorf("got %s", got)
	}
}

func TestACollectionNamesItsProblems(t *testing.T) {
	root := Folder(t)
	for _, folder := range []string{"testcase/boj/10000", "testcase/boj/2000", "testcase/koi/2019/high/1", "mine/swea/1249", ".git/hidden"} {
		sums.writeTo(filepath.Join(root, folder))
	}
	for _, deeper := range []string{"a/fixtures/boj/2000", "tests/fixtures/testcase/boj/2000"} {
		sums.writeTo(filepath.Join(root, deeper))
	}
	collection := Must(problem.Open(root))
	if got := collection.Find("2000").Dir; got != filepath.Join(root, "testcase", "boj", "2000") {
		t.Errorf("2000 is %s", got)
	}
	if got := strings.Join(collection.Names(), " "); got != "2000 10000 koi-2019-high-1 mine-swea-1249" {
		t.Errorf("got %s", got)
	}
	if collection.Find("koi/2019/high/1").Title != "합" || collection.Find("1249") != nil || collection.Find("../2000") != nil {
		t.Error("a name finds the wrong problem")
	}
	if only := Must(problem.Open(filepath.Join(root, "testcase/boj/2000"))).Only; only == nil || only.Name != "2000" {
		t.Errorf("one folder gives %v", only)
	}
	if _, err := problem.Open(Folder(t)); err == nil {
		t.Error("an empty folder is a collection")
	}
}

func TestABrokenPartIsTheProblemsFault(t *testing.T) {
	OnlyLong(t)
	t.Parallel()
	const hang = "import time\ntime.sleep(99)\n"
	for want, changes := range map[string]files{
		"metadata.yaml cannot be read: yaml: line 2":    {"metadata.yaml": "title: a\n  b: c\n"},
		"its solution is missing":                       {"correct.py": ""},
		"its generator is missing":                      {"generator.py": "", "sample_1.in": ""},
		"its checker is missing":                        {"metadata.yaml": "isSpecialJudge: true\n"},
		"validator.py does not build":                   {"validator.py": "if\n"},
		"correct.cs is in a language":                   {"correct.py": "", "correct.cs": "class A {}"},
		"validator.py refuses the problem's own input":  {"sample_1.in": "1\n101\n"},
		"sample_1.in): it hangs":                        {"validator.py": hang},
		"generator.py fails: it hangs":                  {"generator.py": hang},
		"generator.py fails: ZeroDivisionError":         {"generator.py": "1 / 0\n"},
		"generator.py 4): FAIL Integer 0 violates":      {"generator.py": "print(0)\n"},
		`it prints "6", and not "7"`:                    {"sample_1.out": "7\n"},
		"correct.py fails on":                           {"correct.py": "input()\n1 / 0\n"},
		"checker.py refuses the output of its solution": {"checker.py": "exit(1)\n"},
		"checker.py fails on the output":                {"checker.py": "1 / 0\n"},
		"needs testlib.h, which is missing":             {"validator.py": "", "validator.cpp": "#include \"testlib.h\"\nint main() {}\n"},
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			err := sums.with(changes).problem(t).Open(t.Context())
			if _, isFault := errors.AsType[*problem.Fault](err); !isFault || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestAPartIsBuiltOnceForEachContent(t *testing.T) {
	root := Folder(t)
	header := WriteFile(root, "third_party/testlib/testlib.h", "#include <cstdio>\nconst int ANSWER = 1;\n")
	dir := files{
		"metadata.yaml": "outputOnly: true\n",
		"correct.cpp":   "#include \"testlib.h\"\nint main() { std::printf(\"%d %s\", ANSWER, __TIME__); }\n",
	}.writeTo(filepath.Join(root, "testcase", "boj", "1000"))
	NeedToolchain(t, "correct.cpp", toolchain.Named("C++"))
	solveAt := func(epoch string) string {
		t.Setenv("SOURCE_DATE_EPOCH", epoch) // which a compiler takes for the time
		p := problem.Read(dir, "1000")
		defer p.Close()
		return Must(p.Solve(t.Context(), ""))
	}
	first := solveAt("1")
	if again := solveAt("2"); again != first {
		t.Errorf("it was built again: %s, and then %s", first, again)
	}
	WriteFile(filepath.Dir(header), "testlib.h", "#include <cstdio>\nconst int ANSWER = 2;\n")
	if changed := solveAt("3"); !strings.HasPrefix(changed, "2 ") {
		t.Errorf("a changed header gives %s", changed)
	}
}

func TestPartsRunConfined(t *testing.T) {
	OnlyLong(t)
	t.Parallel()
	outside := filepath.Join(Folder(t), "written")
	// The path is put together as the part runs, so that nothing can redirect it beforehand.
	tryToWrite := "try:\n    open(" + inPython(outside) + ", 'w')\nexcept OSError:\n    pass\n"
	changes := files{"checker.py": tryToWrite}
	for _, name := range []string{"correct.py", "generator.py", "validator.py"} {
		changes[name] = tryToWrite + sums[name]
	}
	p := sums.with(changes).problem(t)
	Must(0, p.Open(t.Context()))
	if notes := p.Dropped().En; strings.Contains(notes, "not confined") {
		Missing(t, notes)
	}
	if _, err := os.Stat(outside); err == nil {
		t.Error("a part has written outside its folder")
	}
}

func inPython(text string) string { return fmt.Sprintf("bytes.fromhex('%x').decode()", text) }

func BenchmarkFindingOneOfEightThousand(b *testing.B) {
	root := b.TempDir()
	for number := 1000; number < 9000; number++ {
		WriteFile(root, fmt.Sprintf("testcase/boj/%d/metadata.yaml", number), "title: a\n")
	}
	for b.Loop() {
		if Must(problem.Open(root)).Find("5000") == nil {
			b.Fatal("not found")
		}
	}
}

func TestAnAnswerIsFoundBesideItsInput(t *testing.T) {
	dir := t.TempDir()
	for input, output := range map[string]string{"sample.in": "sample.out", "input1.txt": "output1.txt"} {
		WriteFile(dir, output, "\u200b3\u00a04\n")
		if answer, _ := problem.StoredAnswer(filepath.Join(dir, input)); answer != "3 4\n" {
			t.Errorf("%s: %q", input, answer)
		}
	}
	WriteFile(dir, "output.txt", "5\n")
	if answer, ok := problem.StoredAnswer(filepath.Join(dir, "input.txt")); ok {
		t.Errorf("a program's last output is taken for the answer: %q", answer)
	}
}
