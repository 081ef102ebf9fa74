package merge

import (
	"slices"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

func mistakes() []puzzle.Mistake {
	// sliding changes the slider of these ways, or with none given of all.
	sliding := func(wrong slider, ways ...grid.Point) func(*rules) {
		return func(g *rules) {
			g.slider = func(way grid.Point) slider {
				if ways == nil || slices.Contains(ways, way) {
					return wrong
				}
				return slide
			}
		}
	}
	missing := search.MistakesOf(rightRules()).MissingDirection()
	return []puzzle.Mistake{{
		ID:     "tile-merges-twice",
		Title:  msg.New("A merged tile merges again in the same move", "합쳐진 블록이 같은 이동에서 또 합쳐집니다"),
		Why:    msg.New("2 2 4 slides left to 4 4, not to 8.", "2 2 4를 왼쪽으로 밀면 8이 아니라 4 4가 됩니다."),
		Hint:   msg.New("After a merge, go on to the next place, or mark the new tile.", "합친 뒤에는 다음 자리로 넘어가거나, 합쳐진 블록에 표시를 해 두세요."),
		Models: puzzle.Vary(rightRules(), sliding(stacking(1)), sliding(stacking(maxSide))),
	}, {
		ID:     "one-merge-per-line",
		Title:  msg.New("Only one pair in a line merges", "한 줄에서 한 쌍만 합칩니다"),
		Why:    msg.New("2 2 4 4 slides left to 4 8.", "2 2 4 4를 왼쪽으로 밀면 4 8이 되어야 합니다."),
		Hint:   msg.New("Keep the \"merged\" flag for a tile, not for the whole line.", "합쳐졌다는 표시는 줄 전체가 아니라 블록마다 따로 두세요."),
		Models: puzzle.Vary(rightRules(), sliding(mergeOnce)),
	}, {
		ID:     "merges-from-wrong-end",
		Title:  msg.New("Tiles merge from the wrong end of a line", "미는 방향의 반대쪽부터 합칩니다"),
		Why:    msg.New("2 2 2 slides right to 2 4, not to 4 2.", "2 2 2를 오른쪽으로 밀면 4 2가 아니라 2 4가 됩니다."),
		Hint:   msg.New("For right and down, run the loop from the last index.", "오른쪽과 아래로 밀 때는 마지막 인덱스부터 처리하세요."),
		Models: puzzle.Vary(rightRules(), sliding(mergeFromEnd, form.Right, form.Down), sliding(mergeFromEnd)),
	}, {
		ID:     "gap-prevents-merge",
		Title:  msg.New("Tiles with a gap between them do not merge", "사이에 빈 칸이 있는 블록을 합치지 않습니다"),
		Why:    msg.New("2 0 2 slides left to 4 in one move.", "2 0 2를 왼쪽으로 밀면 한 번에 4가 됩니다."),
		Hint:   msg.New("Take the empty cells out of the line first, and then merge.", "줄에서 빈 칸을 먼저 없앤 다음에 합치세요."),
		Models: puzzle.Vary(rightRules(), sliding(mergeThenClose)),
	}, {
		ID:     "merge-leaves-gap",
		Title:  msg.New("A merge leaves a gap in its line", "합친 자리에 빈 칸이 남습니다"),
		Why:    msg.New("2 2 8 slides left to 4 8 0, not to 4 0 8.", "2 2 8을 왼쪽으로 밀면 4 0 8이 아니라 4 8 0이 됩니다."),
		Hint:   msg.New("Close the gaps again after merging.", "합친 뒤에 블록을 한 번 더 끝까지 미세요."),
		Models: puzzle.Vary(rightRules(), sliding(closeThenMerge)),
	}, {
		ID:    "board-not-restored",
		Title: msg.New("The board is not restored between tries", "다음 시도 전에 격자를 되돌리지 않습니다"),
		Why:   msg.New("A move is never taken back, so the next try starts from what the last one left.", "이동을 되돌리지 않아서, 다음 경우가 앞 경우의 결과에서 시작합니다."),
		Hint:  msg.New("Copy the board for each try, row by row: board[:] shares the rows.", "경우마다 격자를 행 단위로 복사하세요. board[:]는 행을 그대로 공유합니다."),
		Models: search.InEveryOrder(rightRules(), func(g *rules) {
			g.explore = func(g *game, cells []form.Cell) { g.tryOnOneBoard(slices.Clone(cells), g.turns) }
		}),
	}, {
		ID:     "wrong-number-of-moves",
		Title:  msg.New("Four or six moves are made, not five", "다섯 번이 아니라 네 번이나 여섯 번 움직입니다"),
		Why:    msg.New("The recursion ends one level too soon or too late.", "재귀가 한 단계 일찍 또는 늦게 끝납니다."),
		Hint:   msg.New("Counting from 0, stop when the count is 5.", "0부터 센다면 횟수가 5일 때 멈추세요."),
		Models: puzzle.Vary(rightRules(), puzzle.Each([]int{maxMoves - 1, maxMoves + 1}, func(g *rules, turns int) { g.turns = turns })...),
	}, {
		ID:     "only-merged-tiles-count",
		Title:  msg.New("Only tiles that a merge makes count for the answer", "합쳐서 만든 블록만 답의 후보로 봅니다"),
		Why:    msg.New("The largest tile may be there from the start, and never merge.", "처음부터 있던 블록이 한 번도 합쳐지지 않은 채 가장 클 수도 있습니다."),
		Hint:   msg.New("Start the answer at the largest tile of the input.", "답을 입력의 가장 큰 블록으로 초기화하세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.start = func([]form.Cell) form.Cell { return empty } }),
	}, {
		ID:     "stuck-board-missed",
		Title:  msg.New("A board on which nothing can move is missed", "아무것도 움직이지 않는 격자를 놓칩니다"),
		Why:    msg.New("Moves that change nothing are skipped, so the search never reaches the depth at which it updates the answer.", "변화가 없는 이동을 건너뛰다 보니, 답을 갱신하는 깊이까지 가지 못합니다."),
		Hint:   msg.New("Update the answer at every depth, not only after five moves.", "다섯 번 움직인 뒤에만이 아니라 모든 깊이에서 답을 갱신하세요."),
		Models: []puzzle.Model{puzzle.Misprinting(rightRules(), isStuck)},
	}, missing}
}

func isStuck(b *form.Board) bool {
	g, after := rightRules().newGame(b), make([]form.Cell, b.Area())
	return !slices.ContainsFunc(g.Moves, func(way grid.Point) bool {
		g.move(b.Cells, after, way)
		return !slices.Equal(b.Cells, after)
	})
}

func (g *game) tryOnOneBoard(cells []form.Cell, turns int) {
	if turns == 0 {
		return
	}
	for _, way := range g.Moves {
		g.route = append(g.route, way)
		g.note(g.move(cells, cells, way))
		g.tryOnOneBoard(cells, turns-1)
	}
}

// closeGaps moves the tiles to the start of a line, and returns them.
func closeGaps(line []form.Cell) []form.Cell {
	return slices.DeleteFunc(line, func(tile form.Cell) bool { return tile == empty })
}

// mergePairs merges up to so many pairs of neighbours, and moves nothing.
func mergePairs(line []form.Cell, pairs int) (made form.Cell) {
	for i := 1; i < len(line) && pairs > 0; i++ {
		if line[i] != empty && line[i] == line[i-1] {
			line[i-1], line[i] = 2*line[i], empty
			made = max(made, line[i-1])
			pairs--
		}
	}
	return made
}

func mergeOnce(line []form.Cell) form.Cell {
	made := mergePairs(closeGaps(line), 1)
	closeGaps(line)
	return made
}

func mergeThenClose(line []form.Cell) form.Cell {
	made := mergePairs(line, len(line))
	closeGaps(line)
	return made
}

func closeThenMerge(line []form.Cell) form.Cell { return mergePairs(closeGaps(line), len(line)) }

func mergeFromEnd(line []form.Cell) form.Cell {
	slices.Reverse(line)
	made := slide(line)
	slices.Reverse(closeGaps(line))
	return made
}

// stacking lets each tile that lands merge up to so many times, with any tile before it.
func stacking(merges int) slider {
	return func(line []form.Cell) (made form.Cell) {
		landed := 0
		for i, tile := range closeGaps(line) {
			line[i] = empty
			for n := 0; n < merges && landed > 0 && line[landed-1] == tile; n++ {
				landed--
				line[landed] = empty
				tile *= 2
				made = max(made, tile)
			}
			line[landed] = tile
			landed++
		}
		return made
	}
}

// routeToShow is the best route. If a mistake has lost a better one that it could have
// tried, that shows more: where it goes wrong.
func (g *game) routeToShow(b *form.Board) form.Moves {
	right := rightRules().search(b)
	lacks := func(way grid.Point) bool { return !slices.Contains(g.Moves, way) }
	if right.largest <= g.largest || len(right.best) > g.turns || slices.ContainsFunc(right.best, lacks) {
		return g.best
	}
	replay, cells := g.newGame(b), slices.Clone(b.Cells)
	for _, way := range right.best {
		if replay.move(cells, cells, way) > g.largest { // so the search never tried it
			return g.best
		}
	}
	return right.best
}

// pointOutFault marks the first cell that the rules would have left otherwise.
func pointOutFault(before []form.Cell, after *form.Board, way grid.Point, rec *trace.Recorder) {
	right := make([]form.Cell, len(before))
	rightRules().newGame(after).move(before, right, way)
	for cell, tile := range right {
		if tile != after.Cells[cell] {
			rec.Mark(cell, trace.Chosen)
			rec.SayAt(cell, msg.New("By the rules, ({0}, {1}) would be {2}.", "규칙대로라면 ({0}, {1})의 값은 {2}입니다."), int(tile))
			return
		}
	}
}
