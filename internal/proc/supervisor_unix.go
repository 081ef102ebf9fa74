//go:build unix

package proc

import (
	"encoding/binary"
	"errors"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// Programs are started by a supervisor: this same binary, with this argument.
//
//   - A child's peak memory starts at its parent's, so the parent must be small.
//   - Resource limits are inherited, and must not be set on gridwave itself.
//   - It kills the program if gridwave dies, even by SIGKILL.
//   - It pauses the program while gridwave is suspended, and cannot hold it to its limits.
//   - It is confined once, and its programs inherit that.
const supervisorArgument = "--gridwave-supervisor"

// The descriptors that a supervisor starts with, beside its requests (0) and replies (1).
const (
	firstStreamFD = 3 // the programs' stdin, stdout and stderr
	rulesetFD     = 6 // on Linux, if they are to be confined
	firstHandedFD = 7 // any files for the first program alone
)

// A request is a length, then one of these or the NUL-separated words of a command.
const (
	killRequest   = "kill"
	stillWatching = "watching"
)

// A program is paused after this long without a request.
const unwatched = 3 * pollInterval

const stackSize = 256 << 20 // holds a recursive search of 1000×1000 cells

// The switch is made in init so that it works in every binary that runs
// programs, tests included, and before other packages have made it bigger.
func init() {
	if len(os.Args) > 1 && os.Args[1] == supervisorArgument {
		mustConfine := len(os.Args) > 2
		supervise(mustConfine)
		os.Exit(0)
	}
}

type reply struct {
	errno      syscall.Errno // why it could not start
	unconfined bool          // the errno is why it could not be confined
	status     syscall.WaitStatus
	usage
}

const replySize = 40

func (r reply) send() {
	var raw [replySize]byte
	var unconfined uint64
	if r.unconfined {
		unconfined = 1
	}
	for i, word := range [...]uint64{uint64(r.errno), unconfined, uint64(r.status), uint64(r.CPU), uint64(r.Memory)} {
		binary.LittleEndian.PutUint64(raw[8*i:], word)
	}
	_, _ = syscall.Write(1, raw[:]) // if nobody listens, the requests end too
}

func decodeReply(raw [replySize]byte) reply {
	word := func(i int) uint64 { return binary.LittleEndian.Uint64(raw[8*i:]) }
	return reply{
		errno:      syscall.Errno(word(0)),
		unconfined: word(1) != 0,
		status:     syscall.WaitStatus(word(2)),
		usage:      usage{CPU: time.Duration(word(3)), Memory: int64(word(4))},
	}
}

// prepareProcess sets what the programs inherit, and what the supervisor needs to outlast them.
func prepareProcess() {
	debug.SetGCPercent(-1)
	// Two goroutines wait in system calls. With no processor to spare, Go's monitor
	// would wake every few microseconds to take theirs away.
	runtime.GOMAXPROCS(3)
	adoptOrphans()
	// A kill by name reaches gridwave too, which then ends things in order. Ignoring
	// the signals would pass that on to the programs.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP)
	for fd := firstStreamFD; fd < rulesetFD; fd++ {
		syscall.CloseOnExec(fd)
	}
	var stack syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_STACK, &stack) == nil {
		stack.Cur = min(stack.Max, stackSize)
		_ = syscall.Setrlimit(syscall.RLIMIT_STACK, &stack) // else the default stays
	}
	_ = syscall.Setrlimit(syscall.RLIMIT_CORE, &syscall.Rlimit{})
}

func supervise(mustConfine bool) {
	prepareProcess()
	slim := planSlimming()
	if mustConfine {
		if err := confineThread(); err != nil {
			refuseAll(err)
			return
		}
	}
	slim()

	var running atomic.Int64 // the program's pid, or 0
	signalProgram := func(signal syscall.Signal) {
		if pid := int(running.Load()); pid != 0 {
			var elsewhere sync.WaitGroup // a confined thread may signal nobody
			elsewhere.Go(func() { signalTree(pid, signal) })
			elsewhere.Wait()
		}
	}
	for {
		paused := !requestWithin(unwatched)
		if paused {
			signalProgram(syscall.SIGSTOP)
		}
		request, err := readRequest()
		switch {
		case err != nil:
			signalProgram(syscall.SIGKILL)
			return
		case request == killRequest:
			signalProgram(syscall.SIGKILL)
		case request != stillWatching:
			launch(request, &running)
		case paused:
			signalProgram(syscall.SIGCONT)
		}
	}
}

// refuseAll answers each request with why confining has failed, and starts nothing.
func refuseAll(why error) {
	errno, _ := errors.AsType[syscall.Errno](why)
	for {
		if _, err := readRequest(); err != nil {
			return
		}
		reply{errno: errno, unconfined: true}.send()
	}
}

// launch starts a program, and replies when it has ended.
func launch(request string, running *atomic.Int64) {
	pid, errno := spawn(request)
	if errno != 0 {
		reply{errno: errno}.send()
		return
	}
	running.Store(int64(pid))
	go func() {
		r := reap(pid)
		running.Store(0)
		r.send()
	}()
}

func requestWithin(timeout time.Duration) bool {
	for {
		ready, err := unix.Poll([]unix.PollFd{{Fd: 0, Events: unix.POLLIN}}, int(timeout.Milliseconds()))
		if !errors.Is(err, syscall.EINTR) {
			return ready != 0
		}
	}
}

func readRequest() (string, error) {
	var length [4]byte
	if _, err := io.ReadFull(os.Stdin, length[:]); err != nil {
		return "", err
	}
	request := make([]byte, binary.LittleEndian.Uint32(length[:]))
	if _, err := io.ReadFull(os.Stdin, request); err != nil {
		return "", err
	}
	return string(request), nil
}

// spawn reads the words that spawner.start has joined: the folder, how many files are handed over,
// how many variables follow, those variables, and the command.
func spawn(request string) (int, syscall.Errno) {
	words := strings.Split(request, "\x00")
	handed, _ := strconv.Atoi(words[1])
	variables, _ := strconv.Atoi(words[2])
	dir, environment, argv := words[0], words[3:3+variables], words[3+variables:]

	files := []uintptr{firstStreamFD, firstStreamFD + 1, firstStreamFD + 2}
	for fd := firstHandedFD; fd < firstHandedFD+handed; fd++ {
		syscall.CloseOnExec(fd)
		files = append(files, uintptr(fd))
		defer syscall.Close(fd) //nolint:errcheck // so that they end when the program does
	}
	for tries := 0; ; tries++ {
		pid, err := syscall.ForkExec(argv[0], argv, &syscall.ProcAttr{
			Dir: dir, Env: environment, Files: files, Sys: childAttributes(),
		})
		errno, _ := errors.AsType[syscall.Errno](err)
		if errno != syscall.ETXTBSY || tries == 50 { // its writer may be a moment from closing it
			return pid, errno
		}
		time.Sleep(10 * time.Millisecond)
	}
}

// reap waits for the program, then ends whatever it left behind.
func reap(pid int) (r reply) {
	var used syscall.Rusage
	for {
		if _, err := syscall.Wait4(pid, &r.status, 0, &used); !errors.Is(err, syscall.EINTR) {
			break
		}
	}
	r.CPU, r.Memory = time.Duration(used.Utime.Nano()+used.Stime.Nano()), int64(used.Maxrss) //nolint:unconvert // 32 bits on some systems
	if runtime.GOOS != "darwin" {
		r.Memory <<= 10
	}
	_ = syscall.Kill(-pid, syscall.SIGKILL) // fails if the group is empty
	for {
		orphan, err := syscall.Wait4(-1, nil, syscall.WNOHANG, nil)
		if errors.Is(err, syscall.ECHILD) {
			return r
		}
		if orphan == 0 {
			signalTree(pid, syscall.SIGKILL)
			time.Sleep(time.Millisecond)
		}
	}
}
