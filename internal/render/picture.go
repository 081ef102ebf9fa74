package render

import (
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/term"
	"github.com/gridwave/gridwave/internal/trace"
)

// What the PNG, the GIF and the SVG share, beside the look of a cell.

// PictureSide is the most cells a side that a picture shows. More would be too small to tell apart.
const PictureSide = 100

// headingLines is the most lines of a title, or of the name of a side.
const headingLines = 3

// CheckPicture refuses a board that would not be legible.
func CheckPicture(b *form.Board) error {
	_, rows, cols := trace.Arrange(b.Layers, b.Rows, b.Cols)
	if max(rows, cols) > PictureSide {
		return msg.New("the board is %d x %d, and a picture shows at most %d cells a side",
			"격자가 %d x %d인데, 그림은 한 변 %d칸까지만 그립니다", rows, cols, PictureSide)
	}
	return nil
}

// cellSize returns the pixels a side of a cell, for boards to fit a blog's column.
func cellSize(scene *trace.Scene, room int) int {
	const smallest, largest = 5, 64 // a smaller cell cannot be seen, and a larger one shows nothing more
	side := 1
	for _, s := range scene.Sides {
		_, rows, cols := trace.Arrange(s.Layers, s.Rows, s.Cols)
		side = max(side, rows, cols)
	}
	return min(max(room/side, smallest), largest)
}

// namedSides returns none if there is only one, which needs no name.
func namedSides(scene *trace.Scene) []trace.Side {
	if len(scene.Sides) == 1 {
		return nil
	}
	return scene.Sides
}

func sideColour(side int) string { return [...]string{art.Light.Right, art.Light.Wrong}[side] }

// Spelt returns an output, or a word for it if it is empty.
func Spelt(output string, lang msg.Lang) string {
	if output == "" {
		return msg.New("(nothing)", "(없음)").In(lang)
	}
	return output
}

func stepName(step int) msg.Text { return msg.New("Step %d", "%d단계", step) }

func answerLabel() msg.Text { return msg.New("Answer", "답") }

// labelled returns an output's lines after a label. Where a line breaks can be all that is wrong
// with it, so a few lines stay lines, and many are joined by a sign.
func labelled(label msg.Text, output string, lang msg.Lang) []string {
	const few = 4
	lines := strings.Split(Spelt(output, lang), "\n")
	if len(lines) == 1 || len(lines) > few {
		return []string{label.In(lang) + ": " + strings.Join(lines, " / ")}
	}
	return append([]string{label.In(lang) + ":"}, lines...)
}

// answerLines breaks an answer into at most so many lines. If that is not all of
// it, the last ends in an ellipsis: a part would pass for another answer.
func answerLines(answer string, columns, most int) (lines []string) {
	for _, line := range term.Wrap(term.Safe(answer), columns) {
		for part := range slices.Chunk([]rune(line), columns) {
			if len(lines) == most {
				lines[most-1] += ellipsis
				return lines
			}
			lines = append(lines, string(part))
		}
	}
	return lines
}
