package toolchain

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/proc"
	"github.com/gridwave/gridwave/internal/source"
)

// Trouble with the machine, which must never pass for a fault of the program.

// Try builds and runs an empty program.
func (l *Language) Try(ctx context.Context, setup Setup, confined bool) error {
	if err := CheckRoom(setup.Root); err != nil {
		return err
	}
	setup.Arguments = 0
	p, err := l.build(ctx, l.emptySource(), setup)
	if failure, ok := errors.AsType[*CompileError](err); ok {
		return l.broken(failure.Output, setup)
	}
	if err != nil {
		return err
	}
	failure := p.runEmpty(ctx, confined)
	switch {
	case failure == nil || ctx.Err() != nil:
		return ctx.Err()
	case confined && p.runEmpty(ctx, false) == nil:
		return msg.New("%s. Add --trust to run it unconfined, if you trust the code.", "%s. 믿을 수 있는 코드라면 --trust를 붙여 격리 없이 실행하세요.", l.notConfinable(failure))
	}
	return l.broken(failure.Error(), setup)
}

// ProbeConfinement says why the language's programs cannot run confined, or nothing. That
// takes proof: an empty program must fail confined, and run otherwise. Any other trouble
// is left for the build of the real program to meet.
func (l *Language) ProbeConfinement(ctx context.Context, setup Setup) msg.Text {
	p, err := l.prepare(ctx, l.emptySource(), setup)
	if err != nil {
		return msg.Text{}
	}
	if p.idleArgs != nil {
		p.Command.Args = p.idleArgs // compiling for the JVM would take as long as a check
	} else if p.tryBuilds(ctx) != nil {
		return msg.Text{}
	}
	failure := p.runEmpty(ctx, true)
	if failure == nil || p.runEmpty(ctx, false) != nil {
		return msg.Text{}
	}
	return l.notConfinable(failure)
}

func (l *Language) emptySource() source.File {
	return source.File{Name: "empty" + l.Extensions[0], Text: l.empty}
}

// runEmpty returns what an empty program has said, if it does not end well.
func (p *Executable) runEmpty(ctx context.Context, confined bool) error {
	folder, err := os.MkdirTemp(p.setup.Root, "empty")
	if err != nil {
		return err
	}
	var confinement *proc.Confinement
	if confined {
		confinement = p.Confinement(folder)
	}
	result, err := p.runOnce(ctx, InFolder(p.Command, folder), confinement, compileLimits)
	if err == nil && result.ExitCode != 0 {
		return errors.New(cmp.Or(strings.TrimSpace(result.Stdout+result.Stderr), result.Signal, "exit status "+strconv.Itoa(result.ExitCode)))
	}
	return err
}

func (l *Language) notConfinable(failure error) msg.Text {
	return msg.New("even an empty %s program fails when it is confined (%.200s)",
		"격리하면 빈 %s 프로그램도 실행되지 않습니다(%.200s)", l.Name, inOneLine(failure.Error()))
}

func inOneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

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
		"이 컴퓨터에서는 %s 프로그램을 실행할 수 없습니다. 빈 프로그램도 실패합니다(%.300s). %s", l.Name, inOneLine(output), advice)
}

// CheckRoom fails if a temporary folder has no room for a small build.
func CheckRoom(root string) error {
	const room = 1 << 20
	// The name is new each time and removing it may fail, since on Windows a virus scanner
	// holds a new file for a moment. That says nothing of room, and the root is deleted later.
	file, err := os.CreateTemp(root, "room")
	if err != nil {
		return ErrNoRoom(root)
	}
	_, err = file.Write(make([]byte, room))
	err = errors.Join(err, file.Close())
	_ = os.Remove(file.Name())
	if err != nil {
		return ErrNoRoom(root)
	}
	return nil
}

// ErrNoRoom says that the disk of a temporary folder is full.
func ErrNoRoom(root string) error {
	return msg.New("no space left in %s. Free some, or set TMPDIR (on Windows, TMP) to another folder",
		"%s 폴더에 남은 공간이 없습니다. 공간을 비우거나 TMPDIR(Windows에서는 TMP)을 다른 폴더로 지정하세요", filepath.Dir(root))
}
