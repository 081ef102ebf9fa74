package judge

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"syscall"

	"github.com/gridwave/gridwave/internal/proc"
	"github.com/gridwave/gridwave/internal/source"
	"github.com/gridwave/gridwave/internal/toolchain"
)

// A seat is where one launch at a time runs. Each of its two runners is made when it is
// first wanted, and is confined to a folder of its own, which is empty at each launch.
type seat struct {
	cold           *proc.Runner
	coldDir        string // "" for a command, whose arguments may be relative to the user's folder
	coldIsConfined bool

	warm     *proc.Warm
	warmDir  string
	warmRuns int
}

func (s *seat) close() (err error) {
	if s.cold != nil {
		err = s.cold.Close()
	}
	if s.warm != nil {
		err = errors.Join(err, s.warm.Close())
	}
	return err
}

// run gives a version that uses files its own input in one.
func (p *Program) run(ctx context.Context, command proc.Command, stdin, inFile string, limits proc.Limits) (proc.Result, error) {
	s := <-p.idle
	defer func() { p.idle <- s }()
	result, err := s.runCold(ctx, p, command, stdin, inFile, limits)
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
	if p.isConfined() {
		return result, err
	}
	return s.runCold(ctx, p, command, stdin, inFile, limits)
}

func (s *seat) runCold(ctx context.Context, p *Program, command proc.Command, stdin, inFile string, limits proc.Limits) (proc.Result, error) {
	if err := s.readyCold(p); err != nil {
		return proc.Result{}, err
	}
	if p.built == nil {
		return s.cold.Run(ctx, command, stdin, limits)
	}
	command = toolchain.InFolder(command, s.coldDir)
	return p.withFiles(s.coldDir, inFile, func() (proc.Result, error) { return s.cold.Run(ctx, command, stdin, limits) })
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
	if p.built != nil {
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
	if s.coldIsConfined != p.isConfined() {
		return false
	}
	return p.built == nil || emptyFolder(s.coldDir) == nil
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
	s.warm, err = proc.NewWarm(p.setup.Root, p.confinement(s.warmDir), toolchain.InFolder(*p.built.Warm, s.warmDir))
	return err
}

// confinement is nil for a program that runs unconfined.
func (p *Program) confinement(dir string) *proc.Confinement {
	if !p.isConfined() {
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

// withFiles does a run in dir, with the input and output in files if the version uses them.
// The program may have put a link there, and gridwave is not confined, so it follows none out of dir.
func (v *version) withFiles(dir, inFile string, run func() (proc.Result, error)) (proc.Result, error) {
	if !v.usesFiles {
		return run()
	}
	folder, err := os.OpenRoot(dir)
	if err != nil {
		return proc.Result{}, err
	}
	defer folder.Close() //nolint:errcheck // it is only a way to its files
	if err := folder.WriteFile(source.InputFile, []byte(inFile), 0o600); err != nil {
		return proc.Result{}, err
	}
	result, err := run()
	if result.Stdout == "" {
		result.Stdout = outputIn(folder)
	}
	return result, err
}

// outputIn is empty unless the program has written an ordinary file.
func outputIn(folder *os.Root) string {
	file, err := folder.OpenFile(source.OutputFile, os.O_RDONLY|syscall.O_NONBLOCK, 0) // opening a pipe would wait for ever
	if err != nil {
		return ""
	}
	defer file.Close()
	if info, err := file.Stat(); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	text, _ := io.ReadAll(io.LimitReader(file, outputLimit))
	return string(text)
}
