package suite

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"

	"github.com/gridwave/gridwave/internal/disk"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/safefile"
)

// CheckSave fails if Save could not write to a folder. It leaves nothing there.
func CheckSave(dir string) error {
	existing := filepath.Clean(dir)
	for !disk.Exists(existing) && existing != filepath.Dir(existing) {
		existing = filepath.Dir(existing)
	}
	probe, err := os.MkdirTemp(existing, ".gridwave-")
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		failure.Path = dir
	}
	if err != nil {
		return err
	}
	return robustio.RemoveAll(probe)
}

// Save keeps a case as NAME.in and NAME.out, and returns the path of the first.
// The name comes from the content, so a case is kept once and replaces no other.
func Save(dir, puzzleName string, c *Case) (string, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return "", err
	}
	type file struct{ extension, text string }
	files := []file{{".in", c.Text}, {".out", puzzle.Printed(c.Answer)}}
	for number := crc32.ChecksumIEEE([]byte(c.Text)); ; number++ {
		base := filepath.Join(dir, fmt.Sprintf("%s-%08x", puzzleName, number))
		var missing []file
		taken := false
		for _, f := range files {
			if stored, err := os.ReadFile(base + f.extension); err != nil {
				missing = append(missing, f)
			} else if string(stored) != f.text {
				taken = true
			}
		}
		if taken {
			continue
		}
		for _, f := range missing {
			if err := safefile.WriteText(base+f.extension, false, f.text); err != nil {
				return "", err
			}
		}
		return base + ".in", nil
	}
}
