package toolchain

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

func planC(p *Executable) { p.native("-std=gnu11") }

func planCPP(p *Executable) {
	// Clang's library has no such header. The compiler's own is preferred.
	var all strings.Builder
	for header := range strings.FieldsSeq(`algorithm array bitset cassert cctype cfloat chrono cinttypes climits cmath complex
		cstdarg cstddef cstdint cstdio cstdlib cstring ctime deque forward_list fstream functional iomanip iostream iterator limits
		list map memory numeric optional queue random regex set sstream stack stdexcept string string_view tuple type_traits
		unordered_map unordered_set utility valarray variant vector`) {
		all.WriteString("#include <" + header + ">\n")
	}
	p.extra = map[string]string{"include/bits/stdc++.h": all.String()}
	p.native("-std=gnu++17", "-std=gnu++20")
}

// native tries each standard in turn.
func (p *Executable) native(standards ...string) {
	p.Command.Path = p.exe()
	rest := []string{"-w", "-DONLINE_JUDGE", "-DBOJ", "-idirafter", "include", p.file, "-o", filepath.Base(p.exe())}
	links := [][]string{{"-lm"}} // on Linux the stack is a resource limit
	switch runtime.GOOS {
	case "darwin":
		links = [][]string{{"-Wl,-stack_size,0x10000000"}}
	case "windows":
		// MinGW, kept out of a temporary folder whose name may be Hangul; or Clang for MSVC.
		links = [][]string{{"-save-temps", "-static", gnuStack}, {"-Wl," + msvcStack}}
	}
	for _, link := range links {
		for _, standard := range standards {
			p.builds = append(p.builds, slices.Concat([]string{p.tool, "-O2", standard}, rest, link))
		}
	}
	p.sanitized = slices.Concat([]string{p.tool, "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", standards[0]}, rest, links[0])
}

// A stack of 256 MiB, for the two linkers of Windows.
const gnuStack, msvcStack = "-Wl,--stack,268435456", "/STACK:268435456"

func (p *Executable) jvm(java string, args ...string) {
	p.Command.Path = java
	p.Command.Args = append([]string{
		fmt.Sprintf("-Xmx%dm", max(p.memoryMB, 16)), "-Xss512m", "-XX:+UseSerialGC", "-XX:-UsePerfData",
		"-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1", "-DBOJ=1",
	}, args...)
}

func planJava(p *Executable) {
	class := p.adaptJava()
	p.builds = [][]string{{p.tool, "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-nowarn", "-cp", ".", "-d", ".", p.file}}
	// The java on PATH may be older than this javac; the one beside it is not.
	compiler, _ := filepath.EvalSymlinks(p.tool)
	launcher := filepath.Join(filepath.Dir(compiler), "java"+filepath.Ext(compiler))
	if _, err := os.Stat(launcher); err != nil && java.find() == nil {
		launcher = java.path
	}
	p.jvm(launcher, "-cp", ".", class)
}

func planKotlin(p *Executable) {
	p.builds = [][]string{{p.tool, "-nowarn", p.file, "-include-runtime", "-d", "main.jar"}}
	p.jvm(java.path, "-jar", "main.jar")
}

func planPython(p *Executable) {
	// The copy is UTF-8, whatever the original declared.
	p.source = regexp.MustCompile(`\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+`).ReplaceAllString(p.source, "${1}utf-8")
	p.builds = [][]string{{p.tool, "-X", "utf8", "-m", "py_compile", p.file}}
	p.Command.Path, p.Command.Args = p.tool, []string{"-X", "utf8", "-B", p.file}
}

func planNode(p *Executable) {
	if p.file = "main.cjs"; filepath.Ext(p.original) == ".mjs" || regexp.MustCompile(`(?m)^\s*import(\s+[^(\s]|[{*])`).MatchString(p.source) {
		p.file = "main.mjs"
	}
	p.source = asOnTheJudge(p.source, runtime.GOOS)
	p.builds = [][]string{{p.tool, "--check", p.file}}
	p.Command.Path, p.Command.Args = p.tool, []string{"--stack-size=65536", p.file}
}

// asOnTheJudge makes a Node program find its input as it would on a judge: on
// Linux, started in the root folder.
func asOnTheJudge(source, system string) string {
	const path = "[\"'`]\\.?/?dev/stdin[\"'`]"
	stdin := `"/dev/stdin"`
	if system == "windows" {
		source = regexp.MustCompile(`createReadStream\(\s*`+path+`\s*\)`).ReplaceAllLiteralString(source, `createReadStream("", {fd: 0})`)
		stdin = "0"
	}
	source = regexp.MustCompile(path).ReplaceAllLiteralString(source, stdin)
	return regexp.MustCompile(`\bprocess\.platform\b`).ReplaceAllLiteralString(source, `"linux"`)
}

func planGo(p *Executable) {
	p.builds = [][]string{{p.tool, "build", "-o", filepath.Base(p.exe()), p.file}}
	p.buildEnv = []string{"GO111MODULE=off", "GOWORK=off", "GOTOOLCHAIN=local", "CGO_ENABLED=0", "GOOS=" + runtime.GOOS, "GOARCH=" + runtime.GOARCH}
	p.Command.Path = p.exe()
}

func planRust(p *Executable) {
	build := []string{p.tool, "--edition", "2021", "-O", "-A", "warnings", p.file, "-o", filepath.Base(p.exe())}
	if p.builds = [][]string{build}; runtime.GOOS == "windows" {
		p.builds = [][]string{slices.Concat(build, []string{"-Clink-arg=" + msvcStack}), slices.Concat(build, []string{"-Clink-arg=" + gnuStack})}
	}
	p.Command.Path = p.exe()
}
