package check

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/depart"
	"github.com/gridwave/gridwave/internal/explain"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/suite"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/toolchain"
)

func checkRecording(t testing.TB, name, path string, records bool) *Result {
	NeedToolchain(t, path, toolchain.Of(path, false))
	task := Task{Subject: program.Subject{Path: path}, Suite: suite.New(Must(catalog.Find(name)))}
	return Must(Check(t.Context(), task, Options{Effort: usual(), Records: records}))
}

// mazeWith is a search whose table has a border, is transposed, and counts from 10.
func mazeWith(step string) string {
	return `n, m = map(int, input().split())
rows = [input() for _ in range(n)]
far = [[-5] * (n + 2) for _ in range(m + 2)]
far[1][1] = 10
queue = [(1, 1)]
for x, y in queue:
    for u, v in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
        if 1 <= u <= m and 1 <= v <= n and rows[v - 1][u - 1] == "1" and far[u][v] < 0:
            ` + step + `
            queue.append((u, v))
print(far[m][n] - 9)
`
}

func departureIn(run *explain.OwnRun) string {
	d := run.Departure
	if d == nil {
		return "none"
	}
	kind := map[depart.Kind]string{depart.Wrong: "wrong", depart.Missing: "missing"}[d.Kind]
	return fmt.Sprintf("%s at line %d of %s", kind, run.Steps[d.Step].Line, run.Tables[d.Table].Name)
}

func TestTheFirstWriteThatDepartsIsFound(t *testing.T) {
	path := WriteFile(t.TempDir(), "a.py", mazeWith("far[u][v] = far[x][y] + (2 if far[x][y] == 16 else 1)"))
	run := checkRecording(t, "maze", path, true).OwnRun
	if got := departureIn(run); got != "wrong at line 9 of far" || run.Departure.Has != "18" || run.Departure.Wants != "17" {
		t.Errorf("the departure is %s: %+v", got, run.Departure)
	}
}

func TestTheSourceIsShownAsItsAuthorWroteIt(t *testing.T) {
	OnlyLong(t)
	const opens = `import sys; sys.stdin = open("boards/2178.txt")`
	result := checkRecording(t, "maze", WriteFile(t.TempDir(), "a.py", opens+"\n"+mazeWith("far[u][v] = far[x][y] + 2")), true)
	if run := result.Logic.OwnRun; run.Lines[0] != opens || len(run.Steps) == 0 {
		t.Errorf("%d steps of %q", len(run.Steps), run.Lines)
	}
}

func TestNothingIsClaimedWhereTheTablesAreRight(t *testing.T) {
	text := strings.Replace(mazeWith("far[u][v] = far[x][y] + 1"), "- 9)", "- 9 - (n == 5))", 1)
	result := checkRecording(t, "maze", WriteFile(t.TempDir(), "a.py", text), true)
	if run := result.OwnRun; result.Verdict != program.WrongAnswer || run.Departure != nil || run.Pace == nil {
		t.Errorf("%s, with the departure %s and the pace %v", result.Verdict, departureIn(run), run.Pace)
	}
}

func TestAProgramThatCannotBeRecordedLosesOnlyThat(t *testing.T) {
	text := mazeWith("far[u][v] = far[x][y] + 2") + "import sys; sys.stderr.write(chr(2))\n"
	result := checkRecording(t, "maze", WriteFile(t.TempDir(), "a.py", text), true)
	if result.Verdict != program.WrongAnswer || result.Counterexample == nil || result.OwnRun != nil {
		t.Errorf("%s, with the run %v", result.Verdict, result.OwnRun)
	}
}

// It reports how much longer a check takes with the recording, and how much of that is compiling the copy.
func BenchmarkRecording(b *testing.B) {
	for _, name := range []string{"escape/runner-wins-ties.c", "shark/eats-equal-fish.py", "camp/minus-one-missed.js", "shark/meal-count-not-reset.cpp", "raceway/cost-ignores-direction.java"} {
		b.Run(filepath.Ext(name), func(b *testing.B) {
			path, puzzleName := Root("testdata", "programs", "wrong", name), filepath.Dir(name)
			built := Must(program.Build(b.Context(), program.Subject{Path: path}, Must(catalog.Find(puzzleName)), program.Options{}))
			defer func() { Must(0, built.Close()) }()
			timed := func(work func()) float64 {
				began := time.Now()
				work()
				return time.Since(began).Seconds()
			}
			var without, with, compiling float64
			for b.Loop() {
				without += timed(func() { checkRecording(b, puzzleName, path, false) })
				with += timed(func() {
					if checkRecording(b, puzzleName, path, true).OwnRun == nil {
						b.Fatal("it was not recorded")
					}
				})
				compiling += timed(func() { Must(0, Must(built.BuildRecorded(b.Context(), 12)).Close()) })
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(without/float64(b.N), "s-without")
			b.ReportMetric(compiling/float64(b.N), "s-compiling")
			b.ReportMetric((with-without-compiling)/float64(b.N), "s-longer")
		})
	}
}
