// Package houses is the estates on a town's map. A scan starts a flood fill at each
// house that has no mark yet; the fill marks one whole estate, so each is met once.
package houses

import (
	"strconv"
	"time"

	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

const empty, house = 0, 1

// New returns the puzzle.
func New() *puzzle.Puzzle {
	f := form.MustParse(`
		N:5..25
		grid NxN chars 0 1`)
	f.MaxCells = 2000 * 2000
	sizes := func(b *form.Board) []int { return rightRules().estates(b).Sizes }
	return puzzle.New(puzzle.Puzzle{
		Name:   "houses",
		Origin: puzzle.Origin{Judge: puzzle.Baekjoon, Number: "2667", Title: "단지번호붙이기"},
		Title:  msg.New("Housing estates", "단지번호붙이기"),
		Story: msg.New(
			"A square map shows where the houses are. Houses that share a side, directly or through others, form an estate; to touch at a corner is not enough. Find the estates, and how many houses each has.",
			"정사각형 지도에 집이 있는 칸이 표시되어 있습니다. 상하좌우로 이어진 집들을 단지라고 하며, 대각선으로만 닿은 집은 이어진 것이 아닙니다. 단지가 몇 개인지, 단지마다 집이 몇 채인지 구합니다."),
		Input: msg.New("The side N, then N rows without spaces: 1 is a house, 0 is none.",
			"첫 줄에 한 변의 길이 N, 이어서 공백 없는 N개의 줄이 옵니다. 1은 집이 있는 칸, 0은 없는 칸입니다."),
		Output: msg.New("The number of estates, then the number of houses in each, in ascending order, one to a line.",
			"첫 줄에 단지의 수를, 이어서 각 단지의 집의 수를 오름차순으로 한 줄에 하나씩 출력합니다."),
		Samples: []puzzle.Sample{
			{Input: "7\n0110100\n0110101\n1110101\n0000111\n0100000\n0111110\n0111000\n", Output: "3\n7\n8\n9"},
		},
		Time:       time.Second,
		MemoryMB:   128,
		Form:       f,
		Rules:      puzzle.EachCase(rightRules()),
		Look:       look(),
		ViewSide:   100,
		Mistakes:   mistakes,
		Recipes:    func() []puzzle.Recipe { return puzzle.RegionRecipes(f, puzzle.MaskAsBoard) },
		Quantities: []puzzle.Quantity{puzzle.RegionSizes(f, sizes, puzzle.MaskAsBoard)},
		AnswerNear: puzzle.ManyRegions(f, form.FourWays, puzzle.MaskAsBoard),
	})
}

func look() trace.Look {
	waiting := trace.Symbol{ID: "house", Value: house, Glyph: "#", Name: msg.New("house", "집")}
	waiting.Sprite = func() art.Drawing { return drawHouse("#8d97a5") }
	return trace.Look{
		Symbols:    append([]trace.Symbol{puzzle.Empty(empty), waiting}, puzzle.Counted(msg.New("house of an estate", "단지에 넣은 집"), drawHouse)...),
		Lasting:    true,
		NoFrontier: true,
		ClockName:  msg.New("estates", "단지 수"),
		WaveName:   msg.New("estate", "단지 번호"),
	}
}

func drawHouse(colour string) art.Drawing {
	return art.Drawing{Tint: colour, Outlines: []art.Outline{
		art.Polygon(colour, 18, 6, 30, 18, 27, 18, 27, 29, 9, 29, 9, 18, 6, 18),
		art.Rect(12, 21, 5, 8, art.White),
		art.Rect(20, 20, 4, 4, art.White),
	}}
}

// rules are the parts of the count. A mistake replaces one of them.
type rules struct{ search.Search }

func rightRules() rules { return rules{search.Search{Moves: form.FourWays}} }

func (g rules) estates(b *form.Board) search.Census { return g.CensusOf(b, house) }

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	estates := g.estates(b)
	rec.Show(0, b)
	rec.Say(msg.New("Scan row by row for a house that is in no estate yet.", "아직 단지에 넣지 않은 집을 윗줄부터 차례로 찾습니다."))
	estates.Paint(rec, msg.New("The house at ({0}, {1}) starts estate {2}. Houses that the search counts: {3}.",
		"({0}, {1})의 집에서 {2}번 단지가 시작됩니다. 이어진 집을 세면 {3}채입니다."))
	rec.Begin(estates.Count())
	rec.Say(msg.New("The scan ends. Estates: {0}.", "끝까지 훑었습니다. 단지는 {0}개입니다."), estates.Count())
	estates.SaySizes(rec)
	return puzzle.Tidy(strconv.Itoa(estates.Count()) + "\n" + estates.Listed("\n"))
}

func mistakes() []puzzle.Mistake {
	common := search.MistakesOf(rightRules())
	return append(common.OfSizes(), tooFewEstatesFit(),
		common.LoneCellMissed(), common.ForwardOnly(), common.ScanOverwritten(), common.ScanStopsShort(), common.OffsetsPileUp(),
		common.MissingDirection(), common.WrongDirection(), common.Diagonals(), common.NegativeIndex(), common.BoundOffByOne())
}

// tooFewEstatesFit has no models: what lies past an array's end is the compiler's choice.
func tooFewEstatesFit() puzzle.Mistake {
	return puzzle.Mistake{
		ID:       "size-array-too-short",
		Title:    msg.New("The array of sizes has room for too few estates", "단지 크기를 담는 배열이 너무 짧습니다"),
		Why:      msg.New("There can be far more than N estates: a 25 x 25 checkerboard has 313.", "단지는 N개보다 훨씬 많을 수 있습니다. 25 x 25 체스판 무늬에는 313개가 있습니다."),
		Hint:     msg.New("Use a list that grows, or an array of N x N.", "길이가 늘어나는 리스트나 N x N 크기의 배열을 쓰세요."),
		Overload: &puzzle.Overload{Crash: true, Load: puzzle.LoadIf(hasManyEstates, 1)},
	}
}

func hasManyEstates(b *form.Board) bool { return rightRules().estates(b).Count() >= b.Rows }
