package knight

import (
	"slices"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func mistakes() []puzzle.Mistake {
	widened := func(lines int) puzzle.Misreading {
		return func(b *form.Board) *form.Board { return boardOf(b.Rows+lines, b.Points["from"][0], b.Points["to"][0]) }
	}
	common := search.MistakesOf(rightRules())
	wrong := common.WrongDirection()
	wrong.Models = common.Moving(mistyped()...)
	return []puzzle.Mistake{{
		ID:     "start-is-goal-missed",
		Title:  msg.New("The case in which the start is the goal is missed", "출발 칸이 곧 목표 칸인 경우를 놓칩니다"),
		Why:    msg.New("The answer is then 0, but the program tests only the cells that it moves to, and never the start.", "이때 답은 0인데, 새로 가는 칸만 검사하면 출발 칸은 검사하지 않게 됩니다."),
		Hint:   msg.New("Test for the goal as a cell leaves the queue, or before the search.", "큐에서 꺼낼 때 목표 칸인지 검사하거나, 탐색 전에 따로 확인하세요."),
		Models: []puzzle.Model{puzzle.Misprinting(rightRules(), func(b *form.Board) bool { return startOf(b) == goalOf(b) })},
	}, {
		ID:     "bound-too-far",
		Title:  msg.New("The bounds test lets a move leave the board", "범위 검사가 격자 밖의 칸을 허용합니다"),
		Why:    msg.New("In a corner or on a small board, a cell past the last row or column gives a false shortcut.", "구석이나 작은 격자에서는 마지막 행이나 열 너머의 칸이 지름길이 됩니다."),
		Hint:   msg.New("Test index < side, with this case's side. Do not use <=, or the size of the array.", "인덱스 < 이번 케이스의 한 변인지 검사하세요. <=를 쓰거나 배열 크기와 비교하면 안 됩니다."),
		Models: puzzle.Misreads(rightRules(), widened(1), widened(minSide)),
	}, {
		ID:     "queue-kept",
		Title:  msg.New("The queue of an earlier case is not emptied", "이전 케이스의 큐를 비우지 않습니다"),
		Why:    msg.New("A search that stops at the goal leaves cells in it, and the next case starts from those too.", "목표 칸에서 탐색을 멈추면 큐에 칸이 남고, 다음 케이스가 그 칸들에서도 출발합니다."),
		Hint:   msg.New("Make a new queue for each case.", "케이스마다 큐를 새로 만드세요."),
		Models: []puzzle.Model{keepingQueue()},
	}, {
		ID:     "goal-coordinates-swapped",
		Title:  msg.New("The start and the goal are read in different orders", "출발 칸과 목표 칸의 좌표 순서가 서로 다릅니다"),
		Why:    msg.New("That mirrors the goal across the diagonal, which goes unnoticed as long as the start lies on the diagonal.", "목표 칸이 대각선을 기준으로 뒤집히는데, 출발 칸이 대각선 위에 있으면 티가 나지 않습니다."),
		Hint:   msg.New("Use both pairs as row and column, or both as column and row.", "두 좌표를 모두 (행, 열)로 쓰거나 모두 (열, 행)으로 쓰세요."),
		Models: puzzle.Misreads(rightRules(), puzzle.Transposing("to")),
	}, {
		ID:     "cells-not-steps",
		Title:  msg.New("Cells are counted, not steps", "이동 횟수가 아니라 칸을 셉니다"),
		Why:    msg.New("Standing on the start is not a move.", "출발 칸에 서 있는 것은 이동이 아닙니다."),
		Hint:   msg.New("If you give the start a distance of 1 to mark it as visited, subtract 1 at the end.", "방문 표시를 겸해 출발 칸의 거리를 1로 두었다면 마지막에 1을 빼세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.firstMove = 1 }),
	},
		common.MissingDirection(), wrong, common.NegativeIndex(), common.BoundOffByOne(), common.VisitedKept(),
		common.DepthFirst(jumps), common.NoMarks(), common.MarkedWhenPopped(),
	}
}

// keepingQueue stops as the goal leaves the queue. What is still in it starts the
// next search too, at distance 0.
func keepingQueue() puzzle.Model {
	return puzzle.Remembering(func() puzzle.Player {
		var left []grid.Point
		g := rightRules()
		g.explore = func(s *search.Search, b *form.Board) *search.Wave {
			var starts []int
			for _, p := range left {
				if b.Inside(p) && b.Cell(p) != startOf(b) {
					starts = append(starts, b.Cell(p))
				}
			}
			stopped := false
			w := s.Explore(s.Flat(b, func(from, _ int) bool {
				stopped = stopped || from == goalOf(b)
				return !stopped
			}), append(starts, startOf(b))...)
			w.End = goalOf(b)
			left = nil
			order := w.Order()
			for _, cell := range order[slices.Index(order, w.End)+1:] {
				left = append(left, b.Point(cell))
			}
			return w
		}
		return g
	})
}

// mistyped returns the lists of jumps in which one has a 1 for its 2, or a 2 for its 1.
func mistyped() (lists []form.Moves) {
	for i, jump := range jumps {
		sign := grid.Point{Row: max(-1, min(jump.Row, 1)), Col: max(-1, min(jump.Col, 1))}
		for _, wrong := range []grid.Point{sign, sign.Add(sign)} {
			lists = append(lists, slices.Replace(slices.Clone(jumps), i, i+1, wrong))
		}
	}
	return lists
}
