package problem

import (
	"context"
	"slices"
	"time"
)

// A budget is the CPU time that the parts may use for one kind of input. Most problems need
// a fraction of it, and so get the same inputs on any computer.
type budget struct {
	jury  *jury
	start int64
}

// budgetTime is for each step of a check. There are several, and together they should take seconds, not minutes.
const budgetTime = 3 * time.Second

func (j *jury) newBudget() budget { return budget{j, j.spent.Load()} }

func (b budget) isSpent() bool { return time.Duration(b.jury.spent.Load()-b.start) > budgetTime }

// withinBudget does so many jobs, or as many as a budget allows, and joins their results in order.
func withinBudget[T any](ctx context.Context, j *jury, count int, do func(ctx context.Context, n int) ([]T, error)) ([]T, error) {
	budget := j.newBudget()
	results := make([][]T, count)
	err := j.inParallel(ctx, count, func(ctx context.Context, n int) (err error) {
		if !budget.isSpent() {
			results[n], err = do(ctx, n)
		}
		return err
	})
	return slices.Concat(results...), err
}
