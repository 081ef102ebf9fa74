//go:build linux

package process

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/gridwave/gridwave/internal/puzzle"
	. "github.com/gridwave/gridwave/internal/testkit"
)

// largestSize returns the largest square or cube that solve takes, as gen's --size.
func largestSize(p *puzzle.Puzzle) string {
	cells := float64(p.SolveCells())
	if p.Form.Layers.Name != "" {
		return fmt.Sprintf("%dx%[1]dx%[1]d", int(math.Round(math.Cbrt(cells))))
	}
	return fmt.Sprint(int(math.Sqrt(cells)))
}

// Each figure is the most of any shape, on the largest board that solve takes.
func BenchmarkPeakOfSolve(b *testing.B) {
	const fewCells = 1000 * 1000 // memory is no concern there, and some of those rules are slow
	eachPuzzle(b, func(b *testing.B, gridwave string, p *puzzle.Puzzle) {
		if p.SolveCells() <= fewCells {
			b.SkipNow()
		}
		path := filepath.Join(b.TempDir(), "board")
		var mostFromFile, mostFromPipe float64
		for b.Loop() {
			for _, shape := range p.Shapes() {
				board := Must(exec.Command(gridwave, "gen", p.Name, "--shape", shape.Name, "--size", largestSize(p)).Output())
				Must(0, os.WriteFile(path, board, 0o600))
				file := Must(os.Open(path))
				answer, fromPipe := peak(b, struct{ io.Reader }{file}, gridwave, "solve", p.Name)
				again, fromFile := peak(b, nil, gridwave, "solve", p.Name, path)
				if Must(0, file.Close()); answer == "" || again != answer {
					b.Fatalf("%s: %.20q against %.20q", shape.Name, answer, again)
				}
				mostFromFile = max(mostFromFile, fromFile)
				mostFromPipe = max(mostFromPipe, fromPipe)
			}
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(mostFromFile, "MiB-file")
		b.ReportMetric(mostFromPipe, "MiB-pipe")
	})
}

// A whole check against a reference, on forms with huge inputs. The wrong program's failure
// has to be shrunk from the longest.
func BenchmarkPeakOfLargeForms(b *testing.B) {
	gridwave := build(b, "./cmd/gridwave")
	file := func(name string) string { return Root("bench", "process", "testdata", "forms", name) }
	for _, c := range []struct{ form, program, verdict string }{
		{"numbers.form", "sum.c", "AC"}, {"numbers.form", "short-array.c", "WA"},
		{"edges.form", "sum.c", "AC"}, {"edges.form", "short-array.c", "WA"},
		{"table.form", "sum.c", "AC"},
	} {
		b.Run(c.form+"/"+c.program, func(b *testing.B) {
			for b.Loop() {
				command, mebibytes := timed(b, gridwave, "check", file(c.form), file(c.program), "--ref", file("sum.c"), "--json")
				output, _ := command.Output() // a wrong program's exit code is 1
				var got struct{ Verdict string }
				if err := json.Unmarshal(output, &got); err != nil || got.Verdict != c.verdict {
					b.Fatalf("%v: %.200s", err, output)
				}
				b.ReportMetric(mebibytes(), "MiB")
				b.ReportMetric((command.ProcessState.UserTime() + command.ProcessState.SystemTime()).Seconds(), "s-CPU")
			}
		})
	}
}
