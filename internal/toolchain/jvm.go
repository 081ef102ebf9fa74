package toolchain

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/gridwave/gridwave/internal/proc"
)

// The commands that Java and Kotlin share.

// runClass sets all the ways to run a class: cold, warm and inspected. The builds must have been planned.
func (p *Executable) runClass(compiler *tool, classPath, class string) {
	p.runOnJVM(compiler, "-cp", classPath, class)
	p.addJVMRunners(compiler, classPath, class)
}

// runOnJVM sets the program's command. The JVM is that of the tool, which is javac or java.
func (p *Executable) runOnJVM(found *tool, args ...string) {
	p.runtime = found.installation
	p.Command.Path = found.launcher()
	p.idleArgs = append(p.jvmFlags(), "-version")
	p.Command.Args = append(p.jvmFlags(), args...)
}

// addJVMRunners sets the Inspection of each build, and the warm runner if that is wanted. main is a class or a jar.
func (p *Executable) addJVMRunners(compiler *tool, classPath, main string) {
	p.addScript("gridwave/", "Launcher.java") // both use it, and the compiler finds it
	inspection := &Inspection{
		build:   javacCommand(compiler.path, p.addScript("gridwave/", "Sample.java")),
		command: proc.Command{Path: p.Command.Path, Args: append(p.jvmFlags(), "-cp", classPath, "gridwave.Sample", main)},
	}
	for i := range p.builds {
		p.builds[i].inspection = inspection
	}
	if !p.setup.Warm {
		return
	}
	// Each warm run is short and has new classes, so the optimising compiler and a large young heap would only cost.
	warm := p.Command
	warm.Args = append(p.jvmFlagsWithYoung(warmYoungMB), fmt.Sprintf("-Xmn%dm", warmYoungMB), "-XX:TieredStopAtLevel=1", "-cp", classPath, "gridwave.Warm", main)
	p.Warm = &warm
}

// withWarmRunner adds the source of the warm runner to some files for javac, if that runner is wanted.
func (p *Executable) withWarmRunner(files ...string) []string {
	if !p.setup.Warm {
		return files
	}
	return append(files, p.addScript("gridwave/", "Warm.java"))
}

// launcher returns the java of the JDK that javac or java has told of. The one on PATH
// may be older than javac, or a version manager's script that a confined program cannot run.
func (t *tool) launcher() string {
	compiler, _ := filepath.EvalSymlinks(t.path)
	// A JVM cannot spell its home under every locale, so there is the guess beside it too.
	for _, prefix := range append(slices.Clone(t.prefixes), filepath.Dir(filepath.Dir(compiler))) {
		if path, err := exec.LookPath(filepath.Join(prefix, "bin", "java")); err == nil {
			return path
		}
	}
	_ = java.find() // without one, an empty program fails, and that is told
	return java.path
}

// The JVM's heap has a young generation, and an old one for what lives on.
const (
	leastHeapMB = 16 // the JVM and our runners need some of their own
	youngShare  = 3  // a third of the memory limit, as the JVM would give it of its heap
	warmYoungMB = 8
)

func (p *Executable) memoryMB() int { return max(p.setup.MemoryMB, leastHeapMB) }

func (p *Executable) jvmFlags() []string { return p.jvmFlagsWithYoung(p.memoryMB() / youngShare) }

// jvmFlagsWithYoung gives the old generation the whole memory limit, since an array must fit into one generation.
// The judge's own heap of 1920 MB would let garbage pile up past the limit, and be counted as the program's.
func (p *Executable) jvmFlagsWithYoung(youngMB int) []string {
	return append([]string{
		fmt.Sprintf("-Xmx%dm", p.memoryMB()+youngMB), fmt.Sprintf("-XX:MaxNewSize=%dm", youngMB),
		jvmStack, "-XX:+UseSerialGC", "-XX:-UsePerfData",
		"-Djava.io.tmpdir=.", "-Dfile.encoding=UTF-8", "-Duser.language=en", "-Duser.country=US", "-DONLINE_JUDGE=1", "-DBOJ=1",
	}, p.callFlags...)
}

// javacCommand tunes the compiler's JVM for a short life.
func javacCommand(javac string, files ...string) []string {
	return append([]string{
		javac, "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-proc:none",
		"-encoding", "UTF-8", "-nowarn", "-cp", ".", "-d", ".",
	}, files...)
}

// fromLaunch is the way to the build from a launch's folder. An absolute path may
// have letters that the JVM cannot take from its command line.
func (p *Executable) fromLaunch(name string) string {
	return filepath.Join("..", filepath.Base(p.dir), name)
}
