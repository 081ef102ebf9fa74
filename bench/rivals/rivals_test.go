package rivals

import (
	"bytes"
	"cmp"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/puzzle"
	. "github.com/gridwave/gridwave/internal/testkit"
)

// input has at most ten passengers, since each costs a taxi two searches.
func input(p *puzzle.Puzzle, shape string, rows, cols int) []byte {
	in := Must(p.Generate(puzzle.Request{Shape: shape, Seed: 1, Size: gen.Size{Rows: rows, Cols: cols}}))
	if b := in[0]; p.Name == "taxi" {
		passengers := len(b.Points["from"])
		p.Form.DropEntries(b, "M", min(passengers, 10), passengers)
		b.SetNumbers("fuel", 1<<30)
	}
	return []byte(p.Form.Format(in))
}

var number = regexp.MustCompile(`-?\d+`)

func ours(p *puzzle.Puzzle) func([]byte) int {
	return func(text []byte) int {
		return Must(strconv.Atoi(cmp.Or(number.FindString(Must(p.Library.Solve(bytes.NewReader(text)))), "-1")))
	}
}

func withLibrary() []*puzzle.Puzzle {
	return slices.DeleteFunc(catalog.All(), func(p *puzzle.Puzzle) bool { return p.Library == nil })
}

func TestRivalsAreRight(t *testing.T) {
	for _, p := range withLibrary() {
		for _, shape := range p.Shapes() {
			text, name := input(p, shape.Name, 60, 60), p.Name
			if want := ours(p)(text); Queue[name](text) != want || name == "escape" && Gruid(text) != want {
				t.Errorf("%s %s", name, shape.Name)
			}
		}
	}
}

// medians runs the jobs in turns, so that a noisy machine treats them alike.
func medians(b *testing.B, jobs ...func()) (milliseconds []float64) {
	times := make([][]time.Duration, len(jobs))
	for b.Loop() {
		for i, job := range jobs {
			runtime.GC()
			began := time.Now()
			job()
			times[i] = append(times[i], time.Since(began))
		}
	}
	for _, list := range times {
		milliseconds = append(milliseconds, slices.Sorted(slices.Values(list))[len(list)/2].Seconds()*1000)
	}
	b.ReportMetric(0, "ns/op")
	return milliseconds
}

func eachShape(b *testing.B, run func(b *testing.B, p *puzzle.Puzzle, shape string)) {
	for _, p := range withLibrary() {
		for _, shape := range []string{"open", "rocks", "maze", "snake", "ties"} {
			b.Run(p.Name+"/"+shape, func(b *testing.B) { run(b, p, shape) })
		}
	}
}

// From text in memory to the answer, at 1000×1000.
func BenchmarkRivals(b *testing.B) {
	eachShape(b, func(b *testing.B, p *puzzle.Puzzle, shape string) {
		text, solvers := input(p, shape, 1000, 1000), []func([]byte) int{ours(p), Queue[p.Name]}
		if p.Name == "escape" {
			solvers = append(solvers, Gruid)
		}
		var jobs []func()
		want := solvers[0](text)
		for _, solve := range solvers {
			jobs = append(jobs, func() {
				if got := solve(text); got != want {
					b.Fatalf("%d against %d", got, want)
				}
			})
		}
		times := medians(b, jobs...)
		b.ReportMetric(times[0], "ms")
		for i, time := range times[1:] {
			b.ReportMetric(time/times[0], []string{"x-queue", "x-gruid"}[i])
		}
	})
}

func growth(b *testing.B, p *puzzle.Puzzle, small, large []byte) {
	var allocated [2]float64
	job := func(i int, text []byte) func() {
		return func() {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			ours(p)(text)
			runtime.ReadMemStats(&after)
			allocated[i] = float64(after.TotalAlloc - before.TotalAlloc)
		}
	}
	times := medians(b, job(0, small), job(1, large))
	b.ReportMetric(times[1]/times[0], "x-time")
	b.ReportMetric(allocated[1]/allocated[0], "x-bytes")
	b.ReportMetric(times[1], "ms-large")
}

func BenchmarkTenTimesTheCells(b *testing.B) {
	eachShape(b, func(b *testing.B, p *puzzle.Puzzle, shape string) {
		growth(b, p, input(p, shape, 1000, 1000), input(p, shape, 3162, 3162))
	})
	escape := Must(catalog.Find("escape"))
	b.Run("escape/row", func(b *testing.B) { growth(b, escape, input(escape, "open", 1, 6553), input(escape, "open", 1, 65530)) })
	b.Run("escape/column", func(b *testing.B) { growth(b, escape, input(escape, "open", 6553, 1), input(escape, "open", 65530, 1)) })
	b.Run("shark/stripes", func(b *testing.B) { growth(b, Must(catalog.Find("shark")), stripes(1000), stripes(3162)) })
}

// stripes keeps each meal just beyond the window in which a shark looks first.
func stripes(side int) []byte {
	dry, fishy := strings.Repeat("0 ", side), strings.Repeat("1"+strings.Repeat(" 0", 29)+" ", side)
	text := []byte(strconv.Itoa(side) + "\n")
	for row := range side {
		text = append(append(text, map[bool]string{true: fishy, false: dry}[row%30 == 0][:2*side-1]...), '\n')
	}
	text[len(text)-2] = '9'
	return text
}
