package toolchain

import (
	"debug/elf"
	"errors"
	"os"
	"runtime"
	"strings"
	"testing"

	. "github.com/gridwave/gridwave/internal/testkit"
)

// standIn returns a compiler that is a shell script, in which $real is an installed one.
func standIn(t *testing.T, installed, script string) string {
	Tool(t, "/bin/sh")
	path := WriteFile(t.TempDir(), "compiler", "#!/bin/sh\nreal='"+Tool(t, installed)+"'\n"+script+"\n")
	Must(0, os.Chmod(path, 0o700))
	return path
}

// builtOnLinux compiles a source with the compiler at a path.
func builtOnLinux(t *testing.T, compiler, name, text string) (*Executable, error) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux links in a step of its own")
	}
	p := planned(t, "linux", compiler, name, text)
	p.setup = newSetup(t)
	return p, p.tryBuilds(t.Context())
}

const withoutStaticLibraries = `case "$*" in *-static*) echo "ld: cannot find -lc" >&2; exit 1;; esac; exec "$real" "$@"`

func TestLinkingIsStaticWhereItCanBe(t *testing.T) {
	const text = "#include <math.h>\nint main(int count, char **words) { return cbrt(count * 343.5); }"
	for compiler, wantStatic := range map[string]bool{Tool(t, "gcc"): true, standIn(t, "gcc", withoutStaticLibraries): false} {
		p, err := builtOnLinux(t, compiler, "a.c", text)
		if err != nil || p.Notes != nil {
			t.Fatal(err, p.Notes)
		}
		if _, code := RunWithInput("", p.exe()); code != 7 {
			t.Errorf("exit code %d", code)
		}
		file := Must(elf.Open(p.exe()))
		isStatic := file.Section(".interp") == nil
		Must(0, file.Close())
		switch {
		case isStatic && !wantStatic:
			t.Error("the stand-in has linked statically")
		case !isStatic && wantStatic:
			Missing(t, "a static C library")
		}
	}
}

func TestALinkersErrorIsTheProgramsOwn(t *testing.T) {
	_, err := builtOnLinux(t, standIn(t, "gcc", withoutStaticLibraries), "a.c", "int solve(void); int main() { return solve(); }")
	failure, _ := errors.AsType[*CompileError](err)
	if failure == nil || !strings.Contains(failure.Output, "solve") || strings.Contains(failure.Output, "-lc") {
		t.Error(err)
	}
}
