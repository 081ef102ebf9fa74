package catalog

import (
	"embed"
	"slices"
	"sync"

	"github.com/gridwave/gridwave/internal/catalog/bridge"
	"github.com/gridwave/gridwave/internal/catalog/cabbage"
	"github.com/gridwave/gridwave/internal/catalog/cctv"
	"github.com/gridwave/gridwave/internal/catalog/cheese"
	"github.com/gridwave/gridwave/internal/catalog/chicken"
	"github.com/gridwave/gridwave/internal/catalog/colors"
	"github.com/gridwave/gridwave/internal/catalog/dice"
	"github.com/gridwave/gridwave/internal/catalog/downhill"
	"github.com/gridwave/gridwave/internal/catalog/dust"
	"github.com/gridwave/gridwave/internal/catalog/houses"
	"github.com/gridwave/gridwave/internal/catalog/iceberg"
	"github.com/gridwave/gridwave/internal/catalog/islands"
	"github.com/gridwave/gridwave/internal/catalog/knight"
	"github.com/gridwave/gridwave/internal/catalog/lab"
	"github.com/gridwave/gridwave/internal/catalog/letters"
	"github.com/gridwave/gridwave/internal/catalog/lever"
	"github.com/gridwave/gridwave/internal/catalog/marbles"
	"github.com/gridwave/gridwave/internal/catalog/maze"
	"github.com/gridwave/gridwave/internal/catalog/merge"
	"github.com/gridwave/gridwave/internal/catalog/migration"
	"github.com/gridwave/gridwave/internal/catalog/monkey"
	"github.com/gridwave/gridwave/internal/catalog/paper"
	"github.com/gridwave/gridwave/internal/catalog/pipe"
	"github.com/gridwave/gridwave/internal/catalog/puyo"
	"github.com/gridwave/gridwave/internal/catalog/races"
	"github.com/gridwave/gridwave/internal/catalog/raceway"
	"github.com/gridwave/gridwave/internal/catalog/rain"
	"github.com/gridwave/gridwave/internal/catalog/rations"
	"github.com/gridwave/gridwave/internal/catalog/ricochet"
	"github.com/gridwave/gridwave/internal/catalog/ripening"
	"github.com/gridwave/gridwave/internal/catalog/robot"
	"github.com/gridwave/gridwave/internal/catalog/shark"
	"github.com/gridwave/gridwave/internal/catalog/smash"
	"github.com/gridwave/gridwave/internal/catalog/snake"
	"github.com/gridwave/gridwave/internal/catalog/taxi"
	"github.com/gridwave/gridwave/internal/catalog/tetromino"
	"github.com/gridwave/gridwave/internal/catalog/treasure"
	"github.com/gridwave/gridwave/internal/catalog/trees"
	"github.com/gridwave/gridwave/internal/catalog/virus"
	"github.com/gridwave/gridwave/internal/catalog/walls"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// A Family is puzzles that one technique solves.
type Family struct {
	Title   msg.Text
	entries []entry
}

// Families are the list. Being in it is all it takes to reach every command, the
// editor and the conformance tests.
var Families = []Family{
	{msg.New("Races against a flood or a fire", "물이나 불을 피해 달아나기"), []entry{
		lazily("escape", races.Escape),
		lazily("fire", races.Fire),
		lazily("building", races.Building),
		lazily("monsters", races.Monsters),
	}},
	{msg.New("The nearest target", "가장 가까운 목표 찾기"), []entry{
		lazily("shark", shark.New),
		lazily("taxi", taxi.New),
	}},
	{msg.New("Shortest paths", "최단 거리"), []entry{
		lazily("maze", maze.New),
		lazily("tomato", ripening.Tomato),
		lazily("crates", ripening.Crates),
		lazily("knight", knight.New),
		lazily("treasure", treasure.New),
		lazily("bridge", bridge.New),
		lazily("walls", walls.New),
		lazily("camp", maze.Camp),
		lazily("lever", lever.New),
		lazily("ricochet", ricochet.New),
	}},
	{msg.New("Flood fill", "영역 세기"), []entry{
		lazily("houses", houses.New),
		lazily("cabbage", cabbage.New),
		lazily("islands", islands.New),
		lazily("paper", paper.New),
		lazily("colors", colors.New),
		lazily("rain", rain.New),
		lazily("rations", rations.New),
	}},
	{msg.New("Regions that change", "변해 가는 영역"), []entry{
		lazily("iceberg", iceberg.New),
		lazily("cheese", cheese.New),
		lazily("migration", migration.New),
		lazily("puyo", puyo.New),
	}},
	{msg.New("Searches with a state", "상태가 있는 탐색"), []entry{
		lazily("smash", smash.New),
		lazily("monkey", monkey.New),
		lazily("marbles", marbles.New),
		lazily("raceway", raceway.New),
	}},
	{msg.New("Brute force", "완전 탐색"), []entry{
		lazily("lab", lab.New),
		lazily("virus", virus.New),
		lazily("chicken", chicken.New),
		lazily("cctv", cctv.New),
		lazily("tetromino", tetromino.New),
		lazily("merge", merge.New),
		lazily("letters", letters.New),
	}},
	{msg.New("Simulation", "시뮬레이션"), []entry{
		lazily("snake", snake.New),
		lazily("robot", robot.New),
		lazily("dust", dust.New),
		lazily("dice", dice.New),
		lazily("trees", trees.New),
	}},
	{msg.New("Counting paths", "경로의 수 세기"), []entry{
		lazily("downhill", downhill.New),
		lazily("pipe", pipe.New),
	}},
}

// An entry builds its puzzle when it is first wanted, so that a command's start
// does not grow with the list.
type entry struct {
	name   string
	puzzle func() *puzzle.Puzzle
}

func lazily(name string, build func() *puzzle.Puzzle) entry {
	return entry{name, sync.OnceValue(func() *puzzle.Puzzle {
		p := build()
		// The races have no file here: they share one solution, and have set it already.
		if solution, err := solutions.ReadFile("solutions/" + name + ".cpp"); err == nil {
			p.Solution = string(solution)
		}
		return p
	})}
}

// solutions are those of exported packages, by the puzzle's name.
//
//go:embed solutions/*.cpp
var solutions embed.FS

// entries yields those of all families.
func entries(yield func(entry) bool) {
	for _, family := range Families {
		for _, e := range family.entries {
			if !yield(e) {
				return
			}
		}
	}
}

// Puzzles returns those of the family.
func (f Family) Puzzles() (puzzles []*puzzle.Puzzle) {
	for _, e := range f.entries {
		puzzles = append(puzzles, e.puzzle())
	}
	return puzzles
}

// FamilyOf returns the title of a puzzle's family, or nothing if it is not listed.
func FamilyOf(p *puzzle.Puzzle) msg.Text {
	for _, family := range Families {
		if slices.Contains(family.Puzzles(), p) {
			return family.Title
		}
	}
	return msg.Text{}
}

// All returns the puzzles, family by family.
func All() (puzzles []*puzzle.Puzzle) {
	for _, family := range Families {
		puzzles = append(puzzles, family.Puzzles()...)
	}
	return puzzles
}
