package report

import (
	"fmt"
	"strings"

	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trial"
)

// Glance returns the lines that stand for a result while its check goes on: the verdict first,
// and then the failure so far. There are none until something is known.
func Glance(p *puzzle.Puzzle, at trial.Progress, lang msg.Lang) []string {
	if at.Failure == nil && at.SuitePassed {
		return []string{msg.New("No fault so far: it has passed the fixed inputs", "아직 틀린 곳이 없습니다. 고정 입력을 모두 통과했습니다").In(lang)}
	}
	if at.Failure == nil {
		return nil
	}
	failure := at.Failure
	f := &Finding{
		Verdict: failure.Verdict, Headline: headline(failure.Verdict), puzzle: p,
		judgement: &check.Judgement{Counterexample: &trial.Counterexample{Trial: *failure}},
	}
	f.wordAgainstReference(failure.Verdict != program.CompileError)
	text := fmt.Sprintf("%s  %s\n", f.Verdict, f.Headline.In(lang))
	if failure.Verdict != program.CompileError {
		text += glimpse(*failure, lang)
		text += outputs(failure.Answer, puzzle.Tidy(failure.Output), lang)
	}
	return strings.Split(strings.TrimSuffix(text, "\n"), "\n")
}

// glimpse is a failure's input if that is short, and else its size.
func glimpse(failure trial.Trial, lang msg.Lang) string {
	const mostBytes, mostLines = 600, 12 // with the lines around it, that fits a terminal of 24 rows
	if !fitsIn(failure.Text, mostBytes, mostLines) {
		return msg.New("Input: %s", "입력: %s", failure.Input.Extent()).In(lang) + "\n"
	}
	return failure.Text
}
