package ripening

import (
	"time"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// Crates returns the puzzle of a stack of boxes.
func Crates() *puzzle.Puzzle {
	f := form.MustParse(`
		M:2..100 N:2..100 H:1..100
		grid HxNxM words 0..1{1..} -1`)
	f.MaxCells = 250 * 250 * 250
	return complete(f, puzzle.Puzzle{
		Name:   "crates",
		Origin: puzzle.Origin{Judge: puzzle.Baekjoon, Number: "7569", Title: "토마토"},
		Title:  msg.New("Tomatoes in stacked crates", "토마토 (3차원)"),
		Story: msg.New(
			"Crates of tomatoes are stacked in layers. Each day, every ripe tomato ripens the unripe ones among its six neighbours, all at once: four in its own layer, and one each in the layers above and below. No tomato ripens by itself, and ripeness does not cross an empty cell.",
			"토마토 상자가 층층이 쌓여 있습니다. 하루가 지날 때마다 익은 토마토가 같은 층의 앞뒤 좌우와 바로 위층, 아래층까지 여섯 방향의 안 익은 토마토를 동시에 익힙니다. 토마토는 저절로 익지 않고, 빈 칸 너머로는 영향을 주지 못합니다."),
		Input: msg.New(
			"The columns, the rows and the layers (width first), then the rows of each layer from the lowest up, with no line between: 1 is ripe, 0 unripe, -1 an empty cell. There is at least one tomato.",
			"첫 줄에 열 수, 행 수, 층 수(너비가 먼저), 이어서 맨 아래층부터 각 층의 격자가 빈 줄 없이 옵니다. 1은 익은 토마토, 0은 안 익은 토마토, -1은 빈 칸이고, 토마토는 하나 이상 있습니다."),
		Samples: []puzzle.Sample{
			{Input: "5 3 1\n0 -1 0 0 0\n-1 -1 0 1 1\n0 0 0 1 1\n", Output: "-1"},
			{Input: "5 3 2\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 1 0 0\n0 0 0 0 0\n", Output: "4"},
			{Input: "4 3 2\n1 1 1 1\n1 1 1 1\n1 1 1 1\n1 1 1 1\n-1 -1 -1 -1\n1 1 1 -1\n", Output: "0"},
		},
		Time:          time.Second,
		MemoryMB:      256,
		Mistakes:      func() []puzzle.Mistake { return append(layerMistakes(), mistakes(f)...) },
		LargestInputs: 5,
	})
}

func layerMistakes() []puzzle.Mistake {
	climbing := func(climbs ...climb) func(*rules) {
		return func(g *rules) { g.climbs = func(*form.Board) []climb { return climbs } }
	}
	// A seam leads from the last row of a layer to the first row of the next, or back.
	withSeams := func(climbs ...climb) func(*rules) {
		return func(g *rules) {
			g.climbs = func(b *form.Board) []climb {
				seams := []climb{{Point: grid.Point{Row: 1 - b.Rows}, Layer: 1}, {Point: grid.Point{Row: b.Rows - 1}, Layer: -1}}
				return append(seams, climbs...)
			}
		}
	}
	return []puzzle.Mistake{{
		ID:    "layers-as-one-board",
		Title: msg.New("The layers are joined into one tall board", "여러 층을 세로로 긴 격자 하나로 이어 붙입니다"),
		Why: msg.New("The last row of a layer then touches the first row of the next, though they are not neighbours.",
			"그러면 서로 이웃이 아닌데도 한 층의 마지막 행과 다음 층의 첫 행이 맞닿습니다."),
		Hint:   msg.New("Keep the layer as a third index, and test each of the three against its own size.", "층을 세 번째 인덱스로 따로 두고, 세 인덱스의 범위를 각각 검사하세요."),
		Models: puzzle.Vary(rightRules(), withSeams(above, below), withSeams()),
	}, {
		ID:     "layer-move-missing",
		Title:  msg.New("The layer above or below is never tried", "위층이나 아래층으로 퍼지지 않습니다"),
		Why:    msg.New("A tomato has six neighbours, and two of them are in other layers.", "토마토의 이웃은 여섯이고, 그중 둘은 다른 층에 있습니다."),
		Hint:   msg.New("Check that the layers' direction array has both 1 and -1, and that the loop runs to 6.", "층 방향 배열에 1과 -1이 모두 있는지, 반복문이 여섯 번 도는지 확인하세요."),
		Models: puzzle.Vary(rightRules(), climbing(above), climbing(below), climbing()),
	}, {
		ID:     "layers-axis-swapped",
		Title:  msg.New("The layers are taken for rows or columns", "층을 행이나 열과 혼동합니다"),
		Why:    msg.New("The program is right when all three sizes are equal. Otherwise it sees a stack of the wrong shape.", "정육면체에서는 맞지만, 그 밖에는 모양이 다른 상자를 보게 됩니다."),
		Hint:   msg.New("The first line gives columns, rows, layers. The loops that read the cells must go the other way round: layers, then rows, then columns.", "첫 줄은 열 수, 행 수, 층 수 순서이고, 칸을 읽는 반복문은 바깥부터 층, 행, 열 순서입니다."),
		Models: puzzle.Misreads(rightRules(), layersForRows, layersForCols),
	}}
}

func layersForRows(b *form.Board) *form.Board {
	return &form.Board{Layers: b.Rows, Rows: b.Layers, Cols: b.Cols, Cells: b.Cells}
}

func layersForCols(b *form.Board) *form.Board {
	return &form.Board{Layers: b.Cols, Rows: b.Rows, Cols: b.Layers, Cells: b.Cells}
}
