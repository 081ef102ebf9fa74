package toolchain

import (
	"context"
	"os"
	"sync"
	"time"

	"github.com/gridwave/gridwave/internal/proc"
)

// AddressSanitizer does not start on every system: on macOS 26.4 it spins for ever before main.
// An Inspection then has the other checks alone.

const addressSanitizer = "-fsanitize=address"

// A sanitizerProbe is what is known of one compiler's AddressSanitizer.
type sanitizerProbe struct {
	mu           sync.Mutex
	done, starts bool
}

// addressSanitizerStarts tries an empty program, once for each compiler. An interrupted try shows nothing.
func (p *Executable) addressSanitizerStarts(ctx context.Context) bool {
	probe := &p.tool.sanitizer
	probe.mu.Lock()
	defer probe.mu.Unlock()
	if !probe.done {
		probe.starts = p.tryAddressSanitizer(ctx)
		probe.done = ctx.Err() == nil
	}
	return probe.starts
}

func (p *Executable) tryAddressSanitizer(ctx context.Context) bool {
	const file = "empty.c"
	exe := "empty-" + p.exeName()
	if os.WriteFile(p.path(file), []byte("int main(void) { return 0; }\n"), 0o600) != nil {
		return false
	}
	if _, err := p.compile(ctx, []string{p.tool.path, addressSanitizer, file, "-o", exe}); err != nil {
		return false
	}
	// It starts in a few hundredths of a second. macOS may hold a new program back for longer, but without computing.
	limits := compileLimits
	limits.Time, limits.Idle = time.Second, 3*time.Second
	empty := Inspection{command: proc.Command{Path: p.path(exe), Dir: p.dir}}
	result, err := p.runOnce(ctx, empty.Command(0), nil, limits)
	return err == nil && result.Excess == proc.None && result.ExitCode == 0
}
