package program

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/gridwave/gridwave/internal/proc"
	"github.com/gridwave/gridwave/internal/toolchain"
)

// A seat is where one launch at a time runs, either cold or warm. Its runner is made when it is
// first wanted, and is confined to a folder of its own, which is empty at each launch.
type seat struct {
	cold           *proc.Runner
	coldDir        string // "" for a command, which runs in the user's folder
	coldIsConfined bool

	warm     *proc.Warm
	warmDir  string
	warmRuns int
	hashSeed uint32 // of the warm runtime, which keeps it for life
}

// seats are as many as have been wanted at one time.
type seats struct {
	mu        sync.Mutex
	all, free []*seat
}

// takeCold returns a seat for a new process.
func (ss *seats) takeCold() *seat {
	return ss.take(func(s *seat) bool { return s.cold != nil })
}

// takeWarm returns a seat for a runtime with this hash seed.
func (ss *seats) takeWarm(hashSeed uint32) *seat {
	s := ss.take(func(s *seat) bool { return s.warm != nil && s.hashSeed == hashSeed })
	s.hashSeed = hashSeed
	return s
}

// take returns the suitable seat that was used last, whose runner is likeliest to be up; or else a new one.
func (ss *seats) take(suits func(*seat) bool) *seat {
	ss.mu.Lock()
	defer ss.mu.Unlock()
	for i, s := range slices.Backward(ss.free) {
		if suits(s) {
			ss.free = slices.Delete(ss.free, i, i+1)
			return s
		}
	}
	s := &seat{}
	ss.all = append(ss.all, s)
	return s
}

func (ss *seats) giveBack(s *seat) {
	ss.mu.Lock()
	defer ss.mu.Unlock()
	ss.free = append(ss.free, s)
}

func (ss *seats) close() (err error) {
	ss.mu.Lock()
	defer ss.mu.Unlock()
	for _, s := range ss.all {
		if s.cold != nil {
			err = errors.Join(err, s.cold.Close())
		}
		if s.warm != nil {
			err = errors.Join(err, s.warm.Close())
		}
	}
	return err
}

// runCold starts a new process. If no confined launch has ended well yet, it finds out whether
// confinement is to blame, and then starts the process again without.
func (p *Program) runCold(ctx context.Context, command proc.Command, launch Launch, limits proc.Limits) (proc.Result, error) {
	s := p.seats.takeCold()
	defer p.seats.giveBack(s)
	result, err := s.runCold(ctx, p, command, launch, limits)
	if !s.coldIsConfined || ctx.Err() != nil {
		return result, err
	}
	if err == nil && result.ExitCode == 0 && result.Excess == proc.None {
		p.ranConfined.Store(true)
	}
	if p.ranConfined.Load() {
		return result, err
	}
	if err := p.exposeIfToolchainNeedsIt(ctx); err != nil {
		return proc.Result{}, err
	}
	if p.IsConfined() {
		return result, err
	}
	return s.runCold(ctx, p, command, launch, limits)
}

func (s *seat) runCold(ctx context.Context, p *Program, command proc.Command, launch Launch, limits proc.Limits) (proc.Result, error) {
	if err := s.readyCold(p); err != nil {
		return proc.Result{}, err
	}
	if !p.SharesFolder {
		command = toolchain.InFolder(command, s.coldDir)
	}
	command = withHashSeed(command, launch.HashSeed)
	command.Args = slices.Concat(command.Args, launch.Args)
	if err := putFiles(s.coldDir, launch.Files); err != nil {
		return proc.Result{}, err
	}
	return withFiles(s.coldDir, launch.File, func() (proc.Result, error) {
		return s.cold.Run(ctx, command, launch.Stdin, launch.shortened(limits))
	})
}

// readyCold gives the seat a runner: the one it has, or else a new one in a new folder.
func (s *seat) readyCold(p *Program) (err error) {
	if s.cold != nil {
		if s.reuseCold(p) {
			return nil
		}
		_ = s.cold.Close() // its files are in the root, and Program.Close tells if they stay
		s.cold = nil
	}
	if !p.SharesFolder {
		if s.coldDir, err = os.MkdirTemp(p.setup.Root, "run"); err != nil {
			return err
		}
	}
	confinement := p.confinement(s.coldDir)
	s.coldIsConfined = confinement != nil
	s.cold, err = proc.NewRunner(p.setup.Root, confinement)
	return err
}

// reuseCold empties the runner's folder for the next launch. It fails if the last launch's
// files cannot be deleted, or the program is confined no longer.
func (s *seat) reuseCold(p *Program) bool {
	if s.coldIsConfined != p.IsConfined() {
		return false
	}
	return p.SharesFolder || emptyFolder(s.coldDir) == nil
}

// readyWarm gives the seat a warm runner, in an empty folder.
func (s *seat) readyWarm(p *Program) (err error) {
	if s.warm != nil {
		if emptyFolder(s.warmDir) != nil {
			return proc.ErrNotWarm // the runtime holds a file open
		}
		return nil
	}
	if s.warmDir, err = os.MkdirTemp(p.setup.Root, "warm"); err != nil {
		return err
	}
	command := toolchain.InFolder(withHashSeed(*p.built.Warm, s.hashSeed), s.warmDir)
	s.warm, err = proc.NewWarm(p.setup.Root, p.confinement(s.warmDir), command)
	return err
}

// confinement is nil for a program that runs unconfined.
func (p *Program) confinement(dir string) *proc.Confinement {
	if !p.IsConfined() {
		return nil
	}
	return p.built.Confinement(dir)
}

// emptyFolder deletes what the last launch has left. It does not wait for a file that is held open.
func emptyFolder(dir string) error {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		err = errors.Join(err, os.RemoveAll(filepath.Join(dir, entry.Name())))
	}
	return err
}
