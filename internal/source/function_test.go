package source

import (
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/gen"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/testkit/toys"
	"github.com/gridwave/gridwave/internal/value"
)

// Each takes one board.
var functions = []struct{ name, text, call string }{
	{"a.py", "def solution(a, b): pass\ndef solution(maps: list[list[int]], seen={}):\n    def solution(): pass\n", "solution([[1, 0]])"},
	{"a.py", "solution = lambda maps: 1\n", "solution([[1, 0]])"},
	{"a.py", "class Cell:\n    def count(self, a): pass\nclass Solution:\n    def __init__(self): pass\n    def fill(self, a): pass\n    def count(self, a):\n        self.fill(a)\n", "Solution().count([[1, 0]])"},
	{"a.js", "const ways = (1 + 2)\nconst solution = maps =>\n  maps.length\n", "solution([[1, 0]])"},
	{"a.js", "function fill(a) {}\nvar count = function(a) { fill(a) };\nconsole.log(count([]))", "count([[1, 0]])"},
	{"a.java", "class Solution { static int[] dx = {1}; private int count(int[][] a) {} public int area(List<List<Long>> a) throws Exception {} }", "new Solution().area(new java.util.ArrayList<>(java.util.Arrays.asList(new java.util.ArrayList<>(java.util.Arrays.asList(1L, 0L)))))"},
	{"a.java", "public class Day1 { @Override public String toString() {} static class Solution { int solution(final int a[][]) {} } }", "new Day1.Solution().solution(new int[][]{{1, 0}})"},
	{"a.cpp", "#define at(r) a[r]\nstruct Cell { Cell(int r) : r(r) {} };\nint solution(vector<vector<int>>);\nstruct Cell solution(vector<vector<int> > a) {}", "solution({{1, 0}})"},
	{"a.cpp", "class Solution { public: int area(const vector<vector<int>>& a) const {} };", "vector<vector<int>> a = {{1, 0}};\nSolution().area(a)"},
	{"a.kt", "data class Cell(val r: Int)\nfun twice(a: Int) = 2 * a\nclass Solution {\n val dx = listOf(1)\n companion object {\n fun solution(a: Array<IntArray>): Int = a.sumOf { 1 }\n} }", "Solution.solution(arrayOf(intArrayOf(1, 0)))"},
}

func TestTheFunctionToCallIsFound(t *testing.T) {
	board := []value.Value{Must(value.Parse("[[1,0]]"))}
	for _, c := range functions {
		fn, err := File{Name: c.name, Text: c.text}.Function(1)
		if err != nil || fn == nil {
			t.Errorf("%s: %v", c.text, err)
		} else if call := fn.CallText(board, false); call != c.call {
			t.Errorf("%s is called as %s", c.text, call)
		}
	}
}

func TestADamagedFunctionKeepsItsLines(t *testing.T) {
	rng := gen.NewRand(1, 0)
	for _, c := range functions {
		for range 50 {
			f := File{Name: c.name, Text: toys.Damage(rng, c.text)}
			if fn, _ := f.Function(1); fn != nil && strings.Count(f.WithoutTestCalls(fn).Text, "\n") != strings.Count(f.Text, "\n") {
				t.Errorf("lines have moved in %q", f.Text)
			}
		}
	}
}

func TestOnlyTestCallsAreDropped(t *testing.T) {
	for name, lines := range map[string][]string{
		"a.py": {
			"import sys", "sys.setrecursionlimit(10**6)", "-input = sys.stdin.readline", "WAYS = [", "(0, 1)]", "@cache", "def solution(a):", "    return solution(a)", "",
			"-for case in [1, 2]:", "-    assert solution(case)", "-else:", "-    pass", "-n, m = map(int, input().split())", "-board = [0] * n", "LAST = 5",
		},
		"a.js": {
			"const ways = [0, 1]", "  .map((x) => x);", "function solution(a) {", "return solution(a);", "}", "const twice = (a) => solution(a) * 2;",
			"-[1, 2]", "-  .forEach(twice);", "-module.exports = solution;", "class Queue {}",
		},
	} {
		var text, want string
		for _, line := range lines {
			code, isDropped := strings.CutPrefix(line, "-")
			text += code + "\n"
			if !isDropped {
				want += code
			}
			want += "\n"
		}
		f := File{Name: name, Text: text}
		if got := f.WithoutTestCalls(Must(f.Function(1))).Text; got != want {
			t.Errorf("%s becomes\n%s", name, got)
		}
	}
}
