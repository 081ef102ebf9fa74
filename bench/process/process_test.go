//go:build linux

// Package process measures the binary as a whole: start-up, peak memory, and a
// folder of solutions.
package process

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/gridwave/gridwave/internal/catalog"
	. "github.com/gridwave/gridwave/internal/testkit"
)

// build uses the caller's CGO_ENABLED. A release has it off.
func build(b *testing.B, source string) string {
	path := filepath.Join(b.TempDir(), "program")
	compiler := exec.Command("go", "build", "-o", path, source)
	compiler.Dir = Root()
	if output, err := compiler.CombinedOutput(); err != nil {
		b.Fatalf("%s", output)
	}
	return path
}

func BenchmarkStartUp(b *testing.B) {
	gridwave := build(b, "./cmd/gridwave")
	hello := build(b, WriteFile(b.TempDir(), "hello.go", "package main\nimport \"fmt\"\nfunc main() { fmt.Println(\"hello\") }"))
	board := WriteFile(b.TempDir(), "board", string(Must(exec.Command(gridwave, "gen", "escape", "--size", "50", "--shape", "rocks").Output())))
	var times [2][]time.Duration
	for b.Loop() {
		for i, argv := range [][]string{{gridwave, "solve", "escape", board}, {hello}} {
			began := time.Now()
			Must(0, exec.Command(argv[0], argv[1:]...).Run())
			times[i] = append(times[i], time.Since(began))
		}
	}
	median := func(i int) float64 { return slices.Sorted(slices.Values(times[i]))[len(times[i])/2].Seconds() }
	b.ReportMetric(1000*median(0), "ms")
	b.ReportMetric(median(0)/median(1), "x-hello")
}

// timed returns a command under GNU time, and what reads its peak in MiB afterwards.
func timed(b *testing.B, argv ...string) (*exec.Cmd, func() float64) {
	record := filepath.Join(b.TempDir(), "time")
	return exec.Command(Tool(b, "time"), append([]string{"-o", record, "-f", "%M"}, argv...)...), func() float64 {
		words := strings.Fields(ReadFile(record))
		return Must(strconv.ParseFloat(words[len(words)-1], 64)) / 1024
	}
}

// peak returns a command's output and MiB.
func peak(b *testing.B, stdin io.Reader, argv ...string) (string, float64) {
	command, mebibytes := timed(b, argv...)
	command.Stdin = stdin
	output, _ := command.Output()
	return string(output), mebibytes()
}

// peakAlone is peak for a command whose output is too large to keep.
func peakAlone(b *testing.B, argv ...string) float64 {
	command, mebibytes := timed(b, argv...)
	Must(0, command.Run())
	return mebibytes()
}

// writeBoard writes rows that repeat a pattern, with markers in two corners.
func writeBoard(path, header string, side int, pattern func(row int) string, first, last string) {
	file := Must(os.Create(path))
	w := bufio.NewWriter(file)
	fmt.Fprintln(w, header)
	for row := range side {
		line := bytes.Repeat([]byte(pattern(row)), side/len(pattern(row))+1)[:side]
		switch row {
		case 0:
			copy(line, first)
		case side - 1:
			copy(line[side-len(last):], last)
		}
		Must(w.Write(append(line, '\n')))
	}
	Must(0, w.Flush())
	Must(0, file.Close())
}

// The boards have 16 MB, and their routes hundreds.
func BenchmarkPeakOfJSON(b *testing.B) {
	gridwave := build(b, "./cmd/gridwave")
	for name, side := range map[string]string{"escape": "4000", "fire": "4000", "monsters": "4000", "walls": "4000", "shark": "2828"} {
		b.Run(name, func(b *testing.B) {
			board := Must(exec.Command(gridwave, "gen", name, "--shape", "snake", "--size", side).Output())
			for b.Loop() {
				b.ReportMetric(peakAlone(b, gridwave, "solve", name, "--json", WriteFile(b.TempDir(), "board", string(board))), "MiB")
			}
		})
	}
}

// Each figure is the most of any shape.
func BenchmarkPeakOfGen(b *testing.B) {
	gridwave := build(b, "./cmd/gridwave")
	for _, p := range catalog.All() {
		b.Run(p.Name, func(b *testing.B) {
			for b.Loop() {
				most := 0.0
				for _, shape := range p.Shapes() {
					most = max(most, peakAlone(b, gridwave, "gen", p.Name, "--shape", shape.Name, "--size", "6000"))
				}
				b.ReportMetric(most, "MiB")
			}
		})
	}
}

func BenchmarkPeakMemory(b *testing.B) {
	gridwave := build(b, "./cmd/gridwave")
	always := func(text string) func(int) string { return func(int) string { return text } }
	sea := func(gap int) func(int) string { // the runner outlives the flood, in a lane of its own
		return func(row int) string {
			if row%gap == 2 {
				return ".*" + strings.Repeat(".", gap-2)
			}
			return []string{".", "X", "."}[min(row, 2)]
		}
	}
	snake := func(side int) func(int) string {
		return func(row int) string {
			return []string{".", strings.Repeat("X", side-1) + ".", ".", "." + strings.Repeat("X", side-1)}[row%4]
		}
	}
	for _, c := range []struct {
		puzzle, name string
		side         int
		pattern      func(int) string
	}{
		{"escape", "open", 4000, always(".")}, {"escape", "open", 32768, always(".")},
		{"escape", "snake", 4000, snake(4000)}, {"escape", "snake", 32768, snake(32768)},
		{"escape", "springs", 4000, sea(8)}, {"escape", "springs", 32768, sea(8)}, {"escape", "few-springs", 32768, sea(72)},
		{"shark", "dense", 3000, always("1121314151611")}, {"shark", "dense", 10000, always("1121314151611")},
	} {
		b.Run(fmt.Sprint(c.puzzle, "/", c.name, "/", c.side), func(b *testing.B) {
			path, perCell := filepath.Join(b.TempDir(), "board"), 0.5
			if c.puzzle == "escape" {
				writeBoard(path, fmt.Sprint(c.side, c.side), c.side, c.pattern, "S", "D")
			} else {
				writeBoard(path, fmt.Sprint(c.side), c.side, c.pattern, "9", "")
				perCell = 1
			}
			for b.Loop() {
				file := Must(os.Open(path))
				answer, fromPipe := peak(b, struct{ io.Reader }{file}, gridwave, "solve", c.puzzle)
				began := time.Now()
				again, fromFile := peak(b, nil, gridwave, "solve", c.puzzle, path)
				if Must(0, file.Close()); answer == "" || again != answer {
					b.Fatalf("%q against %q", answer, again)
				}
				b.ReportMetric(time.Since(began).Seconds(), "s")
				b.ReportMetric(fromFile, "MiB-file")
				b.ReportMetric(fromPipe, "MiB-pipe")
				b.ReportMetric(25+perCell*float64(c.side*c.side)/(1<<20), "MiB-bound")
			}
		})
	}
}

// The folder repeats the C solutions of escape in the tests, right and wrong.
// The memory is gridwave's own, without its children's.
func BenchmarkFolder(b *testing.B) {
	gridwave, sources := build(b, "./cmd/gridwave"), Must(filepath.Glob(Root("testdata", "programs", "*", "escape", "*.c")))
	for _, count := range []int{50, 500} {
		b.Run(strconv.Itoa(count), func(b *testing.B) {
			dir := b.TempDir()
			for i := range count {
				WriteFile(dir, fmt.Sprintf("%03d.c", i), ReadFile(sources[i%len(sources)]))
			}
			for b.Loop() {
				command := exec.Command(gridwave, "check", "escape", dir, "--json", "--budget", "0", "--report", filepath.Join(b.TempDir(), "report.html"))
				lines, began, most := bufio.NewScanner(Must(command.StdoutPipe())), time.Now(), 0.0
				for Must(0, command.Start()); lines.Scan(); {
					status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", command.Process.Pid))
					if _, after, alive := strings.Cut(string(status), "VmHWM:"); alive {
						most = Must(strconv.ParseFloat(strings.Fields(after)[0], 64)) / 1024
					}
				}
				_ = command.Wait() // some programs are wrong
				b.ReportMetric(most, "MiB")
				b.ReportMetric(float64(command.ProcessState.UserTime()+command.ProcessState.SystemTime())/float64(time.Since(began)), "cores")
			}
		})
	}
}
