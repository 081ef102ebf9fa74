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
	clean := cleanMappings()
	peak, err := unix.Open("/proc/self/clear_refs", unix.O_WRONLY|unix.O_CLOEXEC, 0)
	if err != nil {
		return func() {}
	}
	return func() {
		for _, m := range clean {
			_, _, _ = unix.Syscall(unix.SYS_MADVISE, uintptr(m.start), uintptr(m.end-m.start), unix.MADV_DONTNEED)
		}
		_, _ = unix.Write(peak, []byte("5")) // this resets it
		_ = unix.Close(peak)
	}
}

// A mapping is a range of this process's addresses.
type mapping struct{ start, end uint64 }

// cleanMappings returns the read-only mappings of files, of which no page has a private copy.
func cleanMappings() (clean []mapping) {
	smaps, _ := os.ReadFile("/proc/self/smaps") // without it, small programs only look larger
	var header []string                         // range, permissions, offset, device, inode and path
	for line := range strings.Lines(string(smaps)) {
		fields := strings.Fields(line)
		if len(fields) > 0 && !strings.HasSuffix(fields[0], ":") {
			header = fields
			continue
		}
		hasNoCopy := len(fields) > 1 && fields[0] == "Anonymous:" && fields[1] == "0"
		isReadOnlyFile := len(header) > 5 && header[1][1] == '-' && header[5][0] == '/'
		if hasNoCopy && isReadOnlyFile {
			from, to, _ := strings.Cut(header[0], "-")
			start, _ := strconv.ParseUint(from, 16, 64)
			end, _ := strconv.ParseUint(to, 16, 64)
			clean = append(clean, mapping{start, end})
		}
	}
	return clean
}
