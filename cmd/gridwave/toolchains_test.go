package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	. "github.com/gridwave/gridwave/internal/testkit"
)

// checksWith checks a program for maze in a process of its own, since a toolchain is looked for
// only once. The tools in the folder come first. The JSON report must match each pattern.
func checksWith(t *testing.T, folder, name, text string, patterns ...string) {
	t.Helper()
	command := exec.Command("gridwave", "check", "maze", WriteFile(t.TempDir(), name, text),
		"--json", "--lang=en", "--jobs=1", "--budget=0", "--shrink=1ms", "--time-limit=700ms")
	command.Env = append(os.Environ(), "PATH="+folder+string(filepath.ListSeparator)+os.Getenv("PATH"))
	report, _ := command.CombinedOutput()
	for _, pattern := range patterns {
		if !regexp.MustCompile(pattern).Match(report) {
			t.Errorf("no %s in %.2000s", pattern, report)
		}
	}
}

// Clang gives some instructions of a long condition no line.
func TestALoopIsFoundWithClang(t *testing.T) {
	OnlyLong(t)
	t.Parallel()
	checksWith(t, filepath.Dir(MacCompiler(t)), "a.cpp", `#include <queue>
int seen[9][9], step[] = {0, 1, 0, -1, 0};
int main() {
	std::queue<int> cells;
	cells.push(seen[0][0]++);
	while (!cells.empty()) {
		int r = cells.front() / 9, c = cells.front() % 9;
		for (int d = 0; d < 4; d++) {
			int y = r + step[d], x = c + step[d + 1];
			if (y < 0 || x < 0 || y >= 9 || x >= 9 || seen[y][x]++ > 0) continue;
			cells.push(9 * y + x);
		}
		seen[0][1] = seen[1][0] = 1;
	}
}`, `"verdict":"TLE"`, `"line":6\b`, `"writes":\[\{"line":5,"array":"seen"`)
}

func TestAMainOfJava25RunsWarmAndGetsItsLine(t *testing.T) {
	OnlyLong(t)
	t.Parallel()
	jdk := os.Getenv("GRIDWAVE_NEW_JDK")
	if jdk == "" {
		Missing(t, "GRIDWAVE_NEW_JDK, the folder of a JDK 25 or later")
	}
	bin := filepath.Join(jdk, "bin")
	// If a warm launch gave another output than a cold one, none would count.
	checksWith(t, bin, "Main.java", "int n = 15;\nvoid main() { IO.println(n); }", `Only Java 25`, `"verdict":"WA"`, `"warm_launches":[1-9]`)
	checksWith(t, bin, "Main.java", `public class Main {
	volatile int n;
	void main() {
		while (n == 0) {
			n = 0;
		}
	}
}`, `"verdict":"TLE"`, `"line":4\b`)
}
