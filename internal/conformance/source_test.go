package conformance

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/catalog"
	. "github.com/gridwave/gridwave/internal/testkit"
)

// eachSource visits the product's Go files, by the path of their package.
func eachSource(t *testing.T, visit func(pkg string, file *ast.File, where func(ast.Node) token.Position)) {
	files := token.NewFileSet()
	if err := filepath.WalkDir(Root(), func(path string, entry fs.DirEntry, err error) error {
		if entry.IsDir() && slices.Contains([]string{"testdata", "bench", "tools", "examples", "testkit", ".git"}, entry.Name()) {
			return fs.SkipDir
		}
		if strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") {
			pkg := filepath.ToSlash(Must(filepath.Rel(Root(), filepath.Dir(path))))
			visit(pkg, Must(parser.ParseFile(files, path, nil, 0)), func(n ast.Node) token.Position { return files.Position(n.Pos()) })
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
}

// A tool that named a puzzle, or a field or a piece of one, would have to change with
// the list.
func TestToolsKnowNoPuzzle(t *testing.T) {
	// These are also a shell, a tag of HTML, a kind of ground, keys of JSON, or things that any puzzle may have.
	common := strings.Fields("fish head maze snake walls land wall paper letters person tinted")
	var words []string
	for _, p := range catalog.All() {
		words = append(words, p.Name)
		words = append(words, slices.Collect(maps.Keys(p.Form.Names))...)
		for _, symbol := range slices.Concat(p.Look.Symbols, p.Look.Kinds) {
			words = append(words, symbol.ID)
		}
	}
	words = slices.DeleteFunc(words, func(word string) bool { return len(word) < 4 || slices.Contains(common, word) })
	for _, path := range toolSources() {
		// Most of these words are plain English too, so only a string of just one counts.
		for _, quoted := range regexp.MustCompile(`["'](\w+)["']`).FindAllStringSubmatch(ReadFile(path), -1) {
			if slices.Contains(words, quoted[1]) {
				t.Errorf("%s knows of %s", path, quoted[0])
			}
		}
	}
}

func toolSources() []string {
	paths := slices.Concat(Must(filepath.Glob(Root("internal", "*", "*.*"))), Must(filepath.Glob(Root("internal", "web", "assets", "*"))))
	return slices.DeleteFunc(paths, func(path string) bool {
		pkg := filepath.Base(filepath.Dir(path))
		isOwnTest := strings.HasSuffix(path, "_test.go") && pkg != "conformance"
		return pkg == "catalog" || isOwnTest
	})
}

// go vet cannot check a call that has two patterns.
func TestMessagesUseTheirArgumentsInBothLanguages(t *testing.T) {
	messages := 0
	eachSource(t, func(_ string, file *ast.File, where func(ast.Node) token.Position) {
		ast.Inspect(file, func(n ast.Node) bool {
			call, ok := n.(*ast.CallExpr)
			if !ok || len(call.Args) < 2 || call.Ellipsis.IsValid() {
				return true
			}
			if callee, ok := call.Fun.(*ast.SelectorExpr); !ok || callee.Sel.Name != "say" && (callee.Sel.Name != "New" || !isIdent(callee.X, "msg")) {
				return true
			}
			en, ko := literal(call.Args[0]), literal(call.Args[1])
			messages++
			if en == "" || !HasHangul(ko) || !slices.Equal(slots(en), slots(ko)) ||
				len(call.Args)-2 != len(slices.DeleteFunc(slots(en), func(slot string) bool { return slot[0] == '{' })) {
				t.Errorf("%v: %v against %v", where(call), slots(en), slots(ko))
			}
			return true
		})
	})
	if messages < 300 {
		t.Errorf("only %d messages were found", messages)
	}
}

func isIdent(e ast.Expr, name string) bool {
	ident, ok := e.(*ast.Ident)
	return ok && ident.Name == name
}

func literal(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.BasicLit:
		return Must(strconv.Unquote(e.Value))
	case *ast.BinaryExpr:
		return literal(e.X) + literal(e.Y)
	}
	return ""
}

// slots returns each argument's number with its verb, and each {n} of a phrase.
func slots(pattern string) (found []string) {
	next := 1
	for _, match := range regexp.MustCompile(`%[.\d]*(?:\[(\d)\])?[.\d]*([a-zU])|\{\d\}`).FindAllStringSubmatch(pattern, -1) {
		if match[1] != "" {
			next = Must(strconv.Atoi(match[1]))
		}
		if match[2] != "" {
			match[0] = strconv.Itoa(next) + match[2]
			next++
		}
		found = append(found, match[0])
	}
	slices.Sort(found)
	return slices.Compact(found)
}
