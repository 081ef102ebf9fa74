package toolchain

import (
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
)

// The plans for Python, Node, Go and Rust.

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
	p.builds = []build{{argv: []string{p.tool.path, "-X", "utf8", "-B", p.addScript("", "compile.py"), p.file}}}
	p.listsPackages = p.Function == nil // the sites that call one have NumPy
	p.Command.Path = p.tool.path
	p.Command.Args = []string{"-X", "utf8", "-B"}
	p.idleArgs = append(slices.Clone(p.Command.Args), "-c", "pass")
	scripts := []string{p.path(p.pythonEntry())}
	if p.system == "windows" || p.system == "darwin" { // there Python is linked with a small stack, which no limit raises
		scripts = slices.Insert(scripts, 0, p.path(p.addScript("", "bigstack.py")))
	}
	p.Command.Args = append(p.Command.Args, scripts...)
	inspection := p.scriptInspection(len(scripts), p.path(p.addScript("", "sample.py")))
	if p.Function != nil {
		// The sampler looks for the lines of its last argument, which would be the caller.
		inspection.command.Args = append(inspection.command.Args, p.path(p.file))
	}
	p.builds[0].inspection = inspection
	if p.setup.Warm {
		p.warmScript("warm.py")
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
	p.Command.Args = []string{p.nodeStack()}
	if p.system == "windows" {
		p.replace(`createReadStream\(\s*`+devStdin+`\s*\)`, `createReadStream("", {fd: 0})`)
		p.extra["eol.cjs"] = `Object.defineProperty(require("os"), "EOL", { value: "\n" });`
		p.Command.Args = append(p.Command.Args, "--require", p.path("eol.cjs"))
	}
	p.idleArgs = append(slices.Clone(p.Command.Args), "-e", "0")
	p.Command.Args = append(p.withNodeRecorder(p.Command.Args), p.path(p.nodeEntry()))
	p.findStdin()
	p.replace(`\bprocess\.platform\b`, `"linux"`)
	p.builds = []build{{argv: []string{p.tool.path, "--check", p.file}}}
	p.builds[0].inspection = p.scriptInspection(1, "--require", p.path(p.addScript("", "sample.cjs")))
	if p.setup.Warm && p.file == "main.cjs" { // a module cannot be unloaded
		p.warmScript("warm.cjs")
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
		b.argv = append(b.argv, p.rustStack()...)
		b.inspection = p.nativeInspection(p.tool.path, "--edition", edition, "-g", "-A", "warnings", sampled, "-o", p.inspectedExe())
		if i > 0 {
			b.note = submitAs("Rust "+edition, "Rust 2021")
		}
		p.builds = append(p.builds, b)
	}
	p.Command.Path = p.exe()
}
