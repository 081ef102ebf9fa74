package toolchain

import (
	"cmp"
	"fmt"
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

func planJava(p *Executable) {
	if p.Function != nil {
		planJavaCall(p)
		return
	}
	class := p.adaptJava()
	compile := javacCommand(p.tool.path, p.withWarmRunner(p.file)...)
	p.builds = []build{{argv: compile}}
	if p.tool.javaRelease() > judgeJava {
		needsNewer := msg.New("It needs a Java newer than %d, which a judge may not have.", "Java %d보다 높은 버전이 필요한 코드입니다. 채점기에는 없을 수 있습니다.", judgeJava)
		p.builds = []build{
			{argv: slices.Concat(compile, []string{"--release", strconv.Itoa(judgeJava)})},
			{argv: compile, note: needsNewer},
		}
	}
	p.runClass(p.tool, p.fromLaunch("."), class)
}

// javaRelease returns the major version of a javac, or 0 if it has not told that.
func (t *tool) javaRelease() (release int) {
	_, _ = fmt.Sscanf(t.version, "javac %d", &release)
	return release
}

const kotlinJar = "main.jar"

func planKotlin(p *Executable) {
	if p.Function != nil {
		planKotlinCall(p)
		return
	}
	p.builds = []build{{argv: p.kotlincCommand()}}
	jar := p.fromLaunch(kotlinJar)
	p.runOnJVM(&java, "-jar", jar)
	if javac.find() != nil {
		return // the sampler and the warm runner are written in Java, and the program can do without them
	}
	p.addJVMRunners(&javac, p.kotlinClassPath(), jar)
	if p.setup.Warm {
		p.warmBuild = javacCommand(javac.path, p.withWarmRunner()...)
	}
}

func (p *Executable) kotlincCommand() []string {
	return []string{p.tool.path, "-nowarn", p.file, "-include-runtime", "-d", kotlinJar}
}

// kotlinClassPath has our own classes, and then the program.
func (p *Executable) kotlinClassPath() string {
	return p.fromLaunch(".") + string(filepath.ListSeparator) + p.fromLaunch(kotlinJar)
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
		return cmp.Or(renamed[name], name)
	}

	main, public := javaClasses(code, func(name string) { ascii(name) })
	p.file = ascii(public) + ".java"
	class = ascii(main)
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
		isPublic := at[2] >= 0
		// Of several classes with a main, Main is the best, then the public one, then the first.
		isBetter := !runnable || name == "Main" || isPublic && main != "Main"
		if isBetter && mains.MatchString(body(code[at[1]:])) {
			main, runnable = name, true
		}
		if isPublic {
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
