package report

import (
	"fmt"
	"strings"

	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/term"
	"github.com/gridwave/gridwave/internal/trial"
)

// Glance returns the lines that stand for a result while its check goes on: the verdict first,
// and then the failure so far. There are none until something is known.
func Glance(task check.Task, at trial.Progress, lang msg.Lang) []string {
	name := term.SafeLine(task.Name())
	if at.Failure == nil && at.SuitePassed {
		return []string{name + ": " + msg.New("No fault so far: it has passed the fixed inputs", "아직 틀린 곳이 없습니다. 고정 입력을 모두 통과했습니다").In(lang)}
	}
	if at.Failure == nil {
		return nil
	}
	failure := at.Failure
	f := &Finding{
		Verdict: failure.Verdict, Headline: headline(failure.Verdict), puzzle: task.Suite.Puzzle,
		judgement: &check.Judgement{Counterexample: &trial.Counterexample{Trial: *failure}},
	}
	if !f.puzzle.CanSimulate() {
		f.wordAgainstReference(true)
	}
	text := fmt.Sprintf("%s: %s  %s\n", name, f.Verdict, f.Headline.In(lang))
	text += glimpse(*failure, lang)
	text += outputs(failure.Answer, puzzle.Tidy(failure.Output), lang)
	return strings.Split(strings.TrimSuffix(text, "\n"), "\n")
}

// glimpse is a failure's input if that is short, and else its size.
func glimpse(failure trial.Trial, lang msg.Lang) string {
	const mostBytes, mostLines = 600, 12
	if len(failure.Text) > mostBytes || strings.Count(failure.Text, "\n") > mostLines {
		return msg.New("Input: %s", "입력: %s", failure.Input.Extent()).In(lang) + "\n"
	}
	return failure.Text
}
