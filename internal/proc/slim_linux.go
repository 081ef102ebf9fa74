package proc

import (
	"os"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

// planSlimming returns a function that gives back the pages of this binary and its libraries
// that start-up has touched, and resets the peak, so that a child's does not start
// several MiB up.
// Only read-only mappings with no private copy are dropped; the few pages still
// needed fault in again. See proc_pid_smaps(5) and proc_pid_clear_refs(5).
// The plan is made apart, since a confined thread cannot open these files.
func planSlimming() (slim func()) {
	maps, _ := os.ReadFile("/proc/self/smaps") // without it, small programs only look larger
	var clean [][2]uint64
	var header []string
	for line := range strings.Lines(string(maps)) {
		switch fields := strings.Fields(line); {
		case len(fields) > 0 && !strings.HasSuffix(fields[0], ":"):
			header = fields
		case len(fields) > 1 && fields[0] == "Anonymous:" && fields[1] == "0" && len(header) > 5 && header[1][1] == '-' && header[5][0] == '/':
			from, to, _ := strings.Cut(header[0], "-")
			start, _ := strconv.ParseUint(from, 16, 64)
			end, _ := strconv.ParseUint(to, 16, 64)
			clean = append(clean, [2]uint64{start, end})
		}
	}
	peak, err := unix.Open("/proc/self/clear_refs", unix.O_WRONLY|unix.O_CLOEXEC, 0)
	if err != nil {
		return func() {}
	}
	return func() {
		for _, span := range clean {
			_, _, _ = unix.Syscall(unix.SYS_MADVISE, uintptr(span[0]), uintptr(span[1]-span[0]), unix.MADV_DONTNEED)
		}
		_, _ = unix.Write(peak, []byte("5"))
		_ = unix.Close(peak)
	}
}
