package program

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/source"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/toolchain"
	"github.com/gridwave/gridwave/internal/value"
)

// buildFunction builds a source for a puzzle with so many arguments.
func buildFunction(t testing.TB, name, text string, arguments int) (*Program, error) {
	t.Helper()
	NeedToolchain(t, name, toolchain.Of(name, false))
	limits := puzzle.Custom("", nil, nil, nil)
	limits.TakeArguments(make([]string, arguments))
	p, err := Build(t.Context(), Subject{Path: WriteFile(Folder(t), name, text)}, limits, Options{})
	if err == nil {
		t.Cleanup(func() { _ = p.Close() })
	}
	return p, err
}

func mustBuildFunction(t testing.TB, name, text string, arguments int) *Program {
	t.Helper()
	p, err := buildFunction(t, name, text, arguments)
	if err != nil {
		t.Fatal(err)
	}
	if p.CompileError != nil {
		t.Fatal(p.CompileError.Output)
	}
	return p
}

// coldThenWarm has the warm one twice, since the second launch shows whether the first has left something.
func coldThenWarm(p *Program) []Launcher {
	if p.LaunchWarm == nil {
		return []Launcher{p.Launch}
	}
	return []Launcher{p.Launch, p.LaunchWarm, p.LaunchWarm}
}

// Each counts its calls in a global, prints, and crashes on line 5 for a k below 0. It returns a word, the count, k and a cell.
// All have test calls that would crash, hang or count.
var programmersFunctions = map[string]string{
	"a.py": `calls = 0
def solution(board, words, k, flag):
    global calls; calls += 1
    print("debug", k)
    if k < 0: [][0]
    return (words[0], str(calls), str(k), str(board[1][0] * flag))
n = int(input())
result = solution([[1], [2]],
    ["a"], n, True)
print(result)
def main(): solution([], [], -1, False)
main()
if __name__ == "__main__":
    while True: pass
`,
	"a.js": `let calls = 0;
const solution = (board, words, k, flag) => {
  calls++;
  console.log("debug", k);
  if (k < 0) null.x;
  return [words[0], String(calls), String(k), String(board[1][0] * flag)];
};
console.log("loaded");
const result = solution(
  [], [], -1)
console.log(result)
`,
	"풀이.java": `package study.week1; import java.util.*;
public class 풀이 { static int calls; class Solution { public List<String> solution(int board[][], String[] words, long k, boolean flag) {
    calls++;
    System.out.println("debug " + k);
    if (k < 0) throw new IllegalStateException();
    return Arrays.asList(words[0], "" + calls, "" + k, "" + board[1][0] * (flag ? 1 : 0));
} }
  public static void main(String[] args) { while (true) {} } }
`,
	"a.cpp": `#include <string>
#include <vector>
using namespace std; int calls, link, map; vector<string> solution(vector<vector<int>> board, const vector<string>& words, long long k, bool flag) {
    calls++; printf("debug %lld\n", k);
    if (k < 0) __builtin_trap();
    return {words[0], to_string(calls), to_string(k), to_string(board[1][0] * flag)};
}
#define first x
int main() { for (;;) solution({}, {}, -1, false); }
`,
	"a.kt": `package 스터디.` + "`1주차`" + ` // as IntelliJ writes it
var calls = 0; data class Cell(val row: Int)
class Solution { fun solution(board: Array<IntArray>, words: List<String>, k: Long, flag: Boolean): Array<String> {
    calls++; println("debug $k")
    if (k < 0) throw IllegalStateException()
    return arrayOf(words[0], "$calls", "$k", "${board[1][0] * (if (flag) 1 else 0)}")
} }
fun main() { while (true) {} }
`,
}

func TestAFunctionIsCalledAsItIsWritten(t *testing.T) {
	OnlyLong(t)
	const input = "[[1],[-7]]\n[\"a \\\"b\\\" \\\\ 한\\n\",\"\"]\n%d\ntrue\n"
	const want = `["a \"b\" \\ 한\n","1","5000000000","-7"]`
	for name, text := range programmersFunctions {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := mustBuildFunction(t, name, text, 4)
			for _, launch := range coldThenWarm(p) {
				o := Must(launch(t.Context(), Launch{Stdin: fmt.Sprintf(input, 5_000_000_000)}))
				if !value.InOrder.Same(want, puzzle.Tidy(o.Output)) || !strings.Contains(o.Stderr, "debug 5000000000") {
					t.Errorf("it returns %s, and prints %s", o.Output, o.Stderr)
				}
				large := Must(launch(t.Context(), Launch{Stdin: strings.Repeat(" ", 1000) + fmt.Sprintf(input, 5_000_000_000)}))
				if large.Output != o.Output || large.Stderr != "" {
					t.Errorf("on a large input it returns %s, and prints %s", large.Output, large.Stderr)
				}
			}
			wantCrashAt(t, p, Launch{Stdin: fmt.Sprintf(input, -1)}, 5)
		})
	}
}

func wantCrashAt(t *testing.T, p *Program, crash Launch, line int) {
	o := Must(p.Launch(t.Context(), crash))
	if p.Language.Native {
		o.Crash.Line = p.Inspect(t.Context(), crash, 0).Line
	}
	if o.Verdict != RuntimeError || o.Crash.Line != line || p.Notes != nil {
		t.Errorf("%s at line %d, with the notes %v: %s", o.Verdict, o.Crash.Line, p.Notes, o.Stderr)
	}
}

// Each has a helper before the method, imports nothing, and changes its board in place.
var leetCodeFunctions = map[string]string{
	"a.py": `class Solution:
    def mark(self, board, k):
        board[0][0] = deque([str(gcd(k[0][0], 4))])[0]
    def solve(self, board: List[List[str]], k: List[List[int]]) -> None:
        self.mark(board, k)
print(Solution().solve([], []))
`,
	"a.js": `function mark(board, k) { board[0][0] = String(k[0][0] % 4); }
/** @param {character[][]} board */
var solve = function(board, k) {
    mark(board, k);
};
`,
	"a.java": `package study;
class Solution {
    void mark(char[][] board, Pair<Integer, Integer> k) { board[0][0] = (char) ('0' + k.getKey() % k.getValue()); }
    public void solve(char[][] board, List<List<Integer>> k) { mark(board, new Pair<>(k.get(0).get(0), 4)); }
}`,
	"a.cpp": `class Solution {
    void mark(vector<vector<char>>& board, int k) { board[0][0] = '0' + gcd(k, 4); }
public:
    void solve(vector<vector<char>>& board, vector<vector<int>> k) { mark(board, k[0][0]); }
};`,
	"a.kt": `class Solution {
    fun mark(board: Array<CharArray>, k: Int) { board[0][0] = '0' + LinkedList(listOf(abs(k) % 4)).peek() }
    fun solve(board: Array<CharArray>, k: List<List<Int>>): Unit = mark(board, k[0][0])
}`,
}

// pastedInto has a function that makes a call, and returns nothing of its own.
var pastedInto = map[string]string{
	"a.py":   "from typing import *\nfrom math import *\nfrom collections import *\n%s\ndef solution(n):\n    (%s)\n    return n\n",
	"a.js":   "%s\nfunction solution(n) { %s; return n; }\n",
	"a.java": "%s\nclass Pair<K, V> { Pair(K k, V v) {} int getKey() { return 1; } int getValue() { return 1; } }\nclass Paste { int solution(int n) { %s; return n; } }\n",
	"a.cpp":  "#include <bits/stdc++.h>\nusing namespace std;\n%s\nint solution(int n) { %s; return n; }\n",
	"a.kt":   "import java.util.*\nimport kotlin.math.*\n%s\nfun solution(n: Int): Int { %s; return n }\n",
}

func TestLeetCodesClassIsCalledAndItsCallCanBePasted(t *testing.T) {
	OnlyLong(t)
	const input = "[[\"X\",\"O\"],[\"'\",\"O\"]]\n[[6]]\n"
	for name, text := range leetCodeFunctions {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := mustBuildFunction(t, name, text, 2)
			for _, launch := range coldThenWarm(p) {
				if o := Must(launch(t.Context(), Launch{Stdin: input})); o.Output != "[[\"2\",\"O\"],[\"'\",\"O\"]]\n" {
					t.Errorf("it returns %s: %s", o.Output, o.Stderr)
				}
			}
			OnlyLong(t)
			call := p.Function.CallText(Must(value.ReadCall(input)).Arguments, true)
			pasted := mustBuildFunction(t, name, fmt.Sprintf(pastedInto[name], strings.NewReplacer("print(", "# ", "package study;", "import java.util.*;").Replace(text), call), 1)
			if o := Must(pasted.Launch(t.Context(), Launch{Stdin: "3\n"})); o.Output != "3\n" {
				t.Errorf("%s gives %s: %s", call, o.Output, o.Stderr)
			}
		})
	}
}

func TestWhatCannotBeCalledIsToldWhy(t *testing.T) {
	OnlyLong(t)
	for _, c := range []struct{ name, text, cause string }{
		{"a.py", "def solve(maps):\n    return 1\n", "no function named solution"},
		{"a.py", "def solution(maps, k):\n    return 1\n", "takes 2 arguments (maps, k), and the problem gives 1"},
		{"a.py", "class Solution:\n    def depth(self, root: Optional[TreeNode]): return 1\n", "tree (TreeNode)"},
		{"a.js", "/** @param {ListNode} head */\nvar reverse = function(head) {};", "linked list"},
		{"a.js", "/** @param {number[]} a */\nvar best = function(a) { new MinPriorityQueue(); };", "MinPriorityQueue, which its site provides"},
		{"a.c", "int solution(int a[], int length) { return 0; }", "Python, Java, JavaScript, C++ and Kotlin"},
		{"a.cpp", "int solution(int *a) { return 0; }", "pointer"},
		{"a.cpp", "#include <map>\nint solution(std::map<int, int> a) { return 0; }", "vectors of them"},
		{"a.cpp", "#include <string>\nint solution(std::string maps) { return 0; }", "maps, of type std::string"},
		{"a.java", "class Solution { int solution(String[] maps) { return 0; } }", "maps, of type String[]"},
	} {
		t.Run(c.name+" "+c.cause, func(t *testing.T) {
			t.Parallel()
			p, err := buildFunction(t, c.name, c.text, 1)
			if err == nil && p.CompileError == nil {
				_, err = coldThenWarm(p)[len(coldThenWarm(p))-1](t.Context(), Launch{Stdin: "[1]\n"})
			}
			if _, ok := errors.AsType[*source.NotCallableError](err); !ok || !strings.Contains(err.Error(), c.cause) {
				t.Errorf("%v; want %q", err, c.cause)
			}
		})
	}
}

func TestAFunctionsCompileErrorHasItsOwnLine(t *testing.T) {
	OnlyLong(t)
	for name, text := range map[string]string{
		"a.py":   "\n\ndef solution(a:\n",
		"a.java": "class Solution {\n  public int sum(int[] a) {\n    return b; } }",
		"a.cpp":  "\nint solution(int a) {\n  return b;\n",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p, err := buildFunction(t, name, text, 1)
			if err != nil || p.CompileError == nil {
				t.Fatalf("no compile error: %v", err)
			}
			if output := p.CompileError.Output; !strings.Contains(output, name+":3") && !strings.Contains(output, name+`", line 3`) {
				t.Error(output)
			}
		})
	}
}

func TestAFunctionIsCalledAfterACompileCommandOfTheUsers(t *testing.T) {
	OnlyLong(t)
	NeedToolchain(t, "a.java", toolchain.Named("Java"))
	limits := puzzle.Custom("", nil, nil, nil)
	limits.TakeArguments([]string{"n"})
	path := WriteFile(Folder(t), "a.java", "class Solution { int solution(int n) { return n + 1; } }")
	p := Must(Build(t.Context(), Subject{Path: path}, limits, Options{Compile: "javac {src}"}))
	defer p.Close() //nolint:errcheck // the folder is the test's
	if o := Must(p.Launch(t.Context(), Launch{Stdin: "3\n"})); o.Output != "4\n" {
		t.Errorf("it returns %s: %s", o.Output, o.Stderr)
	}
}

func TestAProgramWithoutAFunctionReadsTheArgumentsItself(t *testing.T) {
	p := mustBuildFunction(t, "a.py", "import json\nprint(sum(json.loads(input())))\n", 1)
	if o := Must(p.Launch(t.Context(), Launch{Stdin: "[1,2]\n"})); o.Output != "3\n" || p.Function != nil {
		t.Errorf("it prints %s: %s", o.Output, o.Stderr)
	}
}
