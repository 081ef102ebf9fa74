// Package testkit finds what tests need from outside, and skips those that cannot run.
package testkit

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"unicode"
)

// Root returns a path in the repository.
func Root(parts ...string) string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(append([]string{filepath.Dir(file), "..", ".."}, parts...)...)
}

// Shared returns a path in the folder of outside data, which lies beside the
// repository and is no part of it.
func Shared(t testing.TB, parts ...string) string {
	t.Helper()
	path := Root(append([]string{"..", "shared"}, parts...)...)
	if _, err := os.Stat(path); err != nil {
		t.Skip("needs the outside data in ../shared")
	}
	return path
}

// Missing skips a test for want of a tool. Under CI that is a failure.
func Missing(t testing.TB, what any) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal("CI needs: ", what)
	}
	t.Skip("needs: ", what)
}

// Tool returns the path of the first of these commands that is installed.
func Tool(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	Missing(t, names[0])
	return ""
}

// Must returns a value whose making a test takes for granted.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Folder is t.TempDir for the tests that run under Wine too, where os.RemoveAll fails.
func Folder(t testing.TB) string {
	dir := Must(os.MkdirTemp("", "test"))
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	return dir
}

// ReadFile returns a file's text.
func ReadFile(path string) string { return string(Must(os.ReadFile(path))) }

// WriteFile makes a file, with its folders, and returns its path.
func WriteFile(dir, name, content string) string {
	path := filepath.Join(dir, name)
	Must(0, os.MkdirAll(filepath.Dir(path), 0o777))
	Must(0, os.WriteFile(path, []byte(content), 0o666))
	return path
}

// HasHangul reports whether a text has any Korean.
func HasHangul(text string) bool {
	return strings.ContainsFunc(text, func(c rune) bool { return unicode.Is(unicode.Hangul, c) })
}
