package cli

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/problem"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/term"
)

func (a *app) listCommand() *cobra.Command {
	c := &cobra.Command{
		Use: "list", Short: a.say("List the puzzles.", "문제 목록을 보여 줍니다."), Example: "gridwave list\ngridwave list --problems testcase-ac", Args: atMost(0),
	}
	a.addProblemsFlag(c)
	c.RunE = func(c *cobra.Command, _ []string) error {
		collection, err := a.collectionOf(c)
		switch {
		case err != nil:
			return err
		case collection == nil:
			return a.print(a.list())
		}
		return a.print(a.list() + a.listProblems(collection))
	}
	return c
}

// list is one table, so that its columns line up, with each family's title above its rows.
func (a *app) list() string {
	rows := [][]string{strings.Split(a.say("Name|Title|Also known as", "이름|제목|다른 이름"), "|")}
	titleAbove := map[int]string{}
	for _, family := range catalog.Families {
		titleAbove[len(rows)] = family.Title.In(a.lang)
		for _, p := range family.Puzzles() {
			rows = append(rows, []string{p.Name, p.Title.In(a.lang), strings.Join(p.Aliases, ", ")})
		}
	}
	var out strings.Builder
	for i, row := range term.TableRows("  ", rows) {
		if title, ok := titleAbove[i]; ok {
			out.WriteString(term.ColourOf(a.stdout).Paint(term.Bold, title) + "\n")
		}
		out.WriteString(row)
	}
	return out.String()
}

func (a *app) showCommand() *cobra.Command {
	c := &cobra.Command{
		Use:     "show PUZZLE",
		Short:   a.say("Show a puzzle's rules, format, limits and samples.", "문제의 규칙, 형식, 제한과 예제를 보여 줍니다."),
		Example: "gridwave show shark\ngridwave show shark --mistakes\ngridwave show 3055 --lang ko",
	}
	withMistakes := c.Flags().Bool("mistakes", false, a.say("also list the known mistakes, which may give the solution away", "흔한 실수도 보여 줍니다. 풀이의 힌트가 될 수 있습니다"))
	a.addProblemsFlag(c)
	return a.onPuzzle(c, 0, func(p *puzzle.Puzzle, _ []string) error {
		if p.Jury == nil {
			return a.print(a.describe(p, *withMistakes))
		}
		text, err := a.describeProblem(problem.Of(p))
		return cmp.Or(err, a.print(text))
	})
}

// A description is the text of show.
type description struct {
	strings.Builder
	app    *app
	colour term.Colour
}

func (a *app) newDescription(p *puzzle.Puzzle) *description {
	d := &description{app: a, colour: term.ColourOf(a.stdout)}
	fmt.Fprintf(d, "%s (%s)\n", d.colour.Paint(term.Bold, p.Title.In(a.lang)), p.Name)
	return d
}

func (d *description) section(title, body string) {
	d.WriteString("\n" + d.colour.Paint(term.Bold, title) + "\n" + strings.TrimSuffix(body, "\n") + "\n")
}

func (d *description) shapes(shapes []puzzle.Shape) {
	var rows [][]string
	for _, s := range shapes {
		rows = append(rows, []string{s.Name, s.About.In(d.app.lang)})
	}
	d.section(d.app.say("Shapes (for gen --shape)", "격자 모양 (gen --shape)"), term.Table("  ", rows))
}

func (a *app) describe(p *puzzle.Puzzle, withMistakes bool) string {
	out := a.newDescription(p)
	out.WriteString("\n" + term.Hang("", p.Story.In(a.lang)) + "\n")
	out.section(a.say("Input", "입력"), term.Hang("", p.Input.In(a.lang)))
	out.section(a.say("Output", "출력"), term.Hang("", p.Output.In(a.lang)))
	out.section(a.say("Limits", "제한"), term.Hang("", a.limitsOf(p)))
	for i, sample := range p.Samples {
		out.section(a.say("Sample input %d", "예제 입력 %d", i+1), sample.Input)
		out.section(a.say("Sample output %d", "예제 출력 %d", i+1), sample.Output)
	}
	var mistakes [][]string
	for _, m := range p.Mistakes() {
		mistakes = append(mistakes, []string{m.ID, m.Title.In(a.lang)})
	}
	mistakeList := a.say("Hidden, to avoid spoilers. To see them: gridwave show %s --mistakes", "힌트가 될 수 있어 숨겼습니다. 보려면: gridwave show %s --mistakes", p.Name)
	if withMistakes {
		mistakeList = term.Table("  ", mistakes)
	}
	out.section(a.say("Known mistakes (for --mistake)", "흔한 실수 (--mistake)"), mistakeList)
	out.shapes(p.Shapes())
	out.section(a.say("Source of the puzzle and its samples", "문제와 예제의 출처"), p.Source)
	return out.String()
}

// limitsOf also says where the judge does not give slow languages its usual extra time.
func (a *app) limitsOf(p *puzzle.Puzzle) string {
	limits := a.say("%s Time: %g s. Memory: %d MB.", "%s 시간 %g초, 메모리 %d MB.", p.Form.Limits(), p.Time.Seconds(), p.MemoryMB)
	var own []string
	for _, language := range slices.Sorted(maps.Keys(p.LanguageTimes)) {
		own = append(own, a.say("%s %g s", "%s %g초", language, p.LanguageTimes[language].Seconds()))
	}
	switch {
	case own != nil:
		return a.say("%s Only these languages get more time: %s.", "%s 다음 언어만 시간 제한이 다릅니다: %s.", limits, strings.Join(own, ", "))
	case p.NoExtraTime:
		return a.say("%s No language gets extra time.", "%s 언어별 추가 시간은 없습니다.", limits)
	}
	return limits
}
