// Package rain is the dry areas that a flood leaves. Their number rises and falls as
// the water rises, so every level needs a count of flood fills of its own. Only the
// heights on the map change anything, and so does 0, which floods nothing.
package rain

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

const maxHeight = 100

// water is a flooded cell of a run.
const water = 0

// New returns the puzzle.
func New() *puzzle.Puzzle {
	f := form.MustParse(`
		N:2..100
		grid NxN words 1..100`)
	f.MaxCells = 500 * 500
	return puzzle.New(puzzle.Puzzle{
		Name:   "rain",
		Origin: puzzle.Origin{Judge: puzzle.Baekjoon, Number: "2468", Title: "안전 영역"},
		Title:  msg.New("Safe from the rain", "안전 영역"),
		Story: msg.New(
			"Each cell of a square map has a height. When the rain raises the water to some level, every cell of that height or less is flooded. Dry cells that share a side, directly or through others, form a safe area. Find the most safe areas that any level leaves. The water may also be so low that nothing is flooded.",
			"정사각형 지도의 각 칸에 높이가 있습니다. 비가 와서 물이 어떤 수위까지 차면, 높이가 그 수위 이하인 칸은 모두 잠깁니다. 잠기지 않은 칸들이 상하좌우로 이어진 덩어리를 안전 영역이라고 합니다. 모든 수위 가운데 안전 영역이 가장 많을 때의 개수를 구합니다. 아무 칸도 잠기지 않을 수도 있습니다."),
		Input:  msg.New("The side N, then N rows of N heights from 1 to 100.", "첫 줄에 한 변의 길이 N, 이어서 N개의 줄에 1 이상 100 이하의 높이가 N개씩 옵니다."),
		Output: msg.New("The greatest number of safe areas.", "안전 영역의 최대 개수를 출력합니다."),
		Samples: []puzzle.Sample{
			{Input: "5\n6 8 2 6 2\n3 2 3 4 6\n6 7 3 3 2\n7 2 5 3 6\n8 9 5 2 7\n", Output: "5"},
			{Input: "7\n9 9 9 9 9 9 9\n9 2 1 2 1 2 9\n9 1 8 7 8 1 9\n9 2 7 9 7 2 9\n9 1 8 7 8 1 9\n9 2 1 2 1 2 9\n9 9 9 9 9 9 9\n", Output: "6"},
		},
		Time:          time.Second,
		MemoryMB:      128,
		Form:          f,
		Rules:         puzzle.EachCase(rightRules()),
		Look:          look(),
		Mistakes:      mistakes,
		Recipes:       func() []puzzle.Recipe { return puzzle.RegionRecipes(f, fewHeights) },
		AnswerNear:    puzzle.ManyRegions(f, form.FourWays, twoHeights),
		LargestInputs: 6,
		Passes:        20,
	})
}

func fewHeights(rng *rand.Rand, mask *form.Board) *form.Board {
	return raise(rng, mask, gen.Pick(rng, 0, 0, 1, 3))
}

func twoHeights(rng *rand.Rand, mask *form.Board) *form.Board { return raise(rng, mask, 0) }

// raise gives heights around a level that leaves just a mask's regions dry. That level
// is often the lowest or the highest that can matter, or near it.
func raise(rng *rand.Rand, mask *form.Board, spread int) *form.Board {
	level := gen.Pick(rng, 1, 1, 2, maxHeight-2, maxHeight-1, maxHeight-1, gen.Between(rng, 1, maxHeight-1))
	for cell, value := range mask.Cells {
		height := max(level-gen.Between(rng, 0, spread), 1)
		if value == 1 {
			height = min(level+1+gen.Between(rng, 0, spread), maxHeight)
		}
		mask.Cells[cell] = form.Cell(height)
	}
	return mask
}

func look() trace.Look {
	flooded := trace.Symbol{ID: "water", Value: water, Glyph: "~", Name: msg.New("flooded", "잠긴 칸")}
	flooded.Sprite = func() art.Drawing {
		const deep, crest = "#2a6cab", "#7fb5e6"
		return art.Drawing{Tint: deep, Solid: true, Outlines: []art.Outline{
			art.Rect(0, 0, 32, 32, deep),
			art.Path(crest, "M 4 16 Q 10 10 16 15 Q 22 20 28 14 L 28 16.5 Q 22 22.5 16 17.5 Q 10 12.5 4 18.5 Z"),
		}}
	}
	return trace.Look{
		Symbols:    []trace.Symbol{flooded},
		NoFrontier: true,
		ClockName:  msg.New("most areas", "최대 영역 수"),
		NumberName: msg.New("height", "높이"),
		WaveName:   msg.New("safe area", "안전 영역 번호"),
		LinkName:   msg.New("one safe area", "같은 안전 영역"),
	}
}

// rules are the parts of the search for the best level. A mistake replaces one of them.
type rules struct {
	search.Search
	levels func(b *form.Board) []int
	// The least height above the level at which a cell starts an area, and joins one.
	startsAt, joinsAt int
	givesUp           func(areas, most int) bool
}

func rightRules() rules {
	return rules{
		Search:   search.Search{Moves: form.FourWays},
		levels:   tellingLevels,
		startsAt: 1,
		joinsAt:  1,
		givesUp:  func(_, _ int) bool { return false },
	}
}

// tellingLevels returns 0 and the heights on the map, in rising order.
func tellingLevels(b *form.Board) (levels []int) {
	isTelling := [maxHeight + 1]bool{0: true}
	for _, height := range b.Cells {
		isTelling[height] = true
	}
	for level, is := range isTelling {
		if is {
			levels = append(levels, level)
		}
	}
	return levels
}

func (g rules) areas(b *form.Board, level int) search.Census {
	return g.Census(b,
		func(cell int) bool { return int(b.Cells[cell]) >= level+g.startsAt },
		func(_, to int) bool { return int(b.Cells[to]) >= level+g.joinsAt })
}

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	rec.Show(0, b)
	rec.Say(msg.New("Raise the water, and count the safe areas at each level that changes something.", "수위를 올려 가며, 잠기는 칸이 달라질 때마다 안전 영역을 셉니다."))
	most, bestLevel := 0, 0
	var best search.Census
	for _, level := range g.levels(b) {
		areas := g.areas(b, level)
		isBest := areas.Count() > most
		if isBest {
			most, bestLevel, best = areas.Count(), level, areas
		}
		if rec != nil && (isBest || b.Find(form.Cell(level)) >= 0) {
			show(b, level, areas, most, rec)
			rec.Say(msg.New("Level {0}. Safe areas: {1}. The most so far: {2}.", "수위 {0}: 안전 영역은 {1}개입니다. 지금까지 최대는 {2}개입니다."), level, areas.Count(), most)
		}
		if g.givesUp(areas.Count(), most) {
			rec.Say(msg.New("The count has fallen, so no higher level is tried.", "개수가 줄었으므로 더 높은 수위는 살펴보지 않습니다."))
			break
		}
	}
	show(b, bestLevel, best, most, rec)
	if most == 0 { // only by a mistake
		rec.Say(msg.New("No level that was tried has a safe area.", "살펴본 수위 중에는 안전 영역이 있는 경우가 없습니다."))
	} else {
		rec.Say(msg.New("The best level was {0}. Its safe areas: {1}.", "안전 영역은 수위 {0}에서 {1}개로 가장 많았습니다."), bestLevel, most)
	}
	return strconv.Itoa(most)
}

// show starts the step of one level. On a large map it numbers only the first cell
// of each area, since a hundred levels of whole areas would swell the run.
func show(b *form.Board, level int, areas search.Census, clock int, rec *trace.Recorder) {
	const mostLinked = 30 * 30 // cells
	if rec == nil {
		return
	}
	flooded := b.Clone()
	for cell, height := range b.Cells {
		if int(height) <= level {
			flooded.Cells[cell] = water
		}
	}
	rec.Show(clock, flooded)
	for i, area := range areas.Regions {
		if b.Area() > mostLinked {
			area = area[:1]
		}
		search.ShowRegion(rec, b, area, i+1)
	}
}

func mistakes() []puzzle.Mistake {
	common := search.MistakesOf(rightRules())
	return []puzzle.Mistake{{
		ID:    "no-flood-missed",
		Title: msg.New("The level that floods nothing is left out", "아무 칸도 잠기지 않는 경우를 빠뜨립니다"),
		Why:   msg.New("If all heights are equal, only that level leaves a safe area. The answer is never 0.", "높이가 모두 같으면 그 경우에만 안전 영역이 생깁니다. 답은 0이 될 수 없습니다."),
		Hint:  msg.New("Start the levels at 0, or the answer at 1.", "수위를 0부터 시작하거나, 답의 초깃값을 1로 두세요."),
		Models: puzzle.Vary(rightRules(),
			func(g *rules) { g.levels = everyLevel(1) },
			func(g *rules) { g.levels = func(b *form.Board) []int { return tellingLevels(b)[1:] } }),
		// There may be no level at all to take the greatest of.
		Overload: &puzzle.Overload{Crash: true, Load: puzzle.LoadIf(isLevel, 1)},
	}, {
		ID:    "high-levels-missed",
		Title: msg.New("The highest levels are not tried", "높은 수위를 끝까지 살펴보지 않습니다"),
		Why:   msg.New("The best level can be just below the greatest height, which may be 100 whatever N is.", "가장 높은 칸 바로 아래의 수위가 답일 수 있고, 높이는 N과 상관없이 100까지입니다."),
		Hint:  msg.New("Try every level from 0 to 100.", "수위를 0부터 100까지 모두 살펴보세요."),
		Models: puzzle.Vary(rightRules(),
			upTo(func(b *form.Board) int { return int(slices.Max(b.Cells)) - 2 }),
			upTo(func(b *form.Board) int { return b.Rows }),
			upTo(func(b *form.Board) int { return b.Rows - 1 }),
			upTo(func(*form.Board) int { return maxHeight - 2 }),
			upTo(func(*form.Board) int { return maxHeight - 3 })),
		Examples: []string{"2\n99 100\n100 99\n"},
	}, {
		ID:       "stops-at-first-fall",
		Title:    msg.New("The search over levels stops when the count first falls", "영역 수가 처음 줄어들 때 멈춥니다"),
		Why:      msg.New("A small area can sink before a large one splits, so the count can rise again.", "작은 영역이 잠긴 뒤에 큰 영역이 갈라질 수 있으므로, 개수는 다시 늘어날 수 있습니다."),
		Hint:     msg.New("Try all levels, and keep the greatest count.", "모든 수위를 살펴보고 가장 큰 개수를 고르세요."),
		Models:   puzzle.Vary(rightRules(), func(g *rules) { g.givesUp = func(areas, most int) bool { return areas < most } }),
		Examples: []string{"3\n2 1 4\n1 4 3\n1 3 4\n"},
	}, {
		ID:    "dry-tests-differ",
		Title: msg.New("The scan and the search disagree on a cell as high as the water", "높이가 수위와 같은 칸을 두 곳에서 다르게 판단합니다"),
		Why:   msg.New("One treats that cell as dry and the other as flooded, so the count is not that of any real level.", "한쪽에서는 잠겼다고 보고 다른 쪽에서는 아니라고 보므로, 어느 수위와도 맞지 않는 개수가 나옵니다."),
		Hint:  msg.New("Use the same comparison, height > level, in the outer loops and in the search.", "바깥 반복문과 탐색 안에서 똑같이 높이 > 수위로 비교하세요."),
		Models: puzzle.Vary(rightRules(),
			func(g *rules) { g.levels, g.startsAt = everyLevel(0), 0 },
			func(g *rules) { g.levels, g.joinsAt = everyLevel(0), 0 }),
	},
		common.MarksNotReset(), common.ForwardOnly(), common.LoneCellMissed(), common.ScanOverwritten(), common.ScanStopsShort(),
		common.MissingDirection(), common.Diagonals(), common.NegativeIndex(), common.BoundOffByOne(), common.MarkedWhenPopped(),
		common.WrongDirection(), common.OffsetsPileUp(),
	}
}

func isLevel(b *form.Board) bool { return slices.Min(b.Cells) == slices.Max(b.Cells) }

// everyLevel goes from first to the greatest height.
func everyLevel(first int) func(*form.Board) []int {
	return func(b *form.Board) (levels []int) {
		top := int(slices.Max(b.Cells))
		for level := first; level <= top; level++ {
			levels = append(levels, level)
		}
		return levels
	}
}

func upTo(last func(*form.Board) int) func(*rules) {
	return func(g *rules) {
		g.levels = func(b *form.Board) []int {
			top := last(b)
			return slices.DeleteFunc(tellingLevels(b), func(level int) bool { return level > top })
		}
	}
}
