package cli

import (
	"context"
	"runtime/debug"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/problem"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func (a *app) genCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "gen PUZZLE",
		Short: a.say("Make a board, of any size.", "원하는 크기의 격자를 만듭니다."),
		Long: a.say("The same seed, size and shape give the same board on every system. gridwave show PUZZLE lists the shapes.",
			"시드, 크기, 모양이 같으면 어느 시스템에서나 같은 격자가 나옵니다. 모양의 목록은 gridwave show 문제 명령으로 볼 수 있습니다."),
		Example: "gridwave gen escape --shape close-race --size 8x12\ngridwave gen shark --shape ties --size 20 --seed 7",
	}
	request := puzzle.Request{Cases: 1}
	c.Flags().Uint64Var(&request.Seed, "seed", 1, a.say("another `N` gives another board (default 1)", "`N`이 다르면 다른 격자가 나옵니다 (기본값 1)"))
	c.Flags().Var(size{&request}, "size", a.say("`N`, or ROWSxCOLS (default 10)", "`N` 또는 행x열 (기본값 10)"))
	c.Flags().StringVar(&request.Shape, "shape", "", a.say("the `NAME` of a shape, such as random (default), maze or ties",
		"모양 이름(`NAME`). 예: random(기본값), maze, ties"))
	c.Flags().Var(bounded{&request.Cases, 1, 1_000_000}, "cases", a.say("how many boards, where an input has several", "케이스가 여럿인 문제에서 만들 격자의 수"))
	a.offerOfPuzzle(c, "shape", func(p *puzzle.Puzzle) (names []string) {
		shapes := p.Shapes()
		if p.Jury != nil {
			shapes = problem.Shapes()
		}
		for _, shape := range shapes {
			names = append(names, shape.Name+"\t"+shape.About.In(a.lang))
		}
		return names
	})
	own := a.addProblemFlags(c)
	return a.onPuzzleOrForm(c, 0, func(p *puzzle.Puzzle, _ []string) error {
		if inFolder := problem.Of(p); inFolder != nil {
			return own.using(inFolder, func(ctx context.Context) error { return a.generateForProblem(ctx, inFolder, request) })
		}
		debug.SetGCPercent(10) // the board is nearly all of the memory, and holds no pointer to follow
		in, err := p.Generate(request)
		if err != nil {
			return err
		}
		switch {
		case p.CanSimulate() && in.Cells() > p.SolveCells():
			a.note(msg.New("this is larger than a judge's input, and than solve takes (%d cells)",
				"채점 범위보다 크고, solve가 다루는 크기(%d칸)도 넘는 입력입니다", p.SolveCells()))
		case p.Form.CheckLimits(in) != nil:
			a.note(msg.New("this is larger than a judge's input: solve takes it, and validate does not",
				"채점 범위보다 큰 입력입니다. solve로는 풀 수 있지만 validate는 통과하지 못합니다"))
		}
		return p.Form.Write(a.stdout, in)
	})
}

// size is the flag N, ROWSxCOLS or LAYERSxROWSxCOLS.
type size struct{ *puzzle.Request }

func (s size) Type() string   { return "N" }
func (s size) String() string { return strconv.Itoa(s.Rows) + "x" + strconv.Itoa(s.Cols) }

func (s size) Set(text string) error {
	var sides []int
	for word := range strings.SplitSeq(strings.NewReplacer("X", "x", "×", "x").Replace(text), "x") {
		side, err := strconv.Atoi(word)
		if err != nil {
			return err
		}
		if side < 1 {
			return msg.New("a side has at least one cell", "한 변은 한 칸 이상이어야 합니다")
		}
		sides = append(sides, side)
	}
	switch len(sides) {
	case 1:
		s.Size = gen.Size{Rows: sides[0], Cols: sides[0]}
	case 2:
		s.Size = gen.Size{Rows: sides[0], Cols: sides[1]}
	case 3:
		s.Size = gen.Size{Layers: sides[0], Rows: sides[1], Cols: sides[2]}
	default:
		return strconv.ErrSyntax
	}
	return nil
}
