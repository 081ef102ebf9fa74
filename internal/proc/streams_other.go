//go:build !linux

package proc

import (
	"errors"
	"os"

	"github.com/rogpeppe/go-internal/robustio"
)

func newStream(dir string) (*os.File, error) { return os.CreateTemp(dir, "io-") }

func closeStream(file *os.File) error {
	return errors.Join(file.Close(), robustio.RemoveAll(file.Name()))
}
