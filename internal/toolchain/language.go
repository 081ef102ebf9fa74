// Package toolchain turns a learner's source file into a command, with the flags and
// allowances of the judge. It works on a copy, in a folder it is given.
package toolchain

import (
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gridwave/gridwave/internal/msg"
)

// A Language is one way to build and run a source file.
type Language struct {
	Name       string
	Extensions []string // the first is what the copy gets
	Native     bool     // it has no runtime to start
	Sanitizes  bool     // its Inspection finds faults that the program goes on after
	tools      []*tool  // the compiler or interpreter, then what else it needs

	allowance
	plan   func(*Executable) // adapts the source and sets the commands
	empty  string            // a program that does nothing
	advice msg.Text          // if even that fails, and there is better than to install it again
}

// The judge allows timeFactor×t + extraSeconds, and memoryFactor×m + extraMB.
type allowance struct{ timeFactor, extraSeconds, memoryFactor, extraMB int }

// Allowance returns what a judge grants this language for a puzzle's limits.
func (l *Language) Allowance(t time.Duration, memoryMB int) (time.Duration, int) {
	return time.Duration(l.timeFactor)*t + time.Duration(l.extraSeconds)*time.Second, l.memoryFactor*memoryMB + l.extraMB
}

// All lists the languages. Python comes before PyPy, which is only on request.
var All = []*Language{
	{
		Name: "C", Native: true, Sanitizes: true, Extensions: []string{".c"}, tools: []*tool{&cc}, allowance: allowance{1, 0, 1, 0}, plan: planC,
		empty: "int main(void) { return 0; }",
	},
	{
		Name: "C++", Native: true, Sanitizes: true, Extensions: []string{".cpp", ".cc", ".cxx", ".c++"}, tools: []*tool{&cxx}, allowance: allowance{1, 0, 1, 0},
		plan: planCPP, empty: "#include <cstdio>\nint main() { delete new int; }",
	},
	{
		Name: "Java", Extensions: []string{".java"}, tools: []*tool{&javac}, allowance: allowance{2, 1, 2, 16}, plan: planJava,
		empty: "public class Main { public static void main(String[] args) {} }",
	},
	{Name: "Kotlin", Extensions: []string{".kt"}, tools: []*tool{&kotlinc, &java}, allowance: allowance{2, 1, 2, 16}, plan: planKotlin, empty: "fun main() {}"},
	{Name: "Python", Extensions: []string{".py", ".python3"}, tools: []*tool{&python}, allowance: allowance{3, 2, 2, 32}, plan: planPython},
	{Name: "PyPy", Extensions: []string{".py", ".python3"}, tools: []*tool{&pypy}, allowance: allowance{3, 2, 2, 128}, plan: planPython},
	{Name: "Node", Extensions: []string{".js", ".cjs", ".mjs"}, tools: []*tool{&node}, allowance: allowance{3, 2, 2, 0}, plan: planNode},
	{
		Name: "Go", Native: true, Extensions: []string{".go"}, tools: []*tool{&goTool}, allowance: allowance{1, 2, 1, 512}, plan: planGo,
		empty: "package main\nfunc main() {}",
		advice: msg.Text{
			En: "Go needs a folder for its cache: set GOCACHE to one that you can write to.",
			Ko: "Go에는 캐시 폴더가 필요합니다. GOCACHE를 쓰기 권한이 있는 폴더로 지정하세요.",
		},
	},
	{
		Name: "Rust", Native: true, Sanitizes: true, Extensions: []string{".rs"}, tools: []*tool{&rustc}, allowance: allowance{1, 0, 1, 16}, plan: planRust,
		empty: "fn main() {}",
		advice: msg.Text{
			En: "Rust needs a linker: install a C compiler, or on Windows the C++ build tools of Visual Studio.",
			Ko: "Rust에는 링커가 필요합니다. C 컴파일러(Windows에서는 Visual Studio의 C++ 빌드 도구)를 설치하세요.",
		},
	},
}

// Exit returns the statement that ends a program well.
func (l *Language) Exit() string {
	return map[string]string{
		"C": "return 0", "C++": "return 0", "Java": "System.exit(0)", "Kotlin": "exitProcess(0)", "Python": "sys.exit(0)",
		"PyPy": "sys.exit(0)", "Node": "process.exit(0)", "Go": "os.Exit(0)", "Rust": "std::process::exit(0)",
	}[l.Name]
}

// Named returns one of All.
func Named(name string) *Language {
	return All[slices.IndexFunc(All, func(l *Language) bool { return l.Name == name })]
}

// Of returns the language of a file, by its extension, or nil.
func Of(path string, preferPyPy bool) *Language {
	extension := strings.ToLower(filepath.Ext(path))
	for _, l := range All {
		if slices.Contains(l.Extensions, extension) && (!preferPyPy || l.Name != "Python") {
			return l
		}
	}
	return nil
}

// ErrUnknown says that a file is in none of the languages.
func ErrUnknown(path string) error {
	var extensions []string
	for _, l := range All {
		extensions = append(extensions, l.Extensions[0])
	}
	return msg.New("%s: not a source file that gridwave can build (%s). Run anything else with: gridwave check PUZZLE -- COMMAND",
		"%s: gridwave가 빌드할 수 있는 소스 파일(%s)이 아닙니다. 그 밖의 프로그램은 gridwave check 문제 -- 명령 형태로 실행하세요",
		path, strings.Join(slices.Compact(extensions), " "))
}
