package check

import (
	"context"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/gridwave/gridwave/internal/suite"
)

// All shares the jobs among the tasks. It calls finished, one call at a time, as each is
// judged or cannot be; never for one that ctx cut short. A suite is freed after its last
// task, so memory stays flat if the tasks of one suite are neighbours.
func All(ctx context.Context, tasks []Task, options Options, finished func(index int, r *Result, err error)) {
	waiting := map[*suite.Suite]int{}
	for _, task := range tasks {
		waiting[task.Suite]++
	}
	atOnce := max(min(options.Effort.Jobs, len(tasks)), 1)
	options.Effort.Jobs /= atOnce

	var finishing sync.Mutex
	var workers errgroup.Group
	workers.SetLimit(atOnce)
	for i, task := range tasks {
		workers.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			result, err := Check(ctx, task, options)
			finishing.Lock()
			defer finishing.Unlock()
			if err == nil || ctx.Err() == nil {
				finished(i, result, err)
			}
			waiting[task.Suite]--
			if waiting[task.Suite] == 0 {
				task.Suite.Forget()
			}
			return nil
		})
	}
	_ = workers.Wait() // the only error is that of ctx, which the caller has
}
