package proc

import (
	"slices"
	"unsafe"

	"golang.org/x/sys/unix"
)

// refusedCalls fail with EPERM in a confined program. Landlock has no rule for some of
// them, and for the others only in kernels that are newer than most people's.
var refusedCalls = slices.Concat(refusedOlderCalls, []uint32{
	// Connections. Runtimes make pairs of sockets for themselves, so those may exist, but not be aimed elsewhere.
	unix.SYS_SOCKET, unix.SYS_CONNECT, unix.SYS_BIND, unix.SYS_SENDTO, unix.SYS_SENDMSG, unix.SYS_SENDMMSG,
	// It would make calls that this filter does not see.
	unix.SYS_IO_URING_SETUP,
	// Other processes. A program signals itself with tgkill, as abort does.
	unix.SYS_KILL, unix.SYS_RT_SIGQUEUEINFO, unix.SYS_RT_TGSIGQUEUEINFO, unix.SYS_PIDFD_SEND_SIGNAL, unix.SYS_PIDFD_GETFD,
	unix.SYS_PTRACE, unix.SYS_PROCESS_VM_READV, unix.SYS_PROCESS_VM_WRITEV,
	// Changes to a file that need not open it for writing.
	unix.SYS_TRUNCATE, unix.SYS_FCHMOD, unix.SYS_FCHMODAT, unix.SYS_FCHMODAT2, unix.SYS_FCHOWN, unix.SYS_FCHOWNAT, unix.SYS_UTIMENSAT,
	unix.SYS_SETXATTR, unix.SYS_LSETXATTR, unix.SYS_FSETXATTR, unix.SYS_SETXATTRAT,
	unix.SYS_REMOVEXATTR, unix.SYS_LREMOVEXATTR, unix.SYS_FREMOVEXATTR, unix.SYS_REMOVEXATTRAT,
	// The user's keys and shared memory, which are no files.
	unix.SYS_KEYCTL, unix.SYS_ADD_KEY, unix.SYS_REQUEST_KEY, unix.SYS_SHMGET, unix.SYS_SHMAT, unix.SYS_SHMCTL,
})

// Offsets in struct seccomp_data; see seccomp(2). The argument's low half comes first.
const (
	callOffset          = 0
	architectureOffset  = 4
	firstArgumentOffset = 16
)

// filterSystemCalls puts the filter on the calling thread, which must have no_new_privs.
func filterSystemCalls() error {
	if architecture == 0 {
		return nil // there is no list of calls for this processor, so Landlock is alone
	}
	filter := callFilter(uint32(unix.Getpid()))
	program := unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	// Without the flag, older kernels slow a filtered program down, as a defence against Spectre.
	_, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, unix.SECCOMP_FILTER_FLAG_SPEC_ALLOW, uintptr(unsafe.Pointer(&program)))
	if errno != 0 {
		return errno
	}
	return nil
}

func callFilter(supervisor uint32) []unix.SockFilter {
	const x32Calls = 1 << 30 // on amd64, the same calls under other numbers
	refuse := finish(unix.SECCOMP_RET_ERRNO | uint32(unix.EPERM))
	allow := finish(unix.SECCOMP_RET_ALLOW)

	filter := []unix.SockFilter{
		load(architectureOffset), jump(unix.BPF_JEQ, architecture, 1, 0), refuse,
		load(callOffset), jump(unix.BPF_JSET, x32Calls, 0, 1), refuse,
	}
	for _, call := range refusedCalls {
		filter = append(filter, jump(unix.BPF_JEQ, call, 0, 1), refuse)
	}
	// Landlock would let these two reach the supervisor's confined thread.
	filter = append(filter, byFirstArgument(unix.SYS_TGKILL, supervisor, refuse, allow)...)
	filter = append(filter, byFirstArgument(unix.SYS_TKILL, supervisor, refuse, allow)...)
	// A limit on another process's time would end it. 0 is the caller itself.
	filter = append(filter, byFirstArgument(unix.SYS_PRLIMIT64, 0, allow, refuse)...)
	return append(filter, allow)
}

// byFirstArgument decides one call by whether its first argument has a value.
func byFirstArgument(call, value uint32, ifEqual, otherwise unix.SockFilter) []unix.SockFilter {
	return []unix.SockFilter{
		jump(unix.BPF_JEQ, call, 0, 4),
		load(firstArgumentOffset), jump(unix.BPF_JEQ, value, 0, 1), ifEqual, otherwise,
	}
}

func load(offset uint32) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: offset}
}

// jump compares what was loaded with a value, and skips one of two numbers of instructions.
func jump(comparison uint16, value uint32, skipIfTrue, skipIfFalse uint8) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_JMP | comparison | unix.BPF_K, K: value, Jt: skipIfTrue, Jf: skipIfFalse}
}

func finish(action uint32) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K, K: action}
}
