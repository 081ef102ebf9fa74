package testkit

import (
	"path/filepath"
	"testing"
)

// A buildable is a toolchain.Language. This package cannot import that one, whose tests use it.
type buildable interface {
	Toolchain() (path, version string, err error)
}

// NeedToolchain skips a test whose source file cannot be built here, or only slowly.
func NeedToolchain(t testing.TB, path string, language buildable) {
	t.Helper()
	if filepath.Ext(path) == ".kt" {
		OnlyLong(t) // compiling takes ten seconds
	}
	if _, _, err := language.Toolchain(); err != nil {
		Missing(t, err)
	}
}
