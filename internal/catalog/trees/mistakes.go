package trees

import (
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func mistakes() []puzzle.Mistake {
	feeding := func(feed func(*plot, cohort) int) func(*rules) { return func(g *rules) { g.feed = feed } }
	common := search.MistakesOf(rightRules())
	return []puzzle.Mistake{{
		ID:     "coordinates-swapped",
		Title:  msg.New("x is taken for the column, and y for the row", "x를 열로, y를 행으로 읽습니다"),
		Why:    msg.New("Here x is the row. The samples give the same answers either way.", "이 문제에서 x는 행입니다. 예제는 어느 쪽으로 읽어도 답이 같습니다."),
		Hint:   msg.New("Read the row first, and then the column.", "행, 열 순서로 읽으세요."),
		Models: puzzle.Misreads(rightRules(), puzzle.Transposing("sapling")),
	}, {
		ID:    "first-food-wrong",
		Title: msg.New("The cells do not start with 5 food", "처음 양분이 5가 아닙니다"),
		Why:   msg.New("The grid in the input is the food that each winter adds. At first every cell has 5.", "입력의 격자는 겨울마다 더해지는 양입니다. 처음 양분은 모든 칸이 5입니다."),
		Hint:  msg.New("Keep two arrays: A, and the food, filled with 5.", "A와 양분을 서로 다른 배열에 두고, 양분은 5로 채우세요."),
		Models: puzzle.Vary(rightRules(),
			func(g *rules) { g.firstFood = func(yearly form.Cell) int { return int(yearly) } },
			func(g *rules) { g.firstFood = func(yearly form.Cell) int { return int(yearly) + 5 } }),
	}, {
		ID:     "dead-feed-at-once",
		Title:  msg.New("A dead tree feeds others in the same spring", "죽은 나무가 그해 봄에 바로 양분이 됩니다"),
		Why:    msg.New("It becomes food only in summer, when every tree of the cell has had its turn.", "죽은 나무는 그 칸의 모든 나무가 차례를 마친 뒤, 여름에야 양분이 됩니다."),
		Hint:   msg.New("Add up the dead trees' food separately, and add it to the cell after the loop.", "죽은 나무의 양분은 따로 모았다가 반복문이 끝난 뒤에 더하세요."),
		Models: puzzle.Vary(rightRules(), feeding(feedOnTheDead)),
	}, {
		ID:     "oldest-eat-first",
		Title:  msg.New("The oldest trees eat first", "나이 많은 나무부터 양분을 먹습니다"),
		Why:    msg.New("The youngest must eat first, but new trees that are appended to a list come last.", "어린 나무부터 먹어야 합니다. 새 나무를 목록 뒤에 붙이면 가장 나중에 먹게 됩니다."),
		Hint:   msg.New("Put new trees at the front of a deque, or go through the list from its end.", "새 나무를 덱의 앞에 넣거나, 목록을 뒤에서부터 도세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.oldestFirst = true }),
	}, {
		ID:     "exact-food-starves",
		Title:  msg.New("A tree dies when the food equals its age", "양분이 나이와 같을 때 나무가 죽습니다"),
		Why:    msg.New("That is just enough food: the tree lives, and the cell is left with 0.", "딱 맞는 양이므로 나무는 살고 양분은 0이 됩니다."),
		Hint:   msg.New("Test food >= age.", "양분 >= 나이로 검사하세요."),
		Models: puzzle.Vary(rightRules(), feeding(feedLeavingOne)),
	}, {
		ID:    "compost-rounded-late",
		Title: msg.New("The dead trees' ages are halved together", "죽은 나무의 나이를 합친 뒤에 반으로 나눕니다"),
		Why:   msg.New("Each tree's half is rounded down on its own: two of age 3 give 2, not 3.", "나무마다 따로 소수점 아래를 버립니다. 세 살짜리 두 그루는 3이 아니라 2가 됩니다."),
		Hint:  msg.New("Halve each age by integer division, and then add them up.", "나이를 하나씩 정수 나눗셈한 뒤에 더하세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) {
			g.feed = feedKeepingAges
			g.rot = func(ages int) int { return ages / 2 }
		}),
	}, {
		ID:     "seeds-only-at-five",
		Title:  msg.New("Only trees of age 5 spread seeds", "다섯 살인 나무만 번식합니다"),
		Why:    msg.New("Trees of age 10, 15 and every other multiple of 5 spread seeds too.", "10살, 15살처럼 나이가 5의 배수인 나무는 모두 번식합니다."),
		Hint:   msg.New("Test age % 5 == 0.", "나이 % 5 == 0으로 검사하세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.seeds = func(age int) bool { return age == 5 } }),
	}, {
		ID:     "no-diagonals",
		Title:  msg.New("Diagonal cells do not count as neighbours", "대각선 칸을 이웃으로 보지 않습니다"),
		Why:    msg.New("Seeds fall on all eight cells around a tree.", "나무는 주변 여덟 칸 모두에 번식합니다."),
		Hint:   msg.New("Use eight directions, and let the loop run over all of them.", "여덟 방향을 쓰고, 반복문도 여덟 번 도는지 확인하세요."),
		Models: common.Moving(form.FourWays),
	},
		common.MissingDirection(), common.BoundOffByOne(), common.NegativeIndex(),
	}
}

func feedOnTheDead(p *plot, c cohort) (fed int) {
	for range c.count {
		if p.food >= c.age {
			p.food -= c.age
			fed++
		} else {
			p.food += c.age / 2
		}
	}
	return fed
}

func feedLeavingOne(p *plot, c cohort) (fed int) {
	p.food--
	fed = feed(p, c)
	p.food++
	return fed
}

// feedKeepingAges leaves the halving to the summer.
func feedKeepingAges(p *plot, c cohort) (fed int) {
	ages := p.compost
	fed = feed(p, c)
	p.compost = ages + (c.count-fed)*c.age
	return fed
}
