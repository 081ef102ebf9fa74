//go:build unix

package proc

import (
	_ "embed"
	"fmt"
)

//go:embed sandbox.sb
var sandboxProfile string

// sandboxArguments are those of macOS's sandbox-exec, up to the command. Paths go in as
// parameters, so that no folder's name can be read as a rule. It is built on Linux too,
// so that it is tested there.
func sandboxArguments(readable, writable []string) (arguments []string) {
	profile := sandboxProfile
	allow := func(operations, path string) {
		parameter := fmt.Sprintf("PATH_%d", len(arguments))
		arguments = append(arguments, "-D"+parameter+"="+path)
		profile += fmt.Sprintf("(allow %s (subpath (param %q)))\n", operations, parameter)
	}
	for _, path := range readable {
		allow("file-read*", path)
	}
	for _, path := range writable {
		allow("file-read* file-write*", path)
	}
	return append(arguments, "-p", profile, "--")
}
