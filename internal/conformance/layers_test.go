package conformance

import (
	"go/ast"
	"go/token"
	"slices"
	"strconv"
	"strings"
	"testing"

	. "github.com/gridwave/gridwave/internal/testkit"
)

// layers go from low to high. A package imports only from layers below its own.
// "library" is any public package but grid, and a star any package in that folder.
var layers = []string{
	// Solving fast.
	"grid msg",
	"scan fast/wave value",
	"fast/pack",
	"fast/pursuit",
	"library",

	// What a puzzle is.
	"art disk form panics safefile sheet term",
	"cache gen page shrink trace",
	"puzzle render vary",
	"infer kit/* sweep",
	"catalog/*",

	// Checking a program.
	"proc source",
	"recording suite toolchain",
	"depart export program",
	"trial",
	"explain",
	"remedy",
	"reference",
	"check problem",
	"peers report",

	// What users meet.
	"catalog",
	"roster web",
	"cli",
	"cmd/gridwave conformance",
}

// nameInLayers returns what the list of layers calls the package at a path.
func nameInLayers(path string) string {
	name, isInternal := strings.CutPrefix(path, "internal/")
	folder, _, isNested := strings.Cut(name, "/")
	switch {
	case !isInternal && name != "grid" && folder != "cmd":
		return "library"
	case isNested && (folder == "catalog" || folder == "kit"):
		return folder + "/*"
	}
	return name
}

func layerOf(t *testing.T, name string) int {
	index := slices.IndexFunc(layers, func(layer string) bool { return slices.Contains(strings.Fields(layer), name) })
	if index < 0 {
		t.Fatalf("%s is in no layer", name)
	}
	return index
}

// eachImport visits the imports between our own packages, by their names in the layers.
func eachImport(t *testing.T, visit func(importer, imported string, where token.Position)) {
	eachSource(t, func(pkg string, file *ast.File, where func(ast.Node) token.Position) {
		for _, spec := range file.Imports {
			if path, ours := strings.CutPrefix(Must(strconv.Unquote(spec.Path.Value)), "github.com/gridwave/gridwave/"); ours {
				visit(nameInLayers(pkg), nameInLayers(path), where(spec))
			}
		}
	})
}

func TestImportsGoOneWay(t *testing.T) {
	eachImport(t, func(importer, imported string, where token.Position) {
		if layerOf(t, imported) >= layerOf(t, importer) {
			t.Errorf("%v: %s is not below %s", where, imported, importer)
		}
	})
}

// isSolver reports whether a package is a library, or a fast path that only libraries need.
func isSolver(name string) bool { return name == "library" || strings.HasPrefix(name, "fast/") }

// Whoever imports a library gets a solver, and none of the forms, mistakes and views.
func TestLibrariesKnowNothingOfTeaching(t *testing.T) {
	eachImport(t, func(importer, imported string, where token.Position) {
		if isSolver(importer) && !isSolver(imported) && !slices.Contains([]string{"grid", "msg", "scan"}, imported) {
			t.Errorf("%v: %s may not import %s", where, importer, imported)
		}
	})
}

// A tool that imported one puzzle's code would not work for the others, nor for a user's own.
func TestOnlyTheCatalogImportsAPuzzle(t *testing.T) {
	knowsAPuzzle := func(name string) bool { return isSolver(name) || name == "kit/*" || name == "catalog/*" }
	eachImport(t, func(importer, imported string, where token.Position) {
		if knowsAPuzzle(imported) && !knowsAPuzzle(importer) && importer != "catalog" {
			t.Errorf("%v: %s may not import %s", where, importer, imported)
		}
	})
}
