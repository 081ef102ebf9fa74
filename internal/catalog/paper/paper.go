// Package paper is the regions that rectangles leave on graph paper. The input names
// points of the grid, not cells: call a cell by its corner with the least x and y, and
// a rectangle covers x1 <= x < x2 and y1 <= y < y2. The rest is a count of flood fills.
package paper

import (
	"slices"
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

// The cells of a run. The input spells none.
const bare, covered = 0, 1

// New returns the puzzle.
func New() *puzzle.Puzzle {
	// The two corners are a rectangle's first cell, counted from 0, and its last, counted from 1.
	f := form.MustParse(`
		M:1..100 N:1..100 K:1..100
		area MxN
		K times corner1:col0,row0 corner2:col1,row1`)
	f.Names = map[string]msg.Text{"K": msg.New("the number of rectangles", "직사각형 수")}
	f.Hints.Rectangles = &form.Rectangles{First: "corner1", Last: "corner2", Cover: covered}
	f.Hints.Numbering = msg.New("x and y count the lines between the cells, from 0 at the top left. So y grows downwards here, which changes no area.",
		"x와 y는 칸 사이의 눈금을 왼쪽 위에서 0부터 센 값입니다. 그래서 여기서는 y가 아래로 갈수록 커지지만, 넓이는 달라지지 않습니다.")
	f.MinCells = 2
	f.MaxCells = 2000 * 2000
	f.Guarantee = leavesRoom
	f.TryOnlyIf = hasNoFlatRectangle
	f.Mend = mend
	areas := func(b *form.Board) []int { return rightRules().regions(rightRules().sheet(b)).Sizes }
	return puzzle.New(puzzle.Puzzle{
		Name:   "paper",
		Origin: puzzle.Origin{Judge: puzzle.Baekjoon, Number: "2583", Title: "영역 구하기"},
		Title:  msg.New("Regions on graph paper", "영역 구하기"),
		Story: msg.New(
			"Rectangles are drawn along the lines of a sheet of graph paper, and may overlap. The cells that no rectangle covers fall into regions, in which cells join by their sides. Find the regions and their areas.",
			"모눈종이의 눈금을 따라 직사각형들을 그립니다. 직사각형끼리는 겹칠 수 있습니다. 어느 직사각형에도 덮이지 않은 칸들은 상하좌우로 이어진 몇 개의 영역으로 나뉩니다. 영역의 개수와 각각의 넓이를 구합니다."),
		Input: msg.New(
			"The height M, the width N and the number of rectangles; then a line for each with its lower left corner x1 y1 and its upper right corner x2 y2. The sheet goes from the point (0, 0) to (N, M), and is never wholly covered.",
			"첫 줄에 높이 M, 너비 N, 직사각형 수가 오고, 이어서 직사각형마다 왼쪽 아래 꼭짓점 x1 y1과 오른쪽 위 꼭짓점 x2 y2가 한 줄씩 옵니다. 종이의 양 끝 꼭짓점은 (0, 0)과 (N, M)이고, 종이 전체가 덮이는 경우는 없습니다."),
		Output: msg.New("The number of regions, and on the next line their areas, in ascending order.", "첫 줄에 영역의 개수를, 둘째 줄에 각 영역의 넓이를 오름차순으로 출력합니다."),
		Samples: []puzzle.Sample{
			{Input: "5 7 3\n0 2 4 4\n1 1 2 5\n4 0 6 2\n", Output: "3\n1 7 13"},
		},
		Time:       time.Second,
		MemoryMB:   128,
		Form:       f,
		Rules:      puzzle.EachCase(rightRules()),
		Look:       look(),
		Mistakes:   func() []puzzle.Mistake { return mistakes(f) },
		Shapes:     shapes,
		Recipes:    func() []puzzle.Recipe { return recipes(f) },
		Quantities: []puzzle.Quantity{puzzle.RegionSizes(f, areas, tile)},
		AnswerNear: lattice,
	})
}

// A rectangle is the cells from first to last, both included. A row is a y.
type rectangle struct{ first, last grid.Point }

func rectanglesOf(b *form.Board) (all []rectangle) {
	for i, first := range b.Points["corner1"] {
		all = append(all, rectangle{first, b.Points["corner2"][i]})
	}
	return all
}

func (r rectangle) shortSide() int { return min(r.last.Row-r.first.Row, r.last.Col-r.first.Col) + 1 }

func leavesRoom(b *form.Board) error {
	if entry := slices.IndexFunc(rectanglesOf(b), func(r rectangle) bool { return r.shortSide() < 0 }); entry >= 0 {
		return form.EntryError{Field: "corner2", Entry: entry, Text: msg.New("x2 cannot be less than x1, nor y2 than y1", "x2는 x1보다, y2는 y1보다 작을 수 없습니다")}
	}
	if !slices.Contains(pile(b, rectanglesOf(b)), 0) {
		return msg.New("the rectangles cover the whole sheet", "직사각형들이 종이 전체를 덮습니다")
	}
	return nil
}

func hasNoFlatRectangle(b *form.Board) error {
	if slices.ContainsFunc(rectanglesOf(b), func(r rectangle) bool { return r.shortSide() == 0 }) {
		return msg.New("a rectangle has no width or no height", "너비나 높이가 0인 직사각형이 있습니다")
	}
	return nil
}

// pile returns how many rectangles lie on each cell. It notes only their corners and
// then sums up, so their sizes cost nothing. What is past the sheet's far edges is lost.
func pile(b *form.Board, rectangles []rectangle) []form.Cell {
	depths := make([]form.Cell, b.Area())
	note := func(row, col int, change form.Cell) {
		if row < b.Rows && col < b.Cols {
			depths[row*b.Cols+col] += change
		}
	}
	for _, r := range rectangles {
		note(r.first.Row, r.first.Col, 1)
		note(r.first.Row, r.last.Col+1, -1)
		note(r.last.Row+1, r.first.Col, -1)
		note(r.last.Row+1, r.last.Col+1, 1)
	}
	for row := range slices.Chunk(depths, b.Cols) {
		for col := 1; col < b.Cols; col++ {
			row[col] += row[col-1]
		}
	}
	for cell := b.Cols; cell < len(depths); cell++ {
		depths[cell] += depths[cell-b.Cols]
	}
	return depths
}

func look() trace.Look {
	tile := func(colour string) art.Drawing {
		return art.Drawing{Tint: colour, Solid: true, Outlines: []art.Outline{art.Rect(0, 0, 32, 32, art.White), art.Rect(0.5, 0.5, 31, 31, colour)}}
	}
	hatched := func() art.Drawing {
		const ground, line = "#aab2bd", "#6b7686"
		return art.Drawing{Tint: line, Solid: true, Outlines: []art.Outline{
			art.Rect(0, 0, 32, 32, ground),
			art.Polygon(line, 0, 14, 14, 0, 18, 0, 0, 18),
			art.Polygon(line, 14, 32, 32, 14, 32, 18, 18, 32),
			art.Polygon(line, 0, 30, 30, 0, 32, 0, 32, 2, 2, 32, 0, 32),
		}}
	}
	cover := trace.Symbol{ID: "hatched", Value: covered, Glyph: "#", Name: msg.New("covered", "덮인 칸"), Sprite: hatched}
	first := trace.Symbol{ID: "corner1", Field: "corner1", Glyph: "<", Name: msg.New("corner x1 y1", "꼭짓점 x1 y1")}
	first.Sprite = art.Of(art.Polygon("#e08700", 0, 0, 18, 0, 0, 18))
	last := trace.Symbol{ID: "corner2", Field: "corner2", Glyph: ">", Name: msg.New("corner x2 y2", "꼭짓점 x2 y2")}
	last.Sprite = art.Of(art.Polygon("#0b63b0", 32, 32, 14, 32, 32, 14))
	return trace.Look{
		Symbols:    append([]trace.Symbol{puzzle.Empty(bare), cover}, puzzle.Counted(msg.New("cell of a region", "영역으로 센 칸"), tile)...),
		Kinds:      []trace.Symbol{first, last},
		Lasting:    true,
		NoFrontier: true,
		ClockName:  msg.New("regions", "영역 수"),
		WaveName:   msg.New("region", "영역 번호"),
	}
}

// rules are the parts of the count. A mistake replaces one of them.
type rules struct {
	search.Search
	drawn  func(r rectangle) rectangle
	covers func(depth form.Cell) bool // under so many rectangles

	afterCount, betweenAreas string
}

func rightRules() rules {
	return rules{
		Search: search.Search{Moves: form.FourWays},
		drawn:  func(r rectangle) rectangle { return r },
		covers: func(depth form.Cell) bool { return depth > 0 },

		afterCount:   "\n",
		betweenAreas: " ",
	}
}

func (g rules) sheet(b *form.Board) *form.Board { return g.draw(b, rectanglesOf(b)) }

func (g rules) draw(b *form.Board, given []rectangle) *form.Board {
	drawn := make([]rectangle, len(given))
	for i, r := range given {
		drawn[i] = g.drawn(r)
	}
	sheet := form.NewBoard(b.Rows, b.Cols, bare)
	for cell, depth := range pile(b, drawn) {
		if g.covers(depth) {
			sheet.Cells[cell] = covered
		}
	}
	return sheet
}

func (g rules) regions(sheet *form.Board) search.Census { return g.CensusOf(sheet, bare) }

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	regions := g.regions(g.sheet(b))
	if rec != nil {
		g.tellRectangles(b, rec)
	}
	regions.Paint(rec, msg.New("The cell in row {0}, column {1} starts region {2}. The area that the search counts: {3}.",
		"{0}번째 행, {1}번째 열의 칸에서 {2}번 영역이 시작됩니다. 이어진 칸을 세면 {3}칸입니다."))
	rec.Begin(regions.Count())
	rec.Say(msg.New("The scan ends. Regions: {0}.", "끝까지 훑었습니다. 영역은 {0}개입니다."), regions.Count())
	regions.SaySizes(rec)
	return puzzle.Tidy(strconv.Itoa(regions.Count()) + g.afterCount + regions.Listed(g.betweenAreas))
}

func (g rules) tellRectangles(b *form.Board, rec *trace.Recorder) {
	const mostTold = 12
	all := rectanglesOf(b)
	rec.Show(0, g.draw(b, nil))
	rec.Say(msg.New("The sheet is {0} high and {1} wide.", "종이의 높이는 {0}, 너비는 {1}입니다."), b.Rows, b.Cols)
	rec.Say(msg.New("Here y grows downwards, as the rows of an array do. Upside down, the areas are the same.",
		"여기서는 배열의 행처럼 y가 아래로 갈수록 커집니다. 위아래를 뒤집어도 넓이는 같습니다."))
	first, last := rec.Add("corner1", trace.None, 0), rec.Add("corner2", trace.None, 0)
	for i, r := range all[:min(len(all), mostTold)] {
		sheet := g.draw(b, all[:i+1])
		rec.Show(0, sheet)
		if b.Inside(r.first) && b.Inside(r.last) { // but for a mistake
			rec.Move(first, b.Cell(r.first))
			rec.Move(last, b.Cell(r.last))
		}
		rec.Say(msg.New("Rectangle {0} goes from the point x={1}, y={2} to the point x={3}, y={4}.", "{0}번 직사각형은 꼭짓점 x={1}, y={2}부터 꼭짓점 x={3}, y={4}까지입니다."),
			i+1, r.first.Col, r.first.Row, r.last.Col+1, r.last.Row+1)
		rec.Say(msg.New("Cells covered so far: {0}.", "지금까지 덮인 칸은 {0}개입니다."), len(sheet.All(covered)))
	}
	rec.Show(0, g.sheet(b))
	rec.Move(first, trace.None)
	rec.Move(last, trace.None)
	rec.Say(msg.New("All rectangles are drawn. Scan row by row for an uncovered cell that is in no region yet.", "직사각형을 모두 그렸습니다. 아직 세지 않은 빈 칸을 윗줄부터 차례로 찾습니다."))
}

func mistakes(f *form.Form) []puzzle.Mistake {
	stretching := func(by grid.Point) func(*rules) {
		return func(g *rules) { g.drawn = func(r rectangle) rectangle { return rectangle{r.first, r.last.Add(by)} } }
	}
	shifting := func(g *rules) {
		g.drawn = func(r rectangle) rectangle {
			return rectangle{grid.Point{Row: max(r.first.Row-1, 0), Col: r.first.Col}, r.last.Add(form.Up)}
		}
	}
	common := search.MistakesOf(rightRules())
	swapped := puzzle.Swapped(f, rightRules(), puzzle.Reflowing)
	swapped.Hint = msg.New("The height comes first, but in a corner x comes first. Check the array's size, its indices and the bounds test.",
		"첫 줄은 높이가 먼저지만, 꼭짓점은 x가 먼저입니다. 배열 크기, 인덱스 순서, 범위 검사를 확인하세요.")
	return append([]puzzle.Mistake{{
		ID:     "corners-taken-for-cells",
		Title:  msg.New("Corner points are taken for cells", "꼭짓점의 좌표를 칸의 좌표로 봅니다"),
		Why:    msg.New("From x1 to x2 there are x2 - x1 cells, so each rectangle comes out one row and one column too large.", "x1부터 x2 사이의 칸은 x2 - x1개이므로, 직사각형이 한 줄씩 크게 칠해집니다."),
		Hint:   msg.New("Cover x1 <= x < x2 and y1 <= y < y2.", "x1 <= x < x2, y1 <= y < y2인 칸만 칠하세요."),
		Models: puzzle.Vary(rightRules(), stretching(form.Down.Add(form.Right)), stretching(form.Down), stretching(form.Right)),
	}, {
		ID:     "flip-off-by-one",
		Title:  msg.New("Turning y into a row is off by one", "y를 행 번호로 뒤집을 때 한 칸 어긋납니다"),
		Why:    msg.New("The cell above the line y is in row M - 1 - y, not M - y.", "눈금 y 바로 위의 칸은 M - y행이 아니라 M - 1 - y행입니다."),
		Hint:   msg.New("Use y as the row. The areas are the same upside down.", "y를 그대로 행 번호로 쓰세요. 위아래를 뒤집어도 넓이는 같습니다."),
		Models: puzzle.Vary(rightRules(), shifting),
	}, {
		ID:    "overlap-left-bare",
		Title: msg.New("Cells under several rectangles count as uncovered", "직사각형이 겹친 칸을 빈 칸으로 봅니다"),
		Why:   msg.New("Rectangles may overlap, and such a cell is covered like any other.", "직사각형은 겹칠 수 있고, 겹친 칸도 똑같이 덮인 칸입니다."),
		Hint:  msg.New("Set a covered cell to 1, rather than adding 1 or flipping it.", "덮인 칸에 1을 더하거나 값을 뒤집지 말고 1을 대입하세요."),
		Models: puzzle.Vary(rightRules(),
			func(g *rules) { g.covers = func(depth form.Cell) bool { return depth == 1 } },
			func(g *rules) { g.covers = func(depth form.Cell) bool { return depth%2 == 1 } }),
	}, {
		ID:    "areas-on-wrong-lines",
		Title: msg.New("The numbers are right, but not on the lines that are asked for", "값은 맞지만 줄을 나누는 방식이 다릅니다"),
		Why: msg.New("The count has a line of its own, and all areas share the next. Some judges accept this all the same.",
			"첫 줄에는 개수만, 둘째 줄에는 넓이를 모두 출력해야 합니다. 채점기에 따라서는 통과할 수도 있습니다."),
		Hint:   msg.New("End the line after the count, and put spaces between the areas.", "개수 뒤에서 줄을 바꾸고, 넓이 사이에는 공백을 넣으세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.afterCount = " " }, func(g *rules) { g.betweenAreas = "\n" }),
	},
		swapped, common.ScanOverwritten(), common.ScanStopsShort(), common.OffsetsPileUp(), common.LoneCellMissed(), common.ForwardOnly(),
		common.MissingDirection(), common.WrongDirection(), common.Diagonals(), common.NegativeIndex(), common.BoundOffByOne(),
	}, common.OfSizes()...)
}
