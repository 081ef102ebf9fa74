package puzzle

import (
	"math/rand/v2"
	"strings"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
)

// A Shape is a way to fill a board of any size.
type Shape struct {
	Name  string
	About msg.Text
	Build func(rng *rand.Rand, size gen.Size) *form.Board // nil if it finds none
}

// RandomShape is the default shape, whose densities vary from board to board.
func RandomShape(build func(*rand.Rand, gen.Size) *form.Board) Shape {
	return Shape{"random", msg.New("a random mix of values", "값을 무작위로 섞은 격자"), build}
}

// GroundShapes returns a shape for each of the grounds.
func GroundShapes(build func(rng *rand.Rand, ground gen.Ground, size gen.Size) *form.Board) (shapes []Shape) {
	for _, ground := range gen.Grounds {
		shapes = append(shapes, Shape{ground.Name, ground.About, func(rng *rand.Rand, size gen.Size) *form.Board {
			return build(rng, ground, size)
		}})
	}
	return shapes
}

// plainShapes are those that the form yields.
func (p *Puzzle) plainShapes() []Shape {
	inStyle := func(style gen.Style) func(*rand.Rand, gen.Size) *form.Board {
		return func(rng *rand.Rand, size gen.Size) *form.Board {
			return p.avoidingDull(func() *form.Board { return gen.Draw(p.Form, rng, size, style) })
		}
	}
	shapes := []Shape{RandomShape(inStyle(gen.Style{}))}
	if p.Form.Grid != nil {
		shapes = append(shapes, GroundShapes(func(rng *rand.Rand, ground gen.Ground, size gen.Size) *form.Board {
			return inStyle(gen.Style{Ground: &ground})(rng, size)
		})...)
	}
	return append(shapes,
		Shape{"ties", msg.New("few different values, so that many are equal", "값의 종류가 적어 같은 값이 많은 입력"), inStyle(gen.Style{Distribution: gen.Narrow})},
		Shape{"extremes", msg.New("the least and greatest values, and the longest lists", "최솟값과 최댓값, 가장 긴 목록"), inStyle(gen.Style{Distribution: gen.Ends, FullLists: true})})
}

// A Request says what Generate makes. An empty Shape is the default one, and a
// side of 0 one that suits the form.
type Request struct {
	Shape string
	Seed  uint64
	gen.Size
	Cases int
}

// Generate returns an input that is legal but perhaps for its size.
func (p *Puzzle) Generate(r Request) (form.Input, error) {
	r.Size = p.completeSize(r.Size)
	if err := p.checkRequest(r); err != nil {
		return nil, err
	}
	shape, err := FindShape(p.Shapes(), r.Shape)
	if err != nil {
		return nil, err
	}
	in := make(form.Input, max(r.Cases, 1))
	rng := gen.NewRand(r.Seed, 0)
	for i := range in {
		in[i] = shape.Build(rng, r.Size)
		if in[i] == nil {
			return nil, msg.New("found no valid board of that shape and size; try another shape, size or seed",
				"그 모양과 크기로는 조건에 맞는 격자를 찾지 못했습니다. 모양이나 크기, 시드를 바꿔 보세요")
		}
	}
	return in, nil
}

// FindShape returns the shape with a name, or the first for an empty one.
func FindShape(shapes []Shape, name string) (Shape, error) {
	var names []string
	for _, shape := range shapes {
		if shape.Name == name || name == "" {
			return shape, nil
		}
		names = append(names, shape.Name)
	}
	return Shape{}, msg.New("unknown shape %q. The shapes are: %s", "%q 모양은 없습니다. 가능한 모양: %s", name, strings.Join(names, ", "))
}

func (p *Puzzle) completeSize(size gen.Size) gen.Size {
	const usualLayers, usualSide = 3, 10
	if size.Layers == 0 {
		size.Layers = p.Form.Outer(p.Form.Layers).Clamp(usualLayers)
	}
	if size.Rows == 0 && size.Cols == 0 {
		size.Rows = p.Form.Outer(p.Form.Rows).Clamp(usualSide)
		size.Cols = p.Form.Outer(p.Form.Cols).Clamp(usualSide)
	}
	return size
}

func (p *Puzzle) checkRequest(r Request) error {
	f := p.Form
	cells := float64(r.Layers) * float64(r.Rows) * float64(r.Cols) * float64(max(r.Cases, 1))
	differs := func(side form.Term, n int) bool { return side.Name == "" && side.Number != n }
	switch {
	case max(r.Layers*r.Rows, r.Cols) > grid.MaxSide || cells > grid.MaxCells:
		return msg.New("a board can have at most %d cells on a side, and an input at most %d cells in all", "격자의 한 변은 %d칸, 입력 전체는 %d칸을 넘을 수 없습니다", grid.MaxSide, grid.MaxCells)
	case f.Square() && r.Rows != r.Cols:
		return msg.New("%s boards are square", "%s 격자는 정사각형이어야 합니다", p.Name)
	case differs(f.Layers, r.Layers) || differs(f.Rows, r.Rows) || differs(f.Cols, r.Cols):
		return msg.New("%s boards cannot have that size", "%s 격자는 그 크기로 만들 수 없습니다", p.Name)
	case !f.Fits(r.Layers, r.Rows, r.Cols):
		return msg.New("%d x %d is too small for %s", "%d x %d 크기는 %s 격자로는 너무 작습니다", r.Rows, r.Cols, p.Name)
	case r.Cases > 1 && f.Cases == nil:
		return msg.New("an input of %s has only one board", "%s 입력에는 격자가 하나뿐입니다", p.Name)
	}
	return nil
}

// Draw returns a legal input of any shape, with boards of at most maxSide if the
// form allows that; or nil if it finds none.
func (p *Puzzle) Draw(rng *rand.Rand, maxSide int) form.Input {
	shapes := p.Shapes()
	return p.drawCases(rng, 3, func() *form.Board {
		size, ok := gen.DrawSize(p.Form, rng, maxSide)
		if !ok {
			return nil
		}
		return gen.Pick(rng, shapes[0], gen.Pick(rng, shapes...)).Build(rng, size)
	})
}

// drawCases returns an input of up to so many boards, or nil if draw keeps failing.
func (p *Puzzle) drawCases(rng *rand.Rand, most int, draw func() *form.Board) (in form.Input) {
	cases := 1
	if p.Form.Cases != nil {
		cases = gen.Between(rng, 1, min(most, p.Form.MaxCases()))
	}
	const patience = 10
	for failures := 0; len(in) < cases; {
		if b := draw(); b != nil {
			in = append(in, b)
			continue
		}
		failures++
		if failures == patience*cases {
			return nil
		}
	}
	return in
}
