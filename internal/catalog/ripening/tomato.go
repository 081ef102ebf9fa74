// Package ripening is two puzzles of ripening tomatoes: one box, and a stack of them.
// All ripe ones spread at once, so one search that starts from all of them gives
// each tomato its day.
package ripening

import (
	"time"

	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

const (
	unripe = 0
	ripe   = 1
	empty  = -1
)

// Tomato returns the puzzle of one box.
func Tomato() *puzzle.Puzzle {
	f := form.MustParse(`
		M:2..1000 N:2..1000
		grid NxM words 0..1{1..} -1`)
	f.MaxCells = 4000 * 4000
	return complete(f, puzzle.Puzzle{
		Name:   "tomato",
		Origin: puzzle.Origin{Judge: puzzle.Baekjoon, Number: "7576", Title: "토마토"},
		Title:  msg.New("Ripening tomatoes", "토마토"),
		Story: msg.New(
			"Each day, every ripe tomato in a box ripens the unripe ones above, below, left and right of it, all at once. No tomato ripens by itself, and ripeness does not cross an empty cell.",
			"하루가 지날 때마다 상자 안의 익은 토마토가 상하좌우에 있는 안 익은 토마토를 동시에 익힙니다. 토마토는 저절로 익지 않고, 빈 칸 너머로는 영향을 주지 못합니다."),
		Input: msg.New(
			"The columns and then the rows (width first), then the rows of numbers: 1 is ripe, 0 unripe, -1 an empty cell. There is at least one tomato.",
			"첫 줄에 열 수와 행 수(너비가 먼저), 이어서 공백으로 구분한 격자가 옵니다. 1은 익은 토마토, 0은 안 익은 토마토, -1은 빈 칸이고, 토마토는 하나 이상 있습니다."),
		Samples: []puzzle.Sample{
			{Input: "6 4\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 1\n", Output: "8"},
			{Input: "6 4\n0 -1 0 0 0 0\n-1 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 1\n", Output: "-1"},
			{Input: "6 4\n1 -1 0 0 0 0\n0 -1 0 0 0 0\n0 0 0 0 -1 0\n0 0 0 0 -1 1\n", Output: "6"},
			{Input: "5 5\n-1 1 0 0 0\n0 -1 -1 -1 0\n0 -1 -1 -1 0\n0 -1 -1 -1 0\n0 0 0 0 0\n", Output: "14"},
			{Input: "2 2\n1 -1\n-1 1\n", Output: "0"},
		},
		Time:          time.Second,
		MemoryMB:      256,
		Mistakes:      func() []puzzle.Mistake { return mistakes(f) },
		LargestInputs: 7,
	})
}

// complete adds what the two puzzles share.
func complete(f *form.Form, p puzzle.Puzzle) *puzzle.Puzzle {
	p.Output = msg.New("The days until no tomato is unripe: 0 if none is at the start, and -1 if one never ripens.",
		"모두 익을 때까지 걸리는 날수를 출력합니다. 처음부터 모두 익어 있으면 0, 끝내 익지 않는 토마토가 있으면 -1입니다.")
	p.Form = f
	p.Rules = puzzle.EachCase(rightRules())
	p.Look = look()
	p.Recipes = func() []puzzle.Recipe { return recipes(f) }
	p.Quantities = quantities(f)
	p.AnswerNear = corridor(f)
	return puzzle.New(p)
}

func look() trace.Look {
	return trace.Look{
		Symbols: []trace.Symbol{
			{ID: "unripe", Value: unripe, Glyph: "o", Name: msg.New("unripe", "안 익은 토마토"), Sprite: drawn(8, "#b5d98a")},
			{ID: "ripe", Value: ripe, Glyph: "@", Name: msg.New("ripe", "익은 토마토"), Sprite: drawn(10.5, "#e2432b")},
			puzzle.Empty(empty),
		},
		Lasting:   true,
		ClockName: msg.New("day", "지난 일수"),
		WaveName:  msg.New("when each tomato ripens", "익는 날"),
	}
}

// Unripe tomatoes are smaller too, for those who cannot tell red from green.
func drawn(radius float64, colour string) art.Sprite {
	top := 20 - 0.9*radius
	stalk := art.Polygon("#2f7d3f", 19, top+4, 14, top+3, 17, top+1, 18.4, top-3, 20, top-3, 21, top+1, 24, top+3)
	return art.Of(art.Oval(19, 20, radius, 0.9*radius, colour), stalk)
}
