package cli

import (
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/render"
	"github.com/gridwave/gridwave/internal/safefile"
	"github.com/gridwave/gridwave/internal/term"
	"github.com/gridwave/gridwave/internal/web"
)

// viewFlags choose what explain and replay show.
type viewFlags struct {
	mistake       string
	board, sample int // from 1; 0 if not given
}

func (a *app) addViewFlags(c *cobra.Command) *viewFlags {
	v := &viewFlags{}
	c.Flags().StringVar(&v.mistake, "mistake", "", a.say("show the run with this mistake beside the right one (gridwave show PUZZLE --mistakes lists each `ID`)",
		"이 실수를 한 풀이를 올바른 풀이와 나란히 보여 줍니다 (`ID` 목록: gridwave show 문제 --mistakes)"))
	c.Flags().Var(bounded{&v.board, 1, anyNumber}, "case", a.say("which test case to show, if the input has several", "테스트 케이스가 여러 개일 때 보여 줄 케이스의 번호"))
	c.Flags().Var(bounded{&v.sample, 1, anyNumber}, "sample", a.say("use the statement's sample N in place of a file", "파일 대신 문제의 N번째 예제를 씁니다"))
	a.offerOfPuzzle(c, "mistake", func(p *puzzle.Puzzle) (ids []string) {
		for _, m := range p.Mistakes() {
			if len(m.Models) > 0 {
				ids = append(ids, m.ID+"\t"+m.Title.In(a.lang))
			}
		}
		return ids
	})
	return v
}

// stage reads the input, and returns it with the board to show first.
func (a *app) stage(p *puzzle.Puzzle, paths []string, v *viewFlags) (stage *puzzle.Stage, board int, err error) {
	var mistake *puzzle.Mistake
	if v.mistake != "" {
		if mistake, err = catalog.FindMistake(p, v.mistake); err != nil {
			return nil, 0, err
		}
	}
	read := func(r io.Reader) (err error) {
		stage, err = puzzle.NewStage(p, r, mistake, nil)
		return err
	}
	switch samples := p.Samples; {
	case v.sample == 0:
		err = a.read(p, orStdin(paths)[0], read)
	case len(paths) > 0:
		err = msg.New("name a file or a --sample, not both", "파일과 --sample 중 하나만 지정하세요")
	case v.sample > len(samples):
		err = msg.New("there is no sample %d: the last is %d", "%d번 예제는 없습니다. 예제는 %d번까지입니다", v.sample, len(samples))
	default:
		err = read(strings.NewReader(samples[v.sample-1].Input))
	}
	switch {
	case err != nil:
		return nil, 0, err
	case v.board > len(stage.Input):
		return nil, 0, msg.New("there is no case %d: the last is %d", "%d번 케이스는 없습니다. 케이스는 %d번까지입니다", v.board, len(stage.Input))
	case v.board == 0:
		return stage, stage.FirstWrongCase(), nil
	}
	return stage, v.board - 1, nil
}

// noteOtherCases tells of the cases that a view of one board leaves out.
func (a *app) noteOtherCases(stage *puzzle.Stage, board int, v *viewFlags) {
	if len(stage.Input) > 1 && v.board == 0 {
		a.note(msg.New("this is case %d of %d; --case N shows another", "케이스 %d/%d입니다. 다른 케이스는 --case N으로 볼 수 있습니다", board+1, len(stage.Input)))
	}
}

func (a *app) explainCommand() *cobra.Command {
	c := &cobra.Command{
		Use:     "explain PUZZLE [FILE]",
		Short:   a.say("Show the answer step by step, in the terminal.", "답이 나오는 과정을 터미널에 단계별로 보여 줍니다."),
		Example: "gridwave explain escape --sample 3\ngridwave explain shark board.txt --mistake tie-by-direction-order",
	}
	v := a.addViewFlags(c)
	all := c.Flags().Bool("all", false, a.say("leave out no step and no table", "단계와 표를 생략하지 않고 모두 보여 줍니다"))
	return a.onPuzzle(c, 1, func(p *puzzle.Puzzle, paths []string) error {
		stage, board, err := a.stage(p, paths, v)
		if err != nil {
			return err
		}
		defer a.noteOtherCases(stage, board, v)
		return render.Terminal{Lang: a.lang, Colour: term.ColourOf(a.stdout), All: *all}.Explain(a.stdout, stage.Scene(board))
	})
}

func (a *app) replayCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "replay PUZZLE [FILE] -o OUT.html|OUT.gif|OUT.svg|OUT.png",
		Short: a.say("Save the steps as a web page or a picture.", "풀이 과정을 웹 페이지나 그림으로 저장합니다."),
		Long: a.say("The page is one file that plays offline. The GIF is an animation, the SVG a storyboard with captions, and the PNG one step.",
			"HTML은 오프라인에서 재생되는 파일 하나이고, GIF는 애니메이션, SVG는 설명이 붙은 장면 모음, PNG는 한 단계를 그린 그림입니다."),
		Example: "gridwave replay escape board.txt -o run.html\ngridwave replay shark --sample 3 --mistake column-before-row -o run.gif\n" +
			"gridwave replay escape --sample 3 --step 2 -o step.png",
	}
	v := a.addViewFlags(c)
	out := c.Flags().StringP("output", "o", "", a.say("the `FILE` to write", "저장할 파일(`FILE`)"))
	var step int
	c.Flags().Var(bounded{&step, 0, anyNumber}, "step", a.say("the step that a PNG shows, from 0 (default: where the two runs first differ, or else the last)",
		"PNG에 그릴 단계의 번호. 0부터 셉니다 (기본값: 두 풀이가 갈라지는 단계, 없으면 마지막 단계)"))
	force := a.addForceFlag(c)
	return a.onPuzzle(c, 1, func(p *puzzle.Puzzle, paths []string) error {
		format := strings.ToLower(strings.TrimPrefix(filepath.Ext(*out), "."))
		if !slices.Contains([]string{"html", "gif", "svg", "png"}, format) {
			return misused(c, msg.New("-o needs a file name that ends in .html, .gif, .svg or .png", "-o에는 .html, .gif, .svg, .png로 끝나는 파일 이름이 필요합니다"))
		}
		if !c.Flags().Changed("step") {
			step = render.KeyStep
		} else if format != "png" {
			return misused(c, msg.New("--step needs a .png file, since a .%s file shows many steps", ".%s 파일은 여러 단계를 보여 주므로 --step은 .png 파일에만 쓸 수 있습니다", format))
		}
		stage, board, err := a.stage(p, paths, v)
		if err != nil {
			return err
		}
		ctx, stop := untilInterrupted()
		defer stop()
		if err := safefile.Write(*out, *force, func(w io.Writer) error {
			if err := a.writeReplay(w, format, stage, board, step); err != nil {
				return err
			}
			return ctx.Err()
		}); err != nil {
			return err
		}
		if format != "html" || !web.ShowsAllCases(stage) {
			a.noteOtherCases(stage, board, v)
		}
		a.noteWritten(*out)
		return nil
	})
}

func (a *app) writeReplay(w io.Writer, format string, stage *puzzle.Stage, board, step int) error {
	if format != "png" {
		return web.WriteView(w, format, stage, board, a.lang)
	}
	if err := render.CheckPicture(stage.Input[board]); err != nil {
		return err
	}
	return render.PNG(w, stage.Scene(board), step, a.lang)
}

func (a *app) addForceFlag(c *cobra.Command) *bool {
	return c.Flags().Bool("force", false, a.say("replace files that exist", "이미 있는 파일을 덮어씁니다"))
}
