//go:build unix

package proc

import (
	"os/exec"
	"strconv"
	"strings"
	"time"
)

// descendantsByPS serves where there is no /proc. It is built on Linux too, so
// that it is tested there.
func descendantsByPS(root int) []process {
	ps := exec.Command("/bin/ps", "-A", "-o", "pid=", "-o", "ppid=", "-o", "pgid=", "-o", "rss=", "-o", "time=", "-o", "state=")
	listing, err := ps.Output()
	if err != nil {
		return nil
	}
	var table []process
	for line := range strings.Lines(string(listing)) {
		fields := strings.Fields(line)
		if len(fields) != 6 {
			continue
		}
		var n [4]int
		for i := range n {
			n[i], _ = strconv.Atoi(fields[i])
		}
		p := process{n[0], n[1], snapshot{usage{clockTime(fields[4]), int64(n[3]) << 10}, wantsCore(fields[5])}}
		if group := n[2]; p.parent == 1 && group != p.pid {
			p.parent = group // an orphan still counts for its group's leader
		}
		if p.pid != ps.Process.Pid {
			table = append(table, p)
		}
	}
	return below(root, table)
}

// wantsCore reads a process's state: running, or held up by a disk.
func wantsCore(state string) bool { return strings.ContainsAny(state[:1], "RDU") }

// clockTime reads "1:02.50" as on macOS, or "00:01:02".
func clockTime(text string) time.Duration {
	seconds := 0.0
	for part := range strings.SplitSeq(text, ":") {
		value, _ := strconv.ParseFloat(part, 64)
		seconds = seconds*60 + value
	}
	return time.Duration(seconds * float64(time.Second))
}
