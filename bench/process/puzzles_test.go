//go:build linux

package process

import (
	"cmp"
	"math"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/suite"
	. "github.com/gridwave/gridwave/internal/testkit"
)

// eachPuzzle leaves out those with a library, which have benchmarks of their own.
func eachPuzzle(b *testing.B, measure func(b *testing.B, gridwave string, p *puzzle.Puzzle)) {
	gridwave := build(b, "./cmd/gridwave")
	for _, p := range catalog.All() {
		if p.Library == nil {
			b.Run(p.Name, func(b *testing.B) { measure(b, gridwave, p) })
		}
	}
}

// hardestInputs returns the few that take longest to solve: of the suite, and of
// every shape at the largest size.
func hardestInputs(b *testing.B, p *puzzle.Puzzle) []string {
	const kept, seeds = 3, 3
	var inputs []string
	for _, c := range Must(suite.New(p).All(b.Context())) {
		inputs = append(inputs, c.Text)
	}
	largest := gen.Nearest(p.Form, gen.Size{Layers: math.MaxInt, Rows: math.MaxInt, Cols: math.MaxInt})
	for _, shape := range p.Shapes() {
		for seed := range uint64(seeds) {
			in, err := p.Generate(puzzle.Request{Shape: shape.Name, Seed: seed, Size: largest, Cases: p.Form.MaxCases()})
			if err == nil {
				inputs = append(inputs, p.Form.Format(in))
			}
		}
	}
	took := map[string]time.Duration{}
	for _, input := range inputs {
		began := time.Now()
		Must(p.Solve(b.Context(), strings.NewReader(input)))
		took[input] = time.Since(began)
	}
	slices.SortFunc(inputs, func(x, y string) int { return cmp.Compare(took[y], took[x]) })
	return inputs[:kept]
}

// The figure is the median time of a whole process, on the hardest input.
func BenchmarkSolveLargest(b *testing.B) {
	eachPuzzle(b, func(b *testing.B, gridwave string, p *puzzle.Puzzle) {
		times := map[string][]time.Duration{}
		for _, input := range hardestInputs(b, p) {
			times[WriteFile(b.TempDir(), "board", input)] = nil
		}
		for b.Loop() {
			for path := range times {
				began := time.Now()
				Must(0, exec.Command(gridwave, "solve", p.Name, path).Run())
				times[path] = append(times[path], time.Since(began))
			}
		}
		var slowest time.Duration
		for _, runs := range times {
			slices.Sort(runs)
			slowest = max(slowest, runs[len(runs)/2])
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(1000*slowest.Seconds(), "ms")
		b.ReportMetric(100*slowest.Seconds()/p.Time.Seconds(), "%-of-limit")
	})
}

// The check is the usual one, with compiling and fresh boards.
func BenchmarkJudgeRight(b *testing.B) {
	eachPuzzle(b, func(b *testing.B, gridwave string, p *puzzle.Puzzle) {
		programs := map[string]string{
			"s-C++":    WriteFile(b.TempDir(), "main.cpp", p.Solution),
			"s-Python": Root("bench", "process", "testdata", "python", p.Name+".py"),
		}
		for b.Loop() {
			for unit, path := range programs {
				c := runCheck(b, gridwave, p.Name, path)
				if c.Verdict != "AC" {
					b.Errorf("%s: %s", path, c.Verdict)
				}
				b.ReportMetric(c.took.Seconds(), unit)
			}
		}
		b.ReportMetric(0, "ns/op")
	})
}
