package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/disk"
	"github.com/gridwave/gridwave/internal/infer"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/term"
)

func (a *app) formCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "form PAGE|SAMPLE...\ngridwave form PUZZLE",
		Short: a.say("Print a problem's input format, to save as NAME.form and edit.", "문제의 입력 형식을 출력합니다. .form 파일로 저장해 고쳐 쓸 수 있습니다."),
		Long: a.say("Given a problem's page or sample inputs, it guesses the format. Each line of the format describes a part of the input: fields such as N:1..50, a list such as K times a:1..N-1 b:1..N, "+
			"or a grid such as grid NxM words 0 1. A first line such as cases 1..10 repeats the rest. The formats of taxi and snake are good examples.\n"+
			"A .form file can take the place of PUZZLE in check, gen, validate and export.",
			"문제 페이지나 예제 입력을 주면 입력 형식을 추정합니다. 형식의 각 줄은 입력의 한 부분을 나타냅니다. N:1..50 같은 필드, K times a:1..N-1 b:1..N 같은 목록, grid NxM words 0 1 같은 격자를 쓸 수 있고, "+
				"첫 줄에 cases 1..10을 쓰면 나머지가 반복됩니다. taxi와 snake의 형식을 참고하세요.\n"+
				".form 파일은 check, gen, validate, export에서 문제 이름 자리에 쓸 수 있습니다."),
		Example:           "gridwave form page.txt > mine.form\ngridwave form taxi\ngridwave check mine.form main.py --ref friend.cpp",
		ValidArgsFunction: cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault),
	}
	own := &custom{}
	a.addRefFlag(c, own)
	a.addTrustFlag(c, own)
	c.RunE = func(c *cobra.Command, args []string) error {
		if len(args) == 0 {
			return misused(c, msg.New("name a problem's page, a sample input, or a puzzle", "문제 페이지나 예제 입력 파일, 또는 문제 이름을 지정하세요"))
		}
		if len(args) == 1 && !disk.IsFile(args[0]) && !strings.ContainsAny(args[0], "*.") {
			p, err := catalog.Find(args[0])
			if err != nil {
				return err
			}
			return a.print(a.builtInForm(p))
		}
		ctx, stop := untilInterrupted()
		defer stop()
		defer a.closeReferences(own)
		own.samplePaths = args
		if _, err := own.open(ctx, nil, program.Options{Confine: own.confineNamed()}); err != nil {
			return err
		}
		return a.print(a.commentedDraft(own.draft))
	}
	return c
}

func (a *app) comment(text msg.Text) string {
	if text.IsZero() {
		return ""
	}
	return "# " + strings.Join(term.Wrap(term.SafeLine(text.In(a.lang)), term.Columns-2), "\n# ") + "\n"
}

func (a *app) builtInForm(p *puzzle.Puzzle) string {
	text := a.comment(msg.Join(": ", p.Title, p.Input))
	if p.Form.Guarantee != nil || p.Form.TryOnlyIf != nil {
		text += a.comment(msg.New("This puzzle also has a rule that a .form file cannot express, so a saved copy will make some illegal inputs.",
			"이 문제에는 형식으로 적을 수 없는 조건도 있어서, 저장한 형식으로는 조건에 어긋난 입력도 만들어집니다."))
	}
	return text + p.Form.Text + "\n"
}

func (a *app) commentedDraft(d *infer.Draft) string {
	text := a.comment(msg.New("This input format is a guess. Compare it with the statement, and correct it:", "추정한 입력 형식입니다. 문제와 비교해 보고, 다른 부분은 실제 조건에 맞게 고치세요."))
	for _, source := range d.Sources {
		text += a.comment(msg.Join(" ", msg.Raw("-"), source))
	}
	if unsaid := slices.Concat(d.Unsaid, d.Unread); len(unsaid) > 0 {
		text += a.comment(msg.New("The format below may leave out the following. If it does, and the statement promises that, some inputs will be illegal:",
			"다음 내용은 아래 형식에 다 반영되지 않았을 수 있습니다. 문제에서 보장하는 조건이 빠졌다면, 조건에 어긋난 입력도 만들어집니다."))
		for _, rule := range unsaid {
			text += a.comment(msg.Join(" ", msg.Raw("-"), rule))
		}
	}
	return text + a.comment(d.Doubt) + d.Form.Text + "\n"
}

// showDraft goes to stderr, so that JSON stays JSON.
func (a *app) showDraft(d *infer.Draft) {
	text := a.say("The guessed input format:", "추정한 입력 형식:") + "\n  " + strings.ReplaceAll(d.Form.Text, "\n", "\n  ") + "\n"
	for _, source := range slices.Concat(d.Sources, d.Unsaid) {
		text += term.Hang("  - ", term.SafeLine(source.In(a.lang))) + "\n"
	}
	if !d.Doubt.IsZero() {
		text += term.Hang("", term.SafeLine(d.Doubt.In(a.lang))) + "\n"
	}
	_, _ = a.stderr.Write([]byte(text + "\n")) // it is only a note
}
