package toolchain

import (
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/source"
)

// A function becomes a program through a caller, which each language has in scripts. From there on it
// is launched, kept warm and inspected as any other. All callers do the same:
//
//   - They read a JSON value from each line of standard input, and print the result as one.
//   - What the function prints goes to stderr. On an input too large to show it goes nowhere, so that it meets no limit.
//   - On LeetCode, the result of a function that returns nothing is its first argument.
//   - If a value does not fit its parameter's type, they print "gridwave-misfit" and its index, and exit.

// findFunction leaves Function nil for a program that is to read its input itself.
func (p *Executable) findFunction() (err error) {
	if p.setup.Arguments == 0 {
		return nil
	}
	p.Function, err = p.source.Function(p.setup.Arguments)
	if p.Function != nil {
		p.source = p.source.WithoutTestCalls(p.Function)
	}
	return err
}

// pythonEntry returns the script to run.
func (p *Executable) pythonEntry() string {
	if p.Function == nil {
		return p.file
	}
	p.addScript("", "gridwave_call.py")
	names := strings.Join(append(slices.Clone(p.Function.Classes), p.Function.Name), ".")
	isLeetCodes := "False"
	if p.Function.IsLeetCodes() {
		isLeetCodes = "True"
	}
	p.extra["entry.py"] = fmt.Sprintf("import gridwave_call\ngridwave_call.call(%s, %q.split('.'), %s)\n", strconv.Quote(p.path(p.file)), names, isLeetCodes)
	return "entry.py"
}

// nodeEntry returns the script to run.
func (p *Executable) nodeEntry() string {
	if p.Function == nil {
		return p.file
	}
	p.addScript("", "gridwave_call.cjs")
	p.replace(`(?m)^export\s+(default\s+)?`, "")
	p.extra["entry.cjs"] = fmt.Sprintf("require('./gridwave_call.cjs')(require.resolve('./%s'), %q, %t);\n", p.file, p.Function.Name, p.Function.IsLeetCodes())
	return "entry.cjs"
}

const (
	jvmCaller = "gridwave.Call"
	cppCaller = "gridwave_call.h"
)

// callOnJVM adds the caller, and returns its file. The class is where the compiler puts a function that
// the source has outside any class. The imports are added only to a function from LeetCode.
func (p *Executable) callOnJVM(class string, imports string) (file string) {
	fn := p.Function
	if len(fn.Classes) > 0 {
		class = strings.Join(fn.Classes, "$")
	}
	start := 0 // of the imports, on a line that is there already
	if found := regexp.MustCompile(`(?m)^\s*package\s+([^;\n]*[^;\s])`).FindStringSubmatchIndex(p.source.Code()); found != nil {
		start = found[3]
		class = strings.ReplaceAll(p.source.Text[found[2]:start], "`", "") + "." + class
		imports = "; " + strings.TrimSuffix(imports, "; ") // the package's own ending follows
	}
	// Under some locales the JVM cannot take Hangul from its command line.
	p.callFlags = []string{"-Dgridwave.call=" + url.QueryEscape(class+":"+fn.Name)}
	if fn.IsLeetCodes() {
		p.source.Text = p.source.Text[:start] + imports + p.source.Text[start:]
	}
	file = p.addScript("gridwave/", "Call.java")
	p.callerBuild = [][]string{javacCommand(javac.path, file)}
	return file
}

func importsOf(packages string) (imports string) {
	for name := range strings.FieldsSeq(packages) {
		imports += "import " + name + ".*; "
	}
	return imports
}

// planJavaCall asks for no older Java, since the sites' own are recent.
func planJavaCall(p *Executable) {
	p.adaptJava()
	p.Notes = nil                                        // they are about main
	p.Function, _ = p.source.Function(p.setup.Arguments) // it has been found once, and now has its new names
	packages := "java.io java.math java.util java.util.function java.util.stream"
	files := []string{p.file}
	if p.Function.IsLeetCodes() && strings.Contains(p.source.Code(), "Pair") {
		packages += " javafx.util"
		files = append(files, p.addScript("javafx/util/", "Pair.java"))
	}
	files = append(files, p.callOnJVM("Solution", importsOf(packages)))
	p.builds = []build{{argv: javacCommand(p.tool.path, p.withWarmRunner(files...)...)}}
	p.runClass(p.tool, p.fromLaunch("."), jvmCaller)
}

func planKotlinCall(p *Executable) {
	caller := p.callOnJVM("MainKt", importsOf("java.util java.math kotlin.math"))
	compileCaller := javacCommand(javac.path, p.withWarmRunner(caller)...)
	p.builds = []build{{argv: p.kotlincCommand(), links: [][]string{compileCaller}}}
	p.runClass(&javac, p.kotlinClassPath(), jvmCaller)
}

// planCPPCall takes the flags and standards of any C++ program. The caller comes before the program's macros, and its main after the program.
func planCPPCall(p *Executable, lenient []string, standards []standard) {
	const allOfTheLibrary = "library.h"
	p.addScript("", cppCaller)
	p.extra[allOfTheLibrary] = "#include <bits/stdc++.h>\n"
	p.source = p.source.WithOwnNames([]string{"main"})
	p.renamed = append(p.renamed, "main")
	name := strings.Join(append(slices.Clone(p.Function.Classes), p.Function.Name), "::")
	p.appendix = fmt.Sprintf("\n#include %q\nsigned main() { return gridwave::call(&%s); }\n", cppCaller, name)

	withCaller := slices.Concat(lenient, []string{"-include", cppCaller})
	withLibrary := slices.Concat([]string{"-include", allOfTheLibrary}, withCaller)
	if p.Function.IsLeetCodes() {
		p.extra[allOfTheLibrary] += "using namespace std;\n"
		p.native(withLibrary, standards...)
	} else {
		// The site's older headers bring others along, so a program may lack one and compile there.
		p.native(withCaller, standards[0])
		p.native(withLibrary, standards[0])
		p.native(withCaller, standards[1:]...)
	}
	for i := range p.builds {
		p.builds[i].note = msg.Text{} // the sites have one C++, so there is nothing to choose
	}
}

// blameCaller returns a *source.NotCallableError if the first error of a build lies in the caller. Otherwise it returns nil.
func (p *Executable) blameCaller(output string) error {
	first := regexp.MustCompile(`(?m)^(\S.*?):(\d+):\d+: error: .*`).FindStringSubmatch(output)
	if p.appendix == "" || first == nil || !p.source.IsBalanced() {
		return nil
	}
	file := first[1]
	line, _ := strconv.Atoi(first[2])
	inCaller := strings.HasSuffix(file, cppCaller)
	inAppendix := file == p.source.Name && line > p.lastLine()
	if !inCaller && !inAppendix {
		return nil
	}
	return p.source.NotCallable(msg.New("%s must be public, have no overloads, and take and return only numbers, booleans, strings and vectors of them",
		"%s 함수는 public이어야 하고, 오버로딩하면 안 됩니다. 매개변수와 반환값에는 숫자, bool, 문자열과 이들의 vector만 쓸 수 있습니다", p.Function.Name))
}

// sitesLibraries are what Programmers or LeetCode has beside a language's own library, by the names that a crash would miss.
const sitesLibraries = `numpy|scipy|pandas|sortedcontainers|Sorted(?:List|Dict|Set)|lodash|_|(?:Min|Max)?(?:PriorityQueue|Heap)|Queue|Deque`

// NotCalled returns a *source.NotCallableError if a crash shows that the function could not be run as on its site. Otherwise it returns nil.
func (p *Executable) NotCalled(stderr string) error {
	if p.Function == nil {
		return nil
	}
	if found := regexp.MustCompile(`(?m)^gridwave-misfit (\d+)`).FindStringSubmatch(stderr); found != nil {
		var parameter source.Parameter
		if index, _ := strconv.Atoi(found[1]); index < len(p.Function.Parameters) {
			parameter = p.Function.Parameters[index]
		}
		return p.source.NotCallable(msg.New("the problem's values do not fit the parameter %s, of type %s. Is this program for another problem?",
			"문제에서 주는 값이 %s 매개변수의 자료형(%s)에 맞지 않습니다. 혹시 다른 문제의 풀이인가요?", parameter.Name, parameter.Type))
	}
	missing := `No module named '(` + sitesLibraries + `)'`
	if p.Function.IsLeetCodes() {
		missing += `|Error: (?:name ')?(` + sitesLibraries + `)'? is not defined`
	}
	if found := regexp.MustCompile(missing).FindStringSubmatch(stderr); found != nil {
		return p.source.NotCallable(msg.New("it uses %s, which its site provides and this computer does not",
			"채점기에는 있지만 이 컴퓨터에는 없는 라이브러리(%s)를 씁니다", strings.Join(found[1:], "")))
	}
	return nil
}
