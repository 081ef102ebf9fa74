package cli

import (
	"cmp"
	"context"
	"errors"

	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/panics"
	"github.com/gridwave/gridwave/internal/peers"
	"github.com/gridwave/gridwave/internal/problem"
	"github.com/gridwave/gridwave/internal/report"
	"github.com/gridwave/gridwave/internal/roster"
)

// A batch is a check of many programs, and how it has gone so far.
type batch struct {
	*checking
	out     *output
	started int // programs
	code    status
	saveErr error
}

// checkMany goes on past any one program, and keeps what it has if it is interrupted.
func (k *checking) checkMany(ctx context.Context, tasks []check.Task, r *roster.Roster) error {
	title := msg.New("Solutions checked by gridwave", "gridwave로 검사한 풀이")
	if !r.ByPath {
		title = tasks[0].Suite.Puzzle.Title
	}
	programs := len(tasks) + r.InStudies()
	out, err := k.openOutput(title, report.Tally{Programs: programs, Many: true, ByPuzzle: r.ByPath})
	if err != nil {
		return err
	}
	defer out.discard()
	if programs > 0 {
		k.note(msg.New("checking %s", "프로그램 %s를 검사합니다", msg.Count(programs, "program", "programs", "개")))
		k.progress.ofMany(0, programs)
	}

	b := &batch{checking: k, out: out}
	b.checkAll(ctx, tasks, k.options, func(task check.Task, result *check.Result, failure error) status {
		if failure != nil {
			return statusOfUnjudged(task, failure, r)
		}
		return k.statusOf(result)
	})
	for _, study := range r.Studies {
		leftOut := b.compare(ctx, study)
		out.Tally.Programs -= len(leftOut)
		r.Unknown = append(r.Unknown, leftOut...)
	}
	k.progress.clear()

	out.Tally.Skipped = r.Skipped()
	out.Tally.Advice = r.Advice()
	if err := cmp.Or(k.closeOutput(out), b.saveErr); err != nil {
		return err
	}
	if out.Tally.Interrupted() {
		return interrupted
	}
	return b.code
}

// checkAll reports each program, and counts it toward the exit code as statusOf says.
func (b *batch) checkAll(ctx context.Context, tasks []check.Task, options check.Options, statusOf func(check.Task, *check.Result, error) status) {
	first := b.started
	b.started += len(tasks)
	check.All(ctx, tasks, options, func(i int, result *check.Result, failure error) {
		b.progress.clear()
		if failure == nil {
			failure = panics.Catch(func() error {
				b.out.Add(first+i, result)
				return nil
			})
		}
		if failure == nil {
			b.saveErr = cmp.Or(b.saveErr, b.saveCounterexample(result))
		} else {
			b.noteUnjudged(tasks[i], failure)
			b.out.AddUnjudged(first+i, tasks[i], failure)
		}
		b.code = max(b.code, statusOf(tasks[i], result, failure))
		b.progress.ofMany(b.out.Tally.Checked(), b.out.Tally.Programs)
	})
}

// compare checks the members of a study against each other, and returns the paths that it has left out.
func (b *batch) compare(ctx context.Context, study *peers.Study) (leftOut []string) {
	var comparison *peers.Comparison
	err := panics.Catch(func() (err error) {
		comparison, err = study.Open(ctx, b.options.Build, b.order)
		return err
	})
	b.progress.clear()
	switch {
	case err != nil && ctx.Err() != nil:
		return nil
	case err != nil:
		b.note(msg.New("the programs for %s were not compared: %s", "%s 문제의 풀이는 서로 비교하지 못했습니다: %s", study.Name, msg.Of(err)))
		return study.Paths
	}
	defer comparison.Close() //nolint:errcheck // what is left is in the system's temporary folder

	options := b.options
	options.Others = nil // it may well be one of ours under another name
	b.checkAll(ctx, comparison.Tasks, options, func(_ check.Task, result *check.Result, failure error) status {
		if failure == nil && comparison.FailsSample(result) {
			return failed
		}
		return done
	})
	if dispute := comparison.Voters.Dispute(); !dispute.IsZero() {
		b.progress.clear()
		b.note(msg.Join(": ", msg.Raw(study.Name), dispute))
	}
	return comparison.LeftOut
}

// statusOfUnjudged does not fail a check for a file that was only guessed to be a solution. Nor
// does a repository fail for a fault of one of its problems, which no member can mend.
func statusOfUnjudged(task check.Task, failure error, r *roster.Roster) status {
	if _, isFault := errors.AsType[*problem.Fault](failure); isFault && r.IsRepository() {
		return done
	}
	mismatch, isMismatch := errors.AsType[*check.MismatchError](failure)
	if isMismatch && (task.Match == check.Hinted || mismatch.NotRun) {
		return done
	}
	return unusable
}

func (k *checking) noteUnjudged(task check.Task, failure error) {
	k.note(msg.New("%s was not judged: %s", "%s 파일은 채점하지 못했습니다: %s", task.Name(), msg.Of(failure)))
}
