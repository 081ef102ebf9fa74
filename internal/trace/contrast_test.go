package trace

import (
	"slices"
	"testing"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
)

// contrasted returns the scene of two runs on a board of 2 x 3, which differ by what they do in step 1.
func contrasted(right, other func(*Recorder)) *Scene {
	record := func(act func(*Recorder)) *Run {
		rec := NewRecorder(Look{
			Kinds: []Symbol{{ID: "cat", Name: msg.Raw("the cat"), BadgeName: msg.Raw("lives")}},
			Noted: Symbol{Name: msg.Raw("ages")}, ClockName: msg.Raw("time"), NumberName: msg.Raw("dust"), WaveName: msg.Raw("steps"),
		})
		rec.Show(0, form.NewBoard(2, 3, 4))
		rec.Add("cat", 0, 9)
		rec.Begin(1)
		act(rec)
		return rec.Finish("7")
	}
	scene := NewScene(msg.Raw("title"), record(right))
	scene.Beside(Side{Run: record(other)})
	scene.Contrast()
	return scene
}

func TestContrastSaysHowAndMarksWhere(t *testing.T) {
	for _, c := range []struct {
		act   func(*Recorder)
		says  string
		cells []int32
	}{
		{func(r *Recorder) { r.Paint(5, 5) }, "(2, 3), dust: 5 here, but 4 in the right run.", []int32{5}},
		{func(r *Recorder) { r.PaintAll([]int{1, 2, 3}, 0) }, "(1, 2), dust: 0 here, but 4 in the right run. In all, 3 cells differ.", []int32{1, 2, 3}},
		{func(r *Recorder) { r.Move(0, 1) }, "The cat: at (1, 2) here, but at (1, 1) in the right run.", []int32{0, 1}},
		{func(r *Recorder) { r.Badge(0, 8) }, "(1, 1), lives: 8 here, but 9 in the right run.", []int32{0}},
		{func(r *Recorder) { r.Note(2, "1 5") }, "(1, 3), ages: 1 5 here, but none in the right run.", []int32{2}},
		{func(r *Recorder) { r.Arrow(4, 1) }, "(2, 2): toward (1, 2) here, but none in the right run.", []int32{4}},
		{func(r *Recorder) { r.Paint(1, 4) }, "(1, 2), visits in this step: 1 here, but 0 in the right run.", []int32{1}},
		{func(r *Recorder) { r.Begin(2) }, "The right run ends here, but this one goes on.", nil},
	} {
		scene := contrasted(func(*Recorder) {}, c.act)
		if got := scene.Sides[1].Steps[1].Contrast.En; got != c.says {
			t.Errorf("got %q, want %q", got, c.says)
		}
		for _, side := range scene.Sides {
			isMarkOf := func(mark Entry, cell int32) bool { return mark == Entry{cell, int32(Differs)} }
			if !slices.EqualFunc(side.Steps[1].Marks, c.cells, isMarkOf) {
				t.Errorf("%s: the marks are %v", c.says, side.Steps[1].Marks)
			}
		}
	}
}

func TestContrastEndsWhenTheOtherRunMovesOn(t *testing.T) {
	scene := contrasted(func(r *Recorder) { r.Begin(2) }, func(r *Recorder) { r.Paint(5, 5) })
	ended := scene.Frames()[1].Seek(2)
	if len(ended.Marks()) > 0 || !ended.Contrast().IsZero() {
		t.Errorf("step 2 has %v and %q", ended.Marks(), ended.Contrast())
	}
}

func TestBothRunsHaveOneScale(t *testing.T) {
	scene := contrasted(func(r *Recorder) { r.Paint(0, 1) }, func(r *Recorder) { r.Paint(0, 9) })
	for _, side := range scene.Sides {
		if side.Scale != (form.Range{Low: 1, High: 9}) {
			t.Errorf("got %v", side.Scale)
		}
	}
}
