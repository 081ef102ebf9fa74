package ripening

import (
	"strconv"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/trace"
)

// A climb is a move to another layer.
type climb = search.Place

var above, below = climb{Layer: 1}, climb{Layer: -1}

// rules are the parts of the search. A mistake replaces one of them.
type rules struct {
	search.Search
	climbs   func(*form.Board) []climb
	ripens   func(b *form.Board, cell int) bool // whether ripeness enters it
	awaited  func(b *form.Board, cell int) bool // whether it must be reached
	firstDay int
}

func rightRules() rules {
	return rules{
		Search:  search.Search{Moves: form.FourWays},
		climbs:  func(*form.Board) []climb { return []climb{above, below} },
		ripens:  isUnripe,
		awaited: isUnripe,
	}
}

func isUnripe(b *form.Board, cell int) bool { return b.Cells[cell] == unripe }

func (g rules) space(b *form.Board) search.Space {
	var moves []search.Place
	for _, move := range g.Moves {
		moves = append(moves, search.Place{Point: move})
	}
	if b.Layers > 1 {
		moves = append(moves, g.climbs(b)...)
	}
	return search.Space{Board: b, Layers: b.Layers, Next: func(from search.Place, places []search.Place) []search.Place {
		for _, move := range moves {
			layer := from.Layer + move.Layer
			to, ok := g.Step(b, from.Point, move.Point)
			if ok && 0 <= layer && layer < b.Layers && g.ripens(b, layer*b.Rows*b.Cols+search.Cell(b, to)) {
				places = append(places, search.Place{Point: to, Layer: layer})
			}
		}
		return places
	}}
}

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	w := g.ExploreAll(g.space(b), ripe)
	last := max(w.Farthest(), 0)
	if rec != nil {
		tellDays(w, rec)
	}
	left := 0
	for cell, day := range w.Distance {
		if day != search.Never || !g.awaited(b, cell) {
			continue
		}
		if left == 0 {
			rec.Begin(last)
		}
		rec.Mark(cell, trace.Refused)
		left++
	}
	if left > 0 {
		rec.Say(msg.New("Nothing more can ripen. Cells that are never reached: {0}.", "더는 익을 토마토가 없는데, 끝내 닿지 못한 칸이 {0}개 남았습니다."), left)
		return "-1"
	}
	rec.Begin(last + g.firstDay)
	rec.Say(msg.New("No tomato is left to ripen. Days counted: {0}.", "더 익을 토마토가 없습니다. 걸린 날은 {0}일입니다."), last+g.firstDay)
	return strconv.Itoa(last + g.firstDay)
}

func tellDays(w *search.Wave, rec *trace.Recorder) {
	b := w.Board
	rec.Show(0, b)
	rec.Say(msg.New("Start: {0} ripe and {1} unripe.", "시작: 익은 토마토가 {0}개, 안 익은 토마토가 {1}개입니다."), len(b.All(ripe)), len(b.All(unripe)))
	for day, cells := range w.Rings() {
		if day > 0 {
			rec.Begin(day)
			rec.Say(msg.New("Day {0}. Tomatoes that ripen: {1}.", "{0}일째: {1}개가 새로 익습니다."), day, len(cells))
		}
		rec.PaintAll(cells, ripe)
		rec.ReachAll(cells, day)
	}
}
