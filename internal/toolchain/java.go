package toolchain

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/gridwave/gridwave/internal/msg"
)

const identifier = `[\pL\pM\pN_$]+`

// adaptJava names the copy after its public class, and returns the class to run.
// Classes and packages become files, so those named in Hangul get ASCII names:
// under some locales the JVM cannot open such a file.
func (p *Executable) adaptJava() (class string) {
	code := withoutCommentsOrStrings(p.source)
	renamed := map[string]string{}
	ascii := func(name string) string {
		if renamed[name] == "" && strings.ContainsFunc(name, func(c rune) bool { return c > unicode.MaxASCII }) {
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

	if found := regexp.MustCompile(`(?m)^\s*package\s+([^;]+);`).FindStringSubmatch(code); found != nil {
		parts := regexp.MustCompile(identifier).FindAllString(found[1], -1)
		for i, part := range parts {
			parts[i] = ascii(part)
		}
		class = strings.Join(parts, ".") + "." + class
		p.Notes = append(p.Notes, msg.New("There is a package line. That is fine here, but a judge wants a class Main without one.",
			"package 선언이 있습니다. 여기서는 괜찮지만, 제출할 때는 package 없이 Main 클래스여야 합니다."))
	}

	var adapted strings.Builder
	end := 0
	for _, at := range regexp.MustCompile(identifier).FindAllStringIndex(code, -1) {
		if name := renamed[code[at[0]:at[1]]]; name != "" {
			adapted.WriteString(p.source[end:at[0]] + name)
			end = at[1]
		}
	}
	p.source = adapted.String() + p.source[end:]
	return class
}

// javaClasses returns the class to run and the public one. It visits every type.
func javaClasses(code string, visit func(name string)) (main, public string) {
	main = "Main"
	mains := regexp.MustCompile(`\bvoid\s+main\s*\(`)
	runnable := false
	types := regexp.MustCompile(`(\bpublic\s+(?:(?:final|abstract|strictfp)\s+)*)?\b(?:class|interface|enum|record)\s+(` + identifier + `)`)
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
			if depth--; depth == 0 {
				return code[:i]
			}
		}
	}
	return code
}
