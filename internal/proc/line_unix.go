//go:build unix

package proc

import (
	"errors"
	"os"
	"time"
)

// A line is two pipes to a supervisor or a warm runtime. They have no name and are
// inherited, so no other process can get on the line.
type line struct {
	requests, replies *os.File
	// The other end of the requests stays open here too. Writing to a process that has died
	// would otherwise raise SIGPIPE, which ends the check of every program.
	theirRequests *os.File
}

// newLine also returns the other end of the replies. The caller closes that once it is inherited.
func newLine() (l *line, theirReplies *os.File, err error) {
	l = &line{}
	if l.theirRequests, l.requests, err = os.Pipe(); err != nil {
		return nil, nil, err
	}
	if l.replies, theirReplies, err = os.Pipe(); err != nil {
		return nil, nil, errors.Join(err, l.theirRequests.Close(), l.requests.Close())
	}
	return l, theirReplies, nil
}

// startOnLine starts a runtime, with the paths of its requests and its replies as two more arguments.
func (s *spawner) startOnLine(c Command) (*line, error) {
	l, theirReplies, err := newLine()
	if err != nil {
		return nil, err
	}
	defer theirReplies.Close()

	// A supervisor can be given files only when it starts.
	if err := s.replaceSupervisor(l.theirRequests, theirReplies); err != nil {
		l.close()
		return nil, err
	}
	if err := s.start(c.withArgs("/dev/fd/3", "/dev/fd/4")); err != nil {
		l.close()
		return nil, err
	}
	return l, nil
}

// receive returns the runtime's next byte, or os.ErrDeadlineExceeded.
func (l *line) receive(timeout time.Duration) (byte, error) {
	if err := l.replies.SetReadDeadline(time.Now().Add(timeout)); err != nil {
		return 0, err
	}
	var reply [1]byte
	_, err := l.replies.Read(reply[:])
	return reply[0], err
}

func (l *line) close() {
	_ = l.requests.Close()
	_ = l.replies.Close()
	_ = l.theirRequests.Close()
}
