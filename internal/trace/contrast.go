package trace

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
)

// A run's own sentences tell what it does, and a mistaken one often believes that it does
// the same as the right one. So where two runs part, their frames are compared.

// Contrast marks the cells that differ at the parting step, on both sides, and has
// the second side say how.
func (s *Scene) Contrast() {
	if s.Parting < 0 {
		return
	}
	frames := s.Frames()
	p := pair{right: frames[0].Seek(s.Parting), other: frames[1].Seek(s.Parting)}
	found := p.difference()
	for _, f := range frames {
		for _, cell := range found.cells {
			f.Step().Marks = append(f.Step().Marks, Entry{int32(cell), int32(Differs)})
		}
	}
	p.other.Step().Contrast = found.text
}

// A pair is two runs at the step where they part.
type pair struct{ right, other *Frame }

// A difference is the cells that differ in some way, and a sentence about one of them.
type difference struct {
	cells []int
	text  msg.Text
}

// add keeps the first sentence.
func (d *difference) add(text msg.Text, cells ...int) {
	d.text = cmp.Or(d.text, text)
	d.cells = append(d.cells, cells...)
}

// difference is first of all in what lasts: pieces, cells, and the distances of a lasting search.
func (p pair) difference() difference {
	if !sameSize(p.right.Run, p.other.Run) {
		return difference{text: versus(msg.New("the size of the board", "격자의 크기"), sizeOf(p.other), sizeOf(p.right))}
	}
	var d difference
	p.comparePieces(&d)
	p.compareCells(&d, p.right.Noted.Name, noteOf)
	p.compareCells(&d, p.right.NumberName, valueOf)
	if !p.right.SpreadName.IsZero() {
		p.compareCells(&d, p.right.SpreadName, paintedOf)
	}
	if p.right.Lasting {
		p.compareCells(&d, p.right.WaveName, distanceOf)
	}
	if d.cells == nil {
		d = p.lesserDifference()
	}
	slices.Sort(d.cells)
	d.cells = slices.Compact(d.cells)
	if len(d.cells) > 2 {
		d.text = msg.Join(" ", d.text, msg.New("In all, %d cells differ.", "서로 다른 칸은 모두 %d개입니다.", len(d.cells)))
	}
	return d
}

// lesserDifference is for boards that are alike but for what explains one step, or alike in all.
func (p pair) lesserDifference() (d difference) {
	p.compareCells(&d, p.right.WaveName, distanceOf)
	if d.cells == nil {
		p.compareCells(&d, p.right.LinkName, linksOf)
	}
	d.text = cmp.Or(msg.Join(" ", p.clocks(), d.text), p.endings())
	if d.text.IsZero() {
		p.compareVisits(&d)
	}
	return d
}

// versus is the sentence of every difference. Its Korean needs no particle that depends on a word.
func versus(subject, here, right msg.Text) msg.Text {
	text := msg.New("%s: %s here, but %s in the right run.", "%s: 여기서는 %s, 올바른 풀이에서는 %s입니다.", subject, here, right)
	text.En = strings.ToUpper(text.En[:1]) + text.En[1:]
	return text
}

// compareCells finds the cells of which describe says two things.
func (p pair) compareCells(d *difference, quantity msg.Text, describe func(f *Frame, cell int) msg.Text) {
	for cell := range p.right.Cells {
		here, right := describe(p.other, cell), describe(p.right, cell)
		if here == right {
			continue
		}
		if d.text.IsZero() {
			d.text = versus(msg.Join(", ", placeOf(p.right, cell), quantity), here, right)
		}
		d.cells = append(d.cells, cell)
	}
}

// comparePieces leaves out the walker of a lasting search, who may take any of the shortest routes.
func (p pair) comparePieces(d *difference) {
	if p.right.Lasting && p.right.Index > 0 {
		return
	}
	for i := range max(len(p.right.Standing), len(p.other.Standing)) {
		here, right := pieceOf(p.other, i), pieceOf(p.right, i)
		cells := slices.DeleteFunc([]int{here.At, right.At}, func(cell int) bool { return cell == None })
		if len(cells) > 0 && here != right {
			d.add(p.pieceVersus(here, right), cells...)
		}
	}
}

func pieceOf(f *Frame, index int) Piece {
	if index >= len(f.Standing) {
		return Piece{At: None}
	}
	return f.Standing[index]
}

func (p pair) pieceVersus(here, right Piece) msg.Text {
	if here.Kind != right.Kind && right.At != None {
		here = Piece{At: None} // this run has added another piece in its place
	}
	shown := right
	if right.At == None {
		shown = here
	}
	kind := p.right.Kinds[shown.Kind]
	switch {
	case here.At != right.At:
		return versus(kind.Name, whereIs(p.other, here), whereIs(p.right, right))
	case here.Facing != right.Facing:
		return versus(msg.New("%s, facing", "%s의 방향", kind.Name), facingOf(here), facingOf(right))
	case here.Faces != right.Faces:
		return facesVersus(kind.Name, here.Faces, right.Faces)
	}
	subject := msg.Join(", ", placeOf(p.right, right.At), cmp.Or(kind.BadgeName, kind.Name))
	return versus(subject, badgeOf(here), badgeOf(right))
}

func facesVersus(name msg.Text, here, right Faces) msg.Text {
	names := append(compass(), msg.New("top", "위쪽"), msg.New("bottom", "아래쪽"))
	face := BottomFace
	for here[face] == right[face] {
		face--
	}
	return versus(msg.New("%s, %s face", "%s의 %s 면", name, names[face]), msg.Raw(here[face]), msg.Raw(right[face]))
}

func (p pair) clocks() msg.Text {
	here, right := p.other.Step().Clock, p.right.Step().Clock
	if here == right {
		return msg.Text{}
	}
	return versus(p.right.ClockName, number(here), number(right))
}

func (p pair) endings() msg.Text {
	switch {
	case p.other.HasEnded() && !p.right.HasEnded():
		return msg.New("This run ends here, but the right run goes on.", "이 풀이는 여기서 끝나지만, 올바른 풀이는 계속됩니다.")
	case p.right.HasEnded() && !p.other.HasEnded():
		return msg.New("The right run ends here, but this one goes on.", "올바른 풀이는 여기서 끝나지만, 이 풀이는 계속됩니다.")
	case p.right.HasEnded() && p.right.Answer != p.other.Answer:
		return msg.New("The two runs agree up to here, but their outputs differ.", "두 풀이는 여기까지 같지만, 출력이 다릅니다.")
	}
	return msg.Text{}
}

// compareVisits finds the cells that one run writes again with what they already have.
func (p pair) compareVisits(d *difference) {
	here, right := visitsOf(p.other.Step()), visitsOf(p.right.Step())
	p.compareCells(d, msg.New("visits in this step", "이 단계에서 방문한 횟수"), func(f *Frame, cell int) msg.Text {
		if f == p.other {
			return number(here[cell])
		}
		return number(right[cell])
	})
	d.add(msg.New("This run comes to the same board in another way.", "이 풀이는 다른 과정을 거쳐 같은 격자에 이릅니다."))
}

func visitsOf(step *Step) map[int]int {
	visits := map[int]int{}
	for _, entry := range slices.Concat(step.Paint, step.Wave) {
		visits[int(entry[0])]++
	}
	return visits
}
