//go:build linux

package process

import (
	"slices"
	"testing"
	"time"

	. "github.com/gridwave/gridwave/internal/testkit"
)

// A twin is one search, which is called as a function, or else by a main that reads standard input.
type twin struct{ file, search, function, main string }

var twins = []twin{
	{
		"a.py", `from collections import deque
def walk(maps):
    queue = deque([(0, 0, 1)])
    while queue:
        r, c, cells = queue.popleft()
        if (r, c) == (len(maps) - 1, len(maps[0]) - 1):
            return cells
        for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= y < len(maps) and 0 <= x < len(maps[0]) and maps[y][x]:
                maps[y][x] = 0
                queue.append((y, x, cells + 1))
    return -1
`, "def solution(maps):\n    return walk(maps)\n", "import json\nprint(walk(json.loads(input())))\n",
	},
	{
		"a.js", `function walk(maps) {
  const queue = [[0, 0, 1]];
  for (const [r, c, cells] of queue) {
    if (r === maps.length - 1 && c === maps[0].length - 1) return cells;
    for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
      if (maps[y]?.[x]) { maps[y][x] = 0; queue.push([y, x, cells + 1]); }
    }
  }
  return -1;
}
`, "function solution(maps) { return walk(maps); }\n", `console.log(walk(JSON.parse(require("fs").readFileSync("/dev/stdin", "utf8"))));`,
	},
	{
		"Main.java", `import java.util.*;
public class Main {
  static int walk(int[][] maps) {
    ArrayDeque<int[]> queue = new ArrayDeque<>(List.of(new int[] {0, 0, 1}));
    while (!queue.isEmpty()) {
      int[] at = queue.poll();
      if (at[0] == maps.length - 1 && at[1] == maps[0].length - 1) return at[2];
      for (int[] way : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
        int y = at[0] + way[0], x = at[1] + way[1];
        if (y < 0 || x < 0 || y >= maps.length || x >= maps[0].length || maps[y][x] == 0) continue;
        maps[y][x] = 0;
        queue.add(new int[] {y, x, at[2] + 1});
      }
    }
    return -1;
  }
`, "  public int solution(int[][] maps) { return walk(maps); }\n}\n", `  public static void main(String[] args) throws Exception {
    String[] rows = new java.io.BufferedReader(new java.io.InputStreamReader(System.in)).readLine().split("]");
    int[][] maps = new int[rows.length][rows[0].length() / 2];
    for (int r = 0; r < maps.length; r++) for (int c = 0; c < maps[r].length; c++) maps[r][c] = rows[r].charAt(2 + 2 * c) - '0';
    System.out.println(walk(maps));
  }
}
`,
	},
	{
		"a.cpp", `#include <iostream>
#include <queue>
#include <vector>
using namespace std;
int walk(vector<vector<int>> maps) {
  int rows = maps.size(), cols = maps[0].size(), ways[] = {0, 1, 0, -1, 0};
  queue<vector<int>> next({{0, 0, 1}});
  for (; !next.empty(); next.pop()) {
    vector<int> at = next.front();
    if (at[0] == rows - 1 && at[1] == cols - 1) return at[2];
    for (int i = 0; i < 4; i++) {
      int y = at[0] + ways[i], x = at[1] + ways[i + 1];
      if (y < 0 || x < 0 || y >= rows || x >= cols || !maps[y][x]) continue;
      maps[y][x] = 0;
      next.push({y, x, at[2] + 1});
    }
  }
  return -1;
}
`, "int solution(vector<vector<int>> maps) { return walk(maps); }\n", `int main() {
  vector<vector<int>> maps;
  string text;
  cin >> text;
  for (char c : text.substr(1)) {
    if (c == '[') maps.emplace_back();
    if (isdigit(c)) maps.back().push_back(c - '0');
  }
  cout << walk(maps) << "\n";
}
`,
	},
}

// Both meet the same inputs, so the difference is the cost of calling.
func BenchmarkFunctionBesideStdin(b *testing.B) {
	gridwave := build(b, "./cmd/gridwave")
	for _, t := range twins {
		b.Run(t.file, func(b *testing.B) {
			paths := [2]string{WriteFile(b.TempDir(), t.file, t.search+t.main), WriteFile(b.TempDir(), t.file, t.search+t.function)}
			var times [2][]time.Duration
			for b.Loop() {
				for i, path := range paths {
					c := runCheck(b, gridwave, "camp", path)
					if c.Verdict != "AC" {
						b.Fatalf("%s: %+v", path, c)
					}
					times[i] = append(times[i], c.took)
				}
			}
			median := func(i int) float64 { return slices.Sorted(slices.Values(times[i]))[len(times[i])/2].Seconds() }
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(0), "s-stdin")
			b.ReportMetric(median(1), "s-function")
		})
	}
}
