package proc

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	. "github.com/gridwave/gridwave/internal/testkit"
)

// confinementOfPlayer lets the test binary play a program in a folder.
func confinementOfPlayer(folder string) *Confinement {
	return &Confinement{Folder: folder, Readable: []string{Must(os.Executable())}}
}

// The probe's other outcome is what a system without confinement gives.
func TestTheProbeNoticesAWriteOutside(t *testing.T) {
	t.Chdir(Folder(t))
	if got := tryWriting(filepath.Join(Folder(t), "outside")); got != probeEscaped {
		t.Error(got)
	}
}

// playRuntime is a warm runner whose exit code is the number of its run.
func playRuntime(requestsPath, repliesPath string) {
	requests := Must(os.Open(requestsPath))
	replies := Must(os.OpenFile(repliesPath, os.O_WRONLY, 0))
	for run := byte(0); ; run++ {
		Must(replies.Write([]byte{run}))
		if _, err := requests.Read(make([]byte, 1)); err != nil {
			return
		}
	}
}

func TestAConfinedRuntimeGetsOnItsLine(t *testing.T) {
	command := play("runtime")
	command.Dir = Folder(t)
	command.Env = os.Environ()
	warm, err := NewWarm(Folder(t), confinementOfPlayer(command.Dir), command)
	if err != nil {
		Missing(t, err)
	}
	for run := 1; run <= 3; run++ {
		if result, err := warm.Run(t.Context(), "", limits); err != nil || result.ExitCode != run {
			t.Errorf("run %d: %+v, %v", run, result, err)
		}
	}
	Must(0, warm.Close())
}

func TestARuntimeThatNeverGetsOnItsLineIsNotWarm(t *testing.T) {
	warm := Must(NewWarm(Folder(t), nil, play("fail")))
	if _, err := warm.Run(t.Context(), "", limits); !errors.Is(err, ErrNotWarm) {
		t.Error(err)
	}
	Must(0, warm.Close())
}
