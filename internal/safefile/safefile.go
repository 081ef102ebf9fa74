// Package safefile writes a file whole or not at all, and replaces none unasked.
package safefile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"

	"github.com/gridwave/gridwave/internal/msg"
)

// A File is written under another name until Commit.
type File struct {
	*bufio.Writer
	draft   *os.File
	path    string
	replace bool
}

// Drafts is a pattern for the names that files have until Commit.
const Drafts = ".gridwave-*.tmp"

func errExists(path string) error {
	return msg.New("%s exists already. Add --force to replace it.", "%s 파일이 이미 있습니다. 덮어쓰려면 --force를 붙이세요.", path)
}

// Create fails at once if the file could not be committed as things stand.
func Create(path string, replace bool) (*File, error) {
	if info, err := os.Lstat(path); err == nil && !replace {
		return nil, errExists(path)
	} else if err == nil && !info.Mode().IsRegular() && info.Mode()&fs.ModeSymlink == 0 {
		return nil, msg.New("%s is not an ordinary file", "%s: 일반 파일이 아닙니다", path)
	}
	name := filepath.Join(filepath.Dir(path), fmt.Sprintf(".gridwave-%016x.tmp", rand.Uint64()))
	draft, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, &fs.PathError{Op: "create", Path: path, Err: errors.Unwrap(err)}
	}
	return &File{bufio.NewWriter(draft), draft, path, replace}, nil
}

// Commit gives the file its name.
func (f *File) Commit() error {
	defer f.Discard()
	if err := errors.Join(f.Flush(), f.draft.Close()); err != nil {
		return err
	}
	if !f.replace {
		// A link, unlike a rename, fails if the name has been taken meanwhile.
		// Some file systems have no links.
		if err := os.Link(f.draft.Name(), f.path); err == nil {
			return nil
		} else if _, err := os.Lstat(f.path); err == nil {
			return errExists(f.path)
		}
	}
	// On Windows a virus scanner or an editor may hold either file for a moment.
	return robustio.Rename(f.draft.Name(), f.path)
}

// Discard removes the draft. After Commit it does nothing.
func (f *File) Discard() {
	_ = f.draft.Close()
	_ = robustio.RemoveAll(f.draft.Name())
}

// Write is Create, write and Commit.
func Write(path string, replace bool, write func(io.Writer) error) error {
	file, err := Create(path, replace)
	if err != nil {
		return err
	}
	defer file.Discard()
	if err := write(file); err != nil {
		return err
	}
	return file.Commit()
}

// WriteText is Write for a string.
func WriteText(path string, replace bool, text string) error {
	return Write(path, replace, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
}
