// Package cache keeps files that are slow to make, under a hash of what they were made from.
//
// An entry is written whole or not at all, and is copied out before it is used. So several
// processes may share the folder, and anybody may delete it at any time. A cache that does
// not work only costs time, so nothing but Check returns an error.
package cache

import (
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/safefile"
)

// A Cache is a folder. The zero Cache keeps nothing.
type Cache struct {
	Dir       string
	MostBytes int64 // beyond this, the entries that were used longest ago are deleted
}

// OfUser returns the cache in the user's cache folder, or in GRIDWAVE_CACHE.
func OfUser() Cache {
	const mostBytes = 1 << 30
	dir := os.Getenv("GRIDWAVE_CACHE")
	if dir == "" {
		parent, err := os.UserCacheDir()
		if err != nil {
			return Cache{}
		}
		dir = filepath.Join(parent, "gridwave")
	}
	return Cache{Dir: filepath.Join(dir, "parts"), MostBytes: mostBytes}
}

// Key returns the name of what is made from these texts.
func Key(ingredients ...string) string {
	hash := sha256.New()
	for _, text := range ingredients {
		fmt.Fprintf(hash, "%d\n%s", len(text), text)
	}
	return fmt.Sprintf("%x%s", hash.Sum(nil), extension)
}

// Entries are compressed, which also gives each a checksum.
const extension = ".gz"

// Get returns an entry. One that is damaged counts as missing.
func (c Cache) Get(key string) (content []byte, ok bool) {
	if c.Dir == "" {
		return nil, false
	}
	path := filepath.Join(c.Dir, key)
	file, err := os.Open(path)
	if err != nil {
		return nil, false
	}
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		return nil, false
	}
	if content, err = io.ReadAll(unzipped); err != nil {
		return nil, false
	}
	_ = os.Chtimes(path, time.Time{}, time.Now()) // so that it is among the last to go
	return content, true
}

// Put stores an entry, and makes room for it.
func (c Cache) Put(key string, content []byte) {
	if c.Dir == "" || os.MkdirAll(c.Dir, 0o700) != nil {
		return
	}
	_ = safefile.Write(filepath.Join(c.Dir, key), true, func(w io.Writer) error {
		zipped, _ := gzip.NewWriterLevel(w, gzip.BestSpeed) // the level is valid
		if _, err := zipped.Write(content); err != nil {
			return err
		}
		return zipped.Close()
	})
	c.trim()
}

// Check returns why entries cannot be stored, or nil.
func (c Cache) Check() error {
	if c.Dir == "" {
		return msg.New("this account has no cache folder", "이 계정에는 캐시 폴더가 없습니다")
	}
	if err := os.MkdirAll(c.Dir, 0o700); err != nil {
		return err
	}
	probe, err := os.CreateTemp(c.Dir, safefile.Drafts)
	if err != nil {
		return err
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}

// Size returns the bytes that the cache takes.
func (c Cache) Size() int64 {
	var total int64
	for _, file := range c.files() {
		total += file.Size()
	}
	return total
}

// files returns the entries, and the drafts that a killed process has left. Nothing else in the folder is ours.
func (c Cache) files() []fs.FileInfo {
	ours, _ := fs.Glob(os.DirFS(c.Dir), "*"+extension) // the pattern is sound
	drafts, _ := fs.Glob(os.DirFS(c.Dir), safefile.Drafts)
	var files []fs.FileInfo
	for _, name := range slices.Concat(ours, drafts) {
		if info, err := os.Lstat(filepath.Join(c.Dir, name)); err == nil {
			files = append(files, info)
		}
	}
	return files
}

// trim deletes the files that were used longest ago, until the rest fit.
func (c Cache) trim() {
	files := c.files()
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	var total int64
	for _, file := range files {
		total += file.Size()
		if total > c.MostBytes {
			_ = os.Remove(filepath.Join(c.Dir, file.Name()))
		}
	}
}
