package recording

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/source"
	. "github.com/gridwave/gridwave/internal/testkit"
)

// The sites of the tests: each of three lines touches one table.
var sites = []source.Site{siteAt(1), siteAt(2), siteAt(3)}

func siteAt(line int) source.Site { return source.Site{Line: line, Table: "a", Depth: 2, Side: 8} }

func write(line, row, col int, value any) string {
	return fmt.Sprintf("\x02W%d\x1d%d,%d\x1f%v\x03", line-1, row, col, value)
}

// found tells of a square table of zeros.
func found(line, side int) string {
	event := fmt.Sprintf("\x02T%d", line-1)
	for row := range side {
		event += fmt.Sprintf("\x1d%d,0", row) + strings.Repeat("\x1f0", side)
	}
	return event + "\x03"
}

func parse(events ...string) *Recording {
	return Must(Parse(strings.Join(events, "the program's own\n"), sites))
}

func TestOnlyWhatHasChangedIsAStep(t *testing.T) {
	r := parse(found(1, 2), write(1, 0, 1, 7), found(2, 2), found(2, 2))
	if len(r.Steps) != 3 || !slices.Equal(r.Steps[2].Changes, []Change{{Index{0, 1}, "0"}}) {
		t.Errorf("the steps are %v", r.Steps)
	}
}

func TestEventsThatNoRecorderSendsAreRefused(t *testing.T) {
	for _, stderr := range []string{"\x02", "\x02\x03", "\x02W9\x1d0,0\x1f1\x03", "\x02W0\x1d0\x1f1\x03", "\x02X0\x1d0,0\x03", "\x02W0\x1d0,0,0,0\x1f1\x03"} {
		if _, err := Parse(stderr, sites); !errors.Is(err, ErrGarbled) {
			t.Errorf("%q gives %v", stderr, err)
		}
	}
}

func TestAnEndlessRunEndsWithTwoTurnsOfItsCycle(t *testing.T) {
	for name, value := range map[string]func(int) int{"the same values": func(int) int { return 1 }, "values that count up": func(n int) int { return n }} {
		events := []string{write(1, 0, 0, 5), write(1, 1, 1, 5)}
		for n := range 300 {
			events = append(events, write(2, 0, n%3, value(n)))
		}
		r := parse(append(events, "\x02F\x03")...)
		if r.EndInCycle(); r.Cycle != 3 || len(r.Steps) != 2+2*3 || r.IsCut {
			t.Errorf("%s: a cycle of %d in %d steps", name, r.Cycle, len(r.Steps))
		}
	}
}

func TestARunThatHasStoppedWritingHasNoCycle(t *testing.T) {
	r := parse(slices.Repeat([]string{write(1, 0, 0, 1)}, 12)...)
	if r.EndInCycle(); r.Cycle != 0 || !r.IsEndless || len(r.Steps) != 12 {
		t.Errorf("a cycle of %d in %d steps", r.Cycle, len(r.Steps))
	}
}

func TestATableThatIsDeclaredTooLargeIsCutToTheBoard(t *testing.T) {
	events := []string{found(1, 8)}
	for cell := range 8 * 20 {
		events = append(events, write(1, cell/20, cell%20, -1))
	}
	for cell := range 2 * 3 {
		events = append(events, write(2, 1+cell/3, 1+cell%3, cell))
	}
	r := parse(append(events, write(3, 3, 1, 9), write(3, 2, 1, 9))...)
	r.Crop(2, 3)
	r.FindBoard(0, 0) // as for an input that fits no form
	r.FindBoard(2, 3)
	if window := r.Tables[0].Window; window.High != (Index{4, 4, 1}) || len(r.Steps) != 1+4*4+6+2 {
		t.Errorf("%d steps in %v", len(r.Steps), window)
	}
	last := len(r.Steps) - 1
	if beside, inside := r.StrayOf(r.Steps[last-1]), r.StrayOf(r.Steps[last]); beside != OutsideBoard || inside != "" {
		t.Errorf("the last writes are %q and %q", beside, inside)
	}
}

func TestWhatWasInMemoryBeforeDoesNotWidenATable(t *testing.T) {
	r := parse(strings.Replace(found(1, 8), "\x1f0\x1d3,0", "\x1f32767\x1d3,0", 1), write(1, 1, 1, 5))
	if r.Crop(0, 0); r.Tables[0].Window.High != (Index{2, 2, 1}) {
		t.Errorf("the window is %v", r.Tables[0].Window)
	}
}

func TestATableOfItsOwnSizeIsKeptWhole(t *testing.T) {
	r := parse(found(1, 5), write(1, 0, 0, 1))
	if r.Crop(0, 0); r.Tables[0].Window.High != (Index{5, 5, 1}) {
		t.Errorf("the window is %v", r.Tables[0].Window)
	}
}

func TestRounds(t *testing.T) {
	for name, c := range map[string]struct {
		events []string
		want   []int
	}{
		"reading, then a search":  {[]string{write(1, 0, 0, 1), write(1, 0, 1, 1), write(2, 0, 0, 2), write(3, 0, 1, 2), write(2, 1, 1, 2)}, []int{1, 4}},
		"the layers of a search":  {[]string{write(2, 0, 1, 1), write(2, 1, 0, 1), write(2, 1, 1, 2), write(2, 2, 1, 3), write(2, 1, 2, 3)}, []int{1, 2, 4}},
		"a table that is cleared": {[]string{found(2, 2), write(2, 0, 0, 1), found(2, 2), write(2, 1, 1, 1)}, []int{1, 3}},
		"a loop that comes back":  {[]string{write(2, 0, 0, 5), write(2, 0, 1, 5), write(2, 0, 0, 9), write(2, 0, 1, 9)}, []int{1, 3}},
	} {
		if got := parse(c.events...).Rounds(); !slices.Equal(got, c.want) {
			t.Errorf("%s: they end at %v, want %v", name, got, c.want)
		}
	}
}

func TestSideFor(t *testing.T) {
	for input, want := range map[string]int{
		"2 2\n..\n..\n": leastSide, "1 12\n............\n": 15, "1\n20 7 1\n3 4\n": 23, "300\n": leastSide,
		"[[1,0,1,0,1,0],[1,0,1,0,1,0]]\n": 9, strings.Repeat("1\n", 100): MostSide,
	} {
		if got := SideFor(input); got != want {
			t.Errorf("%.20q: %d, want %d", input, got, want)
		}
	}
}
