package export

import (
	"archive/zip"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/gridwave/gridwave/internal/testkit"
)

func contentsOf(t *testing.T, tree fs.FS) map[string]string {
	contents := map[string]string{}
	err := fs.WalkDir(tree, ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			contents[path] = string(Must(fs.ReadFile(tree, path)))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return contents
}

func TestZipHoldsTheFilesOfTheFolder(t *testing.T) {
	p := named("monsters")
	files := Must(Kattis(p, casesOf(t, p)))
	dir, path := t.TempDir(), filepath.Join(t.TempDir(), "new", "out.zip")
	if err := WriteFolder(dir, false, files); err != nil {
		t.Fatal(err)
	}
	if err := WriteZip(path, false, files); err != nil {
		t.Fatal(err)
	}
	packed := strings.NewReader(ReadFile(path))
	archive := Must(zip.NewReader(packed, packed.Size()))
	if len(archive.File) != len(files) || !maps.Equal(contentsOf(t, archive), contentsOf(t, os.DirFS(dir))) {
		t.Error("the archive and the folder differ")
	}
	for _, entry := range archive.File {
		if entry.Modified.Year() != 2000 {
			t.Fatalf("%s is dated %v", entry.Name, entry.Modified)
		}
	}
}

func TestFailedZipLeavesTheOldOne(t *testing.T) {
	dir := t.TempDir()
	path := WriteFile(dir, "out.zip", "old")
	tooLong := strings.Repeat("x", 1<<16)
	if err := WriteZip(path, true, []File{{"1.in", "1\n"}, {tooLong, ""}}); err == nil {
		t.Error("a name too long for a zip was written")
	}
	if got := contentsOf(t, os.DirFS(dir)); !maps.Equal(got, map[string]string{"out.zip": "old"}) {
		t.Errorf("the folder has %.100q", got)
	}
}

func TestZipPath(t *testing.T) {
	for path, want := range map[string]string{
		"out":     "out.zip",
		"out.zip": "out.zip",
		"OUT.ZIP": "OUT.ZIP",
		"a/v1.2":  "a/v1.2.zip",
		"out/":    "out/shark.zip",
		".":       "shark.zip",
		"..":      "../shark.zip",
	} {
		if got := filepath.ToSlash(ZipPath(path, "shark")); got != want {
			t.Errorf("%s stands for %s, not %s", path, want, got)
		}
	}
}
