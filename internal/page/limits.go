package page

import (
	"strconv"
	"time"
)

var (
	timeWords   = pattern(`(?is)(?:시간 ?제한|제한 ?시간|time limit).{0,80}?(\d+(?:\.\d+)?) ?(초|ms\b|millisec|sec|s\b)`)
	memoryWords = pattern(`(?is)(?:메모리 ?제한|memory limit).{0,100}?(\d+) ?(?:MB|MiB|megabytes)`)
)

// limitsIn returns 0 for what a page does not say. On Baekjoon the two stand in a table, below their titles.
func limitsIn(text string) (limit time.Duration, memoryMB int) {
	if found := timeWords().FindStringSubmatch(text); found != nil {
		number, _ := strconv.ParseFloat(found[1], 64)
		unit := time.Second
		if found[2][0] == 'm' || found[2][0] == 'M' {
			unit = time.Millisecond
		}
		limit = timeLimit(number * float64(unit))
	}
	if found := memoryWords().FindStringSubmatch(text); found != nil {
		number, _ := strconv.ParseFloat(found[1], 64)
		memoryMB = memoryLimit(number)
	}
	return limit, memoryMB
}

// No judge has a limit outside these. Such a number has been misread, and no program is held to it.
const (
	leastTime, mostTime         = 100 * time.Millisecond, time.Minute
	leastMemoryMB, mostMemoryMB = 4, 4096
)

// timeLimit returns 0 for a limit that no judge has.
func timeLimit(nanoseconds float64) time.Duration {
	if nanoseconds < float64(leastTime) || nanoseconds > float64(mostTime) {
		return 0
	}
	return time.Duration(nanoseconds)
}

// memoryLimit returns 0 for a limit that no judge has.
func memoryLimit(megabytes float64) int {
	if megabytes < leastMemoryMB || megabytes > mostMemoryMB {
		return 0
	}
	return int(megabytes)
}
