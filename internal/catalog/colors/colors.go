// Package colors is a picture as two people see it. It is one count of flood fills,
// made twice: on the picture, and on a copy in which green is repainted red.
package colors

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

const red, green, blue = 'R', 'G', 'B'

const maxSide = 100

// New returns the puzzle.
func New() *puzzle.Puzzle {
	f := form.MustParse(`
		N:1..100
		grid NxN chars B R G`)
	f.MaxCells = 2000 * 2000
	return puzzle.New(puzzle.Puzzle{
		Name:   "colors",
		Origin: puzzle.Origin{Judge: puzzle.Baekjoon, Number: "10026", Title: "적록색약"},
		Title:  msg.New("Red and green alike", "적록색약"),
		Story: msg.New(
			"Each cell of a square picture is red, green or blue. Cells of one colour that share a side, directly or through others, form a region. Count the regions twice: as most people see them, and as someone does to whom red and green are one colour.",
			"정사각형 그림의 각 칸은 빨강, 초록, 파랑 중 하나입니다. 상하좌우로 이어진 같은 색 칸들이 한 구역을 이룹니다. 세 색을 모두 구별하는 사람이 볼 때와, 빨강과 초록을 같은 색으로 보는 사람이 볼 때의 구역 수를 각각 구합니다."),
		Input: msg.New("The side N, then N rows of R, G and B without spaces.", "첫 줄에 한 변의 길이 N, 이어서 R, G, B로 이루어진 공백 없는 N개의 줄이 옵니다."),
		Output: msg.New("On one line, the number of regions, and the number when red and green are one colour.",
			"세 색을 구별할 때의 구역 수와 빨강과 초록을 같은 색으로 볼 때의 구역 수를 한 줄에 출력합니다."),
		Samples: []puzzle.Sample{
			{Input: "5\nRRRBB\nGGBBB\nBBBRR\nBBRRR\nRRRRR\n", Output: "4 3"},
		},
		Time:          time.Second,
		MemoryMB:      128,
		Form:          f,
		Rules:         puzzle.EachCase(rightRules()),
		Look:          look(),
		Mistakes:      mistakes,
		Recipes:       func() []puzzle.Recipe { return puzzle.RegionRecipes(f, colour) },
		AnswerNear:    chequered,
		LargestInputs: 8,
		Passes:        2,
	})
}

// colour makes a mask's regions those of the second count: blue on red and green, or the reverse.
func colour(rng *rand.Rand, mask *form.Board) *form.Board {
	palettes := [][]form.Cell{{blue}, gen.Pick(rng, []form.Cell{red}, []form.Cell{green}, []form.Cell{red, green}, []form.Cell{red, red, red, green})}
	if rng.IntN(2) == 0 {
		slices.Reverse(palettes)
	}
	for cell, value := range mask.Cells {
		mask.Cells[cell] = gen.Pick(rng, palettes[value]...)
	}
	return mask
}

// chequered has so many regions: lone red and blue cells, and then green to the end.
func chequered(_ *rand.Rand, regions int) *form.Board {
	side := int(min(math.Ceil(math.Sqrt(float64(regions))), maxSide))
	b := form.NewBoard(side, side, green)
	for cell := range min(regions, b.Area()) - 1 {
		p := b.Point(cell)
		b.Cells[cell] = []form.Cell{red, blue}[(p.Row+p.Col)%2]
	}
	return b
}

// look gives each colour a shape too, for readers who see the picture the second way.
func look() trace.Look {
	const redInk, greenInk, blueInk = "#d9483b", "#58b368", "#2b6fd0"
	return trace.Look{
		Symbols: []trace.Symbol{
			{ID: "R", Value: red, Name: msg.New("red", "빨강"), Sprite: art.Of(art.Dot(16, 16, 9, redInk), art.Dot(16, 16, 3, art.White))},
			{ID: "G", Value: green, Name: msg.New("green", "초록"), Sprite: art.Of(art.Dot(16, 16, 9, greenInk), art.Polygon(art.White, 16, 11, 20.5, 19, 11.5, 19))},
			{ID: "B", Value: blue, Name: msg.New("blue", "파랑"), Sprite: art.Of(art.Dot(16, 16, 9, blueInk))},
		},
		NoFrontier: true,
		ClockName:  msg.New("regions", "구역 수"),
		WaveName:   msg.New("region", "구역 번호"),
		LinkName:   msg.New("one region", "같은 구역"),
	}
}

// A count returns the regions of a picture, and the picture as it saw it.
type count func(s *search.Search, b *form.Board) (search.Census, *form.Board)

// rules are the two counts. A mistake replaces one of them.
type rules struct {
	search.Search
	first, second count
}

func rightRules() rules {
	return rules{Search: search.Search{Moves: form.FourWays}, first: countAsItIs, second: countRepainted}
}

func anyCell(int) bool { return true }

func countAsItIs(s *search.Search, b *form.Board) (search.Census, *form.Board) {
	return s.Census(b, anyCell, func(from, to int) bool { return b.Cells[from] == b.Cells[to] }), b
}

func countRepainted(s *search.Search, b *form.Board) (search.Census, *form.Board) {
	seen := b.Clone()
	seen.SetAll(b.All(green), red)
	return countAsItIs(s, seen)
}

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	first, seen := g.first(&g.Search, b)
	rec.Show(0, seen)
	rec.Say(msg.New("The first count: red, green and blue all differ.", "첫 번째로, 빨강, 초록, 파랑을 모두 구별해서 셉니다."))
	tell(first, seen, rec)
	firstCount := first.Count() // so that its regions can be freed

	second, seen := g.second(&g.Search, b)
	rec.Show(0, seen)
	rec.Say(msg.New("The second count: red and green are one colour.", "두 번째로, 빨강과 초록을 같은 색으로 보고 셉니다."))
	tell(second, seen, rec)

	rec.Begin(second.Count())
	search.ShowRegions(rec, seen, second.Regions)
	rec.Say(msg.New("Regions: {0} in the first count, and {1} in the second.", "구역은 첫 번째에 {0}개, 두 번째에 {1}개입니다."), firstCount, second.Count())
	return fmt.Sprint(firstCount, second.Count())
}

func tell(c search.Census, b *form.Board, rec *trace.Recorder) {
	found := msg.New("({0}, {1}) has no mark yet, and starts region {2}. Its cells: {3}.", "아직 방문하지 않은 ({0}, {1}) 칸에서 {2}번 구역이 시작됩니다. 모두 {3}칸입니다.")
	c.Tell(rec, found, func(_, to int) { search.ShowRegions(rec, b, c.Regions[:to]) })
}

func mistakes() []puzzle.Mistake {
	first := func(c count) func(*rules) { return func(g *rules) { g.first = c } }
	second := func(c count) func(*rules) { return func(g *rules) { g.second = c } }
	common := search.MistakesOf(rightRules())
	return []puzzle.Mistake{{
		ID:     "repainted-while-counting",
		Title:  msg.New("Green is repainted during the first count", "첫 번째로 세는 도중에 초록을 빨강으로 바꿉니다"),
		Why:    msg.New("A cell that is repainted but not marked as visited then joins red regions that should be separate.", "방문 표시 없이 색만 바뀐 칸을 통해, 떨어져 있던 빨강 구역들이 이어집니다."),
		Hint:   msg.New("Repaint between the two counts, and mark the first cell of each search.", "색은 첫 번째 개수를 다 센 뒤에 바꾸고, 탐색의 첫 칸에도 방문 표시를 하세요."),
		Models: puzzle.Vary(rightRules(), first(repaintAsItGoes)),
	}, {
		ID:     "picture-shared",
		Title:  msg.New("Both counts see the repainted picture", "두 번 모두 색을 바꾼 그림에서 셉니다"),
		Why:    msg.New("The copy shares its rows with the picture, or the repainting comes too early.", "복사본이 원본과 행을 공유하거나, 색을 너무 일찍 바꿉니다."),
		Hint:   msg.New("Copy each row: [row[:] for row in picture], not picture[:].", "picture[:]가 아니라 [row[:] for row in picture]처럼 행마다 복사하세요."),
		Models: puzzle.Vary(rightRules(), first(countRepainted)),
	}, {
		ID:     "repainting-lost",
		Title:  msg.New("The second count still tells red from green", "두 번째로 셀 때도 빨강과 초록을 구별합니다"),
		Why:    msg.New("The repainting does not change the picture that the search reads.", "색을 바꾼 결과가 탐색하는 그림에 반영되지 않습니다."),
		Hint:   msg.New("Look for == in place of =, and for a replace() whose result is dropped.", "= 대신 ==를 쓰지 않았는지, replace()의 결과를 버리고 있지 않은지 확인하세요."),
		Models: puzzle.Vary(rightRules(), second(countAsItIs)),
	}, {
		ID:     "alike-one-way",
		Title:  msg.New("Red and green are alike in one direction only", "빨강과 초록을 한쪽 방향으로만 같게 봅니다"),
		Why:    msg.New("The search must step from red to green, and also from green to red.", "빨강에서 초록으로도, 초록에서 빨강으로도 넘어갈 수 있어야 합니다."),
		Hint:   msg.New("Repaint all green as red first; then both counts can use one search.", "초록을 모두 빨강으로 바꿔 두면 두 번 다 같은 탐색을 쓸 수 있습니다."),
		Models: puzzle.Vary(rightRules(), second(steppingOnly(red, green)), second(steppingOnly(green, red)), second(startingOnly(red, green)), second(startingOnly(green, red))),
	}, {
		ID:     "both-counts-in-one-pass",
		Title:  msg.New("Both counts are made in one pass", "한 번의 탐색으로 두 값을 함께 셉니다"),
		Why:    msg.New("Two red or green regions that have both been counted may be joined by a third that comes later.", "이미 따로 센 빨강이나 초록 구역 둘이, 나중에 찾은 구역을 통해 이어질 수 있습니다."),
		Hint:   msg.New("Search the whole picture again, with new marks.", "방문 표시를 새로 만들어 그림 전체를 한 번 더 탐색하세요."),
		Models: puzzle.Vary(rightRules(), second(joinToEarlier)),
	},
		common.MarksNotReset(), common.CountNotReset(), common.ForwardOnly(), common.ScanOverwritten(), common.ScanStopsShort(),
		common.MissingDirection(), common.WrongDirection(), common.Diagonals(), common.NegativeIndex(), common.BoundOffByOne(), common.MarkedWhenPopped(),
		common.OffsetsPileUp(), common.LoneCellMissed(),
	}
}

// steppingOnly also steps from one colour to another.
func steppingOnly(one, other form.Cell) count {
	return func(s *search.Search, b *form.Board) (search.Census, *form.Board) {
		return s.Census(b, anyCell, func(from, to int) bool {
			return b.Cells[from] == b.Cells[to] || b.Cells[from] == one && b.Cells[to] == other
		}), b
	}
}

// startingOnly takes in the other colour only if the search starts on the one.
func startingOnly(one, other form.Cell) count {
	return func(s *search.Search, b *form.Board) (search.Census, *form.Board) {
		var start form.Cell
		opens := func(cell int) bool {
			start = b.Cells[cell]
			return true
		}
		return s.Census(b, opens, func(_, to int) bool { return b.Cells[to] == start || start == one && b.Cells[to] == other }), b
	}
}

// repaintAsItGoes repaints each green cell that leaves the queue, and does not mark a search's first cell.
func repaintAsItGoes(s *search.Search, b *form.Board) (c search.Census, _ *form.Board) {
	cells, marked := slices.Clone(b.Cells), make([]bool, b.Area())
	for first := range cells {
		if marked[first] {
			continue
		}
		own, queue := cells[first], []int{first}
		for i := 0; i < len(queue); i++ {
			if own == green {
				cells[queue[i]] = red
			}
			for _, next := range s.Neighbours(b, queue[i]) {
				if cells[next] == own && !marked[next] {
					marked[next] = true
					queue = append(queue, next)
				}
			}
		}
		region := append([]int{first}, slices.DeleteFunc(queue, func(cell int) bool { return cell == first })...)
		c.Regions = append(c.Regions, region)
		c.Sizes = append(c.Sizes, len(region))
	}
	return c, b
}

// joinToEarlier counts a red or green region unless it touches one that was found before it.
func joinToEarlier(s *search.Search, b *form.Board) (c search.Census, _ *form.Board) {
	plain, _ := countAsItIs(s, b)
	_, seen := countRepainted(s, b)
	numbers := make([]int, b.Area()) // from 1
	for _, region := range plain.Regions {
		number := 0
		for _, cell := range region {
			for _, next := range s.Neighbours(b, cell) {
				if seen.Cells[next] == seen.Cells[cell] {
					number = max(number, numbers[next])
				}
			}
		}
		if number == 0 {
			c.Regions = append(c.Regions, nil)
			c.Sizes = append(c.Sizes, 0)
			number = len(c.Regions)
		}
		for _, cell := range region {
			numbers[cell] = number
		}
		c.Regions[number-1] = append(c.Regions[number-1], region...)
		c.Sizes[number-1] += len(region)
	}
	return c, seen
}
