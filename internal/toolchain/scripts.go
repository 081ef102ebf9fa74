package toolchain

import "embed"

// scripts is our own code that goes beside a program: warm runners, samplers, callers of functions, and recorders.
//
//go:embed scripts
var scripts embed.FS

// addScript puts one of the scripts among the program's files. The folder is empty, or ends with a slash.
func (p *Executable) addScript(folder, name string) (path string) {
	text, _ := scripts.ReadFile("scripts/" + name) // it is embedded
	p.extra[folder+name] = string(text)
	return folder + name
}
