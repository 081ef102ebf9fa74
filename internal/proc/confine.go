package proc

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// A Confinement is all that a program may touch, beside its standard streams and the
// system's own files. The confine_SYSTEM.go files say how much of that each system holds.
type Confinement struct {
	Folder   string   // the one place where it may write
	Readable []string // more files and folders that it may read and run; they need not exist
}

// The probe is this same binary, started with this argument and the path of a file that it
// must be unable to make.
const probeArgument = "--gridwave-probe"

// What the probe prints.
const (
	probeHeld    = "held"
	probeEscaped = "a program could write outside its folder"
)

func init() {
	if len(os.Args) == 3 && os.Args[1] == probeArgument {
		fmt.Print(tryWriting(os.Args[2]))
		os.Exit(0)
	}
}

func tryWriting(outside string) string {
	if err := os.WriteFile("inside", nil, 0o600); err != nil {
		return err.Error()
	}
	if os.WriteFile(outside, nil, 0o600) == nil {
		return probeEscaped
	}
	return probeHeld
}

// ProbeConfinement finds out by experiment whether this computer confines programs: one
// must be able to write in its folder, and not beside it. It works in dir, which must be empty.
func ProbeConfinement(ctx context.Context, dir string) (err error) {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	folder := filepath.Join(dir, "folder")
	if err := os.Mkdir(folder, 0o700); err != nil {
		return err
	}
	runner, err := NewRunner(dir, &Confinement{Folder: folder, Readable: []string{self}})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, runner.Close()) }()

	probe := Command{Path: self, Args: []string{probeArgument, filepath.Join(dir, "outside")}, Dir: folder, Env: []string{}}
	limits := Limits{Time: time.Minute, Idle: time.Minute, Memory: 1 << 30, Output: 1 << 10}
	result, err := runner.Run(ctx, probe, "", limits)
	switch {
	case err != nil:
		return err
	case result.Stdout == probeHeld:
		return nil
	case result.Stdout != "":
		return errors.New(result.Stdout)
	}
	return fmt.Errorf("a confined program ended with code %d: %s", result.ExitCode, strings.TrimSpace(result.Signal+" "+result.Stderr))
}
