package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/gridwave/gridwave/internal/testkit"
)

func TestReleasedExportedNames(t *testing.T) {
	var facts []string
	for _, pkg := range strings.Fields("grid escape shark fire building monsters taxi walls") {
		for _, path := range Must(filepath.Glob(Root(pkg, "*.go"))) {
			if strings.HasSuffix(path, "_test.go") {
				continue
			}
			file := Must(parser.ParseFile(token.NewFileSet(), path, nil, 0))
			ast.FileExports(file)
			ast.Inspect(file, func(node ast.Node) bool {
				declared := declarations(node)
				for _, fact := range declared {
					facts = append(facts, pkg+": "+fact)
				}
				return declared == nil
			})
		}
	}
	holds(t, "library", facts)
}

// declarations spells what a node declares, without the names of parameters.
func declarations(node ast.Node) (facts []string) {
	switch node := node.(type) {
	case *ast.FuncDecl:
		facts = append(facts, "func "+typesOf(node.Recv)+" "+node.Name.Name+typesOf(node.Type.Params)+" "+typesOf(node.Type.Results))
	case *ast.ValueSpec:
		for _, name := range node.Names {
			facts = append(facts, "value "+name.Name)
		}
	case *ast.TypeSpec:
		facts = append(facts, "type "+node.Name.Name)
		if record, ok := node.Type.(*ast.StructType); ok {
			facts = append(facts, fieldsOf(node.Name.Name, record)...)
		}
	}
	return facts
}

func fieldsOf(owner string, record *ast.StructType) (facts []string) {
	for _, field := range record.Fields.List {
		kind := types.ExprString(field.Type)
		if field.Tag != nil {
			kind += " " + field.Tag.Value
		}
		for _, name := range field.Names {
			facts = append(facts, "field "+owner+"."+name.Name+" "+kind)
		}
	}
	return facts
}

func typesOf(list *ast.FieldList) string {
	if list == nil {
		return "()"
	}
	var kinds []string
	for _, field := range list.List {
		for range max(len(field.Names), 1) {
			kinds = append(kinds, types.ExprString(field.Type))
		}
	}
	return "(" + strings.Join(kinds, ", ") + ")"
}
