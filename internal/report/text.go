package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/render"
	"github.com/gridwave/gridwave/internal/term"
)

// How much of a program's texts a report shows, so that the cause stays in sight.
const (
	shownInput       = 4000 // bytes: a board of about 60 x 60 characters
	shownOutputLines = 8
	shownStderrLines = 16 // more than of an output, since it may be a stack trace
	shownLineLength  = 2 * term.Columns
)

// blockGap is the columns between two blocks that stand side by side.
const blockGap = 4

func verdictStyle(v program.Verdict) term.Style {
	if v == program.Accepted {
		return term.Good
	}
	return term.Bad
}

// Text is the layout of one program for a terminal.
type Text struct {
	w    io.Writer
	lang msg.Lang
}

// NewText returns a layout that writes each finding at once.
func NewText(w io.Writer, lang msg.Lang) *Text { return &Text{w, lang} }

// Add writes all of a finding.
func (t *Text) Add(f *Finding) error {
	_, err := io.WriteString(t.w, f.text(t.lang, term.ColourOf(t.w)))
	return err
}

// Close has nothing to add for one program.
func (t *Text) Close(*Tally) error { return nil }

func (f *Finding) text(lang msg.Lang, colour term.Colour) string {
	w := &writer{lang: lang, colour: colour}
	w.finding(term.SafeLine(f.Program), f)
	if f.Logic != nil {
		w.WriteString("\n")
		w.finding(LogicLead().In(lang), f.Logic)
	}
	if f.Next != nil {
		w.paragraphs("", f.Next.Why)
		w.WriteString("  " + term.SafeLine(f.Next.Command) + "\n")
	}
	return w.String()
}

// A writer lays out findings, the most useful thing first.
type writer struct {
	strings.Builder
	lang   msg.Lang
	colour term.Colour
}

func (w *writer) paragraph(label string, text msg.Text) {
	if !text.IsZero() {
		w.WriteString(term.Hang(label, term.Safe(text.In(w.lang))) + "\n")
	}
}

// paragraphs follow an empty line, if there are any.
func (w *writer) paragraphs(label string, texts ...msg.Text) {
	if len(texts) > 0 && !texts[0].IsZero() {
		w.WriteString("\n")
	}
	for _, text := range texts {
		w.paragraph(label, text)
	}
}

func (w *writer) bold(text msg.Text) string { return w.colour.Paint(term.Bold, text.In(w.lang)) }

// heading may have a user's words in it, such as a file name.
func (w *writer) heading(text msg.Text) {
	w.WriteString("\n" + w.colour.Paint(term.Bold, term.SafeLine(text.In(w.lang))) + "\n")
}

func (w *writer) finding(title string, f *Finding) {
	verdict := strings.TrimSpace(string(f.Verdict) + "  " + f.Headline.In(w.lang))
	fmt.Fprintf(w, "%s: %s\n", title, w.colour.Paint(verdictStyle(f.Verdict), verdict))
	w.paragraph("", f.Summary)
	if f.Given != nil {
		w.given(f.Given)
	}
	if f.Stage != nil {
		w.counterexample(f)
	}
	w.paragraph("", f.Fault)
	w.paragraph("", f.Place)
	if f.Quote != "" {
		w.WriteString("  " + excerpt(f.Quote, 1) + "\n")
	}
	for _, need := range f.Needs {
		w.paragraph("", need)
	}
	w.causes(f)
	if f.OwnRun != nil && (f.parting == nil || f.OwnRun.Departure != nil) { // otherwise a known mistake's run says more
		w.ownRun(f.OwnRun)
	}
	w.runs(f)
	if f.Neighbour != nil {
		w.neighbour(f.Neighbour)
	}
	w.notes(f.Notes)
}

func (w *writer) notes(notes []msg.Text) {
	w.paragraphs(msg.New("Note: ", "참고: ").In(w.lang), notes...)
}

func (w *writer) given(given *Given) {
	w.heading(given.Title)
	w.WriteString(given.Input + "\n" + outputs(given.Expected, given.Got, w.lang))
}

func (w *writer) counterexample(f *Finding) {
	title := msg.New("Input", "입력")
	if f.Call != nil && len(f.Input) <= shownInput {
		w.heading(msg.New("Call", "호출"))
		w.WriteString(term.Safe(f.Call.Text) + "\n")
		title = f.Call.Box
	}
	w.heading(title)
	if len(f.Input) <= shownInput {
		w.WriteString(f.Input) // not indented, so that it can be pasted
	} else {
		w.paragraph("", msg.New("This input (%s) is too large to show. Add --save DIR to keep it as a file.",
			"입력이 너무 커서(%s) 생략합니다. --save로 폴더를 지정하면 파일로 저장합니다.", f.Stage.Input.Extent()))
	}
	w.WriteString("\n" + outputs(f.Expected, f.Got, w.lang))
}

func (w *writer) causes(f *Finding) {
	if len(f.Causes) == 0 {
		w.paragraphs("", f.Lead)
		return
	}
	w.heading(f.Lead)
	for _, c := range f.Causes {
		w.paragraph("", msg.Join(" ", c.Title, msg.Raw("["+c.ID+"]")))
		w.paragraph("  ", c.Why)
		w.paragraph(msg.New("  Hint: ", "  힌트: ").In(w.lang), c.Hint)
	}
}

// runs shows where a mistake parts from the right run, or else the right run; and the program's stderr.
func (w *writer) runs(f *Finding) {
	terminal := render.Terminal{Lang: w.lang, Colour: w.colour}
	var right, stderr []string
	if f.parting != nil {
		w.heading(msg.New("Where it goes wrong: step %d", "어긋나는 곳: %d단계", f.parting.Parting))
		w.WriteString(terminal.Parting(f.parting))
	} else if f.showsRightRun {
		right = terminal.Summary(f.Stage.Scene(f.Board))
	}
	if right != nil {
		title := msg.New("The right run", "올바른 풀이")
		if f.OwnRun != nil { // that has the program's own indexes
			title = msg.New("The right run, counted from 1", "올바른 풀이(행과 열은 1부터)")
		}
		right = slices.Insert(right, 0, w.bold(title))
	}
	if f.Stderr != "" {
		stderr = strings.Split(excerpt(f.Stderr, shownStderrLines), "\n")
	}
	if stderr != nil && f.Stage != nil {
		title := msg.New("Its stderr", "프로그램의 stderr")
		if f.Call != nil {
			title = msg.New("What it printed", "함수가 출력한 내용")
		}
		stderr = slices.Insert(stderr, 0, w.bold(title))
	}
	w.blocks(right, stderr)
}

// blocks puts two side by side if they fit.
func (w *writer) blocks(left, right []string) {
	leftWidth := term.Widest(left) + blockGap
	if left != nil && right != nil && leftWidth+term.Widest(right) <= term.Columns {
		left = term.Beside(left, leftWidth, right)
		right = nil
	}
	for _, block := range [][]string{left, right} {
		if block != nil {
			w.WriteString("\n" + strings.Join(block, "\n") + "\n")
		}
	}
}

func (w *writer) neighbour(n *Neighbour) {
	const mostLines = 10 // a taller input is not worth printing again for one edit
	w.heading(msg.New("A similar input that the program gets right", "내 프로그램이 맞히는 비슷한 입력"))
	w.paragraph("", n.Says)
	marked := strings.Split(n.Marked, "\n")
	if len(marked) <= mostLines && term.Widest(marked) <= term.Columns {
		w.WriteString(n.Marked + "\n")
	}
}

func outputs(expected, got string, lang msg.Lang) string {
	const indent = len("Expected: ")
	labelled := func(label msg.Text, output string) string {
		lines := excerpt(render.Spelt(output, lang), shownOutputLines)
		return term.Pad(label.In(lang), indent) + strings.ReplaceAll(lines, "\n", "\n"+strings.Repeat(" ", indent)) + "\n"
	}
	return labelled(msg.New("Expected:", "정답:"), expected) + labelled(msg.New("Got:", "내 출력:"), got)
}

// excerpt returns the first and last lines of a user's text, each cut short.
func excerpt(text string, most int) string {
	lines := strings.Split(strings.TrimRight(text, "\n"), "\n")
	if len(lines) > most {
		head := lines[:most*2/3]
		tail := lines[len(lines)-most/3:]
		lines = slices.Concat(head, []string{"..."}, tail)
	}
	for i, line := range lines {
		if letters := []rune(line); len(letters) > shownLineLength {
			line = string(letters[:shownLineLength]) + "..."
		}
		lines[i] = term.Safe(strings.TrimSuffix(line, "\r"))
	}
	return strings.Join(lines, "\n")
}

// fitsIn reports whether a text is within both limits.
func fitsIn(text string, mostBytes, mostLines int) bool {
	return len(text) <= mostBytes && strings.Count(text, "\n") <= mostLines
}
