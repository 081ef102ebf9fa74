package vary

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/sheet"
)

// A reader takes a text as a testlib validator does, and keeps its first complaint.
type reader struct {
	lines     sheet.Sheet
	complaint string
}

func (r *reader) ensure(holds bool) {
	if !holds && r.complaint == "" {
		r.complaint = "refused"
	}
}

func (r *reader) line() (words []string) {
	r.ensure(len(r.lines) > 0)
	if r.complaint == "" {
		words, r.lines = r.lines[0], r.lines[1:]
	}
	return words
}

// numbers reads a line that has one for each range.
func (r *reader) numbers(ranges ...form.Range) []int {
	words, values := r.line(), make([]int, len(ranges))
	r.ensure(len(words) == len(ranges))
	for i := 0; i < len(words) && r.complaint == ""; i++ {
		value, ok := sheet.Number(words[i])
		r.ensure(ok)
		if ok && !ranges[i].Has(value) {
			r.complaint = fmt.Sprintf("FAIL Integer parameter [name=x] equals to %d, violates the range [%d, %d] (stdin, line 1)", value, ranges[i].Low, ranges[i].High)
		} else {
			values[i] = value
		}
	}
	return values
}

func upTo(high int) form.Range { return form.Range{Low: 1, High: high} }

func varierFor(read func(*reader), namesRanges bool) *Varier {
	return &Varier{Rand: gen.NewRand(1, 1), Validate: func(text string) (bool, string) {
		r := &reader{lines: sheet.Parse(text)}
		read(r)
		r.ensure(len(r.lines) == 0)
		if !namesRanges {
			return r.complaint == "", ""
		}
		return r.complaint == "", r.complaint
	}}
}

func mazeWithOneStart(r *reader) {
	size := r.numbers(upTo(40), upTo(30))
	starts := 0
	for range size[0] {
		row := strings.Join(r.line(), " ")
		r.ensure(len(row) == size[1])
		starts += strings.Count(row, "S")
	}
	r.ensure(starts == 1)
}

// distinctPoints has as many as the board has cells, and a weight for each.
func distinctPoints(r *reader) {
	size := r.numbers(upTo(20), upTo(15), upTo(1000))
	r.ensure(size[2] <= size[0]*size[1])
	seen := map[[2]int]bool{}
	for range size[2] {
		point := r.numbers(upTo(size[0]), upTo(size[1]), upTo(1e9))
		r.ensure(!seen[[2]int(point)])
		seen[[2]int(point)] = true
	}
}

func path(r *reader) {
	nodes := r.numbers(upTo(500))[0]
	for i := range nodes - 1 {
		r.ensure(slices.Equal(r.numbers(upTo(nodes), upTo(nodes)), []int{i + 1, i + 2}))
	}
}

func powerOfThree(r *reader) {
	side := r.numbers(upTo(81))[0]
	r.ensure(side > 0 && 81%max(side, 1) == 0)
	for range side {
		r.numbers(slices.Repeat([]form.Range{upTo(9)}, side)...)
	}
}

func shortWord(r *reader) {
	words := r.line()
	r.ensure(len(words) == 1 && len(words[0]) <= 77)
}

func TestInputsGrowToTheEdge(t *testing.T) {
	for name, c := range map[string]struct {
		read       func(*reader)
		seed, want string
		needsNames bool
	}{
		"a board with one start": {mazeWithOneStart, "3 4\n..#.\n.S..\n#...\n", "40 30\n", false},
		"distinct points":        {distinctPoints, "5 6 2\n1 1 70\n4 2 9\n", "20 15 300\n", true},
		"a path":                 {path, "4\n1 2\n2 3\n3 4\n", "500\n", true},
		"a power of 3":           {powerOfThree, "3\n1 2 3\n4 5 6\n7 8 9\n", "81\n", true},
		"a word":                 {shortWord, "abcab\n", "a" + strings.Repeat("bca", 25) + "b\n", false},
	} {
		for _, namesRanges := range []bool{true, c.needsNames} {
			v := varierFor(c.read, namesRanges)
			largest := slices.Collect(v.Largest(c.seed))
			if len(largest) == 0 || !strings.HasPrefix(largest[0], c.want) {
				t.Errorf("%s, with ranges named: %v: got %.30q", name, namesRanges, largest)
			}
			for _, text := range slices.Concat(largest, v.Thin(c.seed), v.Walk(c.seed, 50), v.Aim(c.seed, 9)) {
				if legal, _ := v.Validate(text); !legal {
					t.Errorf("%s: made the illegal %.60q", name, text)
				}
			}
		}
	}
}

func TestValuesReachTheEndsOfTheirRange(t *testing.T) {
	largest := slices.Collect(varierFor(distinctPoints, true).Largest("5 6 2\n1 1 70\n4 2 9\n"))
	if !slices.ContainsFunc(largest, func(text string) bool { return strings.Count(text, " 1000000000\n") == 300 }) {
		t.Error("no input has every weight at its greatest")
	}
}

func TestWhatHasNoLimitIsNotGrown(t *testing.T) {
	anyWord := func(r *reader) { r.ensure(len(r.line()) == 1) }
	for _, seed := range []string{"abc\n", "7\n"} {
		if grown := slices.Collect(varierFor(anyWord, true).Largest(seed)); grown != nil {
			t.Errorf("%q grew to %d bytes", seed, len(grown[0]))
		}
	}
}

func TestARangeIsFoundWithOrWithoutItsName(t *testing.T) {
	read := func(r *reader) { r.numbers(form.Range{Low: -35, High: 1234567}) }
	for _, namesRanges := range []bool{true, false} {
		if got := varierFor(read, namesRanges).Range(sheet.Parse("7\n"), sheet.Place{}); got != (form.Range{Low: -35, High: 1234567}) {
			t.Errorf("named: %v: got %v", namesRanges, got)
		}
	}
	for text, want := range map[string]int{"10^9": 1e9, "-10^9": -1e9, "2*10^9": 2e9, "-7": -7, "9223372036854775807": Farthest, "5*10^18": Farthest} {
		if got := readBound(text); got != want {
			t.Errorf("%s is read as %d", text, got)
		}
	}
}
