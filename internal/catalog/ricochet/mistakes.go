package ricochet

import (
	"slices"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func mistakes(f *form.Form) []puzzle.Mistake {
	common := search.MistakesOf(rightRules())
	return []puzzle.Mistake{{
		ID:     "goal-in-passing",
		Title:  msg.New("Sliding across the goal counts as reaching it", "목표 칸을 지나치기만 해도 도착으로 봅니다"),
		Why:    msg.New("The goal does not stop the robot. Only an obstacle or the edge does.", "목표 칸은 로봇을 세우지 못합니다. 로봇은 장애물이나 가장자리에서만 멈춥니다."),
		Hint:   msg.New("Test for G after the slide has ended, not inside its loop.", "G인지는 미끄러지는 반복문 안이 아니라, 멈춘 뒤에 검사하세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.stopsOn = goal }),
	}, {
		ID:     "start-blocks",
		Title:  msg.New("The robot's first cell stops a slide", "로봇의 처음 칸이 장애물처럼 길을 막습니다"),
		Why:    msg.New("Once the robot has left, that cell is as empty as any other.", "로봇이 떠난 뒤에는 그 칸도 보통의 빈 칸입니다."),
		Hint:   msg.New("Slide on while the next cell is not D, rather than while it is . or G.", "다음 칸이 .이나 G인 동안이 아니라, D가 아닌 동안 미끄러지게 하세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.stopsBefore = robot }),
	}, {
		ID:     "marks-stop-slides",
		Title:  msg.New("A visited cell stops a slide", "방문한 칸 앞에서 미끄러지기를 멈춥니다"),
		Why:    msg.New("The robot slides across the cells where it has been, as across any others.", "로봇은 전에 멈췄던 칸도 그대로 미끄러져 지나갑니다."),
		Hint:   msg.New("Look at the visited marks only where the slide ends.", "방문 표시는 멈춘 칸에서만 확인하세요."),
		Models: search.InEveryOrder(rightRules(), func(g *rules) { g.nextOf = stoppingAtMarks }),
	}, {
		ID:     "crossed-cells-marked",
		Title:  msg.New("The cells that a slide crosses are marked as visited", "미끄러져 지나간 칸에도 방문 표시를 합니다"),
		Why:    msg.New("A later slide from another side may stop on such a cell, and go on from there.", "나중에 다른 방향에서 와서 그 칸에 멈추고, 거기서 다시 출발할 수도 있습니다."),
		Hint:   msg.New("Mark only the cell where the robot stops.", "로봇이 멈춘 칸에만 방문 표시를 하세요."),
		Models: search.InEveryOrder(rightRules(), func(g *rules) { g.nextOf = markingCrossedCells }),
	}, {
		ID:     "steps-not-slides",
		Title:  msg.New("The robot moves one cell at a time", "로봇이 한 칸씩 움직입니다"),
		Why:    msg.New("It cannot stop or turn until something is in its way.", "로봇은 무언가에 막히기 전에는 멈추거나 방향을 바꿀 수 없습니다."),
		Hint:   msg.New("For each direction, loop until the next cell is D or off the board, and queue only that last cell.", "방향마다 다음 칸이 D이거나 범위 밖일 때까지 나아간 뒤, 마지막 칸만 큐에 넣으세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.longest = 1 }),
	}, {
		ID:    "start-counted",
		Title: msg.New("The start counts as a move", "출발도 이동 한 번으로 셉니다"),
		Why:   msg.New("If the start's mark is 1, so that 0 can mean \"not visited\", every number is one too high.", "0을 미방문으로 쓰려고 출발 칸에 1을 적으면, 모든 값이 1씩 커집니다."),
		Hint:  msg.New("Subtract 1 from what you return, or begin at 0 and keep the visited marks in a separate array.", "반환할 때 1을 빼거나, 0에서 시작하고 방문 표시는 따로 두세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) {
			g.count = func(w *search.Wave) int { return rightRules().count(w) + 1 }
		}),
	},
		search.NoWayMisreturned(rightRules(), `["R..",".G.","..."]`+"\n"),
		common.DepthFirst(form.Orders()...), common.MissingDirection(), common.WrongDirection(), common.NegativeIndex(), common.BoundOffByOne(),
		puzzle.Swapped(f, rightRules(), puzzle.Reframing(block), puzzle.Squaring(block)), common.NoMarks(),
	}
}

func stoppingAtMarks(g rules, b *form.Board) next {
	isMarked := make([]bool, b.Area())
	isMarked[b.Find(robot)] = true
	return func(from search.Place, places []search.Place) []search.Place {
		for _, move := range g.Moves {
			to := g.slide(b, from.Point, move, func(cell int) bool { return !isMarked[cell] })
			isMarked[b.Cell(to)] = true
			places = append(places, search.Place{Point: to})
		}
		return places
	}
}

func markingCrossedCells(g rules, b *form.Board) next {
	isMarked := make([]bool, b.Area())
	slides := g.slides(b)
	return func(from search.Place, places []search.Place) []search.Place {
		ends := slides(from, nil)
		places = append(places, slices.DeleteFunc(slices.Clone(ends), func(to search.Place) bool { return isMarked[b.Cell(to.Point)] })...)
		for _, to := range ends {
			for _, cell := range between(b, b.Cell(from.Point), b.Cell(to.Point)) {
				isMarked[cell] = true
			}
		}
		return places
	}
}
