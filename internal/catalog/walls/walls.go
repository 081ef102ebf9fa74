// Package walls gives the tools the wall-breaking maze.
package walls

import (
	"strconv"
	"time"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/fast/wave"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
	library "github.com/gridwave/gridwave/walls"
)

const (
	room   = 0
	wall   = 1
	rubble = 2 // only in a run, as is
	goal   = 3

	maxSide = 100
)

// New returns the puzzle.
func New() *puzzle.Puzzle {
	f := form.MustParse(`
		M:1..100 N:1..100
		grid NxM chars 0 1 first=0 last=0`)
	return puzzle.New(puzzle.Puzzle{
		Name:    "walls",
		Origin:  puzzle.Origin{Judge: puzzle.Baekjoon, Number: "1261", Title: "알고스팟"},
		Aliases: []string{"algospot"},
		Title:   msg.New("Breaking walls", "알고스팟"),
		Story: msg.New(
			"Walk from the top left of a maze to the bottom right, a step up, down, left or right at a time. Rooms are free to enter. A wall can be entered too, by breaking it. The length of the walk does not matter.",
			"미로의 왼쪽 위에서 오른쪽 아래까지 상하좌우로 한 칸씩 움직입니다. 빈 방은 그냥 지나가고, 벽은 부수어야 지나갈 수 있습니다. 경로의 길이는 상관없습니다."),
		Input: msg.New("The columns and then the rows (width first), then the rows without spaces: 0 is a room, 1 a wall. Both corners are 0.",
			"첫 줄에 열 수와 행 수(너비가 먼저), 이어서 공백 없이 격자가 옵니다. 0은 빈 방, 1은 벽이고, 출발 칸과 도착 칸은 0입니다."),
		Output: msg.New("The fewest walls to break.", "부수어야 하는 벽의 최소 개수를 출력합니다."),
		Samples: []puzzle.Sample{
			{Input: "3 3\n011\n111\n110\n", Output: "3"},
			{Input: "4 2\n0001\n1000\n", Output: "0"},
			{Input: "6 6\n001111\n010000\n001111\n110001\n011010\n100010\n", Output: "2"},
		},
		Time:        time.Second,
		MemoryMB:    128,
		NoExtraTime: true,

		Form:           f,
		Rules:          puzzle.EachCase(rightRules()),
		Look:           look(),
		ViewSide:       200,
		Mistakes:       func() []puzzle.Mistake { return mistakes(f) },
		Shapes:         shapes,
		Recipes:        recipes,
		OwnRecipesOnly: true,
		Library:        puzzle.NewLibrary(library.Parse, answer, route),
		Mixups: map[string]msg.Text{"escape": msg.New("A well-known post gives the hedgehog puzzle as 1261, but it is 3055.",
			"고슴도치 문제를 1261번으로 소개한 글이 있지만, 실제로는 3055번입니다.")},
	})
}

func look() trace.Look {
	return trace.Look{
		Symbols: []trace.Symbol{
			{ID: "land", Value: room, Glyph: ".", Name: msg.New("room", "빈 방"), Sprite: art.Land},
			puzzle.Wall(wall),
			{ID: "rubble", Value: rubble, Glyph: "x", Name: msg.New("broken wall", "부순 벽"), Sprite: art.Rubble},
			{ID: "flag", Value: goal, Glyph: "G", Name: msg.New("goal", "도착 칸"), Sprite: art.Flag},
		},
		Kinds:     []trace.Symbol{{ID: "person", Glyph: "@", Name: msg.New("the walker", "사람"), Sprite: art.Person, Trails: true}},
		Lasting:   true,
		ClockName: msg.New("walls broken", "부순 벽"),
		WaveName:  msg.New("fewest walls to get there", "그 칸까지 부수는 벽의 수"),
	}
}

func answer(b *library.Board) string { return strconv.Itoa(b.Solve()) }

// route is that of the library, without a list of its cells.
func route(b *library.Board) any {
	rows, cols := b.Size()
	return wave.Walk(grid.Point{}, wave.BreachMoves(rows, cols, b.Wall))
}
