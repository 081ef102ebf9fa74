//go:build linux

package process

import (
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	. "github.com/gridwave/gridwave/internal/testkit"
)

var baseline = flag.String("baseline", "d337cbf", "the commit that check is timed beside")

// buildBaseline needs a clone that has the commit.
func buildBaseline(b *testing.B) string {
	dir := b.TempDir()
	script := `git -C "$1" archive "$2" | tar x && go build -o baseline ./cmd/gridwave`
	builder := exec.Command("sh", "-c", script, "sh", Root(), *baseline)
	builder.Dir = dir
	if output, err := builder.CombinedOutput(); err != nil {
		b.Fatalf("%s", output)
	}
	return filepath.Join(dir, "baseline")
}

// A verdict is the part of check's JSON that warm and cold launches must agree on.
type verdict struct {
	Verdict, Input string
	Mistake        struct{ ID string }
}

type checked struct {
	verdict
	Warm int `json:"warm_launches"`
	took time.Duration
}

func runCheck(b *testing.B, gridwave string, args ...string) (c checked) {
	began := time.Now()
	output, _ := exec.Command(gridwave, append([]string{"check", "--json"}, args...)...).Output()
	c.took = time.Since(began)
	if err := json.Unmarshal(output, &c); err != nil {
		b.Fatalf("%v: %v", args, err)
	}
	return c
}

// race runs the two binaries in turns, and reports their medians.
func race(b *testing.B, binaries [2]string, want string, args ...string) {
	var times [2][]time.Duration
	for b.Loop() {
		for i, binary := range binaries {
			c := runCheck(b, binary, args...)
			if c.Verdict+c.Mistake.ID != want {
				b.Fatalf("%s: %+v", binary, c)
			}
			times[i] = append(times[i], c.took)
		}
	}
	median := func(i int) float64 { return slices.Sorted(slices.Values(times[i]))[len(times[i])/2].Seconds() }
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(0), "s-baseline")
	b.ReportMetric(median(1), "s-today")
	b.ReportMetric(median(0)/median(1), "x")
}

func BenchmarkVerdict(b *testing.B) {
	binaries := [2]string{buildBaseline(b), build(b, "./cmd/gridwave")}
	for _, name := range []string{"escape", "shark"} {
		dir := Root("testdata", "programs", "right", name)
		for _, path := range Must(filepath.Glob(filepath.Join(dir, "*"))) {
			b.Run(name+"/"+filepath.Base(path), func(b *testing.B) {
				race(b, binaries, "AC", name, path, "--budget", "0")
			})
		}
		b.Run(name+"/system-python", func(b *testing.B) {
			b.Setenv("PATH", "/usr/bin:"+os.Getenv("PATH"))
			race(b, binaries, "AC", name, filepath.Join(dir, "main.py"), "--budget", "0")
		})
	}
	b.Run("published", func(b *testing.B) {
		race(b, binaries, "WAtie-by-parent-cell", "shark", Shared(b, "programs", "shark", "main.cpp"))
	})
}

// A whole check has the fresh boards too, or else the shrinking and the diagnosis.
func BenchmarkWholeCheck(b *testing.B) {
	binaries := [2]string{buildBaseline(b), build(b, "./cmd/gridwave")}
	for _, path := range Must(filepath.Glob(Root("testdata", "programs", "right", "escape", "*"))) {
		b.Run(filepath.Base(path), func(b *testing.B) { race(b, binaries, "AC", "escape", path) })
	}
	b.Run("wrong.go", func(b *testing.B) {
		race(b, binaries, "WAtie-by-parent-cell", "shark", Root("examples", "shark", "wrong", "main.go"))
	})
	for _, path := range Must(filepath.Glob(Root("testdata", "programs", "wrong", "walls", "*"))) {
		mistake := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
		b.Run(filepath.Base(path), func(b *testing.B) { race(b, binaries, "WA"+mistake, "walls", path) })
	}
}

// Only programs with a runtime are launched warm.
func BenchmarkWarmAgainstCold(b *testing.B) {
	gridwave := build(b, "./cmd/gridwave")
	paths := slices.DeleteFunc(Must(filepath.Glob(Root("testdata", "programs", "*", "*", "*"))), func(path string) bool {
		return !slices.Contains([]string{".py", ".js", ".java", ".kt"}, filepath.Ext(path))
	})
	for b.Loop() {
		stayed := 0
		for _, path := range paths {
			args := []string{filepath.Base(filepath.Dir(path)), path, "--budget", "0"}
			warm := runCheck(b, gridwave, args...)
			cold := runCheck(b, gridwave, append(args, "--cold")...)
			if warm.verdict != cold.verdict || cold.Warm != 0 {
				b.Errorf("%s: warm %+v, cold %+v", path, warm, cold)
			}
			if warm.Warm > 0 {
				stayed++
			}
		}
		b.ReportMetric(float64(len(paths)), "programs")
		b.ReportMetric(float64(stayed), "stayed-warm")
	}
}

// Right C++ programs meet the most inputs, so they show what a launch and the making of a case cost.
func BenchmarkRightCpp(b *testing.B) {
	binaries := [2]string{buildBaseline(b), build(b, "./cmd/gridwave")}
	for _, path := range Must(filepath.Glob(Root("internal", "catalog", "solutions", "*.cpp"))) {
		name := strings.TrimSuffix(filepath.Base(path), ".cpp")
		b.Run(name, func(b *testing.B) { race(b, binaries, "AC", name, path) })
	}
}

// A program that meets the time limit costs that limit for each launch that waits for it.
func BenchmarkWaiting(b *testing.B) {
	binaries := [2]string{buildBaseline(b), build(b, "./cmd/gridwave")}
	for _, c := range []struct{ puzzle, file, want string }{
		{"maze", "maze-endless.py", "TLE"},
		{"iceberg", "iceberg-endless.py", "TLEno-ice-loops-forever"},
		{"tomato", "tomato-slow.py", "TLE"},
		{"tomato", "tomato-slow.java", "TLE"},
		{"downhill", "downhill-slow.py", "TLEzero-means-unknown"},
	} {
		b.Run(c.file, func(b *testing.B) { race(b, binaries, c.want, c.puzzle, Shared(b, "faults", c.file)) })
	}
}
