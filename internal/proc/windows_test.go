//go:build windows

package proc

import (
	"errors"
	"os"
	"os/exec"
	"testing"
	"time"

	"golang.org/x/sys/windows"

	. "github.com/gridwave/gridwave/internal/testkit"
)

func detach(*exec.Cmd) {}

func alive(pid int) bool {
	process, err := windows.OpenProcess(windows.SYNCHRONIZE, false, uint32(pid))
	if err != nil {
		return false
	}
	defer closeHandle(process)
	event, _ := windows.WaitForSingleObject(process, 0)
	return event == uint32(windows.WAIT_TIMEOUT)
}

func TestAStrangerOnTheLineIsNotHeard(t *testing.T) {
	r := newRunner(t)
	l := Must(r.startOnLine(play("sleep")))
	defer l.close()
	for _, pipe := range []*os.File{l.requests, l.replies} {
		stranger := Must(os.OpenFile(pipe.Name(), os.O_RDWR, 0))
		defer stranger.Close()
		Must(stranger.Write([]byte{0}))
	}
	if _, err := l.receive(time.Second); !errors.Is(err, os.ErrDeadlineExceeded) {
		t.Error(err)
	}
	Must(0, r.end())
}
