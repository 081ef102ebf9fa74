package toolchain

// How each language comes by a stack that holds a deep recursion, as the judge's does. On Unix package proc
// raises the resource limit to 256 MiB. That is all that Linux needs, but macOS allows no more than 64 MiB
// that way, and Windows has no such limit. On those two, Python runs in a thread that scripts/bigstack.py
// starts. Go grows its own stacks, up to 1 GB.

// The flags that give a native program 256 MiB, for each linker.
const (
	darwinStack = "-Wl,-stack_size,0x10000000"
	gnuStack    = "-Wl,--stack,268435456" // MinGW
	msvcStack   = "/STACK:268435456"
)

// rustStack passes the right one of those through rustc.
func (p *Executable) rustStack() []string {
	const toLinker = "-Clink-arg="
	switch {
	case p.system == "darwin":
		return []string{toLinker + darwinStack}
	case p.system == "windows" && p.tool.targetsMSVC():
		return []string{toLinker + msvcStack}
	case p.system == "windows":
		return []string{toLinker + gnuStack}
	}
	return nil
}

// jvmStack is the judge's own flag.
const jvmStack = "-Xss512m"

// nodeStack is the judge's flag, where the real stack is larger than that. Node must meet its own
// limit first, or it dies without a word.
func (p *Executable) nodeStack() string {
	switch p.system {
	case "windows":
		return "--stack-size=7000" // node.exe is linked with 8 MiB
	case "darwin":
		return "--stack-size=60000"
	}
	return "--stack-size=65536"
}
