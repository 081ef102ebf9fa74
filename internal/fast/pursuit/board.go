// Package pursuit is the engine behind escape, fire, building and monsters: a
// runner and a spreading hazard move in turns, and the hazard wins ties. The
// four differ in their symbols and in where the runner is safe.
package pursuit

import (
	"io"
	"math"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/fast/pack"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/scan"
)

// Floor is the symbol of an empty cell in every race.
const Floor = '.'

// A Kind is one of the races.
type Kind struct {
	Wall, Hazard, Runner byte
	Den                  byte // 0 if the goal is the border
	RunnerName           msg.Text
	LastStep             int  // the steps from a goal cell to safety: into the den, or off the board
	WidthFirst           bool // in the header
	Cases                bool // a count, then that many boards
}

// The four races.
var (
	Escape   = &Kind{Wall: 'X', Hazard: '*', Runner: 'S', Den: 'D', LastStep: 1, RunnerName: msg.Text{En: "the hedgehog", Ko: "고슴도치"}}
	Fire     = &Kind{Wall: '#', Hazard: 'F', Runner: 'J', LastStep: 1, RunnerName: person}
	Building = &Kind{Wall: '#', Hazard: '*', Runner: '@', LastStep: 1, RunnerName: person, WidthFirst: true, Cases: true}
	Monsters = &Kind{Wall: '#', Hazard: 'M', Runner: 'A', RunnerName: person}

	person = msg.Text{En: "the runner", Ko: "사람"}
)

// A Board is one race, ready to be played.
type Board struct {
	pack.Terrain
	Kind *Kind
}

func (k *Kind) layout(rows, cols int) scan.Layout {
	markers := []scan.Marker{{Symbol: k.Runner, On: Floor, Name: k.RunnerName}}
	if k.Den != 0 {
		markers = append(markers, scan.Marker{Symbol: k.Den, On: k.Wall, Name: msg.New("the den", "굴")})
	}
	return scan.Layout{
		Rows: rows, Cols: cols, Symbols: string([]byte{Floor, k.Wall, k.Hazard}),
		Markers: markers, WidthFirst: k.WidthFirst,
	}
}

// Each reads an input and hands over its boards one by one, so that only one
// need be in memory. An error may follow boards that were fine.
func (k *Kind) Each(src io.Reader, use func(*Board) error) error {
	r := scan.NewReader(src)
	r.SkipTitle(k.layout(0, 0).Alphabet())
	cases := 1
	if k.Cases {
		header, err := r.Numbers(msg.New("the first line", "케이스 수를 적은 줄"), scan.Number{Name: msg.New("cases", "케이스 수"), Min: 1, Max: math.MaxInt32})
		if err != nil {
			return err
		}
		cases = header[0]
	}
	for left := cases; left > 0; left-- {
		rows, cols, err := r.Size(k.WidthFirst)
		if err != nil {
			return err
		}
		b, err := k.read(r, rows, cols, left == 1)
		if err == nil {
			err = use(b)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Parse reads an input of one board.
func (k *Kind) Parse(src io.Reader) (board *Board, err error) {
	err = k.Each(src, func(b *Board) error {
		board = b
		return nil
	})
	return board, err
}

// New returns the board with these rows.
func (k *Kind) New(rows []string) (*Board, error) {
	r, height, width := scan.FromRows(rows)
	return k.read(r, height, width, true)
}

func (k *Kind) read(r *scan.Reader, rows, cols int, last bool) (*Board, error) {
	terrain, err := pack.ReadTerrain(r, k.layout(rows, cols))
	if err == nil && last {
		err = r.End()
	}
	if err != nil {
		return nil, err
	}
	return &Board{terrain, k}, nil
}

// Start returns the runner's first cell.
func (b *Board) Start() grid.Point { return b.Markers[0] }
func (b *Board) den() grid.Point   { return b.Markers[1] }
