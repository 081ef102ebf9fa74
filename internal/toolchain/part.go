package toolchain

import (
	"context"
	"maps"
	"os"
	"runtime"
	"slices"

	"github.com/gridwave/gridwave/internal/cache"
)

// A Part is how a program of a problem's own is built, such as its validator. Unlike
// a learner's program it is built again and again unchanged, and is never inspected.
type Part struct {
	Cache   cache.Cache       // keeps a native program once it is built
	Headers map[string]string // the text of what it includes, by name
}

// Testlib is the header that most generators, validators and checkers include.
const Testlib = "testlib.h"

// optimisation returns the flags for a C or C++ compiler.
func (p *Executable) optimisation() []string {
	if p.setup.Part == nil || p.setup.Part.Headers[Testlib] == "" {
		return []string{"-O2"}
	}
	if p.tool.isClang() {
		return []string{"-O1"}
	}
	// A part uses little of testlib. With the rest dropped, it compiles in a third of the time.
	return []string{"-O1", "-fwhole-program"}
}

// addHeaders puts a part's headers beside its copy.
func (p *Executable) addHeaders() {
	if p.setup.Part != nil {
		maps.Copy(p.extra, p.setup.Part.Headers)
	}
}

// buildOnce is tryBuilds, unless the cache has the program.
func (p *Executable) buildOnce(ctx context.Context) error {
	if p.setup.Part == nil || !p.Language.Native {
		return p.tryBuilds(ctx)
	}
	store, key := p.setup.Part.Cache, p.cacheKey()
	if program, ok := store.Get(key); ok {
		return writeProgram(p.exe(), program)
	}
	if err := p.tryBuilds(ctx); err != nil {
		return err
	}
	program, err := os.ReadFile(p.exe())
	if err != nil {
		return err
	}
	store.Put(key, program)
	return nil
}

// cacheKey covers the compiler, its flags, the source and its headers.
func (p *Executable) cacheKey() string {
	ingredients := []string{p.system, runtime.GOARCH, p.tool.banner, p.source.Text}
	for _, b := range p.builds {
		ingredients = append(ingredients, b.argv...)
		ingredients = append(ingredients, slices.Concat(b.links...)...)
	}
	headers := p.setup.Part.Headers
	for _, name := range slices.Sorted(maps.Keys(headers)) {
		ingredients = append(ingredients, name, headers[name])
	}
	return cache.Key(ingredients...)
}
