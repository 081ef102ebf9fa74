package check

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/recording"
	"github.com/gridwave/gridwave/internal/source"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/toolchain"
)

// traceOf gives a program the input 5.
func traceOf(t *testing.T, name, text string) (*Traced, error) {
	path := WriteFile(t.TempDir(), name, text)
	NeedToolchain(t, path, toolchain.Of(path, false))
	options := program.Options{Cold: true}
	if strings.Contains(text, "endless") {
		options.Time = 300 * time.Millisecond
	}
	return Trace(t.Context(), path, "5\n", source.ParametersOf(path), options)
}

// writesIn spells each as its line, cell and value.
func writesIn(r *recording.Recording) string {
	var writes []string
	for _, s := range r.Steps {
		if table := r.Tables[s.Table]; s.IsWrite() {
			writes = append(writes, strings.TrimSpace(fmt.Sprintf("%d %s%v=%s %s", s.Line, table.Name, s.Index[:table.Depth], s.Value(), r.StrayOf(s))))
		}
	}
	return strings.Join(writes, "; ")
}

// habits are the ways in which each language writes to a table. Each program prints 7.
var habits = []struct{ name, text, want string }{
	{"a.py", `class Tree:
    def __init__(self): self.age = 1
a = [[0] * 3 for _ in range(2)]
a[0][1] = int(input())
a[0][1] += 2
a[1][0], a[-1][-1] = a[0][1], 4
cells = [[[], Tree()]]
cells[0][0].append(3); cells[0][1].age += 1
dist, seen, counts = {}, set(), {}
dist[1, 2] = 3; seen.add((1, 2, 0)); seen.remove((1, 2, 0)); counts["x"] = 1
def ways(y):
    a[y][0] = 1 if y else ways(1) + 1
    return a[y][0]
a[0][:] = [ways(0)] * 3
print(a[1][2] + dist[1, 2])
`, "4 a[0 1]=5; 5 a[0 1]=7; 6 a[1 0]=7; 6 a[-1 -1]=4 negative; 8 cells[0 0]=[3]; 8 cells[0 1]=[2]; 10 dist[1 2]=3; 10 seen[1 2 0]=True; 10 seen[1 2 0]=; 12 a[1 0]=1; 12 a[0 0]=2"},

	{"a.js", `const a = [[0, 0], [0, 0]], cells = [[[]]], rows = ["ab"]
a[0][1] = Number(require("fs").readFileSync("/dev/stdin"))
a[0][1] += 2
;[a[0][0], a[1][1]] = [a[0][1], ++a[1][0]]
cells[0][0].push(3); rows[0][1] = "x"; a[0][-1] = 1
console.log(a[0][0])
`, "2 a[0 1]=5; 3 a[0 1]=7; 4 a[1 0]=1; 4 a[0 0]=7; 4 a[1 1]=1; 5 cells[0 0]=[3]; 5 rows[0 1]=b; 5 a[0 -1]=1 negative"},

	{"Main.java", `import java.util.*;
public class Main {
  static class Fish { int size = 2; }
  static long[][] ways = new long[2][2];
  static long count(int y) { return ways[y][0] = y == 1 ? 1 : count(1) + 1; }
  public static void main(String[] args) {
    int[][] a = new int[2][2]; char[][][] c = new char[1][1][1]; Fish[][] sea = new Fish[1][1];
    int i = 0; a[i++][i] = new Scanner(System.in).nextInt();
    for (; i < 3; i++, a[0][1]++) c[0][0][0] = '#';
    sea[0][0] = new Fish(); sea[0][0].size += count(0);
    List<List<Integer>> list = List.of(new ArrayList<>(List.of(0))); list.get(0).set(0, 6);
    System.out.println(a[0][1]);
  }
}
`, "8 a[0 1]=5; 9 c[0 0 0]=#; 9 a[0 1]=6; 9 c[0 0 0]=#; 9 a[0 1]=7; 10 sea[0 0]=[2]; 5 ways[1 0]=1; 5 ways[0 0]=2; 10 sea[0 0]=[4]; 11 list[0 0]=6"},

	{"a.c", `#include <stdio.h>
#include <stdlib.h>
#define int long long
int a[100][100], d[4][2] = {{0, 1}}; char g[2][3];
int count(int y) { return a[y][0] = y ? 1 : count(1) + 1; }
void mark(char rows[][3]) { rows[1][2] = '#'; }
signed main(void) {
  int n = 2, local[n][n], **heap = malloc(sizeof *heap); heap[0] = malloc(sizeof **heap);
  scanf("%lld", &a[0][1]);
  local[1][1] = heap[0][0] = ++a[0][1];
  count(0); mark(g);
  printf("%lld\n", local[1][1] + d[0][1]);
}
`, "9 a[0 1]=5; 10 a[0 1]=6; 10 heap[0 0]=6; 10 local[1 1]=6; 5 a[1 0]=1; 5 a[0 0]=2; 6 rows[1 2]=#"},

	{"a.cpp", `#include <iostream>
#include <map>
#include <vector>
using namespace std;
struct Fish { int size; } sea[2][2];
pair<int, int> from[3][3]; vector<int> trees[2][2];
int main() {
  int n = 2, local[n][n]; vector<vector<bool>> seen(2, vector<bool>(2)); vector<string> g{"ab"}; map<string, vector<int>> named{{"x", {0}}};
  cin >> local[0][1];
  seen[1][0] = true; g.at(0).at(1) = '#'; named["x"][0] = 1;
  from[1][2] = {3, 4}; trees[0][1].push_back(8); sea[1][1].size = 2;
  local[1][1] = 2; swap(local[1][1], n);
  cout << local[0][1] + local[1][1] << "\n";
}
`, "9 local[0 1]=5; 10 seen[1 0]=true; 10 g[0 1]=#; 11 from[1 2]=(3, 4); 11 trees[0 1]=[8]; 11 sea[1 1]=...; 12 local[1 1]=2; 12 local[1 1]=2"},

	{"function.py", "def solution(n):\n    a = [[n]]\n    a[0][0] += 2\n    print('debug')\n    return a[0][0]\n", "3 a[0 0]=7"},
	{"function.js", "function solution(n) {\n  const a = [[n]];\n  return a[0][0] += 2;\n}\n", "3 a[0 0]=7"},
	{"Function.java", "class Solution {\n  public int solution(int n) {\n    int[][] a = {{n}};\n    return a[0][0] += 2;\n  }\n}\n", "4 a[0 0]=7"},
	{"function.cpp", "int a[2][2];\nint solution(int n) {\n  return a[0][0] += n + 2;\n}\n", "3 a[0 0]=7"},
}

func TestEachHabitOfWritingIsRecorded(t *testing.T) {
	OnlyLong(t)
	for _, h := range habits {
		t.Run(h.name, func(t *testing.T) {
			if strings.HasPrefix(strings.ToLower(h.name), "function") && h.name != "function.py" {
				OnlyLong(t)
			}
			t.Parallel()
			traced, err := traceOf(t, h.name, h.text)
			if err != nil {
				t.Fatal(err)
			}
			if got := writesIn(traced.Run.Recording); got != h.want || strings.TrimSpace(traced.Trial.Output) != "7" {
				t.Errorf("it prints %q, and writes\n%s\nwant\n%s", traced.Trial.Output, got, h.want)
			}
		})
	}
}

func TestACrashShowsAllThatCameBefore(t *testing.T) {
	for name, text := range map[string]string{
		"a.py":      "a = [[0]]\na[0][0] = 1\na[3][0] = 2\n",
		"a.js":      "const a = [[0]];\na[0][0] = 1;\na[3][0] = 2;\n",
		"Main.java": "class Main { public static void main(String[] s) { int[][] a = {{0}};\na[0][0] = 1;\na[3][0] = 2; } }\n",
		"a.c":       "void abort(void); struct { int a[1][1], room[9]; } s;\n#define a s.a\n#line 1\nint main(void) { volatile int i = 3;\na[0][0] = 1;\na[i][0] = 2; abort(); }\n",
	} {
		t.Run(name, func(t *testing.T) {
			if name != "a.py" {
				OnlyLong(t)
			}
			t.Parallel()
			traced := Must(traceOf(t, name, text))
			if got := writesIn(traced.Run.Recording); got != "2 a[0 0]=1; 3 a[3 0]= outside-array" || traced.Trial.Verdict != program.RuntimeError {
				t.Errorf("%s after %s", traced.Trial.Verdict, got)
			}
		})
	}
}

func TestAnEndlessLoopShowsItsBeginningAndItsCycle(t *testing.T) {
	OnlyLong(t)
	const text = "int a[2][2];\nint main(void) {\na[1][1] = 5;\nfor (volatile int endless = 0;; endless = !endless) a[0][endless]++;\n}\n"
	run := Must(traceOf(t, "a.c", text)).Run
	if got := writesIn(run.Recording); run.Cycle != 2 || got != "3 a[1 1]=5; 4 a[0 0]=1; 4 a[0 1]=1; 4 a[0 0]=2; 4 a[0 1]=2" {
		t.Errorf("a cycle of %d in %s", run.Cycle, got)
	}
}

func TestALongRunIsCutAndStillEnds(t *testing.T) {
	traced := Must(traceOf(t, "a.py", "a = [[0]]\nfor _ in range(30000):\n    a[0][0] += 1\nprint(a[0][0])\n"))
	if !traced.Run.IsCut || len(traced.Run.Steps) != 10_000 || strings.TrimSpace(traced.Trial.Output) != "30000" {
		t.Errorf("%d steps, and the output %q", len(traced.Run.Steps), traced.Trial.Output)
	}
}

func TestARunThatLacksWritesFarOutSaysSo(t *testing.T) {
	run := Must(traceOf(t, "a.py", "a = [[0] * 999]\nfor x in range(999):\n    a[0][x] = x\n")).Run
	if run.IsComplete() || run.WritesBefore(len(run.Steps)) != run.Tables[0].Side+recording.MostFar {
		t.Errorf("%d steps are taken for all", len(run.Steps))
	}
}

func TestFillingALargeArrayLeavesRoomForTheRun(t *testing.T) {
	const text = "int a[999][999];\nint main(void) {\nfor (int i = 0; i < 999 * 999; i++) a[i / 999][i % 999] = -1;\na[0][1] = 4;\n}\n"
	if got := writesIn(Must(traceOf(t, "a.c", text)).Run.Recording); got != "3 a[0 0]=-1; 3 a[0 1]=-1; 4 a[0 1]=4" {
		t.Errorf("it writes %.200s", got)
	}
}

func TestARecordingThatPrintsOtherwiseIsNotUsed(t *testing.T) {
	const text = "import os\na = [[0]]\na[0][0] = 1\nprint(os.urandom(9))\n"
	if _, err := traceOf(t, "a.py", text); err == nil || !strings.Contains(err.Error(), "did not print what the real one did") {
		t.Errorf("the error is %v", err)
	}
}
