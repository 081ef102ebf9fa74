package program

import (
	"context"
	"sync"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/proc"
	"github.com/gridwave/gridwave/internal/toolchain"
)

// ProbeConfinement says why a language's programs cannot be confined on this computer, or
// nothing. compile is the user's own compile command, or empty.
func ProbeConfinement(ctx context.Context, language *toolchain.Language, compile string) (msg.Text, error) {
	why, err := ProbeSystem(ctx)
	if err != nil || !why.IsZero() {
		return why, err
	}
	return probeOnce(ctx, language.Name+" "+compile, func(root string) msg.Text {
		return language.ProbeConfinement(ctx, toolchain.Setup{Root: root, MemoryMB: emptyProgramMB, Custom: compile})
	})
}

// ProbeSystem says why no program can be confined on this computer, or nothing.
func ProbeSystem(ctx context.Context) (msg.Text, error) {
	return probeOnce(ctx, "", func(root string) msg.Text {
		if err := proc.ProbeConfinement(ctx, root); err != nil {
			return msg.Of(err)
		}
		return msg.Text{}
	})
}

// probes has a *probe for each name.
var probes sync.Map

type probe struct {
	mu   sync.Mutex
	done bool
	why  msg.Text
}

// probeOnce runs an experiment in a new folder, unless its result is known. One that was
// interrupted or had no room shows nothing, and must not cost later programs their confinement.
func probeOnce(ctx context.Context, name string, experiment func(root string) msg.Text) (msg.Text, error) {
	stored, _ := probes.LoadOrStore(name, &probe{})
	p := stored.(*probe)
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.done {
		return p.why, nil
	}
	root, err := tempDir()
	if err != nil {
		return msg.Text{}, err
	}
	defer removeRoot(root)
	why := experiment(root)
	if err := ctx.Err(); err != nil {
		return msg.Text{}, err
	}
	if !why.IsZero() {
		if err := toolchain.CheckRoom(root); err != nil {
			return msg.Text{}, err
		}
	}
	p.why, p.done = why, true
	return why, nil
}
