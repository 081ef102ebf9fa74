//go:build unix

package proc

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// A spawner talks to a supervisor: see supervisor_unix.go.
type spawner struct {
	files      [3]*os.File
	jail       *jail       // nil if programs are not confined
	supervisor *supervisor // nil until the first launch
	command    Command     // the last that was started
}

// A supervisor is gridwave's side of that process.
type supervisor struct {
	process *exec.Cmd
	*line
	handed   int // files that it holds for its next program
	launches int
}

// A supervisor is replaced before it has grown: collecting its garbage would
// touch more memory than the garbage takes.
const launchesPerSupervisor = 100

func newSpawner(files [3]*os.File, confinement *Confinement) (s *spawner, err error) {
	s = &spawner{files: files}
	if confinement != nil {
		s.jail, err = newJail(confinement, files)
	}
	return s, err
}

func (s *spawner) close() (err error) {
	if s.supervisor != nil {
		err = s.supervisor.stop()
	}
	if s.jail != nil {
		err = errors.Join(err, s.jail.close())
	}
	return err
}

// replaceSupervisor starts a new one. Its first program inherits the handed files,
// from descriptor 3 on.
func (s *spawner) replaceSupervisor(handed ...*os.File) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	process := &exec.Cmd{
		Path: self, Args: []string{"gridwave-supervisor", supervisorArgument}, Stderr: os.Stderr,
		Env:         []string{},                                         // it needs none, and a program might read them
		ExtraFiles:  slices.Concat(s.files[:], []*os.File{nil}, handed), // see firstStreamFD
		SysProcAttr: &syscall.SysProcAttr{Setsid: true},                 // away from the terminal and its Ctrl-C
	}
	if s.jail != nil {
		s.jail.enclose(process)
	}
	next, err := startSupervisor(process)
	if err != nil {
		return err
	}
	next.handed = len(handed)
	previous := s.supervisor
	s.supervisor = next
	if previous != nil && previous.stop() != nil {
		return errors.New("the supervisor process failed")
	}
	return nil
}

func startSupervisor(process *exec.Cmd) (*supervisor, error) {
	l, theirReplies, err := newLine()
	if err != nil {
		return nil, err
	}
	defer theirReplies.Close()
	process.Stdin, process.Stdout = l.theirRequests, theirReplies
	if err := process.Start(); err != nil {
		l.close()
		return nil, err
	}
	return &supervisor{process: process, line: l}, nil
}

// stop ends its requests, which makes it exit.
func (s *supervisor) stop() error {
	s.close()
	return s.process.Wait()
}

func (s *spawner) send(request string) error {
	length := binary.LittleEndian.AppendUint32(nil, uint32(len(request)))
	_, err := s.supervisor.requests.Write(append(length, request...))
	return err
}

func (s *spawner) start(c Command) error {
	if s.supervisor == nil || s.supervisor.launches == launchesPerSupervisor {
		if err := s.replaceSupervisor(); err != nil {
			return err
		}
	}
	head := []string{c.Dir, strconv.Itoa(s.supervisor.handed), strconv.Itoa(len(c.Env))}
	s.supervisor.handed = 0
	s.supervisor.launches++
	s.command = c
	return s.send(strings.Join(slices.Concat(head, c.Env, []string{c.Path}, c.Args), "\x00"))
}

// If the supervisor is gone, wait says so.
func (s *spawner) kill() {
	if s.jail != nil {
		s.jail.killDescendants(s.supervisor.process.Process.Pid)
	}
	_ = s.send(killRequest)
	_ = s.supervisor.process.Process.Signal(syscall.SIGCONT)
}

// resume lets a program go on that the supervisor has paused, and keeps it from pausing one.
func (s *spawner) resume() { _ = s.send(stillWatching) }

func (s *spawner) look() snapshot {
	s.resume()
	return lookAtTree(s.supervisor.process.Process.Pid)
}

func (s *spawner) wait(timeout time.Duration) (result Result, done bool, err error) {
	if err := s.supervisor.replies.SetReadDeadline(time.Now().Add(timeout)); err != nil {
		return result, false, err
	}
	var raw [replySize]byte
	if _, err := io.ReadFull(s.supervisor.replies, raw[:]); errors.Is(err, os.ErrDeadlineExceeded) {
		return result, false, nil
	} else if err != nil {
		return result, false, fmt.Errorf("the supervisor process is gone: %w", err)
	}
	r := decodeReply(raw)
	if r.unconfined {
		return result, false, fmt.Errorf("the system refused to confine a program: %w", r.errno)
	}
	if r.errno != 0 {
		if _, err := os.Stat(cmp.Or(s.command.Dir, ".")); err != nil {
			return result, false, err
		}
		return result, false, &fs.PathError{Op: "run", Path: s.command.Path, Err: r.errno}
	}
	result.usage, result.ExitCode = r.usage, r.status.ExitStatus()
	if r.status.Signaled() {
		result.Signal = fmt.Sprintf("%s (%v)", unix.SignalName(r.status.Signal()), r.status.Signal())
	}
	return result, true, nil
}
