// Package shark gives the tools the baby shark.
package shark

import (
	"slices"
	"strconv"
	"time"

	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
	library "github.com/gridwave/gridwave/shark"
)

const (
	empty   = 0
	biggest = 6
	marker  = 9
	maxSide = 20
)

// New returns the puzzle.
func New() *puzzle.Puzzle {
	return puzzle.New(puzzle.Puzzle{
		Name:    "shark",
		Origin:  puzzle.Origin{Judge: puzzle.Baekjoon, Number: "16236", Title: "아기 상어"},
		Aliases: []string{"baby-shark"},
		Title:   msg.New("Baby shark", "아기 상어"),
		Story: msg.New(
			"A shark of size 2 swims one cell a second. Bigger fish block it, it swims through fish of its own size, and it eats smaller ones. It always goes to the edible fish with the shortest path; of several, the topmost, and then the leftmost. After as many meals as its size it grows by one, and the count starts again. It can outgrow 9: the 9 only marks an empty cell.",
			"크기가 2인 상어가 1초에 한 칸씩 헤엄칩니다. 자기보다 큰 물고기는 지나갈 수 없고, 크기가 같으면 지나가기만 하며, 작으면 먹습니다. 먹을 수 있는 물고기 중 경로가 가장 짧은 것을 고르고, 여럿이면 가장 위, 그중에서도 가장 왼쪽으로 갑니다. 자기 크기만큼 먹으면 크기가 1 커지고 먹은 수는 다시 0부터 셉니다. 9는 출발 위치를 나타낼 뿐이고, 상어는 9보다 커질 수 있습니다."),
		Input: msg.New("N, then N rows of N numbers: 0 is empty, 1 to 6 a fish of that size. There is one 9, the shark.",
			"첫 줄에 N, 이어서 N개의 줄에 수가 N개씩 옵니다. 0은 빈 칸, 1~6은 그 크기의 물고기이고, 상어 9가 하나 있습니다."),
		Output: msg.New("The time at which no edible fish can be reached any more.", "더 이상 먹으러 갈 물고기가 없어지는 시각(초)을 출력합니다."),
		Samples: []puzzle.Sample{
			{Input: "3\n0 0 0\n0 0 0\n0 9 0\n", Output: "0"},
			{Input: "3\n0 0 1\n0 0 0\n0 9 0\n", Output: "3"},
			{Input: "4\n4 3 2 1\n0 0 0 0\n0 0 9 0\n1 2 3 4\n", Output: "14"},
			{Input: "6\n5 4 3 2 3 4\n4 3 2 3 4 5\n3 2 9 5 6 6\n2 1 2 3 4 5\n3 2 1 6 5 4\n6 6 6 6 6 6\n", Output: "60"},
			{Input: "6\n6 0 6 0 6 1\n0 0 0 0 0 2\n2 3 4 5 6 6\n0 0 0 0 0 2\n0 2 0 0 0 0\n3 9 3 0 0 1\n", Output: "48"},
			{Input: "6\n1 1 1 1 1 1\n2 2 6 2 2 3\n2 2 5 2 2 3\n2 2 2 4 6 3\n0 0 0 0 0 6\n0 0 0 0 0 9\n", Output: "39"},
		},
		Time:     2 * time.Second,
		MemoryMB: 512,

		Form: form.MustParse(`
			N:2..20
			grid NxN words 0..6 9{1}`),
		Rules:          puzzle.EachCase(rightRules()),
		Look:           look(),
		ViewSide:       100,
		Mistakes:       mistakes,
		Shapes:         shapes,
		Recipes:        recipes,
		OwnRecipesOnly: true,
		Quantities:     quantities(),
		Library:        puzzle.NewLibrary(library.Parse, answer, route),
	})
}

func look() trace.Look {
	// In a terminal a 9 would be lost among the fish.
	itsSize := msg.New("size", "크기")
	hunter := trace.Symbol{ID: "shark", Value: marker, Glyph: "@", Name: msg.New("the shark", "상어"), BadgeName: itsSize, Sprite: drawShark, Trails: true}
	symbols := []trace.Symbol{{ID: "sea", Value: empty, Glyph: ".", Name: msg.New("empty", "빈 칸"), Sprite: art.Sea}}
	for size := 1; size <= biggest; size++ {
		draw := func() art.Drawing { return drawFish(size) }
		symbols = append(symbols, trace.Symbol{ID: "fish", Value: form.Cell(size), Badge: size, Name: msg.New("fish", "물고기"), BadgeName: itsSize, Sprite: draw})
	}
	return trace.Look{
		Symbols:   append(symbols, hunter),
		Kinds:     []trace.Symbol{hunter},
		ClockName: msg.New("seconds", "시간(초)"),
		WaveName:  msg.New("distance from the shark", "상어로부터의 거리"),
	}
}

func answer(b *library.Board) string { return strconv.FormatInt(b.Solve(), 10) }

func route(b *library.Board) any {
	return puzzle.Objects(b.Route(), func(meal library.Meal) puzzle.Object {
		return puzzle.Object{
			{Key: "time", Value: meal.Time},
			{Key: "cell", Value: meal.Cell},
			{Key: "fish", Value: meal.Fish},
			{Key: "shark", Value: meal.Shark},
			{Key: "path", Value: slices.Values(meal.Path)},
		}
	})
}
