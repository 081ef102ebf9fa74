//go:build !linux

package proc

import (
	"errors"
	"os"
)

func newStream(dir string) (*os.File, error) { return os.CreateTemp(dir, "io-") }

func closeStream(file *os.File) error { return errors.Join(file.Close(), os.Remove(file.Name())) }
