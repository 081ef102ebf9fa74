package toolchain

import (
	"cmp"
	_ "embed"
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/source"
)

// The plans for Java and Kotlin.

// The judge's Java.
const judgeJava = 11

// launcherJava is for the warm runner and the sampler. The compiler finds it when it builds either.
//
//go:embed scripts/Launcher.java
var launcherJava string

func (p *Executable) jvm(found *tool, args ...string) {
	p.extra["gridwave/Launcher.java"] = launcherJava
	p.runtime = found.installation
	p.Command.Path = found.launcher()
	p.idleArgs = append(p.jvmFlags(), "-version")
	p.Command.Args = append(p.jvmFlags(), args...)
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

func (p *Executable) jvmFlags() []string {
	return append([]string{
		fmt.Sprintf("-Xmx%dm", max(p.setup.MemoryMB, 16)), "-Xss512m", "-XX:+UseSerialGC", "-XX:-UsePerfData",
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

func planJava(p *Executable) {
	if p.Function != nil {
		planJavaCall(p)
		return
	}
	class := p.adaptJava()
	compile := javacCommand(p.tool.path, p.file)
	if p.setup.Warm {
		compile = append(compile, warmJavaFile)
	}
	p.builds = []build{{argv: compile}}
	var release int
	if _, err := fmt.Sscanf(p.tool.version, "javac %d", &release); err == nil && release > judgeJava {
		p.builds = []build{
			{argv: slices.Concat(compile, []string{"--release", strconv.Itoa(judgeJava)})},
			{argv: compile, note: msg.New("It needs a Java newer than %d, which a judge may not have.", "Java %d보다 높은 버전이 필요한 코드입니다. 채점기에는 없을 수 있습니다.", judgeJava)},
		}
	}
	p.jvm(p.tool, "-cp", p.fromLaunch("."), class)
	for i := range p.builds {
		p.builds[i].inspection = p.jvmInspection(p.tool.path, p.fromLaunch("."), class)
	}
	if p.setup.Warm {
		p.warmJVM(p.fromLaunch("."), class)
	}
}

func planKotlin(p *Executable) {
	if p.Function != nil {
		planKotlinCall(p)
		return
	}
	p.builds = []build{{argv: []string{p.tool.path, "-nowarn", p.file, "-include-runtime", "-d", "main.jar"}}}
	jar := p.fromLaunch("main.jar")
	p.jvm(&java, "-jar", jar)
	if javac.find() != nil {
		return
	}
	classPath := p.fromLaunch(".") + string(filepath.ListSeparator) + jar
	p.builds[0].inspection = p.jvmInspection(javac.path, classPath, jar)
	if p.setup.Warm {
		p.warmBuild = javacCommand(javac.path, warmJavaFile)
		p.warmJVM(classPath, jar)
	}
}

func notASCII(c rune) bool { return c > unicode.MaxASCII }

// adaptJava names the copy after its public class, and returns the class to run.
// Classes and packages become files, so those named in Hangul get ASCII names:
// under some locales the JVM cannot open such a file.
func (p *Executable) adaptJava() (class string) {
	code := p.source.Code()
	renamed := map[string]string{}
	ascii := func(name string) string {
		if renamed[name] == "" && strings.ContainsFunc(name, notASCII) {
			renamed[name] = fmt.Sprintf("Renamed%d", len(renamed)+1)
		}
		if renamed[name] != "" {
			return renamed[name]
		}
		return name
	}

	main, public := javaClasses(code, func(name string) { ascii(name) })
	p.file, class = ascii(public)+".java", ascii(main)
	if main != "Main" {
		p.Notes = append(p.Notes, msg.New("The class is called %s. That is fine here, but a judge wants Main.",
			"클래스 이름이 %s입니다. 여기서는 괜찮지만, 제출할 때는 Main이어야 합니다.", main))
	}

	if hasOnlyNewerMain(code) {
		p.Notes = append(p.Notes, msg.New("Only Java 25 and later can start this main. The judge's Java %d wants public static void main(String[] args), in a class Main.",
			"이런 형태의 main은 Java 25 이상에서만 실행됩니다. 채점기의 Java %d에서는 Main 클래스 안에 public static void main(String[] args)가 있어야 합니다.", judgeJava))
	}

	if found := regexp.MustCompile(`(?m)^\s*package\s+([^;]+);`).FindStringSubmatch(code); found != nil {
		parts := regexp.MustCompile(source.Identifier).FindAllString(found[1], -1)
		for i, part := range parts {
			parts[i] = ascii(part)
		}
		class = strings.Join(parts, ".") + "." + class
		p.Notes = append(p.Notes, msg.New("There is a package line. That is fine here, but a judge wants a class Main without one.",
			"package 선언이 있습니다. 여기서는 괜찮지만, 제출할 때는 package 없이 Main 클래스여야 합니다."))
	}

	p.source = p.source.Rename(func(_, name, _ string) string { return cmp.Or(renamed[name], name) })
	return class
}

// hasOnlyNewerMain reports whether there is a main, but none that is public and static and takes
// the arguments. The compiler does not mind that, whatever its --release.
func hasOnlyNewerMain(code string) bool {
	mains := regexp.MustCompile(`([^;{}]*)\bvoid\s+main\s*\(([^)]*)`).FindAllStringSubmatch(code, -1)
	inInterface := regexp.MustCompile(`\binterface\s+Main\b`).MatchString(code) // where a method is public unasked
	isClassic := func(main []string) bool {
		modifiers := regexp.MustCompile(source.Identifier).FindAllString(main[1], -1)
		isPublic := inInterface || slices.Contains(modifiers, "public")
		return isPublic && slices.Contains(modifiers, "static") && strings.Contains(main[2], "String")
	}
	return mains != nil && !slices.ContainsFunc(mains, isClassic)
}

// javaClasses returns the class to run and the public one. It visits every type.
func javaClasses(code string, visit func(name string)) (main, public string) {
	main = "Main"
	mains := regexp.MustCompile(`\bvoid\s+main\s*\(`)
	runnable := false
	types := regexp.MustCompile(`(\bpublic\s+(?:(?:final|abstract|strictfp)\s+)*)?\b(?:class|interface|enum|record)\s+(` + source.Identifier + `)`)
	for _, at := range types.FindAllStringSubmatchIndex(code, -1) {
		name := code[at[4]:at[5]]
		visit(name)
		if topLevel := strings.Count(code[:at[0]], "{") == strings.Count(code[:at[0]], "}"); !topLevel {
			continue
		}
		if mains.MatchString(body(code[at[1]:])) && (!runnable || name == "Main" || at[2] >= 0 && main != "Main") {
			main, runnable = name, true
		}
		if at[2] >= 0 {
			public = name
		}
	}
	if public == "" {
		public = main
	}
	return main, public
}

// body returns code up to the end of its first block.
func body(code string) string {
	depth := 0
	for i, c := range code {
		switch c {
		case '{':
			depth++
		case '}':
			depth--
			if depth == 0 {
				return code[:i]
			}
		}
	}
	return code
}
