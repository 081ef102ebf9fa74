package proc

import (
	"io"
	"os"
)

// The files that are a program's stdin, stdout and stderr.

func refill(file *os.File, content string) error {
	if content != "" {
		if _, err := file.WriteAt([]byte(content), 0); err != nil {
			return err
		}
	}
	if size(file) > int64(len(content)) {
		if err := file.Truncate(int64(len(content))); err != nil {
			return err
		}
	}
	_, err := file.Seek(0, io.SeekStart) // the program shares this offset
	return err
}

// canGrow fails on a full disk, where a program's own writes fail unnoticed and
// would look like a wrong answer.
func canGrow(file *os.File) error {
	const block = 4096
	_, err := file.WriteAt([]byte{0}, size(file)+block)
	return err
}

func size(file *os.File) int64 {
	info, err := file.Stat()
	if err != nil {
		return 0
	}
	return info.Size()
}

func head(file *os.File, limit int64) string { return section(file, 0, min(size(file), limit)) }

func headAndTail(file *os.File, kept int64) string {
	half := kept / 2
	if total := size(file); total > kept {
		return head(file, half) + "\n...\n" + section(file, total-half, half)
	}
	return head(file, kept)
}

func section(file *os.File, from, length int64) string {
	text := make([]byte, length)
	n, _ := file.ReadAt(text, from)
	return string(text[:n])
}
