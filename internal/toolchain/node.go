package toolchain

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/source"
)

// What this computer's Node may have, and the judge's has not.

const judgeNode = 16

// newerCalls are the functions that Node 24 has and 16.13 lacks, without those for the web.
// One that starts with a dot is a method.
var newerCalls = strings.Fields(`structuredClone Array.fromAsync Object.groupBy Map.groupBy Iterator.from Promise.withResolvers Promise.try
	RegExp.escape Error.isError Math.f16round Float16Array
	.findLast .findLastIndex .toReversed .toSorted .toSpliced .with .isWellFormed .toWellFormed
	.union .intersection .difference .symmetricDifference .isSubsetOf .isSupersetOf .isDisjointFrom`)

// newerInNode returns what a program uses of those, and of the other additions since.
func newerInNode(file source.File) (used []string) {
	code := file.Code()
	for _, call := range newerCalls {
		if callsBuiltIn(code, call) {
			used = append(used, strings.TrimPrefix(call, "."))
		}
	}
	// An iterator has got the methods of an array, under the same names.
	const onIterator = `\.((?:keys|values|entries)\(\)\s*\.(?:map|filter|flatMap|reduce|forEach|some|every|find|take|drop|toArray))\(`
	for _, found := range regexp.MustCompile(onIterator).FindAllStringSubmatch(code, -1) {
		used = append(used, strings.Join(strings.Fields(found[1]), ""))
	}
	if regexp.MustCompile(`(?m)^[^/\n]*["'](?:node:)?readline/promises["']`).MatchString(file.Text) {
		used = append(used, "readline/promises")
	}
	slices.Sort(used)
	return slices.Compact(used)
}

// callsBuiltIn reports whether the code has the call, and no other mention of its name. Another
// may well define it, as the class of a union-find defines union.
func callsBuiltIn(code, call string) bool {
	name := regexp.QuoteMeta(strings.TrimPrefix(call, "."))
	if !strings.Contains(code, call) {
		return false
	}
	start := `\b`
	if strings.HasPrefix(call, ".") {
		start = `\.`
	}
	count := func(pattern string) int { return len(regexp.MustCompile(pattern).FindAllString(code, -1)) }
	calls := count(start + name + `\s*\(`)
	return calls > 0 && calls == count(`\b`+name+`\b`) && count(`\bfunction\s+`+name+`\b`) == 0
}

// noteNewerNode says what the judge's Node would stop at.
func (p *Executable) noteNewerNode(isModule bool) {
	if isModule {
		p.Notes = append(p.Notes, msg.New("It is written as a module. That is fine here, but the judge's Node %d refuses import: use require.",
			"모듈 방식으로 쓴 코드입니다. 여기서는 괜찮지만, 채점기의 Node %d에서는 import를 쓸 수 없습니다. require를 쓰세요.", judgeNode))
	}
	if used := newerInNode(p.source); used != nil {
		p.Notes = append(p.Notes, msg.New("It uses %s, which the judge's Node %d does not have.",
			"채점기의 Node %[2]d에는 없는 기능(%[1]s)을 씁니다.", strings.Join(used, ", "), judgeNode))
	}
}
