package cli

import (
	"context"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/problem"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func (a *app) genCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "gen PUZZLE",
		Short: a.say("Make a board, of any size.", "원하는 크기의 격자를 만듭니다."),
		Long: a.say("The same seed, size and shape give the same board on every system. gridwave show PUZZLE lists the shapes.",
			"시드, 크기, 모양이 같으면 어느 시스템에서나 같은 격자가 나옵니다. 쓸 수 있는 모양은 gridwave show PUZZLE로 확인하세요."),
		Example: "gridwave gen escape --shape close-race --size 8x12\ngridwave gen shark --shape ties --size 20 --seed 7",
	}
	request := puzzle.Request{Cases: 1}
	c.Flags().Uint64Var(&request.Seed, "seed", 1, a.say("the random seed: a different `N` gives a different board (default 1)", "난수 시드. `N`을 바꾸면 다른 격자가 나옵니다 (기본값 1)"))
	c.Flags().Var(size{&request}, "size", a.say("the board's size: `N` for a square, or ROWSxCOLS (default 10)", "격자의 크기. 정사각형이면 `N`, 아니면 행x열 (기본값 10)"))
	c.Flags().StringVar(&request.Shape, "shape", "", a.say("the `NAME` of a shape, such as random (default), maze or ties",
		"모양 이름(`NAME`). 예: random(기본값), maze, ties"))
	c.Flags().Var(bounded{&request.Cases, 1, 1_000_000}, "cases", a.say("how many test cases, for a puzzle whose input has several", "테스트 케이스가 여러 개인 문제에서 만들 케이스의 수"))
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
			a.note(msg.New("this is larger than the puzzle's limits allow, and too large for solve, which takes %d cells",
				"문제의 제한보다 크고, solve로 풀 수 있는 크기(%d칸)도 넘는 입력입니다", p.SolveCells()))
		case p.Form.CheckLimits(in) != nil:
			a.note(msg.New("this is larger than the puzzle's limits allow: solve takes it, but validate rejects it",
				"문제의 제한보다 큰 입력입니다. solve로는 풀 수 있지만 validate는 통과하지 못합니다"))
		}
		return p.Form.Write(a.stdout, in)
	})
}
