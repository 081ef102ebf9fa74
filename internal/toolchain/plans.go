package toolchain

import (
	_ "embed"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
)

// The plans for Python, Node, Go and Rust.

var (
	//go:embed scripts/compile.py
	compileScript string
	//go:embed scripts/bigstack.py
	bigStackScript string
)

// devStdin is a string that names standard input on a judge: on Linux, started in the root folder.
const devStdin = "[\"'`]\\.?/?dev/stdin[\"'`]"

func (p *Executable) replace(pattern, with string) {
	p.source.Text = regexp.MustCompile(pattern).ReplaceAllString(p.source.Text, with)
}

// findStdin puts what this system has in place of /dev/stdin.
func (p *Executable) findStdin() {
	if p.system == "windows" {
		p.replace(devStdin, "0")
	} else {
		p.replace(devStdin, `"/dev/stdin"`)
	}
}

func planPython(p *Executable) {
	p.replace(`\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+`, "${1}utf-8") // whatever the original was
	p.findStdin()
	p.extra["compile.py"], p.extra["bigstack.py"] = compileScript, bigStackScript
	p.builds = []build{{argv: []string{p.tool.path, "-X", "utf8", "-B", "compile.py", p.file}}}
	p.listsPackages = p.Function == nil // the sites that call one have NumPy
	p.Command.Path, p.Command.Args = p.tool.path, []string{"-X", "utf8", "-B"}
	p.idleArgs = append(slices.Clone(p.Command.Args), "-c", "pass")
	scripts := []string{p.path(p.pythonEntry())}
	if p.system == "windows" {
		scripts = slices.Insert(scripts, 0, p.path("bigstack.py"))
	}
	p.Command.Args = append(p.Command.Args, scripts...)
	p.builds[0].inspection = p.scriptInspection(len(scripts), p.path(p.addScript("", "sample.py")))
	if sampled := &p.builds[0].inspection.command; p.Function != nil {
		sampled.Args = append(sampled.Args, p.path(p.file)) // the sampler looks for the lines of its last argument
	}
	if p.setup.Warm {
		p.warmScript("warm.py", warmPython)
	}
}

func planNode(p *Executable) {
	p.file = "main.cjs"
	if p.Function == nil { // a function is no module, and its sites have a recent Node
		if filepath.Ext(p.source.Name) == ".mjs" || regexp.MustCompile(`(?m)^\s*import(\s+[^(\s]|[{*])`).MatchString(p.source.Text) {
			p.file = "main.mjs"
		}
		p.noteNewerNode(p.file == "main.mjs")
	}
	p.Command.Path = p.tool.path
	// Node must meet its own limit before the end of the real stack, or it dies without a word.
	switch p.system {
	case "windows":
		p.replace(`createReadStream\(\s*`+devStdin+`\s*\)`, `createReadStream("", {fd: 0})`)
		p.extra["eol.cjs"] = `Object.defineProperty(require("os"), "EOL", { value: "\n" });`
		p.Command.Args = []string{"--stack-size=7000", "--require", p.path("eol.cjs")}
	case "darwin":
		p.Command.Args = []string{"--stack-size=60000"}
	default:
		p.Command.Args = []string{"--stack-size=65536"}
	}
	p.idleArgs = append(slices.Clone(p.Command.Args), "-e", "0")
	p.Command.Args = append(p.withNodeRecorder(p.Command.Args), p.path(p.nodeEntry()))
	p.findStdin()
	p.replace(`\bprocess\.platform\b`, `"linux"`)
	p.builds = []build{{argv: []string{p.tool.path, "--check", p.file}}}
	p.builds[0].inspection = p.scriptInspection(1, "--require", p.path(p.addScript("", "sample.cjs")))
	if p.setup.Warm && p.file == "main.cjs" { // a module cannot be unloaded
		p.warmScript("warm.cjs", warmNode)
	}
}

func planGo(p *Executable) {
	p.builds = []build{{argv: []string{p.tool.path, "build", "-o", p.exeName(), p.file}}}
	// Without -N the steps of a loop may be put down to lines outside it.
	p.builds[0].inspection = p.nativeInspection(p.tool.path, "build", "-gcflags=-N", "-o", p.inspectedExe(), p.file, p.addScript("", "sample.go"))
	p.buildEnv = []string{"GO111MODULE=off", "GOWORK=off", "GOTOOLCHAIN=local", "CGO_ENABLED=0", "GOOS=" + runtime.GOOS, "GOARCH=" + runtime.GOARCH}
	p.Command.Path = p.exe()
}

func planRust(p *Executable) {
	sampled := "sampled/" + p.file
	p.extra[sampled] = p.source.WithStepBeforeLoops().Text + "\n" + p.extra[p.addScript("", "sample.rs")]
	for i, edition := range []string{"2021", "2018", "2015", "2024"} {
		b := build{argv: []string{p.tool.path, "--edition", edition, "-O", "-A", "warnings", p.file, "-o", p.exeName()}}
		if p.system == "windows" && p.tool.targetsMSVC() {
			b.argv = append(b.argv, "-Clink-arg="+msvcStack)
		} else if p.system == "windows" {
			b.argv = append(b.argv, "-Clink-arg="+gnuStack)
		}
		b.inspection = p.nativeInspection(p.tool.path, "--edition", edition, "-g", "-A", "warnings", sampled, "-o", p.inspectedExe())
		if i > 0 {
			b.note = submitAs("Rust "+edition, "Rust 2021")
		}
		p.builds = append(p.builds, b)
	}
	p.Command.Path = p.exe()
}
