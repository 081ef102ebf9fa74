package proc

import (
	"context"
	"errors"
	"net"
	"os"
	"slices"
	"strconv"
	"time"
)

// A Warm is a runtime that stays up, and runs a program once for each request.
//
// Its standard streams are the files of a Runner, rewound for each run. Its last
// argument is a port on the loopback address, which every runtime on every system
// can connect to. There it gets a byte for each run, and answers with a byte, the exit
// code. It may also just exit with that code, and is then started again.
type Warm struct {
	runner  *Runner
	command Command
	line    net.Conn // nil unless the runtime is up
	Starts  int
}

// ErrNotWarm says that a runtime did not come up.
var ErrNotWarm = errors.New("the warm runner did not start")

const longestStart = 20 * time.Second

// NewWarm keeps its files in dir. The runtime starts at the first run.
func NewWarm(dir string, command Command) (*Warm, error) {
	runner, err := NewRunner(dir)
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
	_ = w.line.Close() // nothing is left to send
	w.line = nil
}

// Run is Runner.Run, but that its CPU is the time that passed, and its Memory the whole
// runtime's. Going past a limit ends the runtime.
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
	_, _ = w.line.Write([]byte{1}) // if the runtime is gone, so is its answer
	result, err := w.watch(ctx, limits)
	if err != nil {
		return Result{}, err
	}
	result.CPU = time.Since(began)
	return w.runner.collect(ctx, result, limits)
}

func (w *Warm) start(ctx context.Context) error {
	listener, err := net.ListenTCP("tcp4", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		return ErrNotWarm
	}
	defer func() { _ = listener.Close() }() // the line outlives it
	command := w.command
	command.Args = append(slices.Clip(command.Args), strconv.Itoa(listener.Addr().(*net.TCPAddr).Port))
	if err := w.runner.start(command); err != nil {
		return err
	}
	w.Starts++
	for waited := time.Duration(0); waited < longestStart && ctx.Err() == nil; waited += pollInterval {
		_ = listener.SetDeadline(time.Now().Add(pollInterval)) // it is open
		if w.line, err = listener.Accept(); err == nil {
			return nil
		}
		w.runner.resume()
		if _, ended, err := w.runner.wait(time.Millisecond); ended || err != nil {
			return errors.Join(ErrNotWarm, err)
		}
	}
	return errors.Join(ErrNotWarm, ctx.Err(), w.runner.end())
}

// watch waits for the runtime's answer. Most runs are over before it first looks.
func (w *Warm) watch(ctx context.Context, limits Limits) (Result, error) {
	m := meter{Limits: limits, looked: time.Now()}
	var earlier time.Duration // the CPU time of earlier runs
	for looks := 0; ; looks++ {
		var code [1]byte
		_ = w.line.SetReadDeadline(time.Now().Add(pollInterval)) // it is open
		_, err := w.line.Read(code[:])
		if err == nil {
			return Result{ExitCode: int(code[0]), Excess: w.runner.excess(&m), usage: m.peak}, nil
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
