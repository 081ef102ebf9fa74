package trace

import (
	"maps"
	"slices"
	"testing"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
)

func TestRecorderFindsWhatChanged(t *testing.T) {
	rec := NewRecorder(Look{Kinds: []Symbol{{ID: "ball"}}})
	b := &form.Board{Layers: 2, Rows: 1, Cols: 2, Cells: []form.Cell{-3, 0, 500, 0}}
	rec.Show(0, b)
	first := rec.Add("ball", 0, 1)
	rec.Link(0, 1)

	b.Cells[3] = 7
	rec.Show(1, b)
	rec.Link(1, 0)
	rec.Link(2, 3)
	rec.Move(first, 1, None)
	rec.Add("ball", 2, 2)
	rec.SayAt(3, msg.Raw("({0}, {1}) has {2}"), 7)

	rec.Show(2, b)
	run := rec.Finish("done")

	if step := run.Steps[1]; !slices.Equal(step.Paint, []Entry{{3, 7}}) || !slices.Equal(step.Links, []Entry{{2, LinkRight}}) {
		t.Errorf("%+v", step)
	}
	if run.Scale != (form.Range{Low: -3, High: 500}) || run.Text(run.Steps[1].Says[0], msg.English) != "(1, 2) has 7" {
		t.Errorf("%+v", run)
	}
	frame := run.First()
	if want := map[int]Piece{0: {At: 0, Badge: 1}}; !maps.Equal(frame.OnTop(), want) || frame.LinkedSides(1) != LeftSide {
		t.Errorf("at first: %+v", frame)
	}
	frame.Seek(2)
	if want := map[int]Piece{2: {At: 2, Badge: 2}}; !maps.Equal(frame.OnTop(), want) || !slices.Equal(frame.Values, b.Cells) || slices.Max(frame.Linked) != 0 {
		t.Errorf("at last: %+v", frame)
	}
}
