// Package islands is the islands on a map. It is a count of flood fills in which a
// cell has eight neighbours, since land that touches at a corner is one island.
package islands

import (
	"strconv"
	"time"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

const sea, land = 0, 1

// New returns the puzzle.
func New() *puzzle.Puzzle {
	f := form.MustParse(`
		cases 1..20 until 0 0
		w:1..50 h:1..50
		grid hxw words 0 1`)
	f.MaxCells = 2000 * 2000
	return puzzle.New(puzzle.Puzzle{
		Name:   "islands",
		Origin: puzzle.Origin{Judge: puzzle.Baekjoon, Number: "4963", Title: "섬의 개수"},
		Title:  msg.New("Counting islands", "섬의 개수"),
		Story: msg.New(
			"Each cell of a map is land or sea. One can walk from land to land up, down, left, right and diagonally. An island is all the land that one can walk to from one cell. Count the islands.",
			"지도의 각 칸은 땅이거나 바다입니다. 땅에서 땅으로는 상하좌우뿐 아니라 대각선으로도 걸어갈 수 있고, 걸어서 오갈 수 있는 땅 전체가 섬 하나입니다. 섬이 몇 개인지 구합니다."),
		Input: msg.New("Several maps, and then the line 0 0. Each has its width and its height, then its rows of numbers: 1 is land, 0 is sea.",
			"지도 여러 개가 오고, 마지막 줄은 0 0입니다. 지도마다 첫 줄에 너비와 높이, 이어서 공백으로 구분한 격자가 옵니다. 1은 땅, 0은 바다입니다."),
		Output: msg.New("A line for each map, with its number of islands.", "지도마다 섬의 개수를 한 줄에 하나씩 출력합니다."),
		Samples: []puzzle.Sample{
			{Input: "1 1\n0\n2 2\n0 1\n1 0\n3 2\n1 1 1\n1 1 1\n5 4\n1 0 1 0 0\n1 0 0 0 0\n1 0 1 0 1\n1 0 0 1 0\n5 4\n1 1 1 0 1\n1 0 1 0 1\n1 0 1 0 1\n1 0 1 1 1\n5 5\n1 0 1 0 1\n0 0 0 0 0\n1 0 1 0 1\n0 0 0 0 0\n1 0 1 0 1\n0 0\n", Output: "0\n1\n1\n3\n1\n9"},
		},
		Time:       time.Second,
		MemoryMB:   128,
		Form:       f,
		Rules:      puzzle.EachCase(rightRules()),
		Look:       look(),
		ViewSide:   100,
		Mistakes:   func() []puzzle.Mistake { return mistakes(f) },
		Recipes:    func() []puzzle.Recipe { return puzzle.RegionRecipes(f, puzzle.MaskAsBoard) },
		AnswerNear: puzzle.ManyRegions(f, form.EightWays, puzzle.MaskAsBoard),
	})
}

func look() trace.Look {
	water := trace.Symbol{ID: "sea", Value: sea, Glyph: ".", Name: msg.New("sea", "바다"), Sprite: art.Sea}
	waiting := trace.Symbol{ID: "land", Value: land, Glyph: "#", Name: msg.New("land", "땅")}
	waiting.Sprite = func() art.Drawing { return drawLand("#a99a6b") }
	return trace.Look{
		Symbols:    append([]trace.Symbol{water, waiting}, puzzle.Counted(msg.New("land of an island", "섬으로 센 땅"), drawLand)...),
		Lasting:    true,
		NoFrontier: true,
		ClockName:  msg.New("islands", "섬의 수"),
		WaveName:   msg.New("island", "섬 번호"),
	}
}

// drawLand fills its cell, so that corners are seen to touch.
func drawLand(colour string) art.Drawing {
	return art.Drawing{Tint: colour, Solid: true, Outlines: []art.Outline{
		art.Rect(0, 0, 32, 32, colour),
		art.Polygon("#f3ecd4", 9, 26, 15, 17, 18, 21, 21, 14, 28, 26),
	}}
}

// rules are the parts of the count. A mistake replaces one of them.
type rules struct {
	search.Search
	load func(b *form.Board) *form.Board // what the array holds once the map is read
}

func rightRules() rules {
	return rules{Search: search.Search{Moves: form.EightWays}, load: func(b *form.Board) *form.Board { return b }}
}

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	array := g.load(b)
	opens := func(cell int) bool { return array.Cells[cell] == land && b.Inside(array.Point(cell)) }
	islands := g.Census(array, opens, search.Onto(array, land))
	rec.Show(0, array)
	rec.Say(msg.New("Scan row by row for land that is in no island yet.", "아직 섬으로 세지 않은 땅을 윗줄부터 차례로 찾습니다."))
	islands.Paint(rec, msg.New("The land at ({0}, {1}) starts island {2}. Cells that the search marks: {3}.",
		"({0}, {1})의 땅에서 {2}번 섬이 시작됩니다. 이어진 땅 {3}칸에 방문 표시를 합니다."))
	rec.Begin(islands.Count())
	rec.Say(msg.New("The scan ends. Islands: {0}.", "끝까지 훑었습니다. 섬은 {0}개입니다."), islands.Count())
	return strconv.Itoa(islands.Count())
}

func mistakes(f *form.Form) []puzzle.Mistake {
	common := search.MistakesOf(rightRules())
	swapped := puzzle.Swapped(f, rightRules(), puzzle.Reframing(sea), puzzle.Reflowing)
	return []puzzle.Mistake{{
		ID:     "diagonals-left-out",
		Title:  msg.New("Diagonal cells do not count as neighbours", "대각선 칸을 이웃으로 보지 않습니다"),
		Why:    msg.New("Here land that touches only at a corner is one island.", "이 문제에서는 꼭짓점만 닿은 땅도 같은 섬입니다."),
		Hint:   msg.New("Use eight directions, and let the loop run to 8, not 4.", "여덟 방향을 쓰고, 반복문도 4가 아니라 8까지 도는지 확인하세요."),
		Models: common.Moving(form.FourWays),
	}, {
		ID:    "larger-map-remains",
		Title: msg.New("Land of a larger, earlier map remains around this one", "앞서 읽은 더 큰 지도의 땅이 바깥에 남아 있습니다"),
		Why: msg.New("The search steps past this map's edge onto that land, and so joins islands that are separate.",
			"탐색이 이번 지도의 경계를 넘어 그 땅을 밟으므로, 떨어져 있는 섬들이 이어집니다."),
		Hint:     msg.New("Test against this map's width and height, or clear the whole array for each case.", "이번 지도의 너비와 높이로 범위를 검사하거나, 케이스마다 배열 전체를 지우세요."),
		Models:   []puzzle.Model{puzzle.Remembering(keepingLand)},
		Examples: []string{"3 2\n0 0 0\n0 1 0\n3 1\n1 0 1\n0 0\n"},
	}, {
		ID:     "end-line-answered",
		Title:  msg.New("The closing line 0 0 gets an answer too", "입력의 끝을 알리는 0 0에도 답을 출력합니다"),
		Why:    msg.New("That line is not a map, so the output has one 0 too many.", "그 줄은 지도가 아니므로, 출력 끝에 0이 하나 더 붙습니다."),
		Hint:   msg.New("Leave the loop right after you read the width and the height.", "너비와 높이를 읽은 직후에 반복문을 빠져나오세요."),
		Models: []puzzle.Model{answeringEnd{puzzle.EachCase(rightRules())}},
	},
		common.MissingDirection(), common.ForwardOnly(), common.LoneCellMissed(), common.ScanStopsShort(), common.VisitedKept(),
		common.CountNotReset(), common.NegativeIndex(), common.BoundOffByOne(), swapped, common.MarkedWhenPopped(),
	}
}

// keepingLand reads every map into the top left of one array.
func keepingLand() puzzle.Player {
	g := rightRules()
	array := form.NewBoard(0, 0, sea)
	g.load = func(b *form.Board) *form.Board {
		old := array
		array = form.BoardOf(max(b.Rows, old.Rows), max(b.Cols, old.Cols), func(p grid.Point) form.Cell {
			switch {
			case b.Inside(p):
				return b.Cells[b.Cell(p)]
			case old.Inside(p):
				return old.Cells[old.Cell(p)]
			}
			return sea
		})
		return array
	}
	return g
}

// answeringEnd takes the closing line for an empty map.
type answeringEnd struct{ right puzzle.Model }

func (m answeringEnd) Answer(in form.Input) string { return m.right.Answer(in) + "\n0" }

func (m answeringEnd) Record(in form.Input, board int, rec *trace.Recorder) string {
	answer := m.right.Record(in, board, rec)
	rec.Say(msg.New("After the last map, the program also prints 0 for the line 0 0.", "프로그램은 마지막 지도 뒤의 0 0 줄에 대해서도 0을 출력합니다."))
	if board < len(in)-1 {
		return answer
	}
	return answer + "\n0"
}
