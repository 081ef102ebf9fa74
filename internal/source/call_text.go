package source

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gridwave/gridwave/internal/value"
)

// CallText returns a call of the function in its own language, ready to paste. With rowsApart,
// a board has each row on a line of its own.
func (fn *Function) CallText(arguments []value.Value, rowsApart bool) string {
	var declarations, literals []string
	for i, argument := range arguments {
		var p Parameter
		if i < len(fn.Parameters) {
			p = fn.Parameters[i]
		}
		itsType := typeOf(p.Type)
		l := literal{syntax: fn.syntax, rowsApart: rowsApart && isBoard(argument)}
		text := l.of(argument, itsType, true)
		if fn.syntax == cpp && strings.Contains(p.Type, "&") { // a reference needs a variable
			declarations = append(declarations, itsType+" "+p.Name+" = "+text+";\n")
			text = p.Name
		}
		literals = append(literals, text)
	}
	return strings.Join(declarations, "") + fn.receiver() + fn.Name + "(" + strings.Join(literals, ", ") + ")"
}

func isBoard(v value.Value) bool {
	isRow := func(row value.Value) bool {
		return row.Kind == value.List || len(row.Text) > 1 && row.Kind == value.String
	}
	return len(v.Items) > 1 && isRow(v.Items[0])
}

func (fn *Function) receiver() string {
	classes := slices.DeleteFunc(slices.Clone(fn.Classes), func(class string) bool { return class == "Companion" })
	switch {
	case len(classes) == 0:
		return ""
	case len(classes) < len(fn.Classes):
		return strings.Join(classes, ".") + "."
	case fn.syntax == java:
		return "new " + strings.Join(classes, ".") + "()."
	}
	return strings.Join(classes, ".") + "()."
}

// typeOf drops the words of a parameter that say nothing of its values.
func typeOf(declared string) string {
	return strings.TrimSpace(regexp.MustCompile(`\b(const|final)\b|[&?]`).ReplaceAllString(declared, ""))
}

// itemType returns the type of a list's items: Int for IntArray, int[] for int[][], and T for vector<T>.
func itemType(list string) string {
	if item, isArray := strings.CutSuffix(list, "[]"); isArray {
		return strings.TrimSpace(item)
	}
	if open, end := strings.IndexByte(list, '<'), strings.LastIndexByte(list, '>'); 0 <= open && open < end {
		return strings.TrimSpace(list[open+1 : end])
	}
	return strings.TrimSuffix(list, "Array")
}

// A literal is how a language spells a value.
type literal struct {
	syntax
	rowsApart bool
}

// of is told whether the value stands by itself, or else in an array whose type has been spelt.
func (l literal) of(v value.Value, itsType string, isAlone bool) string {
	if v.Kind != value.List {
		return l.leaf(v, strings.ToLower(itsType))
	}
	opening, ending := l.brackets(itsType, isAlone)
	inner := literal{syntax: l.syntax}
	var items []string
	for _, item := range v.Items {
		items = append(items, inner.of(item, itemType(itsType), !strings.HasSuffix(itsType, "[]")))
	}
	if l.rowsApart {
		return opening + "\n    " + strings.Join(items, ",\n    ") + "\n" + ending
	}
	return opening + strings.Join(items, ", ") + ending
}

func (l literal) brackets(itsType string, isAlone bool) (opening, ending string) {
	isArray := strings.HasSuffix(itsType, "[]")
	switch {
	case l.syntax == cpp && strings.HasSuffix(itemType(itsType), "string"): // or {{"a", "b"}} is taken for the two ends of one string
		return itsType + "{", "}"
	case l.syntax == cpp, l.syntax == java && isArray && !isAlone:
		return "{", "}"
	case l.syntax == java && isArray:
		return "new " + itsType + "{", "}"
	case l.syntax == java:
		return "new java.util.ArrayList<>(java.util.Arrays.asList(", "))"
	case l.syntax != kotlin:
		return "[", "]"
	case strings.HasPrefix(itsType, "Array<"):
		return "arrayOf(", ")"
	case strings.HasSuffix(itsType, "Array"):
		return strings.ToLower(itemType(itsType)) + "ArrayOf(", ")"
	}
	return "mutableListOf(", ")"
}

// leaf takes a type in lower case.
func (l literal) leaf(v value.Value, itsType string) string {
	isOnJVM := l.syntax == java || l.syntax == kotlin
	switch {
	case l.syntax == python && v.Kind == value.Boolean:
		return strings.ToUpper(v.Text[:1]) + v.Text[1:]
	case v.Kind == value.String && strings.HasPrefix(itsType, "char") && len(v.Text) == 1:
		return strconv.QuoteRune(rune(v.Text[0]))
	case v.Kind == value.String && l.syntax == kotlin:
		return strings.ReplaceAll(v.String(), "$", `\$`)
	case v.Kind == value.Number && isOnJVM && itsType == "long":
		return v.Text + "L"
	case v.Kind == value.Number && isOnJVM && itsType == "double" && !strings.ContainsAny(v.Text, ".eE"):
		return v.Text + ".0"
	}
	return v.String()
}
