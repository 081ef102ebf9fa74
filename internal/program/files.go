package program

import (
	"io"
	"os"
	"path/filepath"
	"syscall"

	"github.com/gridwave/gridwave/internal/proc"
	"github.com/gridwave/gridwave/internal/source"
)

// withFiles does a run in dir, with the input and the output in files unless inFile is empty.
// The program may have put a link there, and gridwave is not confined, so it follows none out of dir.
func withFiles(dir, inFile string, run func() (proc.Result, error)) (proc.Result, error) {
	if inFile == "" {
		return run()
	}
	folder, err := os.OpenRoot(dir)
	if err != nil {
		return proc.Result{}, err
	}
	defer folder.Close() //nolint:errcheck // it is only a way to its files
	if err := folder.WriteFile(source.InputFile, []byte(inFile), 0o600); err != nil {
		return proc.Result{}, err
	}
	result, err := run()
	if result.Stdout == "" {
		result.Stdout = outputIn(folder)
	}
	return result, err
}

// putFiles writes into a launch's folder, which has just been emptied.
func putFiles(dir string, files map[string]string) error {
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			return err
		}
	}
	return nil
}

// outputIn is empty unless the program has written an ordinary file.
func outputIn(folder *os.Root) string {
	file, err := folder.OpenFile(source.OutputFile, os.O_RDONLY|syscall.O_NONBLOCK, 0) // opening a pipe would wait for ever
	if err != nil {
		return ""
	}
	defer file.Close()
	if info, err := file.Stat(); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	text, _ := io.ReadAll(io.LimitReader(file, outputLimit))
	return string(text)
}
