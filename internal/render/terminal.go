// Package render draws a scene as text, as a PNG of one step, as an SVG storyboard
// or as an animated GIF. It knows traces, and no puzzle.
package render

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/term"
	"github.com/gridwave/gridwave/internal/trace"
)

// A Terminal writes scenes as text that needs no colour and fits 80 columns.
type Terminal struct {
	Lang   msg.Lang
	Colour term.Colour
	All    bool // every step, however many
}

const half = term.Columns / 2

// Explain writes a scene step by step: from where its runs part, if they do.
func (t Terminal) Explain(to io.Writer, scene *trace.Scene) error {
	w := bufio.NewWriter(to)
	write := func(lines ...string) { fmt.Fprintln(w, strings.Join(lines, "\n")) }
	say := func(text msg.Text) { write(term.Wrap(text.In(t.Lang), term.Columns)...) }

	write(t.Colour.Paint(term.Bold, scene.Title.In(t.Lang)))
	write(t.legend(scene)...)
	frames, first := scene.Frames(), 0
	switch {
	case len(frames) > 1 && scene.Parting < 0:
		say(changesNothing())
		frames = frames[:1]
	case len(frames) > 1:
		say(partsAt(scene.Parting))
		if !t.All {
			first = scene.Parting
		}
	}
	previous := first - 1
	for _, step := range t.stepsToShow(scene, first) {
		if step > previous+1 {
			write("")
			say(msg.New("... steps %d to %d are left out; --all shows them ...", "... %d~%d단계는 생략합니다. --all로 모두 볼 수 있습니다 ...", previous+1, step-1))
		}
		write("", t.Colour.Paint(term.Bold, stepName(step).In(t.Lang)))
		write(t.step(scene, frames, step)...)
		previous = step
	}
	if len(frames) == 1 && frames[0].Lasting {
		write(t.tables(frames[0])...)
	}
	write("")
	for i := range frames {
		label := answerLabel()
		if i > 0 {
			label = msg.New("With the mistake", "실수했을 때의 답")
		}
		write(t.answer(label, frames[i].Answer)...)
	}
	return w.Flush()
}

func (t Terminal) answer(label msg.Text, output string) (lines []string) {
	for _, line := range labelled(label, output, t.Lang) {
		for part := range slices.Chunk([]rune(line), term.Columns-10) { // a path can be long
			lines = append(lines, t.Colour.Paint(term.Bold, string(part)))
		}
	}
	return lines
}

func changesNothing() msg.Text {
	return msg.New("On this board the mistake changes nothing.", "이 격자에서는 그 실수가 있어도 달라지는 것이 없습니다.")
}

func partsAt(step int) msg.Text {
	return msg.New("The two runs first differ at step %d.", "두 풀이는 %d단계에서 갈라집니다.", step)
}

// Parting returns only the step at which the runs part.
func (t Terminal) Parting(scene *trace.Scene) string {
	frames := scene.Frames()
	if len(frames[0].Cells) > 400 {
		var lines []string
		for i, f := range frames {
			lines = append(append(lines, t.label(scene.Sides[i], term.Columns)...), t.sentences(f.Seek(scene.Parting), scene.Parting, term.Columns)...)
		}
		return strings.Join(lines, "\n") + "\n"
	}
	return strings.Join(slices.Concat(t.step(scene, frames, scene.Parting), t.legend(scene)), "\n") + "\n"
}

// stepsToShow keeps the start and the end of a long run: less of both, the
// taller its board is.
func (t Terminal) stepsToShow(scene *trace.Scene, first int) (steps []int) {
	kept := min(max(60/scene.Sides[0].Height(), 2), 8)
	for step, end := first, scene.Len(); step < end; step++ {
		if t.All || end-first <= 2*kept+1 || step < first+kept || step >= end-kept {
			steps = append(steps, step)
		}
	}
	return steps
}

// step moves the frames on and lays them out, side by side where that fits.
func (t Terminal) step(scene *trace.Scene, frames []*trace.Frame, step int) (lines []string) {
	for _, f := range frames {
		f.Seek(step)
	}
	if len(frames) == 1 {
		board := t.board(frames[0], term.Columns)
		if width := term.Widest(board) + 3; width <= half+4 {
			return term.Beside(board, width, t.sentences(frames[0], step, term.Columns-width))
		}
		return append(t.sentences(frames[0], step, term.Columns), board...)
	}
	if max(frames[0].Cols, frames[1].Cols)*(innerWidth(frames[0])+1) > half-6 {
		for i, f := range frames {
			lines = slices.Concat(lines, t.label(scene.Sides[i], term.Columns), t.sentences(f, step, term.Columns), t.board(f, term.Columns))
		}
		return lines
	}
	const room = half - 2
	return slices.Concat(
		term.Beside(t.label(scene.Sides[0], room), half, t.label(scene.Sides[1], room)),
		term.Beside(t.board(frames[0], room), half, t.board(frames[1], room)),
		term.Beside(t.sentences(frames[0], step, room), half, t.sentences(frames[1], step, room)))
}

func (t Terminal) label(side trace.Side, columns int) []string {
	style := term.Good
	if side.ID != trace.RightID {
		style = term.Bad
	}
	lines := term.Wrap(side.Label.In(t.Lang), columns)
	for i, line := range lines {
		lines[i] = t.Colour.Paint(style, line)
	}
	return lines
}

func (t Terminal) sentences(f *trace.Frame, step, columns int) (lines []string) {
	for _, sentence := range sentences(f, step, t.Lang) {
		lines = append(lines, term.Wrap(sentence, columns)...)
	}
	if contrast := f.Contrast(); !contrast.IsZero() {
		for _, line := range term.Wrap(contrast.In(t.Lang), columns) {
			lines = append(lines, t.Colour.Paint(term.Bad, line))
		}
	}
	return lines
}

// sentences returns what a frame has to say when its scene is at some step.
func sentences(f *trace.Frame, step int, lang msg.Lang) (texts []string) {
	if step > f.Index {
		return []string{msg.New("This run has ended.", "이 풀이는 이미 끝났습니다.").In(lang)}
	}
	for _, sentence := range f.Step().Says {
		texts = append(texts, f.Text(sentence, lang))
	}
	return texts
}
