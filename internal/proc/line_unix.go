//go:build unix

package proc

import (
	"errors"
	"os"
	"time"
)

// A line is two pipes to a warm runtime. They have no name and the runtime inherits
// them, so no other process can get on the line.
type line struct {
	requests, replies *os.File
	// The runtime's end of the requests stays open here too. Writing to a runtime that has
	// died would otherwise raise SIGPIPE, which ends a check.
	theirRequests *os.File
}

// startOnLine starts a runtime, with the paths of its requests and its replies as two more arguments.
func (s *spawner) startOnLine(c Command) (*line, error) {
	theirRequests, requests, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	replies, theirReplies, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, theirRequests.Close(), requests.Close())
	}
	defer theirReplies.Close()
	l := &line{requests: requests, replies: replies, theirRequests: theirRequests}

	// A supervisor can be given files only when it starts.
	if err := s.replaceSupervisor(theirRequests, theirReplies); err != nil {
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
