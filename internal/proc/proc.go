// Package proc runs a program under limits on time, memory and output. The
// limits hold for its whole process tree, and nothing of it outlives the run.
// With a Confinement, it also keeps the program from the user's files and the network.
package proc

import (
	"cmp"
	"context"
	"errors"
	"os"
	"slices"
	"time"
)

// A Command is a program to run. Path must not need a search of PATH.
type Command struct {
	Path string
	Args []string // without the program's own name
	Dir  string
	Env  []string // the whole environment
}

func (c Command) withArgs(more ...string) Command {
	c.Args = slices.Concat(c.Args, more)
	return c
}

// Limits bound one run.
type Limits struct {
	// Time is CPU time, so a busy machine does not count against a program.
	Time time.Duration
	// Idle is how long a program may wait with hardly any computing.
	Idle   time.Duration
	Memory int64 // resident bytes
	Output int64 // bytes on stdout
	// KeptStderr is how many bytes of it a Result has, if not the usual few thousand.
	KeptStderr int64
}

// Excess is the limit that a run went past.
type Excess uint8

// The limits.
const (
	None Excess = iota
	Time
	Idle
	Memory
	Output
	Stderr
)

// A Result is how a run ended.
type Result struct {
	Stdout, Stderr string // of a long Stderr, the start and the end
	ExitCode       int
	Signal         string // or the exception on Windows; empty if it exited by itself
	Excess         Excess
	usage
}

type usage struct {
	CPU    time.Duration
	Memory int64 // the peak
}

// A snapshot is a running program at one moment.
type snapshot struct {
	usage
	runnable bool // it wants a core, where the system says so
}

// A Runner runs one program at a time. Files stand in for pipes, so no
// descendant can hold a run open, and /dev/stdin, mmap and Node's output work as
// on a judge.
type Runner struct {
	files [3]*os.File // stdin, stdout, stderr
	*spawner
}

// NewRunner keeps its files in dir. If confinement is nil, its programs have all the
// rights of the user.
func NewRunner(dir string, confinement *Confinement) (r *Runner, err error) {
	r = &Runner{}
	for i := range r.files {
		r.files[i], err = newStream(dir)
		if err != nil {
			return nil, errors.Join(err, r.Close())
		}
	}
	if r.spawner, err = newSpawner(r.files, confinement); err != nil {
		return nil, errors.Join(err, r.Close())
	}
	return r, nil
}

// Close frees the runner.
func (r *Runner) Close() (err error) {
	if r.spawner != nil {
		err = r.close()
	}
	for _, file := range r.files {
		if file != nil {
			err = errors.Join(err, closeStream(file))
		}
	}
	return err
}

// Run gives input to a program and waits for its end. An error means that it
// could not be run or that ctx ended, never that the program failed.
func (r *Runner) Run(ctx context.Context, command Command, input string, limits Limits) (Result, error) {
	if err := errors.Join(ctx.Err(), r.fill(input)); err != nil {
		return Result{}, err
	}
	if err := r.start(command); err != nil {
		return Result{}, err
	}
	result, err := r.watch(ctx, limits)
	if err != nil {
		return Result{}, err
	}
	return r.collect(ctx, result, limits)
}

// collect adds what the program has written.
func (r *Runner) collect(ctx context.Context, result Result, limits Limits) (Result, error) {
	result.Stdout = head(r.files[1], limits.Output)
	result.Stderr = headAndTail(r.files[2], cmp.Or(limits.KeptStderr, usualStderr))
	err := errors.Join(ctx.Err(), canGrow(r.files[1]))
	if size(r.files[1])+size(r.files[2]) > flood {
		err = errors.Join(err, r.fill(""))
	}
	return result, err
}

// usualStderr is how many bytes of it are kept: enough for both ends of a long stack trace.
const usualStderr = 32 << 10

// A flood's room is given back to other programs at once. Less output stays until the next run.
const flood = 64 << 10

func (r *Runner) fill(input string) error {
	return errors.Join(refill(r.files[0], input), refill(r.files[1], ""), refill(r.files[2], ""))
}

// watch waits for the program, and kills it at a limit.
func (r *Runner) watch(ctx context.Context, limits Limits) (Result, error) {
	m := meter{Limits: limits, looked: time.Now()}
	excess := None
	for {
		result, done, err := r.wait(pollInterval)
		if err != nil {
			return Result{}, err
		}
		if done {
			m.add(snapshot{usage: result.usage, runnable: true}, time.Now())
			result.usage = m.peak
			result.Excess = cmp.Or(excess, r.excess(&m))
			return result, nil
		}
		if excess == None {
			m.add(r.look(), time.Now())
			excess = r.excess(&m)
		}
		if excess != None || ctx.Err() != nil {
			r.kill()
		}
	}
}

func (r *Runner) excess(m *meter) Excess { return m.excess(size(r.files[1]), size(r.files[2])) }

// end kills the program, and waits until it is gone.
func (r *Runner) end() error {
	for {
		r.kill()
		if _, done, err := r.wait(pollInterval); done || err != nil {
			return err
		}
	}
}
