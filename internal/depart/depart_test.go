package depart

import (
	"strconv"
	"testing"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/recording"
	"github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/trace"
)

var maze = testkit.Must(catalog.Find("maze"))

// A style is how a program keeps the distances of a search.
type style struct {
	cell  func(row, col int) recording.Index
	spell func(distance int) string
}

func plainCell(row, col int) recording.Index { return recording.Index{row, col} }

var styles = map[string]style{
	"as they are":             {plainCell, strconv.Itoa},
	"transposed, in a border": {func(row, col int) recording.Index { return recording.Index{col + 1, row + 1} }, strconv.Itoa},
	"counted down from -7":    {plainCell, func(distance int) string { return strconv.Itoa(-7 - distance) }},
	"only as visited":         {plainCell, func(int) string { return "True" }},
}

// exampleOf has a program that writes each distance of the right run into a dictionary.
func exampleOf(in form.Input, s style) Example {
	run := (&puzzle.Stage{Puzzle: maze, Input: in}).Scene(0).Sides[0].Run
	own := &recording.Recording{Tables: []recording.Table{{Name: "dist", Depth: 2, IsKeyed: true}}}
	for _, step := range run.Steps {
		for _, reached := range step.Wave {
			own.Steps = append(own.Steps, writeOf(run, reached, s))
		}
	}
	return Example{own, RightTablesOfRun(run, in[0])}
}

func writeOf(run *trace.Run, reached trace.Entry, s style) recording.Step {
	cell := s.cell(int(reached[0])/run.Cols, int(reached[0])%run.Cols)
	return recording.Step{Line: 1, Index: cell, Changes: []recording.Change{{Cell: cell, Value: s.spell(int(reached[1]))}}}
}

// mazeExamples returns some passing ones, and one whose last write is its eighth.
func mazeExamples(s style) (passing []Example, last Example) {
	rng := gen.NewRand(1, 0)
	for n := range 20 {
		passing = append(passing, exampleOf(maze.Draw(rng, 2+n%4), s))
	}
	return passing, exampleOf(maze.MustRead("3 4\n1110\n0010\n1111\n"), s)
}

func TestARunThatFollowsHasNoDepartureAndKeepsPace(t *testing.T) {
	for name, s := range styles {
		passing, last := mazeExamples(s)
		if c := Compare(passing, last, true); c.Departure != nil || len(c.Pace) != len(last.Own.Steps) || c.Pace[3] != 3 {
			t.Errorf("%s: the departure is %+v, and the pace %v", name, c.Departure, c.Pace)
		}
	}
}

func TestEachKindOfDepartureIsFoundInEachStyle(t *testing.T) {
	for name, s := range styles {
		wall := s.cell(1, 0)
		for kind, spoil := range map[Kind]func(steps []recording.Step) []recording.Step{
			Wrong: func(steps []recording.Step) []recording.Step {
				steps[3].Changes[0].Value = s.spell(9)
				return steps
			},
			Extra: func(steps []recording.Step) []recording.Step {
				extra := recording.Step{Line: 1, Index: wall, Changes: []recording.Change{{Cell: wall, Value: s.spell(2)}}}
				return append(steps[:3:3], append([]recording.Step{extra}, steps[3:]...)...)
			},
			Early: func(steps []recording.Step) []recording.Step {
				steps[3], steps[4] = steps[4], steps[3]
				return steps
			},
			Missing: func(steps []recording.Step) []recording.Step { return steps[:4] },
			Astray: func(steps []recording.Step) []recording.Step {
				steps[3].Index[0] = -2
				return steps
			},
		} {
			if kind == Wrong && s.spell(9) == s.spell(4) {
				continue
			}
			passing, failing := mazeExamples(s)
			failing.Own.Steps = spoil(failing.Own.Steps)
			if d := Compare(passing, failing, true).Departure; d == nil || d.Kind != kind || d.Step != 3 {
				t.Errorf("%s: kind %d is found as %+v", name, kind, d)
			}
		}
	}
}

func TestOnePassingInputThatDiffersEndsTheMatch(t *testing.T) {
	passing, failing := mazeExamples(styles["as they are"])
	failing.Own.Steps[3].Changes[0].Value = "9"
	latent := exampleOf(maze.MustRead("2 3\n111\n001\n"), styles["as they are"])
	latent.Own.Steps[2].Changes[0].Value = "9"
	if d := Compare(append(passing, latent), failing, true).Departure; d != nil {
		t.Errorf("it claims %+v", d)
	}
}

func TestTooFewPassingInputsShowNothing(t *testing.T) {
	passing, failing := mazeExamples(styles["as they are"])
	failing.Own.Steps[3].Changes[0].Value = "9"
	if d := Compare(passing[:leastFollowed-1], failing, true).Departure; d != nil {
		t.Errorf("it claims %+v", d)
	}
}

func TestARunThatWasCutShortMissesNothing(t *testing.T) {
	passing, failing := mazeExamples(styles["as they are"])
	failing.Own.Steps = failing.Own.Steps[:4]
	if d := Compare(passing, failing, false).Departure; d != nil {
		t.Errorf("it claims %+v", d)
	}
}

func TestStoppingEarlyIsNoFaultOfAProgramThatAlwaysDoes(t *testing.T) {
	passing, failing := mazeExamples(styles["as they are"])
	for _, e := range append(passing, failing) {
		e.Own.Steps = e.Own.Steps[:min(len(e.Own.Steps), 6)]
	}
	if c := Compare(passing, failing, true); c.Departure != nil || c.Pace == nil {
		t.Errorf("the departure is %+v, and the pace %v", c.Departure, c.Pace)
	}
}

func TestAMissingWriteIsNotPutInALayerAtRandom(t *testing.T) {
	layered := style{func(row, col int) recording.Index { return recording.Index{row, col, (row + col) % 2} }, strconv.Itoa}
	passing, failing := mazeExamples(layered)
	for _, e := range append(passing, failing) {
		e.Own.Tables[0].Depth = 3
	}
	failing.Own.Steps = failing.Own.Steps[:3]
	if c := Compare(passing, failing, true); c.Pace == nil || c.Departure != nil {
		t.Errorf("the departure is %+v, and the pace %v", c.Departure, c.Pace)
	}
}

func TestAWriteInALayerThatTheRightRunLacksIsNotCalledMissing(t *testing.T) {
	passing, failing := mazeExamples(styles["as they are"])
	for _, e := range append(passing, failing) {
		e.Own.Tables[0].Depth = 3
	}
	moved := &failing.Own.Steps[len(failing.Own.Steps)-1]
	moved.Index[2] = 1
	moved.Changes[0].Cell = moved.Index
	if d := Compare(passing, failing, true).Departure; d != nil {
		t.Errorf("the departure is %+v", d)
	}
}
