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

// timeLimit returns 0 for what no judge has, so that a misread page holds no program to it.
func timeLimit(nanoseconds float64) time.Duration {
	if nanoseconds < float64(100*time.Millisecond) || nanoseconds > float64(time.Minute) {
		return 0
	}
	return time.Duration(nanoseconds)
}

// memoryLimit does the same.
func memoryLimit(megabytes float64) int {
	if megabytes < 4 || megabytes > 4096 {
		return 0
	}
	return int(megabytes)
}
