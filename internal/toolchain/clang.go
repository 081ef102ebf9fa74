package toolchain

import (
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/source"
)

// Clang and its library, which are what a Mac has, refuse some code that the judge's GCC takes.
// That is no fault of the program. The copy is edited where that is simple, and otherwise we
// say that this compiler cannot judge it.

func (t *tool) isClang() bool { return strings.Contains(t.banner, "clang version") }

// A complaint is one of Clang's errors.
type complaint struct {
	source.Position
	text      string   // the whole line
	inLibrary bool     // it is in a header, and not in the program
	seeAlso   []string // the headers that its notes point into
}

// complaints reads a compiler's output, if it is Clang's.
func (p *Executable) complaints(output string) (all []complaint) {
	if !p.tool.isClang() || p.setup.Custom != "" {
		return nil
	}
	for _, found := range regexp.MustCompile(`(?m)^(\S.*?):(\d+):(\d+): (?:fatal )?(error|note): .*`).FindAllStringSubmatch(output, -1) {
		file, isError := found[1], found[4] == "error"
		inLibrary := file != p.source.Name
		switch {
		case isError:
			line, _ := strconv.Atoi(found[2])
			column, _ := strconv.Atoi(found[3])
			all = append(all, complaint{Position: source.Position{Line: line, Column: column}, text: found[0], inLibrary: inLibrary})
		case inLibrary && all != nil:
			last := &all[len(all)-1]
			last.seeAlso = append(last.seeAlso, file)
		}
	}
	return all
}

const initialisedVariableArray = "variable-sized object may not be initialized"

// stepAroundClang edits the copy to meet Clang's own complaints, and reports whether it has changed.
func (p *Executable) stepAroundClang(output string) bool {
	var arrays, untyped []source.Position
	var names []string
	for _, c := range p.complaints(output) {
		switch {
		case c.inLibrary:
		case strings.Contains(c.text, initialisedVariableArray) && p.Language.Name == "C++":
			arrays = append(arrays, c.Position)
		case strings.Contains(c.text, "a type specifier"):
			untyped = append(untyped, c.Position)
		case c.seeAlso != nil && !slices.ContainsFunc(c.seeAlso, p.asksFor):
			names = append(names, source.Clashes(c.text)...)
		}
	}
	// One edit at a time, since each moves what the positions point at.
	if p.useCopy(p.source.WithArraysFilled(arrays)) || p.useCopy(p.source.WithTypeOfMain(untyped)) {
		return true
	}
	if !p.useCopy(p.source.WithOwnNames(names)) {
		return false
	}
	slices.Sort(names)
	names = slices.Compact(names)
	p.renamed = append(p.renamed, names...)
	p.Notes = append(p.Notes, msg.New(
		"This computer's library also uses the name %s, so it was renamed for the check. The judge has a different library, where the name may be fine. To be safe, rename it.",
		"이 컴퓨터의 라이브러리에도 같은 이름(%s)이 있어서, 이름을 바꿔 검사했습니다. 채점기의 라이브러리는 달라서 괜찮을 수도 있습니다. 겹치지 않는 이름을 쓰면 어디서나 안전합니다.",
		strings.Join(names, ", ")))
	return true
}

// useCopy reports whether an edit has changed anything.
func (p *Executable) useCopy(edited source.File) bool {
	changed := edited != p.source
	p.source = edited
	return changed
}

// asksFor reports whether the program itself includes the header that a file of the library is
// part of, as __algorithm/count.h is of <algorithm>. The judge then has the same names. Which
// other headers come along differs from library to library.
func (p *Executable) asksFor(file string) bool {
	topic := func(name string) string { return strings.Trim(strings.TrimSuffix(name, ".h"), "_") }
	part := topic(path.Base(file))
	if folder := path.Base(path.Dir(file)); strings.HasPrefix(folder, "__") {
		part = topic(folder)
	}
	return slices.ContainsFunc(p.source.Includes(), func(header string) bool {
		return header == "bits/stdc++.h" || topic(header) == part || header == "c"+part
	})
}

// ownComplaint returns the first of Clang's errors, if GCC may have none of them. Otherwise it returns "".
func (p *Executable) ownComplaint(output string) string {
	own := `reference to local binding|'(?:ext/|tr[12]/|bits/extc).*' file not found|'(?:__gcd|__lg|__gnu_\w+|_Find_\w+)'`
	if p.Language.Name == "C++" {
		own += "|" + initialisedVariableArray
	} else {
		own += "|function definition is not allowed here|fields must have a constant size"
	}
	all := p.complaints(output)
	gccHasItToo := func(c complaint) bool { return !c.inLibrary && !regexp.MustCompile(own).MatchString(c.text) }
	if all == nil || slices.ContainsFunc(all, gccHasItToo) {
		return ""
	}
	return all[0].text
}

func errCannotJudge(complaint string) error {
	return msg.New("this computer's compiler, Clang, cannot judge the program: it refuses something that the judge's GCC may accept (%.400s). "+
		"Write that part another way, or install GCC and name it, as in --compile \"g++-15 -O2 {src} -o {exe}\"",
		"이 컴퓨터의 컴파일러(Clang)로는 이 프로그램을 채점할 수 없습니다. 채점기의 GCC에서는 될 수도 있는 코드를 거부합니다(%.400s). "+
			"그 부분을 다르게 쓰거나, GCC를 설치하고 --compile \"g++-15 -O2 {src} -o {exe}\"처럼 지정하세요", complaint)
}

func builtWithAnotherStandard() msg.Text {
	return msg.New("This computer's compiler, Clang, compiles it only with a language standard other than the default. The judge's GCC may not need that.",
		"이 컴퓨터의 컴파일러(Clang)에서는 기본 표준이 아닌 다른 표준으로만 컴파일됩니다. 채점기의 GCC에서는 기본 표준으로도 될 수 있습니다.")
}
