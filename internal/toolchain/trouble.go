package toolchain

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/source"
)

// Trouble with the machine, which must never pass for a fault of the program.

// Try builds and runs an empty program.
func (l *Language) Try(ctx context.Context, setup Setup) error {
	if err := CheckRoom(setup.Root); err != nil {
		return err
	}
	p, err := l.build(ctx, source.File{Name: "empty" + l.Extensions[0], Text: l.empty}, setup)
	if failure, ok := errors.AsType[*CompileError](err); ok {
		return l.broken(failure.Output, setup)
	}
	if err != nil {
		return err
	}
	p.Command.Dir = p.dir
	result, err := setup.Runner.Run(ctx, p.Command, "", compileLimits)
	if err != nil && ctx.Err() == nil {
		return l.broken(err.Error(), setup)
	}
	if result.ExitCode != 0 {
		return l.broken(cmp.Or(strings.TrimSpace(result.Stdout+result.Stderr), result.Signal), setup)
	}
	return err
}

func (l *Language) broken(output string, setup Setup) error {
	advice := l.advice
	switch {
	case setup.Custom != "":
		advice = msg.New("Check the command after --compile.", "--compile에 준 명령을 확인하세요.")
	case runtime.GOOS == "windows" && strings.ContainsFunc(setup.Root+l.tools[0].path, notASCII):
		advice = msg.New("Some compilers fail below a folder named in Hangul: install it in one like C:\\tools, and set TMP to one like C:\\tmp.",
			"한글 이름의 폴더 아래에서는 동작하지 않는 컴파일러가 있습니다. C:\\tools 같은 폴더에 설치하고, TMP를 C:\\tmp 같은 폴더로 지정하세요.")
	case advice.IsZero():
		advice = msg.New("Install it again: %s", "다시 설치해 보세요: %s", l.tools[0].install.here())
	}
	return msg.New("%s does not work on this computer: even an empty program fails (%.300s). %s",
		"이 컴퓨터에서는 %s 프로그램을 실행할 수 없습니다. 빈 프로그램도 실패합니다(%.300s). %s", l.Name, strings.Join(strings.Fields(output), " "), advice)
}

// CheckRoom fails if a temporary folder has no room for a small build.
func CheckRoom(root string) error {
	const room = 1 << 20
	path := filepath.Join(root, "room")
	if errors.Join(os.WriteFile(path, make([]byte, room), 0o600), os.Remove(path)) != nil {
		return ErrNoRoom(root)
	}
	return nil
}

// ErrNoRoom says that the disk of a temporary folder is full.
func ErrNoRoom(root string) error {
	return msg.New("no space left in %s. Free some, or set TMPDIR (on Windows, TMP) to another folder",
		"%s 폴더에 남은 공간이 없습니다. 공간을 비우거나 TMPDIR(Windows에서는 TMP)을 다른 폴더로 지정하세요", filepath.Dir(root))
}
