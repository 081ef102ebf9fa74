// Package panics turns a bug of gridwave's own into an error, so that it costs the
// check of one program and no other.
package panics

import (
	"fmt"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
)

// Catch returns the error of work, or one that says where it has panicked. A panic
// does not cross goroutines, so each that takes part in a check needs its own Catch.
func Catch(work func() error) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = msg.New("this is a bug in gridwave, and no fault of yours. Please report this: %v, at %s",
				"사용자의 잘못이 아니라 gridwave의 버그입니다. 다음 내용을 제보해 주세요: %v, 위치 %s", fmt.Sprint(value), origin())
		}
	}()
	return work()
}

// origin returns the innermost line of gridwave's own on the stack of a panic.
func origin() string {
	const ownCalls = 3 // Callers, origin and the deferred function
	calls := make([]uintptr, 64)
	frames := runtime.CallersFrames(calls[:runtime.Callers(ownCalls, calls)])
	for {
		frame, more := frames.Next()
		if strings.Contains(frame.Function, "/gridwave/") || !more {
			return fmt.Sprintf("%s/%s:%d", filepath.Base(filepath.Dir(frame.File)), filepath.Base(frame.File), frame.Line)
		}
	}
}
