//go:build windows

package proc

import (
	"errors"
	"os"
	"os/exec"
	"testing"
	"unsafe"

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

func TestAStrangerOnTheLineIsRefused(t *testing.T) {
	r := newRunner(t)
	l := Must(r.startOnLine(play("sleep")))
	defer l.close()
	for _, pipe := range []*os.File{l.requests, l.replies} {
		stranger := Must(os.OpenFile(pipe.Name(), os.O_RDWR, 0))
		defer stranger.Close()
		Must(stranger.Write([]byte{0}))
	}
	if _, err := l.receive(pollInterval); !errors.Is(err, errStranger) {
		t.Error(err)
	}
	Must(0, r.end())
}

func TestTheConfinedTokenHasNoPrivilegeToSpeakOf(t *testing.T) {
	token := Must(confinedToken(&Confinement{Folder: t.TempDir()}))
	defer closeHandle(windows.Handle(token))
	var privileges struct {
		windows.Tokenprivileges
		_ [100]windows.LUIDAndAttributes
	}
	var length uint32
	Must(0, windows.GetTokenInformation(token, windows.TokenPrivileges, (*byte)(unsafe.Pointer(&privileges)), uint32(unsafe.Sizeof(privileges)), &length))
	if privileges.PrivilegeCount > 1 { // that of passing through folders stays
		t.Error(privileges.PrivilegeCount)
	}
}
