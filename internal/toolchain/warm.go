package toolchain

import (
	"context"
	_ "embed"
	"slices"
)

// The runners that keep a runtime warm. Each speaks as proc.Warm describes.
var (
	//go:embed scripts/warm.py
	warmPython string
	//go:embed scripts/warm.cjs
	warmNode string
	//go:embed scripts/Warm.java
	warmJava string
)

const warmJavaFile = "gridwave/Warm.java"

// warmScript puts a runner before the copy, which is the last of the command's arguments.
func (p *Executable) warmScript(name, text string) {
	p.extra[name] = text
	warm := p.Command
	warm.Args = slices.Insert(slices.Clone(warm.Args), len(warm.Args)-1, p.path(name))
	p.Warm = &warm
}

// warmJVM runs a class or a jar. Each run is short and has new classes, so the
// optimising compiler and a large young heap would only cost.
func (p *Executable) warmJVM(classPath, main string) {
	p.extra[warmJavaFile] = warmJava
	warm := p.Command
	warm.Args = append(p.jvmFlags(), "-XX:TieredStopAtLevel=1", "-Xmn8m", "-cp", classPath, "gridwave.Warm", main)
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
