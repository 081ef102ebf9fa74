package testkit

import (
	"os"
	"testing"
)

// MacCompiler returns a g++ that is Clang with its own library, as on a Mac. It is alone in its folder.
func MacCompiler(t testing.TB) string {
	t.Helper()
	Tool(t, "/bin/sh")
	path := WriteFile(t.TempDir(), "g++", "#!/bin/sh\nexec '"+Tool(t, "clang++")+"' -stdlib=libc++ \"$@\"\n")
	Must(0, os.Chmod(path, 0o700))
	if _, code := RunWithInput("#include <cstdio>\n", path, "-xc++", "-fsyntax-only", "-"); code != 0 {
		Missing(t, "libc++")
	}
	return path
}
