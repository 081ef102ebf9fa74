package cli

import (
	"cmp"
	"context"
	"errors"

	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/panics"
	"github.com/gridwave/gridwave/internal/problem"
	"github.com/gridwave/gridwave/internal/report"
	"github.com/gridwave/gridwave/internal/roster"
)

// checkMany goes on past any one program, and keeps what it has if it is interrupted.
func (k *checking) checkMany(ctx context.Context, tasks []check.Task, r *roster.Roster) error {
	title := msg.New("Solutions checked by gridwave", "gridwave로 검사한 풀이")
	if !r.ByPath {
		title = tasks[0].Suite.Puzzle.Title
	}
	out, err := k.openOutput(title, report.Tally{Programs: len(tasks), Many: true, ByPuzzle: r.ByPath, Skipped: r.Skipped()})
	if err != nil {
		return err
	}
	defer out.discard()
	if len(tasks) > 0 {
		k.note(msg.New("checking %s", "프로그램 %s를 검사합니다", msg.Count(len(tasks), "program", "programs", "개")))
		k.progress.ofMany(0, len(tasks))
	}

	code := done
	var saveErr error
	check.All(ctx, tasks, k.options, func(i int, result *check.Result, failure error) {
		k.progress.clear()
		if failure == nil {
			failure = panics.Catch(func() error {
				out.Add(i, result)
				return nil
			})
		}
		if failure == nil {
			code = max(code, k.statusOf(result))
			saveErr = cmp.Or(saveErr, k.saveCounterexample(result))
		} else {
			code = max(code, statusOfUnjudged(tasks[i], failure, r))
			k.noteUnjudged(tasks[i], failure)
			out.AddUnjudged(i, tasks[i], failure)
		}
		k.progress.ofMany(out.Tally.Checked(), len(tasks))
	})
	k.progress.clear()

	if err := cmp.Or(k.closeOutput(out), saveErr); err != nil {
		return err
	}
	if out.Tally.Interrupted() {
		return interrupted
	}
	return code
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
