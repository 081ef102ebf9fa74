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
	tools      []*tool  // the compiler or interpreter, then what else it needs

	// The judge allows timeFactor×t + extraSeconds, and memoryFactor×m + extraMB.
	timeFactor, extraSeconds, memoryFactor, extraMB int

	plan func(*Executable) // adapts the source and sets the commands
}

// Allowance returns what a judge grants this language for a puzzle's limits.
func (l *Language) Allowance(t time.Duration, memoryMB int) (time.Duration, int) {
	return time.Duration(l.timeFactor)*t + time.Duration(l.extraSeconds)*time.Second, l.memoryFactor*memoryMB + l.extraMB
}

// All lists the languages. Python comes before PyPy, which is only on request.
var All = []*Language{
	{"C", []string{".c"}, []*tool{&cc}, 1, 0, 1, 0, planC},
	{"C++", []string{".cpp", ".cc", ".cxx", ".c++"}, []*tool{&cxx}, 1, 0, 1, 0, planCPP},
	{"Java", []string{".java"}, []*tool{&javac}, 2, 1, 2, 16, planJava},
	{"Kotlin", []string{".kt"}, []*tool{&kotlinc, &java}, 2, 1, 2, 16, planKotlin},
	{"Python", []string{".py"}, []*tool{&python}, 3, 2, 2, 32, planPython},
	{"PyPy", []string{".py"}, []*tool{&pypy}, 3, 2, 2, 128, planPython},
	{"Node", []string{".js", ".cjs", ".mjs"}, []*tool{&node}, 3, 2, 2, 0, planNode},
	{"Go", []string{".go"}, []*tool{&goTool}, 1, 2, 1, 512, planGo},
	{"Rust", []string{".rs"}, []*tool{&rustc}, 1, 0, 1, 16, planRust},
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
		"%s: gridwave가 빌드할 수 있는 소스 파일(%s)이 아닙니다. 그 밖의 프로그램은 gridwave check 퍼즐 -- 명령 형태로 실행하세요",
		path, strings.Join(slices.Compact(extensions), " "))
}
