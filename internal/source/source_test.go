package source

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestRedirect(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"a.py", `sys.stdin = open(os.path.join(here, "a,b).txt"), 'r')`, `sys.stdin = open("input.txt", 'r')`},
		{"a.py", `with open(path) as f, open('/tmp/answer', mode="w") as g:`, `with open("input.txt") as f, open("output.txt", mode="w") as g:`},
		{"a.py", "input = open(0).readline # open('a.txt')", ""},
		{"a.py", "def open(r, c): pass\nopen(r, c)", ""},
		{"a.cpp", `freopen("C:\\풀이\\in.txt", "r", stdin); freopen("log", "w", stdout);`, `freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout);`},
		{"a.cpp", `ifstream fin(name); bool open(int r); /* fopen("a", "r") */`, `ifstream fin("input.txt"); bool open(int r); /* fopen("a", "r") */`},
		{"A.java", "new FileReader(new File(\n\"res/input\"))", "new FileReader(\"input.txt\"\n)"},
		{"A.java", "new PrintWriter(System.out); new FileInputStream(FileDescriptor.in)", ""},
		{"a.js", "fs.readFileSync(`${__dirname}/in.txt`, 'utf8')", `fs.readFileSync("input.txt", 'utf8')`},
		{"a.js", "fs.readFileSync(linux ? '/dev/stdin' : 'in.txt')", ""},
	} {
		got, opened := File{Name: c.name, Text: c.text}.Redirect()
		if c.want == "" && (got.Text != c.text || opened != Opened{}) || c.want != "" && (got.Text != c.want || opened.Input == "") {
			t.Errorf("%s\nbecame %s, opening %+v", c.text, got.Text, opened)
		}
	}
}

func TestOnlyTheProgramsOwnNamesAreRenamed(t *testing.T) {
	const output = "a.cpp:2:5: error: ‘int time [20][20]’ redeclared as different kind of entity\na.cpp:3:1: error: reference to 'size' is ambiguous"
	const text = "#include <time.h>\nint time[20][20], size; // size\nfish.size = size + q.size() + std::size(time);"
	got, names := File{Name: "a.cpp", Text: text}.WithoutClashes(output)
	want := "#include <time.h>\nint time_[20][20], size_; // size\nfish.size_ = size_ + q.size() + std::size(time_);"
	if strings.ReplaceAll(got.Text, renamedSuffix, "_") != want || names != "time, size" {
		t.Errorf("%s:\n%s", names, got.Text)
	}
}

func TestScanfSStaysWhereScanfWouldReadOtherwise(t *testing.T) {
	if _, replaced := (File{Name: "a.c", Text: `scanf_s("%c %d", &c, 1, &n);`}).WithoutVisualStudio(""); replaced != "" {
		t.Error("replaced")
	}
}

func TestNumbers(t *testing.T) {
	got := File{Name: "a.py", Text: "y1 = 0x7f + 1e3 + 10**4 + (1 << 8) + 20*21 + 1_001 + 1e18 # 77\nprint('88')"}.Numbers()
	if want := []int{20, 21, 127, 256, 420, 1000, 1001, 10000}; !slices.Equal(got, want) {
		t.Error(got)
	}
}

func TestLoopAround(t *testing.T) {
	const braces = "int main() {\n  while (a) {\n    for (int i = 0; i < 4; i++)\n      b++; // for\n    c++;\n  }\n  d++;\n}\n"
	const python = "while a:\n    for i in b:\n        c()\n\n    d()\ne()\n"
	for _, c := range []struct {
		file  File
		lines []int
		want  int
	}{
		{File{Name: "a.c", Text: braces}, []int{3, 4}, 3},
		{File{Name: "a.c", Text: braces}, []int{4, 5}, 2},
		{File{Name: "a.c", Text: braces}, []int{7}, 0},
		{File{Name: "a.c", Text: "#include <a>" + ownStart + braces}, []int{5}, 2},
		{File{Name: "a.go", Text: "func f() {\n for i := 0; i < 4; i++ {\n  a++\n }\n}\n"}, []int{3}, 2},
		{File{Name: "a.py", Text: python}, []int{3}, 1},
		{File{Name: "a.py", Text: "for a in b:\n    for c in d:\n        e()\n"}, []int{3}, 2},
		{File{Name: "a.py", Text: python}, []int{3, 5}, 1},
		{File{Name: "a.py", Text: python}, []int{6}, 0},
	} {
		if got := c.file.LoopAround(c.lines); got != c.want {
			t.Errorf("%s %v: got %d, want %d", c.file.Name, c.lines, got, c.want)
		}
	}
}

func TestAStepGoesOnlyBeforeALoopThatStartsAStatement(t *testing.T) {
	const step = "let mut _gridwave = 0; _gridwave += 1; "
	for _, marked := range []string{
		"a();\n  STEPloop { STEPwhile b {} }",
		"if a {} // and then\nSTEP'rows: while let Some(b) = c {\n}",
		"let a = loop { break 1 };",
		"match a { 1 => loop {}, _ => {} }",
		"a(); looped(\"; loop\"); // ; while",
	} {
		file := File{Name: "a.rs", Text: strings.ReplaceAll(marked, "STEP", "")}
		if got, want := file.WithStepBeforeLoops().Text, strings.ReplaceAll(marked, "STEP", step); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestPathsThatLeadOutAreKeptInside(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"a.py", `os.remove("/home/me/notes.txt")`, `os.remove("_home/me/notes.txt")`},
		{"a.py", `path = r'C:\Users\민수\out.txt'`, `path = r'C_\Users\민수\out.txt'`},
		{"a.py", `open(f"/Users/{name}/out", "w"); expanduser("~/out")`, `open(f"_Users/{name}/out", "w"); expanduser("_/out")`},
		{"a.c", `char path[20] = "..\\..\\out.txt";`, `char path[20] = "__\\__\\out.txt";`},
		{"a.c", `fopen("/tmp/scratch", "w"); chdir("/tmp"); fopen("D:/out.txt", "w");`, `fopen("././/scratch", "w"); chdir("././"); fopen("D_/out.txt", "w");`},
		{"A.java", `new File("\\\\server\\share\\a")`, `new File("____server\\share\\a")`},
		{"a.js", "fs.rmSync(`/out.txt`)", "fs.rmSync(`_out.txt`)"},
		{"a.js", `read("/dev/stdin"); read("./dev/stdin"); read(__dirname + "/input.txt"); // "/home/me"`, ""},
		{"a.cpp", `#include "/usr/include/stdio.h"` + "\n" + `cout << "/n" << "/div" << "../.." << "/\\" << '/' << "N:\t" << "~/";`, ""},
		{"A.java", `split("\\r?\\n"); split("\\s\\s"); split("\\\\n\\\\n"); split("\\.\\.");`, ""},
	} {
		got, spellings := File{Name: c.name, Text: c.text}.WithPathsInside()
		if got.Text != cmp.Or(c.want, c.text) || spellings.Replace(got.Text) != c.text {
			t.Errorf("%s\nbecame %s", c.text, got.Text)
		}
	}
}

func TestAMovedPathIsToldAsItIsSpelt(t *testing.T) {
	_, spellings := File{Name: "a.py", Text: `open("C:\\study\\in.txt"); open(r"D:\a\in.txt"); open(f"/home/me/{n}.txt")`}.WithPathsInside()
	if got := spellings.Replace(`C_\study\in.txt D_\\a\\in.txt _home/me/7.txt`); got != `C:\study\in.txt D:\\a\\in.txt /home/me/7.txt` {
		t.Error(got)
	}
}

func TestWhatMayBeASolution(t *testing.T) {
	for _, c := range []struct {
		name, text string
		want       bool
	}{
		{"a.py", "n = int(input())", true},
		{"a.py", "n, *rows = open(0)", true},
		{"a.py", "rows = open('maze.txt').readlines()", true},
		{"a.py", "def solution(maps): pass", true},
		{"a.js", "require('fs').readFileSync(linux ? '/dev/stdin' : 'a.txt')", true},
		{"a.js", "const from = linux ? 0 : 'data.txt'; fs.readFileSync(from)", true},
		{"a.kt", "val reader = System.`in`.bufferedReader()", true},
		{"A.java", "new Scanner(System.in)", true},
		{"a.cpp", "std::cin >> n;", true},
		{"a.go", "fmt.Scan(&n)", true},
		{"a.rs", "io::stdin().read_line(&mut line)", true},
		{"a.py", "# removes the input files\nfor name in glob.glob('input*'): os.remove(name)", false},
		{"a.py", "for name in open('manifest.txt').read().split(): os.remove(name)", false},
		{"a.js", "for (const name of fs.readdirSync('.')) fs.rmSync(name)", false},
		{"A.java", "class Pair { int row, col; }", false},
	} {
		if got := (File{Name: c.name, Text: c.text}).MayBeSolution(); got != c.want {
			t.Errorf("%s: %v", c.text, got)
		}
	}
}

func TestANameInCP949StillFindsItsErrors(t *testing.T) {
	path := filepath.Join(t.TempDir(), "\xb9\xcc\xb7\xce_2178.c")
	if os.WriteFile(path, nil, 0o600) != nil {
		t.Skip("this file system takes only Unicode names")
	}
	file, err := Read(path)
	if lines := file.ErrorLines(file.Name + ":3:1: error: no"); err != nil || !slices.Equal(lines, []int{3}) {
		t.Error(lines, err)
	}
}
