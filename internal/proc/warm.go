package proc

import (
	"context"
	"errors"
	"os"
	"time"
)

// A Warm is a runtime that stays up, and runs a program once for each request.
//
// Its standard streams are the files of a Runner, rewound for each run. Its last two
// arguments are the paths of its requests and its replies, which are pipes. It opens
// both, and replies with one byte to say that it is up. Then it gets a byte for each run,
// and replies with a byte, the exit code. It may also just exit with that code, and is
// then started again.
type Warm struct {
	runner  *Runner
	command Command
	line    *line // nil unless the runtime is up
	Starts  int
}

// ErrNotWarm says that a runtime did not come up.
var ErrNotWarm = errors.New("the warm runner did not start")

// longestStart leaves room for a JVM on a busy computer.
const longestStart = 20 * time.Second

// NewWarm takes the arguments of NewRunner, and the runtime's command. The runtime starts at the first run.
func NewWarm(dir string, confinement *Confinement, command Command) (*Warm, error) {
	runner, err := NewRunner(dir, confinement)
	if err != nil {
		return nil, err
	}
	return &Warm{runner: runner, command: command}, nil
}

// Close ends the runtime, and frees the runner.
func (w *Warm) Close() error { return errors.Join(w.Stop(), w.runner.Close()) }

// Stop ends the runtime, if it is up.
func (w *Warm) Stop() error {
	if w.line == nil {
		return nil
	}
	err := w.runner.end()
	w.hangUp()
	return err
}

func (w *Warm) hangUp() {
	w.line.close()
	w.line = nil
}

// Run is Runner.Run, but that its CPU is only good to within two looks, and its Memory is the
// whole runtime's. Going past a limit ends the runtime.
func (w *Warm) Run(ctx context.Context, input string, limits Limits) (Result, error) {
	if err := errors.Join(ctx.Err(), w.runner.fill(input)); err != nil {
		return Result{}, err
	}
	if w.line == nil {
		if err := w.start(ctx); err != nil {
			return Result{}, err
		}
	}
	began := time.Now()
	w.runner.resume()
	_, _ = w.line.requests.Write([]byte{1}) // if the runtime is gone, so is its answer
	result, err := w.watch(ctx, limits)
	if err != nil {
		return Result{}, err
	}
	// What it computes before the first look and after the last is not counted. The time that has
	// passed stands in for that, but no further, since it grows with the load on the machine.
	result.CPU = min(time.Since(began), result.CPU+2*pollInterval)
	return w.runner.collect(ctx, result, limits)
}

func (w *Warm) start(ctx context.Context) (err error) {
	if w.line, err = w.runner.startOnLine(w.command); err != nil {
		return err
	}
	w.Starts++
	for waited := time.Duration(0); waited < longestStart && ctx.Err() == nil; waited += pollInterval {
		_, err := w.line.receive(pollInterval)
		if err == nil {
			return nil
		}
		if !errors.Is(err, os.ErrDeadlineExceeded) {
			return errors.Join(ErrNotWarm, err, w.Stop())
		}
		w.runner.resume()
		if _, ended, err := w.runner.wait(time.Millisecond); ended || err != nil {
			w.hangUp()
			return errors.Join(ErrNotWarm, err)
		}
	}
	return errors.Join(ErrNotWarm, ctx.Err(), w.Stop())
}

// watch waits for the runtime's answer. Most runs are over before it first looks.
func (w *Warm) watch(ctx context.Context, limits Limits) (Result, error) {
	m := meter{Limits: limits, looked: time.Now()}
	var earlier time.Duration // the CPU time of earlier runs
	for looks := 0; ; looks++ {
		code, err := w.line.receive(pollInterval)
		if err == nil {
			return Result{ExitCode: int(code), Excess: w.runner.excess(&m), usage: m.peak}, nil
		}
		if !errors.Is(err, os.ErrDeadlineExceeded) {
			w.hangUp()
			limits.Time = time.Hour // what it reports at its end is that of all its runs
			return w.runner.watch(ctx, limits)
		}
		now := w.runner.look()
		if looks == 0 {
			earlier = now.CPU
		}
		now.CPU -= earlier
		m.add(now, time.Now())
		if excess := w.runner.excess(&m); excess != None || ctx.Err() != nil {
			return Result{Excess: excess, usage: m.peak}, w.Stop()
		}
	}
}
