package program

import (
	"context"
	"sync"

	"github.com/gridwave/gridwave/internal/toolchain"
)

// A pypyBuild is the same source under PyPy. It is made when it is first wanted.
type pypyBuild struct {
	mu      sync.Mutex
	tried   bool
	program *Program // nil if PyPy is missing, or lacks some of the syntax
}

// MayTryPyPy reports whether the program is for CPython, and the user has not insisted on that.
// The sites that call a function have no PyPy.
func (p *Program) MayTryPyPy() bool {
	return p.Language == toolchain.Named("Python") && p.Options.PyPy == PyPyIfSlow && p.Options.Compile == "" && p.Function == nil
}

// UnderPyPy returns the program as PyPy runs it, or nil. That is closed when this program is.
// It may be called from several goroutines.
func (p *Program) UnderPyPy(ctx context.Context) *Program {
	if !p.MayTryPyPy() {
		return nil
	}
	p.pypy.mu.Lock()
	defer p.pypy.mu.Unlock()
	if p.pypy.tried {
		return p.pypy.program
	}
	built, err := p.BuildCopy(ctx, toolchain.Named("PyPy"), p.Source)
	if err == nil && built.CompileError == nil {
		p.pypy.program = built
	}
	p.pypy.tried = ctx.Err() == nil // a build that was cut short says nothing of PyPy
	return p.pypy.program
}
