package cli

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/term"
)

func (a *app) listCommand() *cobra.Command {
	return &cobra.Command{
		Use: "list", Short: a.say("List the puzzles.", "문제 목록을 보여 줍니다."), Example: "gridwave list", Args: atMost(0),
		RunE: func(*cobra.Command, []string) error { return a.print(a.list()) },
	}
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
	withMistakes := c.Flags().Bool("mistakes", false, a.say("list the known mistakes too, which give the puzzle away", "흔한 실수도 보여 줍니다. 풀이의 힌트가 될 수 있습니다"))
	return onPuzzle(c, 0, func(p *puzzle.Puzzle, _ []string) error { return a.print(a.describe(p, *withMistakes)) })
}

func (a *app) describe(p *puzzle.Puzzle, withMistakes bool) string {
	var out strings.Builder
	colour := term.ColourOf(a.stdout)
	section := func(title, body string) {
		out.WriteString("\n" + colour.Paint(term.Bold, title) + "\n" + strings.TrimSuffix(body, "\n") + "\n")
	}
	fmt.Fprintf(&out, "%s (%s)\n\n%s\n", colour.Paint(term.Bold, p.Title.In(a.lang)), p.Name, term.Hang("", p.Story.In(a.lang)))
	section(a.say("Input", "입력"), term.Hang("", p.Input.In(a.lang)))
	section(a.say("Output", "출력"), term.Hang("", p.Output.In(a.lang)))
	section(a.say("Limits", "제한"), term.Hang("", a.limitsOf(p)))
	for i, sample := range p.Samples {
		section(a.say("Sample input %d", "예제 입력 %d", i+1), sample.Input)
		section(a.say("Sample output %d", "예제 출력 %d", i+1), sample.Output)
	}
	var mistakes, shapes [][]string
	for _, m := range p.Mistakes() {
		mistakes = append(mistakes, []string{m.ID, m.Title.In(a.lang)})
	}
	for _, s := range p.Shapes() {
		shapes = append(shapes, []string{s.Name, s.About.In(a.lang)})
	}
	mistakeList := a.say("Hidden, so as not to spoil it: gridwave show %s --mistakes", "힌트가 될 수 있어 숨겼습니다: gridwave show %s --mistakes", p.Name)
	if withMistakes {
		mistakeList = term.Table("  ", mistakes)
	}
	section(a.say("Known mistakes (for --mistake)", "흔한 실수 (--mistake)"), mistakeList)
	section(a.say("Shapes (for gen --shape)", "격자 모양 (gen --shape)"), term.Table("  ", shapes))
	section(a.say("Source of the puzzle and its samples", "문제와 예제의 출처"), p.Source)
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
