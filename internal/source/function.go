package source

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
)

// A Function is the one in a file that a judge calls.
type Function struct {
	Name       string
	Classes    []string // that it lies in, the outermost first
	Parameters []Parameter

	syntax syntax
}

// A Parameter has its type as the source spells it, or none.
type Parameter struct {
	Name, Type string

	isOptional, isRest bool
}

// The names that the sites ask for.
const (
	programmersName = "solution"
	leetCodeClass   = "Solution"
)

// IsLeetCodes reports whether it is written for LeetCode, where each problem has a name of its
// own. On Programmers it is always solution.
func (fn *Function) IsLeetCodes() bool { return fn.Name != programmersName }

// Names returns those of its parameters.
func (fn *Function) Names() (names []string) {
	for _, p := range fn.Parameters {
		names = append(names, p.Name)
	}
	return names
}

func (fn *Function) isInSolution() bool {
	return len(fn.Classes) > 0 && fn.Classes[len(fn.Classes)-1] == leetCodeClass
}

// AnyCount stands for a number of arguments that is not known.
const AnyCount = -1

func (fn *Function) takes(arguments int) bool {
	needed, hasRest := 0, false
	for _, p := range fn.Parameters {
		if !p.isOptional && !p.isRest {
			needed++
		}
		hasRest = hasRest || p.isRest
	}
	return arguments == AnyCount || needed <= arguments && (hasRest || arguments <= len(fn.Parameters))
}

// A NotCallableError says why a file's function cannot be called. That is no verdict on its logic.
type NotCallableError struct{ msg.Text }

// Unwrap returns the message.
func (e *NotCallableError) Unwrap() error { return e.Text }

// NotCallable returns that error, for a cause.
func (f File) NotCallable(cause msg.Text) error {
	return &NotCallableError{msg.New("%s cannot be called: %s", "%s 파일의 함수를 호출할 수 없습니다: %s", f.Name, cause)}
}

// Function returns the one to call with so many arguments. It returns neither that nor an error for a
// file that has none and reads its input, and is therefore run as it is. The error is a *NotCallableError.
func (f File) Function(arguments int) (*Function, error) {
	if f.syntax() == otherSyntax && !f.readsInput() {
		return nil, f.NotCallable(msg.New("gridwave calls functions in Python, Java, JavaScript, C++ and Kotlin. A %s program must read a JSON value from each line of standard input, and print its result",
			"함수 호출은 Python, Java, JavaScript, C++, Kotlin만 지원합니다. %s 프로그램은 표준 입력에서 줄마다 JSON 값을 읽고 결과를 출력해야 합니다", filepath.Ext(f.Name)))
	}
	candidates := f.candidates()
	switch {
	case len(candidates) > 0:
	case f.syntax() != otherSyntax && !f.IsBalanced(): // the compiler will say what is wrong
		return &Function{Name: programmersName, syntax: f.syntax()}, nil
	case f.readsInput():
		return nil, nil
	default:
		return nil, f.NotCallable(msg.New("it has no function named solution, and no class Solution with a method. One that lies inside another function does not count",
			"solution 함수도 없고, 메서드가 있는 Solution 클래스도 없습니다. 다른 함수 안에 정의한 것은 호출할 수 없습니다"))
	}
	best := max(slices.IndexFunc(candidates, func(d definition) bool { return d.takes(arguments) }), 0)
	fn := &candidates[best].Function
	if cause := f.obstacle(fn, arguments); !cause.IsZero() {
		return nil, f.NotCallable(cause)
	}
	return fn, nil
}

// candidates returns the functions that a judge may mean, the likeliest first.
func (f File) candidates() []definition {
	if f.syntax() == otherSyntax {
		return nil
	}
	all := f.definitions()
	named := slices.DeleteFunc(slices.Clone(all), func(d definition) bool { return d.Name != programmersName })
	if f.syntax() == python || f.syntax() == javaScript {
		slices.Reverse(named) // a later definition replaces an earlier one
	}
	if len(named) > 0 {
		return firstWhere(named, func(d definition) bool { return d.isInSolution() })
	}
	isScript := f.syntax() == javaScript && !f.readsInput() // LeetCode has no class there
	members := slices.DeleteFunc(all, func(d definition) bool {
		isSetup := slices.Contains([]string{"main", "__init__", leetCodeClass}, d.Name)
		return isSetup || !isScript && !d.isInSolution()
	})
	// The judge calls the one that no other does. The rest are its helpers.
	isEntry := func(d definition) bool {
		mention := regexp.MustCompile(`\b` + regexp.QuoteMeta(d.Name) + `\b`)
		calls := func(other definition) bool { return other.Name != d.Name && mention.MatchString(other.body) }
		return !d.isPrivate && !slices.ContainsFunc(members, calls)
	}
	return firstWhere(members, isEntry)
}

// firstWhere puts those first of which something holds, and otherwise keeps their order.
func firstWhere(all []definition, holds func(definition) bool) []definition {
	var first, rest []definition
	for _, d := range all {
		if holds(d) {
			first = append(first, d)
		} else {
			rest = append(rest, d)
		}
	}
	return append(first, rest...)
}

// obstacle says why a function cannot be given values, or nothing.
func (f File) obstacle(fn *Function, arguments int) msg.Text {
	// JavaScript and older Python have the types only in a comment.
	node := regexp.MustCompile(`\b(ListNode|TreeNode)\b`).FindString(f.Text)
	takesPointer := f.syntax() == cpp && fn.hasPointer()
	if node != "" && (fn.IsLeetCodes() || takesPointer) {
		return msg.New("it works on a linked list or a tree (%s). Arguments and results may be numbers, booleans, strings, and lists of them",
			"연결 리스트나 트리(%s)를 다루는 함수입니다. 인자와 반환값은 수, 불리언, 문자열과 그 배열만 지원합니다", node)
	}
	if takesPointer {
		return msg.New("%s takes a pointer or a C array. In C++, take a list as a vector", "%s 함수가 포인터나 C 배열을 받습니다. C++에서는 배열을 vector로 받아야 합니다", fn.Name)
	}
	ignoresExtra := f.syntax() == javaScript && len(fn.Parameters) <= arguments // JavaScript may leave out those that it does not need
	if !fn.takes(arguments) && !ignoresExtra {
		return msg.New("%s takes %s (%s), and the problem gives %d", "%s 함수의 매개변수는 %s(%s)인데, 문제에서 주는 인자는 %d개입니다",
			fn.Name, msg.Count(len(fn.Parameters), "argument", "arguments", "개"), strings.Join(fn.Names(), ", "), arguments)
	}
	return msg.Text{}
}

func (fn *Function) hasPointer() bool {
	return slices.ContainsFunc(fn.Parameters, func(p Parameter) bool { return strings.ContainsAny(p.Type, "*[") })
}

// ParametersOf returns the names of the function in a file that has nothing else to offer; or nil.
func ParametersOf(path string) []string {
	file, err := Read(path)
	if err != nil || !file.IsFunctionOnly() { // building it will tell
		return nil
	}
	function, _ := file.Function(AnyCount)
	if function == nil {
		return nil
	}
	return function.Names()
}
