package dust

import (
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func mistakes() []puzzle.Mistake {
	common := search.MistakesOf(rightRules())
	return []puzzle.Mistake{{
		ID:     "ring-cell-skipped",
		Title:  msg.New("A cell at a corner or an end of a ring does not move", "고리의 모퉁이나 끝에 있는 칸 하나가 밀리지 않습니다"),
		Why:    msg.New("That cell keeps its dust, and the dust that the air brings to it is lost.", "그 칸에는 원래 있던 미세먼지가 남고, 바람에 실려 온 것은 사라집니다."),
		Hint:   msg.New("Check both ends of all eight loops. Or list each ring's cells once, and shift along the list.", "반복문 여덟 개의 시작과 끝을 확인하세요. 고리의 칸을 목록으로 만들어 두고 그 순서대로 미는 방법도 있습니다."),
		Models: puzzle.Vary(rightRules(), skippingAnEnd()...),
	}, {
		ID:     "outlet-not-cleared",
		Title:  msg.New("The cell right of the purifier keeps its dust", "공기청정기 오른쪽 칸의 미세먼지가 그대로 남습니다"),
		Why:    msg.New("Its dust has moved on, and the air that comes in its place is clean.", "그 칸의 미세먼지는 밀려 나갔고, 그 자리에는 깨끗한 바람이 들어옵니다."),
		Hint:   msg.New("After the shift, set that cell to 0 in both rings.", "다 민 뒤에 두 고리 모두 그 칸을 0으로 만드세요."),
		Models: puzzle.Vary(rightRules(), inEitherRing(skipping(func(*form.Board, []int) int { return 0 }))...),
	}, {
		ID:     "dust-not-removed",
		Title:  msg.New("Dust passes through the purifier", "미세먼지가 공기청정기를 그대로 통과합니다"),
		Why:    msg.New("What goes in is gone, and does not come out on the other side.", "공기청정기로 들어간 미세먼지는 사라지고, 반대쪽으로 나오지 않습니다."),
		Hint:   msg.New("Drop the ring's last value, and put 0 first.", "고리의 마지막 값은 버리고 맨 앞에 0을 넣으세요."),
		Models: puzzle.Vary(rightRules(), inEitherRing(rotate)...),
	}, {
		ID:     "ring-reversed",
		Title:  msg.New("A ring turns the wrong way", "바람이 반대 방향으로 돕니다"),
		Why:    msg.New("Both rings leave the purifier to the right: the upper turns counterclockwise, the lower clockwise.", "두 바람 모두 오른쪽으로 나옵니다. 위쪽은 반시계 방향, 아래쪽은 시계 방향으로 돕니다."),
		Hint:   msg.New("If you walk against the air, each cell takes the dust of the next one.", "바람을 거슬러 가며 옮긴다면, 각 칸이 다음 칸의 값을 가져와야 합니다."),
		Models: puzzle.Vary(rightRules(), blowingBackwards()...),
	}, {
		ID:     "spreads-into-purifier",
		Title:  msg.New("Dust spreads into the purifier", "미세먼지가 공기청정기로도 확산됩니다"),
		Why:    msg.New("Dust does not spread into the purifier. It enters only when the air blows it in.", "공기청정기로는 확산되지 않습니다. 바람에 실려야만 들어갑니다."),
		Hint:   msg.New("Skip the purifier both where you add and where you count the neighbours.", "이웃 칸에 더할 때도, 이웃 수를 셀 때도 공기청정기는 빼세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.given = neighbours }),
	}, {
		ID:     "spreads-off-board",
		Title:  msg.New("A cell always loses dust for four neighbours", "확산된 방향 수와 상관없이 네 방향만큼 뺍니다"),
		Why:    msg.New("A cell beside a wall or the purifier gives to fewer neighbours, and keeps the rest.", "벽이나 공기청정기 옆의 칸은 더 적게 나눠 주고 나머지를 그대로 가집니다."),
		Hint:   msg.New("Count the neighbours that get a share.", "실제로 확산된 방향의 수를 세세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.given = func(*form.Board, int, int) int { return 4 } }),
	}, {
		ID:     "five-does-not-spread",
		Title:  msg.New("A cell with exactly 5 does not spread", "미세먼지가 딱 5인 칸이 확산되지 않습니다"),
		Why:    msg.New("A fifth of 5 is 1, so that cell does spread.", "5의 5분의 1은 1이므로 확산됩니다."),
		Hint:   msg.New("Test for >= 5, not > 5.", "> 5가 아니라 >= 5로 검사하세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.share = shareAboveFive }),
	}, {
		ID:     "wind-before-spreading",
		Title:  msg.New("The air moves before the dust spreads", "확산보다 바람을 먼저 처리합니다"),
		Why:    msg.New("In each second the dust spreads first.", "매초 확산이 먼저이고 바람이 그다음입니다."),
		Hint:   msg.New("Swap the two calls.", "두 호출의 순서를 바꾸세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.phases = []phase{g.phases[1], g.phases[0]} }),
	}, {
		ID:     "purifier-summed",
		Title:  msg.New("The sum is off by the purifier's two cells", "합이 공기청정기 두 칸만큼 어긋납니다"),
		Why:    msg.New("The purifier's two cells of -1 are not dust.", "공기청정기의 -1 두 개는 미세먼지가 아닙니다."),
		Hint:   msg.New("Add up only the cells above 0, and do not adjust the sum afterwards.", "0보다 큰 칸만 더하고, 따로 보정하지 마세요."),
		Models: puzzle.Vary(rightRules(), puzzle.Each([]int{-2, 2}, func(g *rules, extra int) { g.extra = extra })...),
	},
		common.InPlace(), common.MissingDirection(), common.BoundOffByOne(), common.NegativeIndex(),
	}
}

// inEitherRing returns a change for both rings, and one for each alone.
func inEitherRing(wrong blower) []func(*rules) {
	return puzzle.Each([][2]blower{{wrong, wrong}, {wrong, blow}, {blow, wrong}}, func(g *rules, blowers [2]blower) { g.blow = blowers })
}

// skipping leaves one cell of a ring as it was.
func skipping(index func(b *form.Board, ring []int) int) blower {
	return func(b *form.Board, ring []int) {
		cell := ring[index(b, ring)]
		kept := b.Cells[cell]
		blow(b, ring)
		b.Cells[cell] = kept
	}
}

// skippingAnEnd skips the first or the last cell that one side of a ring writes to.
func skippingAnEnd() (changes []func(*rules)) {
	for end := range 8 {
		changes = append(changes, inEitherRing(skipping(func(b *form.Board, ring []int) int {
			across := b.Cols - 1
			along := (len(ring) + 1 - 2*across) / 2
			corners := [...]int{across - 1, across + along - 1, 2*across + along - 1}
			return [...]int{1, corners[0], corners[0] + 1, corners[1], corners[1] + 1, corners[2], corners[2] + 1, len(ring) - 1}[end]
		}))...)
	}
	return changes
}

func rotate(b *form.Board, ring []int) {
	last := b.Cells[ring[len(ring)-1]]
	blow(b, ring)
	b.Cells[ring[0]] = last
}

func blowingBackwards() []func(*rules) {
	return puzzle.Each([][2]bool{{true, true}, {true, false}, {false, true}}, func(g *rules, backwards [2]bool) { g.backwards = backwards })
}

func neighbours(b *form.Board, cell, _ int) int {
	return len(b.Neighbours(cell, form.FourWays))
}

func shareAboveFive(dust form.Cell) form.Cell {
	if dust == 5 {
		return 0
	}
	return dust / 5
}
