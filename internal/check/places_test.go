package check

import (
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/gridwave/gridwave/internal/explain"
	"github.com/gridwave/gridwave/internal/program"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/toolchain"
)

// locates checks a program for walls, in which HERE marks the line that is wanted.
func locates(t *testing.T, name, text string, want explain.Event) *Result {
	t.Parallel()
	if toolchain.Of(name, false).Sanitizes && runtime.GOOS != "linux" {
		t.Skip("the sanitizers may be missing on this system")
	}
	r := judged(t, "walls", WriteFile(t.TempDir(), name, text), limitedTo(700*time.Millisecond), neverPyPy, noShrink)
	if r.Place.Event != want || !strings.Contains(r.Place.Quote, "HERE") {
		t.Errorf("%s: %+v, %+v", r.Verdict, r.Place, r.Counterexample)
	}
	return r
}

// Each spends its time in a call and an inner loop, and neither is the one to blame.
var endlessLoops = map[string]string{
	"a.c": `volatile int n;
void work(void) { for (int i = 0; i < 9; i++) n++; }
int main(void) {
	for (int t = 0; t < 3; t++)
		while (n | 1) { // HERE
			work();
			for (int i = 0; i < 9; i++) n--;
		}
}`,
	"a.py": `def work():
    for i in range(9):
        pass
for t in range(3):
    while True:  # HERE
        work()

        work()
`,
	"a.js": `let n = 0;
function work() { for (let i = 0; i < 9; i++) n++; }
while (n | 1) { // HERE
  work();
  n -= 9;
}`,
	"Main.java": `public class Main {
    static volatile int n;
    static void work() { n++; }
    public static void main(String[] args) {
        while ((n | 1) != 0) { // HERE
            work();
        }
    }
}`,
	"a.go": `package main
var time int
func main() {
	for t := 0; t < 3; t++ {
		for time|1 != 0 { // HERE
			time++
		}
	}
}`,
	"a.rs": `fn main() {
    let mut n = 0u64;
    loop { // HERE
        n = n.wrapping_add(1);
    }
}`,
	"a.kt": `@Volatile var n = 0
fun main() {
    while (n or 1 != 0) { // HERE
        n++
    }
}`,
}

func TestAnEndlessLoopIsFound(t *testing.T) {
	OnlyLong(t)
	for name, text := range endlessLoops {
		t.Run(name, func(t *testing.T) {
			if name != "a.c" {
				OnlyLong(t)
			}
			locates(t, name, text, explain.Loops)
		})
	}
}

// Each loop has no test at its top, so its first instruction comes straight after the line before it.
// The loop around it would get the blame for a sample that is put down to that line.
var loopsWithoutATest = map[string]string{
	"while.c": `volatile int n;
int main(void) {
	while (n < 3) {
		n = 1;
		while (1) {} // HERE
	}
}`,
	"do.cpp": `volatile int n;
int main() {
	while (n < 3) {
		n = 1;
		do { // HERE
			n = 2;
		} while (true);
	}
}`,
	"a.go": `package main
var n int
func main() {
	for n < 3 {
		n = 1
		for { // HERE
		}
	}
}`,
	"a.rs": `fn main() {
    let mut n = 0u64;
    while n < 3 {
        n = 1;
        'waiting: loop {} // HERE
    }
}`,
}

func TestTheTopOfALoopIsNotTakenForTheLineBeforeIt(t *testing.T) {
	OnlyLong(t)
	for name, text := range loopsWithoutATest {
		t.Run(name, func(t *testing.T) { locates(t, name, text, explain.Loops) })
	}
}

func TestEndlessRecursionIsNamedWithItsLine(t *testing.T) {
	for name, text := range map[string]string{
		"a.py": "import sys\nsys.setrecursionlimit(10**9)\ndef down(n):\n    return 1 + down(n + 1)  # HERE\nprint(down(0))\n",
		"a.c":  "volatile int n;\nvoid down(void) { n++; down(); n--; } // HERE\nint main(void) { down(); }\n",
	} {
		t.Run(name, func(t *testing.T) {
			if name != "a.py" {
				OnlyLong(t)
			}
			if r := locates(t, name, text, explain.Recurses); !named(&r.Judgement, "deep-recursion") {
				t.Errorf("%+v", idsOf(r.Cause))
			}
		})
	}
}

func TestAWrongAnswerIsSanitized(t *testing.T) {
	const read = "int main() { int cost = solve();\n"
	for name, c := range map[string]struct{ fault, words string }{
		"array.c":    {"int ends[2] = {0}; volatile int at = rows - 2; if (rows == 1) cost += 1 + !!ends[at]; // HERE\n", "index -1"},
		"vector.cpp": {"std::vector<int> ends(1); ends.reserve(9); if (rows == 1) cost += 1 + !!ends[3]; // HERE\n", "size()"},
	} {
		t.Run(name, func(t *testing.T) {
			text := spoilt("int main() {", read+c.fault, `solve());`, "cost);")
			if filepath.Ext(name) == ".cpp" {
				text = "#include <vector>\n" + text
			}
			if r := locates(t, name, text, explain.Undefined); r.Verdict != program.WrongAnswer || !strings.Contains(r.Place.Words, c.words) {
				t.Errorf("%s: %+v", r.Verdict, r.Place)
			}
		})
	}
}

func TestASlowQueueIsNamed(t *testing.T) {
	const text = `import heapq
cols, rows = map(int, input().split())
maze = [input() for _ in range(rows)]
queue = [0] * (2_000_000 if rows * cols > 5000 else 0)
while queue:
    queue.pop(0)  # HERE
cost, heap = {}, [(0, 0, 0)]
while heap:
    paid, r, c = heapq.heappop(heap)
    if cost.setdefault((r, c), paid) == paid and maze[r][c] != "x":
        maze[r] = maze[r][:c] + "x" + maze[r][c + 1:]
        for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= y < rows and 0 <= x < cols and maze[y][x] != "x":
                heapq.heappush(heap, (paid + int(maze[y][x]), y, x))
print(cost[rows - 1, cols - 1])
`
	OnlyLong(t)
	if r := locates(t, "a.py", text, explain.Lingers); !named(&r.Judgement, "slow-queue") {
		t.Errorf("%+v", idsOf(r.Cause))
	}
}

func TestPythonsReadingIsNotBlamedForTheWorkBetweenReads(t *testing.T) {
	const text = `import os
def work():
    total = 0
    for i in range(20000): total += i % 7
while True:
    os.read(0, 1)
    work()
`
	OnlyLong(t)
	NeedToolchain(t, "a.py", toolchain.Named("Python"))
	r := judged(t, "walls", WriteFile(t.TempDir(), "a.py", text), limitedTo(700*time.Millisecond), neverPyPy, noShrink)
	if r.Place.Line == 0 || strings.Contains(r.Place.Quote, "os.read") {
		t.Errorf("%s: %+v", r.Verdict, r.Place)
	}
}

func TestAnExponentialRecursionIsFound(t *testing.T) {
	const branch = "volatile int n;\nvoid split(int depth) { n++; if (depth > 0) { split(depth - 1); split(depth - 1); } } // HERE\n"
	OnlyLong(t)
	locates(t, "a.c", spoilt("int main() {", branch+"int main() { int cost = solve(); if (rows * cols > 5000) split(40);", `solve());`, "cost);"), explain.Branches)
}

func TestAMisreadInputIsNamed(t *testing.T) {
	OnlyLong(t) // each is launched on every other spelling
	const byCell = `for (int c = 0; c < cols; c++) { int v = 0; scanf("%d", &v); maze[r][c] = '0' + v; }`
	for name, text := range map[string]string{
		"spaces.c": spoilt(`scanf("%s", maze[r]);`, byCell),
		"streams.cpp": spoilt("#include <stdio.h>", "#include <stdio.h>\n#include <iostream>",
			`if (scanf("%d %d", &cols, &rows) != 2) return 0;`, "std::ios::sync_with_stdio(false); std::cin >> cols >> rows;"),
		"header.py": "cols = int(input())\nrows = int(input())\n",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if r := judged(t, "walls", WriteFile(t.TempDir(), name, text)); !named(&r.Judgement, "misreads-input") {
				t.Errorf("%s: %+v", r.Verdict, idsOf(r.Cause))
			}
		})
	}
}
