package toolchain

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
)

// The plans for C and C++.

// A standard is a compiler's flag, and the judge's name for it.
type standard struct{ flag, name string }

func planC(p *Executable) {
	// The judge's GCC only warns of these. GCC 14 and Clang 16 refuse them.
	lenient := strings.Fields(`-Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion
		-Wno-incompatible-pointer-types -Wno-return-mismatch -Wno-return-type`)
	p.native(lenient, standard{"gnu11", "C11"}, standard{"gnu2x", "C2x"})
}

func planCPP(p *Executable) {
	p.extra["include/bits/stdc++.h"] = allHeaders()
	// The judge's GCC only warns of these. Its headers bring the integer types along, and still have what C++17 has removed.
	lenient := strings.Fields(`-Wno-c++11-narrowing -Wno-register -Wno-parentheses -Wno-non-pod-varargs -Wno-reserved-user-defined-literal
		-include stdint.h`)
	for _, removed := range []string{"RANDOM_SHUFFLE", "BINDERS", "UNARY_BINARY_FUNCTION", "AUTO_PTR"} {
		lenient = append(lenient, "-D_LIBCPP_ENABLE_CXX17_REMOVED_"+removed)
	}
	standards := []standard{{"gnu++17", "C++17"}, {"gnu++20", "C++20"}, {"gnu++14", "C++14"}, {"gnu++2b", "C++23"}}
	if p.Function != nil {
		planCPPCall(p, lenient, standards)
		return
	}
	p.native(lenient, append(standards, standard{"gnu++98", "C++98"})...)
}

// withoutFlagNotes drops what GCC adds to an error about our flags for other compilers.
func withoutFlagNotes(output string) string {
	return regexp.MustCompile(`(\r?\nAt (global scope|top level):)?\r?\n.*unrecognized command.line option .-Wno-.*`).ReplaceAllString(output, "")
}

// allHeaders stands in for a header that only GCC's library has.
func allHeaders() string {
	var text strings.Builder
	for header := range strings.FieldsSeq(`algorithm any array bit bitset cassert cctype cfloat charconv chrono cinttypes climits cmath
		compare complex concepts cstdarg cstddef cstdint cstdio cstdlib cstring ctime deque forward_list fstream functional iomanip
		iostream iterator limits list map memory numbers numeric optional queue random ranges regex set span sstream stack stdexcept
		string string_view tuple type_traits unordered_map unordered_set utility valarray variant vector`) {
		text.WriteString("#if __has_include(<" + header + ">)\n#include <" + header + ">\n#endif\n")
	}
	return text.String()
}

// native tries each standard in turn.
func (p *Executable) native(lenient []string, standards ...standard) {
	p.Command.Path = p.exe()
	defines := []string{"-DONLINE_JUDGE", "-DBOJ"}
	if p.setup.Part != nil {
		defines = append(defines, "-DFOR_LINUX") // or on Windows testlib wants CRLF in an input
	}
	if p.system == "windows" {
		for _, name := range []string{"getchar", "putchar", "getc", "putc", "fread", "fwrite"} {
			defines = append(defines, "-D"+name+"_unlocked="+name)
		}
	}
	if strings.EqualFold(filepath.Base(p.tool.path), "cl.exe") {
		p.visualStudio(append(defines, forcedIncludes(lenient)...))
		return
	}
	rest := slices.Concat([]string{p.warningsFlag()}, lenient, defines, []string{"-idirafter", "include", p.file})
	checks := []string{
		"-g1", addressSanitizer, "-fsanitize=undefined", "-fno-sanitize-recover=all", p.addScript("", "sample.c"),
		"-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
	}
	for i, s := range standards {
		b := p.linked(slices.Concat([]string{p.tool.path}, p.optimisation(), []string{"-std=" + s.flag}, rest))
		b.inspection = p.nativeInspection(slices.Concat([]string{p.tool.path, "-std=" + s.flag, "-o", p.inspectedExe()}, checks, rest, p.linkFlags())...)
		if i > 0 {
			b.note = submitAs(s.name, standards[0].name)
		}
		p.builds = append(p.builds, b)
	}
}

// warningsFlag turns them off, unless Clang needs one to refuse a no-break space as the judge's GCC does.
func (p *Executable) warningsFlag() string {
	if p.tool.isClang() && p.source.InvisibleSpaces().InCode {
		return "-Werror=unicode-whitespace"
	}
	return "-w"
}

// linked completes a compiler's command. The judge links statically, and such a program starts
// in less than half the time. Many Linux systems lack the libraries for that, so linking is
// a step of its own there, and a second try need not compile again.
func (p *Executable) linked(compile []string) build {
	output := append([]string{"-o", p.exeName()}, p.linkFlags()...)
	if p.system != "linux" {
		return build{argv: slices.Concat(compile, output)}
	}
	const object = "main.o"
	link := slices.Concat([]string{p.tool.path, object}, output)
	return build{
		argv:  slices.Concat(compile, []string{"-c", "-o", object}),
		links: [][]string{slices.Concat(link, []string{"-static"}), link},
	}
}

func submitAs(works, fails string) msg.Text {
	return msg.New("It compiles as %[1]s and not as %[2]s, so submit it as %[1]s.",
		"%[2]s에서는 컴파일되지 않고 %[1]s에서는 됩니다. 제출할 때 %[1]s 언어를 고르세요.", works, fails)
}

func (p *Executable) linkFlags() []string {
	switch {
	case p.system == "darwin":
		return []string{darwinStack}
	case p.system == "windows" && p.tool.targetsMSVC():
		return []string{"-Wl," + msvcStack}
	case p.system == "windows":
		// MinGW is kept out of a temporary folder whose name may be Hangul.
		return []string{"-save-temps", "-static", gnuStack}
	}
	return []string{"-lm"} // on Linux the stack is a resource limit
}

// forcedIncludes respells GCC's -include for Visual Studio.
func forcedIncludes(flags []string) (respelt []string) {
	for i, flag := range flags {
		if flag == "-include" {
			respelt = append(respelt, "-FI"+flags[i+1])
		}
	}
	return respelt
}

func (p *Executable) visualStudio(defines []string) {
	flags := []string{"-std:c17"}
	if p.Language.Name == "C++" {
		flags = []string{"-std:c++17", "-std:c++20", "-std:c++14"}
	}
	for _, flag := range flags {
		p.builds = append(p.builds, build{
			argv: slices.Concat([]string{p.tool.path, "-nologo", "-O2", "-w", "-EHsc", "-utf-8", flag}, defines,
				[]string{"-Iinclude", p.file, "-Fe" + p.exeName(), "-link", msvcStack}),
			note: msg.New("It was built with Visual Studio's compiler. A judge's GCC may refuse what that allows.",
				"Visual Studio의 컴파일러로 빌드했습니다. 여기서 되는 코드도 채점기의 GCC에서는 안 될 수 있습니다."),
		})
	}
}
