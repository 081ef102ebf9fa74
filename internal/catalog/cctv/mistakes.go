package cctv

import (
	"slices"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func mistakes(f *form.Form) []puzzle.Mistake {
	// What these programs print depends on the order in which they turn a camera.
	inAnyOrder := func(right rules, arrange func(*office, int, cellSet)) []puzzle.Model {
		return puzzle.Vary(right, puzzle.Each(rings(), func(g *rules, ring form.Moves) {
			g.arrange = arrange
			g.Moves = ring
		})...)
	}
	erasing := onOneBoard(func(seen, view cellSet) cellSet { return seen &^ view })
	common := search.MistakesOf(rightRules())
	swapped := puzzle.Swapped(f, rightRules(), puzzle.Reframing(empty), puzzle.Reflowing)
	return []puzzle.Mistake{{
		ID:     "cameras-block-sight",
		Title:  msg.New("A camera blocks another's sight", "CCTV가 다른 CCTV의 시선을 막습니다"),
		Why:    msg.New("Sight passes through cameras, and ends only at a wall.", "시선은 CCTV를 통과하고, 벽에서만 멈춥니다."),
		Hint:   msg.New("Stop the line of sight only at a 6, not at every cell that is not 0.", "0이 아닌 칸이 아니라 6인 칸에서만 멈추세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.blocks = func(value form.Cell) bool { return value != empty } }),
	}, {
		ID:     "sight-passes-walls",
		Title:  msg.New("Cameras see through walls", "CCTV가 벽 너머까지 봅니다"),
		Why:    msg.New("A wall hides all the cells behind it.", "벽 뒤에 있는 칸은 모두 가려집니다."),
		Hint:   msg.New("At a wall use break, not continue.", "벽을 만나면 continue가 아니라 break로 멈추세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.blocks = func(form.Cell) bool { return false } }),
	}, {
		ID:     "undo-erases-other-sight",
		Title:  msg.New("Turning one camera erases what another sees", "CCTV 하나를 되돌릴 때 다른 CCTV가 보는 칸까지 지웁니다"),
		Why:    msg.New("A cell that two cameras see is still seen when one of them turns away.", "두 CCTV가 함께 보던 칸은 하나가 방향을 바꿔도 여전히 감시됩니다."),
		Hint:   msg.New("Count the cameras that see each cell, or give each call a copy of the board.", "칸마다 보고 있는 CCTV 수를 세거나, 재귀 호출마다 격자를 복사하세요."),
		Models: slices.Concat(inAnyOrder(rightRules(), erasing), inAnyOrder(turningAllBy(1), erasing), inAnyOrder(turningAllBy(3), erasing)),
	}, {
		ID:     "board-not-restored",
		Title:  msg.New("The board is not restored between tries", "다음 시도 전에 격자를 되돌리지 않습니다"),
		Why:    msg.New("What a camera saw before it turned stays marked.", "CCTV를 돌리기 전에 보던 칸이 계속 감시된 것으로 남습니다."),
		Hint:   msg.New("Copy the board for each try, row by row: board[:] shares the rows.", "경우마다 격자를 행 단위로 복사하세요. board[:]는 행을 그대로 공유합니다."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.arrange = onOneBoard(func(seen, _ cellSet) cellSet { return seen }) }),
	}, {
		ID:     "cameras-turned-greedily",
		Title:  msg.New("Each camera is turned to where it alone sees the most", "CCTV마다 당장 가장 많이 보는 방향을 고릅니다"),
		Why:    msg.New("Another camera might have covered those cells, while the cells in the other directions stay unseen.", "그 칸들은 다른 CCTV가 대신 볼 수 있고, 포기한 칸은 아무도 못 볼 수 있습니다."),
		Hint:   msg.New("Try every combination of directions: there are at most 65,536.", "방향의 조합을 모두 시도하세요. 많아야 65,536가지입니다."),
		Models: inAnyOrder(rightRules(), (*office).turnGreedily),
	}, {
		ID:     "camera-turn-missing",
		Title:  msg.New("One rotation of one kind of camera is never tried", "CCTV 한 종류의 회전 하나가 빠졌습니다"),
		Why:    msg.New("Kinds 1, 3 and 4 can be turned in four ways each, and kind 2 in two.", "1, 3, 4번은 네 가지, 2번은 두 가지 방향으로 놓을 수 있습니다."),
		Hint:   msg.New("Look for an entry that the table of directions lacks, or has twice.", "방향 표에 빠지거나 두 번 들어간 항목이 없는지 확인하세요."),
		Models: puzzle.Vary(rightRules(), withoutOneTurn()...),
	}, {
		ID:     "three-ways-taken-for-four",
		Title:  msg.New("A camera of kind 4 looks all four ways", "4번 CCTV가 네 방향을 모두 봅니다"),
		Why:    msg.New("Kind 4 looks three ways. Only kind 5 looks all four.", "4번은 세 방향만 봅니다. 네 방향을 보는 것은 5번뿐입니다."),
		Hint:   msg.New("Leave out one direction in each of its rotations.", "4번은 회전할 때마다 한 방향을 빼세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.facings[threeWays] = g.facings[allWays] }),
	}, {
		ID:     "no-camera-missed",
		Title:  msg.New("An office without a camera is missed", "CCTV가 없는 경우를 놓칩니다"),
		Why:    msg.New("With no camera, every empty cell is a blind spot.", "그때는 빈 칸이 모두 사각지대입니다."),
		Hint:   msg.New("Start the answer at the number of empty cells.", "답을 빈 칸의 수로 초기화하세요."),
		Models: []puzzle.Model{puzzle.Misprinting(rightRules(), hasNoCamera)},
	}, common.NegativeIndex(), common.BoundOffByOne(), swapped}
}

func hasNoCamera(b *form.Board) bool { return len(b.All(empty))+len(b.All(wall)) == b.Area() }

// rings returns the four ways in turning order: from each of them, to either side.
func rings() (rings []form.Moves) {
	for _, first := range form.FourWays {
		left, right := form.LeftOf(first), form.RightOf(first)
		back := form.LeftOf(left)
		rings = append(rings, form.Moves{first, right, back, left}, form.Moves{first, left, back, right})
	}
	return rings
}

// turningAllBy returns right rules in which each kind of camera is turned four times, by so
// many quarters, even where that repeats a turn.
func turningAllBy(quarters int) rules {
	g := rightRules()
	for kind := oneWay; kind <= allWays; kind++ {
		first := g.facings[kind][0]
		g.facings[kind] = make([]facing, 4)
		for turn := range 4 {
			for _, way := range first {
				g.facings[kind][turn] = append(g.facings[kind][turn], (way+turn*quarters)%4)
			}
		}
	}
	return g
}

func withoutOneTurn() (changes []func(*rules)) {
	right := rightRules()
	for kind, facings := range right.facings[:allWays] {
		for i := range facings {
			changes = append(changes, func(g *rules) { g.facings[kind] = slices.Concat(facings[:i], facings[i+1:]) })
		}
	}
	return changes
}

// onOneBoard marks all views on the same board, and takes each back by undo.
func onOneBoard(undo func(seen, view cellSet) cellSet) func(*office, int, cellSet) {
	return func(o *office, first int, seen cellSet) {
		var turnFrom func(camera int)
		turnFrom = func(camera int) {
			if camera == len(o.cameras) {
				o.count(seen)
				return
			}
			for turn, view := range o.views[camera] {
				o.now.turns[camera] = turn
				seen |= view
				turnFrom(camera + 1)
				seen = undo(seen, view)
			}
		}
		turnFrom(first)
	}
}

func (o *office) turnGreedily(first int, seen cellSet) {
	for camera := first; camera < len(o.cameras); camera++ {
		views := o.views[camera]
		best := slices.MinFunc(views, func(one, other cellSet) int { return o.blindSpots(seen|one) - o.blindSpots(seen|other) })
		o.now.turns[camera] = slices.Index(views, best)
		seen |= best
	}
	o.count(seen)
}
