package proc

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

const pollInterval = 10 * time.Millisecond

// adoptOrphans makes a daemonised grandchild stay in this process's tree.
func adoptOrphans() { _ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) }

func childAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}

// listsChildren is false on kernels built without CONFIG_PROC_CHILDREN.
var listsChildren = sync.OnceValue(func() bool {
	_, err := os.Stat("/proc/thread-self/children")
	return err == nil
})

func descendants(root int) []process {
	if !listsChildren() {
		return below(root, allProcesses())
	}
	found := children(root)
	for i := 0; i < len(found); i++ {
		found = append(found, children(found[i].pid)...)
	}
	return found
}

func children(pid int) (found []process) {
	threads := "/proc/" + strconv.Itoa(pid) + "/task"
	entries, _ := os.ReadDir(threads) // it may have ended
	for _, thread := range entries {
		list, _ := os.ReadFile(filepath.Join(threads, thread.Name(), "children"))
		found = append(found, stat(strings.Fields(string(list)))...)
	}
	return found
}

func allProcesses() []process {
	entries, _ := os.ReadDir("/proc")
	var pids []string
	for _, entry := range entries {
		pids = append(pids, entry.Name())
	}
	return stat(pids)
}

// stat reads those of the processes that still exist; see proc_pid_stat(5).
func stat(pids []string) (found []process) {
	const tick = 10 * time.Millisecond // USER_HZ
	for _, name := range pids {
		pid, err := strconv.Atoi(name)
		if err != nil {
			continue
		}
		fields := statFields("/proc/" + name)
		if len(fields) < 22 {
			continue
		}
		field := func(n int) int64 { // numbered as in the manual
			value, _ := strconv.ParseInt(fields[n-3], 10, 64)
			return value
		}
		cpu := time.Duration(field(14)+field(15)+field(16)+field(17)) * tick
		used := usage{cpu, field(24) * int64(os.Getpagesize())}
		runnable := wantsCore(fields[0]) || field(20) > 1 && anyThreadWantsCore(name)
		found = append(found, process{pid, int(field(4)), snapshot{used, runnable}})
	}
	return found
}

// statFields returns what follows the name of a process or thread, if it still exists.
func statFields(dir string) []string {
	line, _ := os.ReadFile(dir + "/stat")
	return strings.Fields(string(line[strings.LastIndexByte(string(line), ')')+1:]))
}

func anyThreadWantsCore(pid string) bool {
	threads, _ := filepath.Glob("/proc/" + pid + "/task/*")
	return slices.ContainsFunc(threads, func(thread string) bool {
		fields := statFields(thread)
		return len(fields) > 0 && wantsCore(fields[0])
	})
}
