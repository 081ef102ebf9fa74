package proc

import (
	"crypto/rand"
	"errors"
	"os"
	"slices"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// A line is two named pipes to a warm runtime, since Java and Node cannot use a handle
// that they inherit. Each pipe takes one client, which must be in the runtime's job.
type line struct {
	requests, replies *os.File
	runtime           *spawner
	admitted          bool       // the runtime is known to be at the other end of both
	pending           chan reply // of a read that is under way, or nil
}

type reply struct {
	value byte
	err   error
}

// startOnLine starts a runtime, with the paths of its requests and its replies as two more arguments.
func (s *spawner) startOnLine(c Command) (*line, error) {
	requests, err := newPipe()
	if err != nil {
		return nil, errors.Join(ErrNotWarm, err)
	}
	replies, err := newPipe()
	if err != nil {
		return nil, errors.Join(ErrNotWarm, err, requests.Close())
	}
	l := &line{requests: requests, replies: replies, runtime: s}
	if err := s.start(c.withArgs(requests.Name(), replies.Name())); err != nil {
		l.close()
		return nil, err
	}
	return l, nil
}

// newPipe makes one that only this user can open, from this computer, even at low integrity.
func newPipe() (*os.File, error) {
	user, err := windows.GetCurrentProcessToken().GetTokenUser()
	if err != nil {
		return nil, err
	}
	descriptor, err := windows.SecurityDescriptorFromString("D:(A;;GA;;;" + user.User.Sid.String() + ")S:(ML;;NW;;;LW)")
	if err != nil {
		return nil, err
	}
	attributes := windows.SecurityAttributes{SecurityDescriptor: descriptor}
	attributes.Length = uint32(unsafe.Sizeof(attributes))

	const clients, buffer = 1, 4096
	name := `\\.\pipe\gridwave-` + rand.Text()
	pipe, err := windows.CreateNamedPipe(windows.StringToUTF16Ptr(name), windows.PIPE_ACCESS_DUPLEX|windows.FILE_FLAG_FIRST_PIPE_INSTANCE,
		windows.PIPE_REJECT_REMOTE_CLIENTS, clients, buffer, buffer, 0, &attributes)
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(pipe), name), nil
}

// isRuntimes reports whether a pipe has a client, and that is in the runtime's job.
func (l *line) isRuntimes(pipe *os.File) bool {
	var client uint32
	err := windows.GetNamedPipeClientProcessId(windows.Handle(pipe.Fd()), &client)
	return err == nil && slices.Contains(l.runtime.processes(), uintptr(client))
}

// receive returns the runtime's next byte, or os.ErrDeadlineExceeded. A stranger is never
// heard: the runtime then finds its pipe taken, and does not come up.
func (l *line) receive(timeout time.Duration) (byte, error) {
	l.admitted = l.admitted || l.isRuntimes(l.requests) && l.isRuntimes(l.replies)
	if !l.admitted {
		time.Sleep(timeout)
		return 0, os.ErrDeadlineExceeded
	}
	if l.pending == nil { // a read has no deadline here, but it ends with the runtime
		l.pending = make(chan reply, 1)
		go readReply(l.replies, l.pending)
	}
	select {
	case r := <-l.pending:
		l.pending = nil
		return r.value, r.err
	case <-time.After(timeout):
		return 0, os.ErrDeadlineExceeded
	}
}

func readReply(replies *os.File, into chan<- reply) {
	var value [1]byte
	_, err := replies.Read(value[:])
	into <- reply{value[0], err}
}

func (l *line) close() {
	_ = l.requests.Close()
	_ = l.replies.Close()
}
