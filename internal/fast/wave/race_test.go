package wave

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/grid"
)

// A picture is an escape board: S, D, * for water and X for rock.
type picture [][]byte

func (p picture) String() string { return string(bytes.Join(p, []byte("\n"))) }

func (p picture) at(q grid.Point) byte {
	if q.Row < 0 || q.Row >= len(p) || q.Col < 0 || q.Col >= len(p[0]) {
		return 'X'
	}
	return p[q.Row][q.Col]
}

func (p picture) all(symbol byte) (cells []grid.Point) {
	for row := range p {
		for col := range p[row] {
			if p[row][col] == symbol {
				cells = append(cells, grid.Point{Row: row, Col: col})
			}
		}
	}
	return cells
}

// turnByTurn plays as the statement tells it. It returns 0 if there is no escape,
// and the minute at which each cell floods.
func (p picture) turnByTurn() (answer int, floods map[grid.Point]int) {
	floods, seen := map[grid.Point]int{}, map[grid.Point]bool{}
	water, hedgehogs := p.all('*'), p.all('S')
	for _, q := range water {
		floods[q] = 0
	}
	spread := func(from []grid.Point, enter func(grid.Point) bool) (to []grid.Point) {
		for _, q := range from {
			for _, step := range Steps {
				if _, wet := floods[q.Add(step)]; !wet && p.at(q.Add(step)) != 'X' && enter(q.Add(step)) {
					to = append(to, q.Add(step))
				}
			}
		}
		return to
	}
	for minute := 1; len(hedgehogs) > 0 && answer == 0; minute++ {
		water = spread(water, func(q grid.Point) bool {
			if p.at(q) != 'D' {
				floods[q] = minute
			}
			return p.at(q) != 'D'
		})
		hedgehogs = spread(hedgehogs, func(q grid.Point) bool {
			if p.at(q) == 'D' {
				answer = minute
			}
			first := !seen[q]
			seen[q] = true
			return first
		})
	}
	return answer, floods
}

// tryEngines holds each code path, and the routes, to turnByTurn.
func tryEngines(t *testing.T, p picture) {
	tiling, start, den := NewTiling(len(p), len(p[0])), p.all('S')[0], p.all('D')[0]
	open, doors, water := tiling.NewPlane(), tiling.NewPlane(), Sources{Cells: tiling.NewPlane()}
	for _, q := range append(p.all('.'), start) {
		tiling.Put(open, q)
		if q.Manhattan(den) == 1 {
			tiling.Put(doors, q)
		}
	}
	for _, q := range p.all('*') {
		tiling.Put(water.Cells, q)
		water.Bands = slices.Compact(append(water.Bands, q.Row&^7))
	}
	want, floods := p.turnByTurn()

	for _, budget := range []int{math.MaxInt / 8, 0, 3, 20} {
		got, outcome := Aim(tiling, open, start, den, water, budget)
		if outcome == GaveUp && budget > 20 || outcome != GaveUp && (got != want || (outcome == Arrives) != (want > 0)) {
			t.Fatalf("\n%v\naimed with budget %d: %d (%d), want %d", p, budget, got, outcome, want)
		}
	}
	for _, below := range []int{0, crawlBelow, crawlUpTo} { // never, as tuned, whenever it fits
		field := NewHazardArena(tiling, slices.Clone(open), water.Clone())
		field.crawlBelow = below
		field.KeepTrail()
		end, minutes, ok := field.Race(start, doors)
		if ok != (want > 0) || ok && minutes+1 != want {
			t.Fatalf("\n%v\ncrawling below %d: %d %t, want %d", p, below, minutes+1, ok, want)
		}
		if ok {
			checkPath(t, p, field.Path(end, minutes), want, floods)
		}
	}
}

// checkPath wants so many cells, from the start to a door, each entered while it is dry.
func checkPath(t *testing.T, p picture, path []grid.Point, want int, floods map[grid.Point]int) {
	legal := len(path) == want && path[0] == p.all('S')[0] && path[len(path)-1].Manhattan(p.all('D')[0]) == 1
	for minute := 1; legal && minute < len(path); minute++ {
		q := path[minute]
		flooded, wet := floods[q]
		legal = q.Manhattan(path[minute-1]) == 1 && p.at(q) == '.' && (!wet || flooded > minute)
	}
	if !legal {
		t.Fatalf("\n%v\nillegal path %v", p, path)
	}
}

func blank(rows, cols int) (p picture, cells []byte) {
	cells = bytes.Repeat([]byte{'.'}, rows*cols)
	return slices.Collect(slices.Chunk(cells, cols)), cells
}

func TestEveryBoardUpTo3x3(t *testing.T) {
	for size := 1; size < 9; size++ {
		p, cells := blank(1+size/3, 1+size%3)
		var fill func(cell int, left string)
		fill = func(cell int, left string) {
			if cell == len(cells) && left == "" {
				tryEngines(t, p)
			} else if cell < len(cells) {
				for _, cells[cell] = range []byte(".X*" + left) {
					fill(cell+1, strings.ReplaceAll(left, string(cells[cell]), ""))
				}
			}
		}
		fill(0, "SD")
	}
}

func TestRandomBoardsAcrossTileEdges(t *testing.T) {
	rng, escapes := rand.New(rand.NewPCG(1, 2)), 0
	sides := []int{1, 2, 7, 8, 9, 15, 16, 17, 24, 33, 63, 64, 65, 130}
	for range 1200 {
		p, cells := blank(sides[rng.IntN(len(sides))], sides[1+rng.IntN(len(sides)-1)])
		for range rng.IntN(len(cells)/2 + 1) {
			cells[rng.IntN(len(cells))] = 'X'
		}
		for range rng.IntN(4) {
			cells[rng.IntN(len(cells))] = '*'
		}
		start := rng.IntN(len(cells))
		cells[start], cells[(start+1+rng.IntN(len(cells)-1))%len(cells)] = 'S', 'D'
		tryEngines(t, p)
		if answer, _ := p.turnByTurn(); answer > 0 {
			escapes++
		}
	}
	if escapes < 300 {
		t.Errorf("only %d boards had an escape", escapes)
	}
}

func TestDensePlaneIsEmptyAndWhole(t *testing.T) {
	for _, tiles := range []int{1, 196_607, 196_608, 262_145, 600_000} {
		if plane := DensePlane(tiles); len(plane) != tiles || slices.Max(plane) != 0 {
			t.Errorf("%d tiles: got %d", tiles, len(plane))
		}
	}
}
