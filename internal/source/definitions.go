package source

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// The functions that a file defines, outside any other function. They are found by brackets and indentation.

// A definition is a function with its code.
type definition struct {
	Function
	body      string
	isPrivate bool
}

func (f File) definitions() []definition {
	switch code := f.Code(); f.syntax() {
	case python:
		return pythonDefinitions(code)
	case javaScript:
		return javaScriptDefinitions(code)
	default:
		return typedDefinitions(code, f.syntax())
	}
}

func pythonDefinitions(code string) (found []definition) {
	class, memberIndent := "", ""
	starts := regexp.MustCompile(`(?m)^([ \t]*)(?:class\s+(` + Identifier + `)|def\s+(` + Identifier + `)\s*\(|(` + Identifier + `)\s*=\s*lambda\b([^:]*))`)
	for _, at := range starts.FindAllStringSubmatchIndex(code, -1) {
		group := func(i int) string { return code[max(at[2*i], 0):max(at[2*i+1], 0)] }
		indent, className, defName, lambdaName, parameters := group(1), group(2), group(3), group(4), group(5)
		name := cmp.Or(defName, lambdaName)
		switch {
		case indent == "":
			class, memberIndent = className, ""
		case memberIndent == "" && class != "":
			memberIndent = indent
		}
		if name == "" || indent != memberIndent {
			continue
		}
		end := at[1]
		if defName != "" {
			parameters, end = inBrackets(code, at[1]-1)
		}
		d := definition{Function: Function{Name: name, Parameters: parametersOf(parameters, python), syntax: python}}
		d.body = code[end:max(end, endOfLine(code, endOfIndented(code, at[0])))]
		if indent != "" {
			d.Classes = []string{class}
			d.Parameters = slices.DeleteFunc(d.Parameters, func(p Parameter) bool { return p.Name == "self" || p.Name == "cls" })
		}
		found = append(found, d)
	}
	return found
}

func endOfLine(code string, offset int) int {
	line, _, _ := strings.Cut(code[offset:], "\n")
	return offset + len(line)
}

func javaScriptDefinitions(code string) (found []definition) {
	const (
		declared = `function\s+(` + Identifier + `)\s*\(`
		assigned = `(?:(?:var|let|const)\s+)?(` + Identifier + `)\s*=\s*(?:function\b[^(]*\(|\(|(` + Identifier + `)\s*=>)`
	)
	start := regexp.MustCompile(`^\s*(?:export\s+(?:default\s+)?)?(?:` + declared + `|` + assigned + `)`)
	for _, s := range statementsOf(code, javaScript) {
		statement := code[s.from:s.to]
		match := start.FindStringSubmatch(statement)
		if match == nil {
			continue
		}
		parameters, end := match[3], len(match[0])
		if parameters == "" {
			parameters, end = inBrackets(statement, end-1)
		}
		isFunction := strings.Contains(match[0], "function") || match[3] != "" || strings.HasPrefix(strings.TrimSpace(statement[end:]), "=>")
		if isFunction {
			function := Function{Name: match[1] + match[2], Parameters: parametersOf(parameters, javaScript), syntax: javaScript}
			found = append(found, definition{Function: function, body: statement[end:]})
		}
	}
	return found
}

// typedDefinitions goes into each class, and passes over every other block.
func typedDefinitions(code string, language syntax) (found []definition) {
	opensClass := regexp.MustCompile(`(?s).*\b(?:(?:class|struct|object|namespace)\s+(` + Identifier + `)|companion\s+object)(.*)$`)
	var classes []string
	headStart := 0 // of what stands before the next bracket
	for i := 0; i < len(code); i++ {
		switch head := code[headStart:i]; code[i] {
		case ';':
			headStart = i + 1
		case '}':
			classes = classes[:max(len(classes)-1, 0)]
			headStart = i + 1
		case '(':
			d, end, ok := typedDefinition(code, head, i, language)
			if ok {
				d.Classes = slices.Clone(classes)
				headStart = end
				found = append(found, d)
			}
			i = end - 1
		case '{':
			if class := opensClass.FindStringSubmatch(head); class != nil && !strings.Contains(class[2], "fun ") {
				classes = append(classes, cmp.Or(class[1], "Companion"))
			} else {
				i = closing(code, i) - 1
			}
			headStart = i + 1
		}
	}
	return found
}

var (
	nameAtEnd   = pattern(`(` + Identifier + `)\s*$`)
	funAtEnd    = pattern(`(?m)^.*\bfun\s+` + Identifier + `\s*\z`)
	beforeBody  = pattern(`^[\w\s,.<>&:-]*\{`) // const, throws IOException, -> int
	kotlinsBody = pattern(`^[^={]*(=.*|\{)`)
)

// typedDefinition is for a round bracket, and the text before it. It also returns where to go on.
func typedDefinition(code, head string, open int, language syntax) (d definition, end int, ok bool) {
	parameters, end := inBrackets(code, open)
	name := nameAtEnd().FindStringSubmatch(head)
	toBody := beforeBody().FindString(code[end:])
	if language == kotlin {
		head = funAtEnd().FindString(head)
		toBody = kotlinsBody().FindString(code[end:])
	}
	isMacro := strings.HasPrefix(strings.TrimSpace(head[strings.LastIndexByte(head, '\n')+1:]), "#")
	if name == nil || head == "" || toBody == "" || isMacro {
		return d, end, false
	}
	d.Function = Function{Name: name[1], Parameters: parametersOf(parameters, language), syntax: language}
	d.isPrivate = language != cpp && strings.Contains(head, "private")
	bodyEnd := end + len(toBody)
	if brace := strings.LastIndexByte(toBody, '{'); brace >= 0 {
		bodyEnd = closing(code, end+brace)
	}
	d.body = code[end:bodyEnd]
	return d, bodyEnd, true
}

func parametersOf(list string, language syntax) (parameters []Parameter) {
	for _, part := range splitAtCommas(list) {
		declared, _, hasDefault := strings.Cut(part, "=")
		p := Parameter{isOptional: hasDefault, isRest: strings.HasPrefix(part, "*") || strings.HasPrefix(part, "...")}
		if language == java || language == cpp {
			p.Name, p.Type = cutTypedName(declared)
		} else {
			p.Name, p.Type, _ = strings.Cut(declared, ":")
		}
		p.Name = strings.Trim(p.Name, "*. \t\r\n")
		p.Type = strings.Join(strings.Fields(p.Type), " ")
		parameters = append(parameters, p)
	}
	return parameters
}

// cutTypedName takes int[] a, and also int a[].
func cutTypedName(declared string) (name, itsType string) {
	found := regexp.MustCompile(`(?s)^(.*?)(` + Identifier + `)([\s\[\]\d]*)$`).FindStringSubmatch(declared)
	if found == nil {
		return "", declared
	}
	return found[2], strings.TrimSpace(found[1]) + strings.TrimSpace(found[3])
}
