package toolchain

import (
	"context"
	"errors"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/gridwave/gridwave/internal/msg"
)

// A tool is a compiler or an interpreter.
type tool struct {
	names []string // to look for, best first
	// probe makes it print its version, and where it can, where it really is. A name on
	// PATH proves little: it may be a slow shim, the Store's python.exe, or a macOS stub
	// that only offers to install the real one.
	probe []string
	// ofProject is set if the working folder may choose the version, as it may with pyenv.
	ofProject bool
	install   packages

	once sync.Once
	installation
	sanitizer sanitizerProbe // of a C or C++ compiler
}

// An installation is what a tool's probe has told.
type installation struct {
	path, version string
	prefixes      []string // the folders that it is installed in
	packages      []string // where it looks for what a program imports
	banner        string   // all that the probe printed
}

func (t *tool) targetsMSVC() bool { return strings.Contains(t.banner, "windows-msvc") }

// packages says how to install a tool on each system.
type packages struct{ linux, darwin, windows string }

var (
	version     = []string{"--version"}
	pythonProbe = []string{"-X", "utf8", "-c", "import sys; assert sys.version_info[0] == 3; " +
		"print(sys.version.split()[0], 'path = ' + sys.executable, 'prefix = ' + sys.prefix, 'prefix = ' + sys.base_prefix, " +
		"*['packages = ' + folder for folder in sys.path], sep=chr(10))"}
	nodeProbe = []string{"-p", "[process.version, 'path = ' + process.execPath, " +
		"...require('module').globalPaths.map(folder => 'packages = ' + folder)].join(require('os').EOL)"}
	nativeTools = packages{"sudo apt install g++", "xcode-select --install", "winget install BrechtSanders.WinLibs.POSIX.UCRT"}
	jdk         = packages{"sudo apt install default-jdk", "brew install --cask temurin", "winget install EclipseAdoptium.Temurin.21.JDK"}

	cc      = tool{names: []string{"gcc", "clang", "cc", "cl.exe"}, probe: version, install: nativeTools}
	cxx     = tool{names: []string{"g++", "clang++", "c++", "cl.exe"}, probe: version, install: nativeTools}
	javac   = tool{names: []string{"javac"}, probe: []string{"-J-XshowSettings:properties", "-version"}, install: jdk}
	java    = tool{names: []string{"java"}, probe: []string{"-XshowSettings:properties", "-version"}, install: jdk}
	kotlinc = tool{names: []string{"kotlinc"}, probe: []string{"-version"}, install: packages{
		"https://kotlinlang.org/docs/command-line.html", "brew install kotlin", "https://kotlinlang.org/docs/command-line.html"}}
	python = tool{names: []string{"python3", "python", "py"}, probe: pythonProbe, ofProject: true, install: packages{
		"sudo apt install python3", "brew install python", "winget install Python.Python.3.13"}}
	pypy = tool{names: []string{"pypy3", "pypy"}, probe: pythonProbe, ofProject: true, install: packages{
		"sudo apt install pypy3", "brew install pypy3", "https://pypy.org/download.html"}}
	node = tool{names: []string{"node", "nodejs"}, probe: nodeProbe, ofProject: true,
		install: packages{"sudo apt install nodejs", "brew install node", "winget install OpenJS.NodeJS.LTS"}}
	goTool = tool{names: []string{"go"}, probe: []string{"version"}, install: packages{"https://go.dev/dl/", "brew install go", "winget install GoLang.Go"}}
	rustc  = tool{names: []string{"rustc"}, probe: []string{"-vV"}, install: packages{"https://rustup.rs", "https://rustup.rs", "winget install Rustlang.Rustup"}}
)

func (t *tool) find() error {
	t.once.Do(func() {
		for _, name := range t.names {
			t.installation = t.try(name)
			if t.path != "" {
				return
			}
		}
	})
	if t.path == "" {
		return &MissingError{t.names[0], t.install.here()}
	}
	return nil
}

func (t *tool) try(name string) installation {
	path, err := exec.LookPath(name)
	if err != nil {
		return installation{}
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	probe := exec.CommandContext(ctx, path, t.probe...)
	if name == "cl.exe" {
		probe.Args = probe.Args[:1] // it has no flag for that, and tells its version unasked
	}
	probe.Env = compilerEnvironment()
	if !t.ofProject {
		// A file in a stranger's repository could name the compiler to run, as rust-toolchain.toml can.
		probe.Dir = filepath.Dir(path)
	}
	probe.WaitDelay = time.Second
	var complaints strings.Builder
	probe.Stderr = &complaints
	output, err := probe.Output()
	if err != nil && !errors.Is(err, exec.ErrWaitDelay) { // a service that it started may hold its output open
		return installation{}
	}
	return readBanner(path, string(output)+complaints.String())
}

// readBanner takes the version from the first line, and places from lines such as "prefix = /usr".
// The JVM's tools print theirs that way, as an indented list of settings.
func readBanner(path, banner string) installation {
	found := installation{path: path, banner: banner}
	for line := range strings.Lines(banner) {
		key, value, isSetting := strings.Cut(strings.TrimSpace(line), " = ")
		switch {
		case key == "path":
			if direct, err := exec.LookPath(value); err == nil {
				found.path = direct
			}
		case key == "prefix", key == "java.home":
			found.prefixes = append(found.prefixes, value)
		case key == "packages":
			found.packages = append(found.packages, value)
		case found.version == "" && !isSetting && line[0] != ' ' && key != "Property settings:":
			found.version = key
		}
	}
	return found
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
