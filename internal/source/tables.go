package source

import (
	"regexp"
	"slices"
	"strings"
)

// The places where a program touches a cell of a table, as in a[i][j]. They are found by their brackets.

// An access is one such place.
type access struct {
	name    span
	indexes []span // without their brackets
	end     int    // after the last bracket; for Java's set, after the last index
	use     use
	whole   span // the expression that does the write
}

// A use is what an access does with its cell.
type use uint8

const (
	ignored use = iota
	reads
	assigns
	alters // it assigns to a field of the cell, or calls a method that changes it
	adds   // it puts a cell into a set of Python's, or takes one out. The access has no index
)

const (
	assignment = `\s*(?:(?:[-+*/%&|^]|<<|>>>?|\*\*|//|\|\||&&|\?\?)?=(?:[^=>]|$)|\+\+|--)`

	// Java's methods must return something, since a call is wrapped in another.
	javaMutators = `add|addAll|offer|poll|pop|remove|pollFirst|pollLast|removeFirst|removeLast`
	mutators     = `append|appendleft|extend|insert|add|pop|popleft|remove|discard|clear|sort|reverse|push|shift|unshift|splice|` +
		`(?:push|pop|emplace)_(?:back|front)|emplace|erase`
)

// An accessFinder holds the patterns for one file.
type accessFinder struct {
	code   string
	syntax syntax

	assigned, altered, added, compared, subscript *regexp.Regexp // what follows
	stepped, tested, startsStatement, streamed    *regexp.Regexp // what comes before
}

func newAccessFinder(f File) *accessFinder {
	methods, subscript := mutators, `^[ \t]*\[`
	switch f.syntax() {
	case java:
		methods, subscript = javaMutators, `^(?:[ \t]*\[|\.[gs]et\()`
	case cpp:
		subscript = `^(?:[ \t]*\[|\.at\()`
	}
	return &accessFinder{
		code: f.Code(), syntax: f.syntax(),
		assigned:        regexp.MustCompile(`^` + assignment),
		altered:         regexp.MustCompile(`^\.(?:` + Identifier + assignment + `|(?:` + methods + `)\s*\()`),
		added:           regexp.MustCompile(`^\.(?:add|remove|discard|pop)$`),
		compared:        regexp.MustCompile(`^\s*(?:[=!<>]=|<[^<]|>[^>])`),
		subscript:       regexp.MustCompile(subscript),
		stepped:         regexp.MustCompile(`(?:\+\+|--)\s*$`),
		tested:          regexp.MustCompile(`(?:\b(?:if|while)[\s(]*|(?:&&|\|\||[-+=!])\s*)$`),
		startsStatement: regexp.MustCompile(`(?:^|[;{}):]|\belse)\s*$`),
		streamed:        regexp.MustCompile(`\bcin\s*>>(?:[^;]*>>)?\s*$|\bswap\s*\((?:[^;()]*,)?\s*$`),
	}
}

// notNames may stand before a bracket without being a table.
var notNames = strings.Fields("and const delete else if in let not of or return var yield")

// accesses returns them in the order of their names.
func (f File) accesses() (all []access) {
	finder := newAccessFinder(f)
	names := regexp.MustCompile(`[\pL_$][\pL\pM\pN_$]*(?:(?:\.|->)` + Identifier + `)*`)
	for _, at := range names.FindAllStringIndex(finder.code, -1) {
		if a := finder.accessAt(span{at[0], at[1]}); a.use != ignored {
			all = append(all, a)
		}
	}
	return all
}

func (s *accessFinder) accessAt(name span) access {
	if !s.standsAlone(name) {
		return access{}
	}
	// The name's last part may be a method that does the work of a bracket.
	if dot := strings.LastIndexByte(s.code[name.from:name.to], '.'); dot > 0 && strings.HasPrefix(s.code[name.to:], "(") {
		method := s.code[name.from+dot : name.to]
		name.to = name.from + dot
		if s.syntax == python && s.added.MatchString(method) {
			return access{name: name, end: name.to, use: adds}
		}
	}
	a, isSet := s.withIndexes(name)
	isKeyed := s.syntax == python && len(a.indexes) == 1 // it may be a dictionary
	switch {
	case !isKeyed && (len(a.indexes) < 2 || len(a.indexes) > 3):
		return access{}
	case isSet:
		a.use = assigns
		return a
	}
	a.use, a.whole = s.useOf(a)
	if isKeyed && a.use == reads {
		return access{}
	}
	return a
}

// standsAlone is false for a keyword, for a member of some other expression, and in a macro or a type.
func (s *accessFinder) standsAlone(name span) bool {
	line := s.code[strings.LastIndexByte(s.code[:name.from], '\n')+1 : name.from]
	before := strings.TrimSpace(line)
	isMember := strings.HasSuffix(before, ".") || strings.HasSuffix(before, "->") || strings.HasSuffix(before, "::")
	isInWord := strings.TrimRight(line, "0123456789#") != line
	isType := before == "new" || strings.HasSuffix(before, " new") || strings.HasSuffix(before, "=new")
	return !isMember && !isInWord && !isType && !strings.HasPrefix(before, "#") && !slices.Contains(notNames, s.code[name.from:name.to])
}

// withIndexes also reports whether the last is the first argument of Java's set. It finds none if one is no plain expression.
func (s *accessFinder) withIndexes(name span) (a access, isSet bool) {
	a = access{name: name, end: name.to}
	for !isSet {
		opener := s.subscript.FindString(s.code[a.end:])
		if opener == "" {
			break
		}
		open := a.end + len(opener) - 1
		inside, end := inBrackets(s.code, open)
		index := span{open + 1, open + 1 + len(inside)}
		if text := strings.TrimSpace(inside); text == "" || text[0] == '{' {
			return access{}, false
		}
		a.end = end
		isSet = opener == ".set("
		if isSet {
			index.to = index.from + argumentLength(s.code[index.from:])
			a.end = index.to
			a.whole = span{name.from, end}
		}
		a.indexes = append(a.indexes, index)
	}
	return a, isSet
}

// nearBytes is how much code around an access is looked at. The patterns would be slow on all of it.
const nearBytes = 200

func (s *accessFinder) before(offset int) string { return s.code[max(offset-nearBytes, 0):offset] }

func (s *accessFinder) useOf(a access) (use, span) {
	before, after := s.before(a.name.from), s.code[a.end:]
	isScript := s.syntax == python || s.syntax == javaScript
	switch operator := s.assigned.FindString(after); {
	case operator != "" && !isScript && s.isNoCell(before, after):
		return ignored, span{}
	case operator != "":
		return assigns, span{a.name.from, s.endOfWrite(a.end)}
	case s.altered.MatchString(after):
		return alters, span{a.name.from, s.endOfWrite(a.end)}
	case s.syntax != python && s.stepped.MatchString(before):
		return assigns, span{a.name.from - len(s.stepped.FindString(before)), a.end}
	case isScript && s.isAmongTargets(a), s.syntax == cpp && s.streamed.MatchString(before):
		return assigns, span{}
	}
	if call, ok := s.scanfAround(a); ok {
		return assigns, call
	}
	// One read is enough to show a table. So in a language with declarations, which look like reads, only
	// a cell that is compared or tested counts. If its last index is a number, it is more likely in a list of pairs.
	last := a.indexes[len(a.indexes)-1]
	isPair := strings.Trim(s.code[last.from:last.to], "0123456789- ") == ""
	if !isPair && (isScript || s.compared.MatchString(after) || s.tested.MatchString(before)) {
		return reads, span{}
	}
	return ignored, span{}
}

// isNoCell reports whether an assignment is a declaration's, as in int d[4][2] = {…}, or goes through a pointer.
func (s *accessFinder) isNoCell(before, after string) bool {
	_, value, _ := strings.Cut(after[:min(len(after), nearBytes)], "=")
	hasList := strings.HasPrefix(strings.TrimSpace(after), "=") && strings.HasPrefix(strings.TrimSpace(value), "{")
	return hasList && !s.startsStatement.MatchString(before) || strings.HasSuffix(before, "*")
}

// endOfWrite returns the end of the assignment, step or call that follows a cell.
func (s *accessFinder) endOfWrite(cellEnd int) int {
	after := s.code[cellEnd:]
	operator := s.assigned.FindString(after)
	if operator == "" {
		operator = s.altered.FindString(after)
	}
	switch {
	case strings.HasSuffix(operator, "++"), strings.HasSuffix(operator, "--"):
		return cellEnd + len(operator)
	case strings.HasSuffix(operator, "(") && !strings.Contains(operator, "="):
		return closing(s.code, cellEnd+len(operator)-1)
	}
	return cellEnd + expressionLength(after)
}

// expressionLength returns the bytes up to what ends an assignment in C or Java.
func expressionLength(code string) int {
	depth, questions := 0, 0
	inTypes := false // of new HashMap<K, V>()
	for i, c := range []byte(code) {
		depth += depthChange(c)
		inTypes = inTypes && depth == 0 || strings.HasPrefix(code[i:], "new ")
		switch {
		case depth < 0, c == ';' && depth == 0:
			return i
		case depth > 0:
		case c == ',' && !inTypes, c == ':' && questions == 0:
			return i
		case c == '?':
			questions++
		case c == ':':
			questions--
		}
	}
	return len(code)
}

// isAmongTargets reports whether a cell is one of several that a line assigns to, as in a swap.
func (s *accessFinder) isAmongTargets(a access) bool {
	start := strings.LastIndexAny(s.code[:a.name.from], "\n;") + 1
	rest, _, _ := strings.Cut(s.code[a.end:], "\n")
	others, value, found := strings.Cut(rest, "=")
	targets := strings.TrimSpace(s.code[start:a.end] + others)
	if !found || strings.HasPrefix(value, "=") {
		return false
	}
	if depthChange(targets[0]) > 0 && closing(targets, 0) == len(targets) {
		targets, _ = inBrackets(targets, 0)
	}
	return slices.Contains(splitAtCommas(targets), s.code[a.name.from:a.end])
}

// scanfAround returns the call of scanf that is given the cell's address.
func (s *accessFinder) scanfAround(a access) (call span, ok bool) {
	before := s.before(a.name.from)
	at := strings.LastIndex(before, "scanf")
	if at < 0 || !strings.HasSuffix(strings.TrimSpace(before), "&") {
		return span{}, false
	}
	at = len(strings.TrimRight(before[:at], "fs")) // fscanf and sscanf
	call.from = a.name.from - len(before) + at
	call.to = closing(s.code, call.from+max(strings.IndexByte(s.code[call.from:], '('), 0))
	return call, call.to > a.end
}
