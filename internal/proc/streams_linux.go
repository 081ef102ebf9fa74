package proc

import (
	"os"

	"golang.org/x/sys/unix"
)

// newStream is a file in memory, so that a flood fills no disk that others need.
func newStream(string) (*os.File, error) {
	fd, err := unix.MemfdCreate("gridwave", unix.MFD_CLOEXEC)
	if err != nil {
		return nil, os.NewSyscallError("memfd_create", err)
	}
	return os.NewFile(uintptr(fd), "a file in memory"), nil
}

func closeStream(file *os.File) error { return file.Close() }
