package toolchain

import (
	"context"
	"errors"
	"os/exec"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/gridwave/gridwave/internal/msg"
)

// A tool is a compiler or an interpreter.
type tool struct {
	names []string // to look for, best first
	// probe makes it print its version; an interpreter prints its real path after
	// that. A name on PATH proves little: it may be a slow shim, the Store's
	// python.exe, or a macOS stub that only offers to install the real one.
	probe       []string
	interpreter bool
	install     packages

	once          sync.Once
	path, version string
	banner        string // all that the probe printed
}

func (t *tool) targetsMSVC() bool { return strings.Contains(t.banner, "windows-msvc") }

// packages says how to install a tool on each system.
type packages struct{ linux, darwin, windows string }

var (
	version     = []string{"--version"}
	pythonProbe = []string{"-X", "utf8", "-c", "import sys; assert sys.version_info[0] == 3; print(sys.version.split()[0]); print(sys.executable)"}
	nativeTools = packages{"sudo apt install g++", "xcode-select --install", "winget install BrechtSanders.WinLibs.POSIX.UCRT"}
	jdk         = packages{"sudo apt install default-jdk", "brew install --cask temurin", "winget install EclipseAdoptium.Temurin.21.JDK"}

	cc      = tool{names: []string{"gcc", "clang", "cc", "cl.exe"}, probe: version, install: nativeTools}
	cxx     = tool{names: []string{"g++", "clang++", "c++", "cl.exe"}, probe: version, install: nativeTools}
	javac   = tool{names: []string{"javac"}, probe: []string{"-version"}, install: jdk}
	java    = tool{names: []string{"java"}, probe: []string{"-version"}, install: jdk}
	kotlinc = tool{names: []string{"kotlinc"}, probe: []string{"-version"}, install: packages{
		"https://kotlinlang.org/docs/command-line.html", "brew install kotlin", "https://kotlinlang.org/docs/command-line.html"}}
	python = tool{names: []string{"python3", "python", "py"}, probe: pythonProbe, interpreter: true, install: packages{
		"sudo apt install python3", "brew install python", "winget install Python.Python.3.13"}}
	pypy = tool{names: []string{"pypy3", "pypy"}, probe: pythonProbe, interpreter: true, install: packages{
		"sudo apt install pypy3", "brew install pypy3", "https://pypy.org/download.html"}}
	node = tool{names: []string{"node", "nodejs"}, probe: []string{"-p", "[process.version, process.execPath].join(require('os').EOL)"}, interpreter: true,
		install: packages{"sudo apt install nodejs", "brew install node", "winget install OpenJS.NodeJS.LTS"}}
	goTool = tool{names: []string{"go"}, probe: []string{"version"}, install: packages{"https://go.dev/dl/", "brew install go", "winget install GoLang.Go"}}
	rustc  = tool{names: []string{"rustc"}, probe: []string{"-vV"}, install: packages{"https://rustup.rs", "https://rustup.rs", "winget install Rustlang.Rustup"}}
)

func (t *tool) find() error {
	t.once.Do(func() {
		for _, name := range t.names {
			t.path, t.banner = t.try(name)
			if t.path != "" {
				t.version = strings.TrimSpace(strings.Split(t.banner, "\n")[0])
				return
			}
		}
	})
	if t.path == "" {
		return &MissingError{t.names[0], t.install.here()}
	}
	return nil
}

func (t *tool) try(name string) (path, banner string) {
	path, err := exec.LookPath(name)
	if err != nil {
		return "", ""
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	probe := exec.CommandContext(ctx, path, t.probe...)
	if name == "cl.exe" {
		probe.Args = probe.Args[:1] // it has no flag for that, and tells its version unasked
	}
	probe.Env = judgeEnvironment()
	probe.WaitDelay = time.Second
	var complaints strings.Builder
	probe.Stderr = &complaints
	output, err := probe.Output()
	if err != nil && !errors.Is(err, exec.ErrWaitDelay) { // a service that it started may hold its output open
		return "", ""
	}
	// The JVM's tools print their version on stderr.
	banner = strings.TrimSpace(string(output) + complaints.String())
	lines := strings.Split(banner, "\n")
	if t.interpreter && len(lines) > 1 {
		if direct, err := exec.LookPath(strings.TrimSpace(lines[1])); err == nil {
			path = direct
		}
	}
	return path, banner
}

func (p packages) here() string {
	switch runtime.GOOS {
	case "darwin":
		return p.darwin
	case "windows":
		return p.windows
	}
	return p.linux
}

// A MissingError says that a toolchain is not installed, and how to get it.
type MissingError struct{ Tool, Install string }

func (e *MissingError) Error() string { return e.Unwrap().Error() }

// Unwrap returns the message.
func (e *MissingError) Unwrap() error {
	return msg.New("no working %s was found on PATH. Install it: %s", "PATH에서 동작하는 %s 명령을 찾지 못했습니다. 설치 방법: %s", e.Tool, e.Install)
}

// Toolchain returns the path and version of the language's compiler or
// interpreter, or a *MissingError.
func (l *Language) Toolchain() (path, version string, err error) {
	for _, t := range l.tools {
		if err := t.find(); err != nil {
			return "", "", err
		}
	}
	return l.tools[0].path, l.tools[0].version, nil
}
