package cli

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/gridwave/gridwave/internal/judge"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/panics"
	"github.com/gridwave/gridwave/internal/report"
	"github.com/gridwave/gridwave/internal/term"
)

// A batch is a check of many programs, and its results so far.
type batch struct {
	*checker
	tasks  []judge.Task
	byPath bool

	tally  *report.Tally
	page   *reportFile
	judged int
	code   status
	err    error // the first in writing anything

	waiting map[int]string // JSON lines wait for those before them
	printed int
}

// checkMany goes on past any one program, and keeps what it has if it is interrupted.
func (k *checker) checkMany(ctx context.Context, tasks []judge.Task, roster *roster) error {
	title := msg.New("Solutions checked by gridwave", "gridwave로 검사한 풀이")
	if !roster.byPath {
		title = tasks[0].Suite.Puzzle.Title
	}
	page, err := k.openReport(title, roster.leftOut())
	if err != nil {
		return err
	}
	defer page.discard()
	b := &batch{checker: k, tasks: tasks, byPath: roster.byPath, tally: report.NewTally(k.lang), page: page, waiting: map[int]string{}}
	if len(tasks) > 0 {
		k.note(msg.New("checking %s", "프로그램 %s를 검사합니다", msg.Count(len(tasks), "program", "programs", "개")))
		k.progress.ofMany(0, len(tasks))
	}
	judge.CheckAll(ctx, tasks, k.Options, func(i int, result *judge.Result, failure error) {
		k.progress.clear()
		if failure == nil {
			failure = panics.Catch(func() error { return b.addResult(ctx, i, result) })
		}
		if failure != nil {
			b.addUnjudged(i, failure)
		}
		k.progress.ofMany(b.judged, len(tasks))
	})
	k.progress.clear()
	b.finish(roster.leftOut())
	b.remember(page.commit())
	if b.err != nil {
		return b.err
	}
	return b.code
}

func (b *batch) remember(err error) { b.err = cmp.Or(b.err, err) }

// addResult returns why a result does not stand, and has then added nothing.
func (b *batch) addResult(ctx context.Context, i int, result *judge.Result) error {
	if err := b.vouch(ctx, result); err != nil {
		return err
	}
	task := b.tasks[i]
	finding := report.New(task.Suite.Puzzle, result)
	b.add(i, finding, b.jsonLine(task, finding, result))
	b.code = max(b.code, statusOf(result.Verdict))
	b.remember(b.saveCounterexample(task, result))
	return nil
}

func (b *batch) addUnjudged(i int, failure error) {
	task := b.tasks[i]
	mismatch, isMismatch := errors.AsType[*judge.MismatchError](failure)
	isSomethingElse := isMismatch && (task.Basis == judge.Hinted || mismatch.NotRun)
	if !isSomethingElse {
		b.code = unusable
	}
	b.add(i, report.Unjudged(task.Name(), failure), b.unjudged(task, failure))
}

// unjudged says why a program has no verdict, and returns its JSON line.
func (k *checker) unjudged(task judge.Task, failure error) string {
	k.note(msg.New("%s was not judged: %s", "%s 파일은 채점하지 못했습니다: %s", task.Name(), msg.Of(failure)))
	return toJSON(map[string]any{
		"puzzle": task.Suite.Puzzle.Name, "program": task.Name(), "verdict": nil, "mistake": nil, "error": msg.Of(failure).In(k.lang),
	}) + "\n"
}

func (b *batch) add(i int, finding *report.Finding, jsonLine string) {
	finding.Index = i
	if b.byPath {
		finding.Puzzle = report.Heading(b.tasks[i].Suite.Puzzle)
	}
	b.remember(b.page.add(finding)) // first, since drawing the runs is what might panic
	b.judged++
	b.tally.Add(finding)
	if !b.asJSON {
		return
	}
	b.waiting[i] = jsonLine
	for b.waiting[b.printed] != "" {
		b.remember(b.print(b.waiting[b.printed]))
		delete(b.waiting, b.printed)
		b.printed++
	}
}

func (b *batch) finish(leftOut msg.Text) {
	for _, i := range slices.Sorted(maps.Keys(b.waiting)) {
		b.remember(b.print(b.waiting[i]))
	}
	if !b.asJSON && b.judged > 0 {
		b.remember(b.print(b.tally.Text(term.ColourOf(b.stdout))))
	}
	switch {
	case !leftOut.IsZero():
		b.note(leftOut)
	case len(b.tasks) == 0:
		b.note(msg.New("there is no file to check", "검사할 파일이 없습니다"))
	}
	if b.judged < len(b.tasks) {
		b.note(msg.New("interrupted after %d of %d programs", "프로그램 %[2]d개 중 %[1]d개를 검사하고 중단했습니다", b.judged, len(b.tasks)))
		b.code = interrupted
	}
}
