package rforest_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func pkgConfig(flag string) string {
	return strings.TrimSpace(string(must(exec.Command("pkg-config", flag, "rforest").Output())))
}

var cName = regexp.MustCompile(`\b(rf|RF)_\w+`)

// namesUsedFromC gives the library's names that the package writes as C.name or in a cgo preamble.
func namesUsedFromC() map[string]bool {
	used := map[string]bool{}
	for _, path := range must(filepath.Glob("*.go")) {
		file := must(parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments))
		ast.Inspect(file, func(node ast.Node) bool {
			if selector, ok := node.(*ast.SelectorExpr); ok {
				used[selector.Sel.Name] = true
			} else if declaration, ok := node.(*ast.GenDecl); ok && declaration.Tok == token.IMPORT {
				for _, name := range cName.FindAllString(declaration.Doc.Text(), -1) {
					used[name] = true
				}
			}
			return true
		})
	}
	return used
}

func TestPackageUsesEveryNameInTheHeader(t *testing.T) {
	header := must(os.ReadFile(filepath.Join(pkgConfig("--variable=includedir"), "rforest.h")))
	code := regexp.MustCompile(`(?s)/\*.*?\*/`).ReplaceAllString(string(header), "")
	declared := cName.FindAllString(code, -1)
	if len(declared) == 0 {
		t.Fatal("the header declares nothing")
	}
	used := namesUsedFromC()
	for _, name := range declared {
		if !used[name] {
			t.Errorf("%s is in the header, but the package does not use it", name)
		}
	}
}
