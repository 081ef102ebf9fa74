package toolchain

import (
	"context"
	"slices"
)

// The runners that keep a runtime warm. Each speaks as proc.Warm describes.

// warmScript puts a runner before the copy, which is the last of the command's arguments.
func (p *Executable) warmScript(name string) {
	runner := p.path(p.addScript("", name))
	warm := p.Command
	warm.Args = slices.Insert(slices.Clone(warm.Args), len(warm.Args)-1, runner)
	p.Warm = &warm
}

// buildWarm compiles a runner that the program's own compiler does not. Without it
// the program is launched cold.
func (p *Executable) buildWarm(ctx context.Context) {
	if p.warmBuild == nil {
		return
	}
	if _, err := p.compile(ctx, p.warmBuild); err != nil {
		p.Warm = nil
	}
}
