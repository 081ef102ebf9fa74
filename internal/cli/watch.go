package cli

import (
	"context"
	"errors"
	"os"
	"slices"
	"time"

	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/suite"
)

// Polling works the same on every system, and with editors that save by renaming.
const watchInterval = 150 * time.Millisecond

// errSaved ends the check of a file that has changed.
var errSaved = errors.New("the file was saved again")

// checkOnEachSave runs until it is interrupted, and returns the last exit code.
// A save cuts a running check short.
func (k *checking) checkOnEachSave(ctx context.Context, task check.Task) error {
	last := interrupted
	for round := 0; ctx.Err() == nil; round++ {
		unchanged, saved := context.WithCancelCause(ctx)
		before, _ := os.Stat(task.Path)
		go func() {
			defer saved(errSaved)
			waitForSave(unchanged, task.Path, before)
		}()

		result, err := k.checkOne(unchanged, task)
		code, judged := errors.AsType[status](err)
		switch {
		case code == interrupted:
			saved(nil)
			return code
		case judged:
			last = code
			task.First = k.withFirst(result.CaseToKeep(), task.First)
		case unchanged.Err() != nil:
			continue
		case round == 0:
			saved(nil)
			return err
		default:
			k.note(msg.Of(err))
		}
		k.note(msg.New("watching %s for changes; Ctrl-C stops", "%s 파일이 저장되기를 기다립니다. Ctrl-C로 종료합니다", task.Path))
		<-unchanged.Done()
		if ctx.Err() == nil && !k.asJSON {
			_ = k.print("\n---- " + time.Now().Format(time.TimeOnly) + " ----\n")
		}
	}
	return last
}

// withFirst puts a counterexample, if there is one, before all other cases.
func (k *checking) withFirst(found *suite.Case, cases []*suite.Case) []*suite.Case {
	if found == nil {
		return cases
	}
	again := found.Renamed(k.say("the last counterexample", "이전 반례"))
	cases = slices.DeleteFunc(cases, func(c *suite.Case) bool { return c.Text == found.Text })
	return slices.Insert(cases, 0, again)
}

// waitForSave returns once the file has changed and has then been left alone.
func waitForSave(ctx context.Context, path string, before os.FileInfo) {
	for changed := false; ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(watchInterval):
		}
		now, err := os.Stat(path)
		switch {
		case err != nil:
		case before == nil || !now.ModTime().Equal(before.ModTime()) || now.Size() != before.Size():
			before, changed = now, true
		case changed:
			return
		}
	}
}
